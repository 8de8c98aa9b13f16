import { bacon } from "./bacon/index.ts";
import { coins } from "./coins/index.ts";
import { dice } from "./dice/index.ts";
import type { Exercise } from "./exercise.ts";
import { pig } from "./pig/index.ts";
import { rockPaperScissors } from "./rock-paper-scissors/index.ts";
import { yahtzee } from "./yahtzee/index.ts";

/** Every endpoint, in the order in which the site lists them. */
export const EXERCISES: readonly Exercise[] = [dice, yahtzee, rockPaperScissors, pig, bacon, coins];
