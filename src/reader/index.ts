import { bacon } from "./exercises/bacon.ts";
import { coins } from "./exercises/coins.ts";
import { dice } from "./exercises/dice.ts";
import { pig } from "./exercises/pig.ts";
import { rockPaperScissors } from "./exercises/rock-paper-scissors.ts";
import { yahtzee } from "./exercises/yahtzee.ts";
import { parseOutput } from "./output.ts";
import { readAs, wordsOf } from "./read.ts";
import type { Reader, Taken } from "./reading.ts";
import { addDoubts, addExcuses } from "./rivals.ts";

/** Every check that can be given an output. Of two that an output may be, the earlier is tried first. */
export const READING_CHECKS: readonly Reader[] = [yahtzee, rockPaperScissors, coins, pig, bacon, dice];

export interface ReadFigure extends Taken {
  /** Whether every other reading agrees on it. */
  isSure: boolean;
}

/** The figures of the likeliest reading of a text, in its order, without any verdict. */
export function readFigures(exercise: string, text: string): ReadFigure[] {
  const reader = READING_CHECKS.find(({ name }) => name === exercise);
  if (!reader) throw new RangeError(`No exercise is called ${exercise}.`);
  const output = parseOutput(text);
  const words = wordsOf(output.lines);
  return readAs(reader, output.lines, new Map(), true).readings.flatMap((reading) => {
    addDoubts(reading, words);
    addExcuses(reading, output);
    const asked = reading.questions.flatMap(({ ask }) => ask);
    return reading.taken.map((figure) => ({ ...figure, isSure: !asked.includes(figure.name) }));
  });
}
