import { describeDie } from "../../random/die.ts";
import { twoDecimals } from "../../text/numbers.ts";
import { diceTranscript } from "../dice/transcript.ts";
import type { YahtzeeResult } from "./schema.ts";

/** Halves go up, as in Java's "%.2f". `toFixed` would send some down, and one 1,000-trial run in ten ends on one. */
export function averageWait(rolls: number, found: number): string {
  return twoDecimals(Math.floor((200 * rolls + found) / (2 * found)));
}

export function yahtzeeTranscript(
  tester: readonly number[] | null,
  trials: number,
  result: YahtzeeResult,
): string[] {
  const { done, dice, found, rolls, min, max } = result;
  return [
    ...(tester && result.tester ? diceTranscript(tester, result.tester) : []),
    "Creating five dice.",
    ...dice.map((value) => describeDie(6, value)),
    `Rolling until I find ${trials} Yahtzees. Counting the number of rolls it takes to get each one.`,
    ...(done
      ? [
          `Found ${found} Yahtzees. Max rolls to find one: ${max} min rolls: ${min} avg rolls: ${averageWait(rolls, found)}`,
        ]
      : []),
  ];
}
