import { wholeNumber, withDefault } from "../../input/parameter.ts";
import { play } from "../../random/source.ts";
import { type Chance, chanceParameters, sourceFor } from "../chance.ts";
import { defineExercise, type Exercise } from "../exercise.ts";
import { diceReport } from "./report.ts";
import { drawsToTestDice, TESTER_TIMES, testDice } from "./rules.ts";
import { type DiceResult, type DiceTheory, diceResultSchema, diceTheorySchema } from "./schema.ts";
import { notesOnSizes, sizesParameter } from "./sides.ts";
import { diceTheory } from "./theory.ts";
import { diceTranscript } from "./transcript.ts";

interface Input extends Chance {
  sides: number[];
  times: number;
}

export const dice: Exercise = defineExercise<Input, DiceResult, DiceTheory>({
  path: "dice",
  title: "Dice",
  summary: "Make dice with the Die class, roll them, and compare the sums with their exact chances.",
  parameters: {
    sides: withDefault(
      sizesParameter({
        label: "Dice",
        description: "Each has 4, 6, 8, 10, 12, 20 or 100 sides; any other number gives six.",
        example: "3d6,20",
      }),
      [6, 20],
    ),
    times: withDefault(
      wholeNumber({ label: "Times", description: "How often to roll them all.", example: "10" }, 0, 1000),
      TESTER_TIMES,
    ),
    ...chanceParameters,
  },
  examples: [
    { label: "The assignment", query: "seed=42" },
    { label: "Three dice, 1,000 times", query: "sides=3d6&times=1000&seed=42" },
    { label: "One of each", query: "sides=4,6,8,10,12,20,100&times=500&seed=42" },
  ],
  schemas: { result: diceResultSchema, theory: diceTheorySchema },

  async run({ sides, times, ...chance }) {
    const source = await sourceFor(chance);
    const result = await play(source, drawsToTestDice(sides, times), (random) =>
      testDice(random, sides, times),
    );
    const theory = diceTheory(result.dice.map((die) => die.sides));
    return {
      source,
      result,
      theory,
      notes: notesOnSizes(sides),
      transcript: () => diceTranscript(sides, result),
      report: () => diceReport(result, theory),
    };
  },
});
