import { markingOf } from "../declared/index.ts";
import type { Marking } from "../output/marks.ts";
import { bacon } from "./bacon.ts";
import { coins } from "./coins.ts";
import { dice, withDieTests } from "./dice.ts";
import { pig } from "./pig.ts";
import { rockPaperScissors } from "./rock-paper-scissors.ts";
import { yahtzee } from "./yahtzee.ts";

export const MARKINGS: readonly Marking[] = [
  dice,
  withDieTests(markingOf(yahtzee)),
  markingOf(rockPaperScissors),
  markingOf(pig),
  markingOf(coins),
  markingOf(bacon),
];
