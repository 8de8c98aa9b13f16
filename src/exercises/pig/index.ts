import { refuse } from "../../input/errors.ts";
import { wholeNumber, withDefault } from "../../input/parameter.ts";
import { type Chance, chanceParameters } from "../chance.ts";
import { defineExercise, type Exercise } from "../exercise.ts";
import { playWithDie, rollsParameter } from "./dice.ts";
import { pigReport } from "./report.ts";
import { playSixRolls, ROLLS_A_GAME } from "./rules.ts";
import { type PigResult, type PigTheory, pigResultSchema, pigTheorySchema } from "./schema.ts";
import { PIG_THEORY } from "./theory.ts";
import { pigTranscript } from "./transcript.ts";

interface Input extends Chance {
  games: number;
  rolls: number[] | null;
}

export const pig: Exercise = defineExercise<Input, PigResult, PigTheory>({
  path: "pig",
  title: "Pig in six rolls",
  summary: "Roll six times: any 1 loses, and a total over 20 wins.",
  parameters: {
    games: withDefault(
      wholeNumber(
        { label: "Games", description: "The first is shown, and all are tallied.", example: "1" },
        1,
        10_000,
      ),
      1,
    ),
    rolls: rollsParameter(
      {
        label: "Your own dice",
        description: "Judges these six dice, and draws nothing.",
        expects: "exactly six dice from 1 to 6",
        example: "3,6,1,2,2,5",
      },
      ROLLS_A_GAME,
      ROLLS_A_GAME,
    ),
    ...chanceParameters,
  },
  examples: [
    { label: "The assignment", query: "seed=42" },
    { label: "10,000 games", query: "games=10000&seed=42" },
    { label: "Exactly 20", query: "rolls=2,2,4,4,4,4" },
  ],
  schemas: { result: pigResultSchema, theory: pigTheorySchema },

  async run(input) {
    const { games, rolls } = input;
    if (rolls && games > 1) {
      refuse("rolls", "Six dice are one game. Leave out rolls to play several, or use games=1.");
    }
    const { source, played: result } = await playWithDie(input, games * ROLLS_A_GAME, (rollDie) =>
      playSixRolls(rollDie, games),
    );
    return {
      source,
      result,
      theory: PIG_THEORY,
      transcript: () => pigTranscript(result),
      report: () => pigReport(result, PIG_THEORY),
    };
  },
});
