import { sum } from "d3-array";
import { waysToSum } from "../../statistics/dice-sums.ts";
import { ROLLS_A_GAME, SCORE_TO_BEAT } from "./rules.ts";
import type { PigTheory } from "./schema.ts";

function countOutcomes(): PigTheory {
  const of = 6 ** ROLLS_A_GAME;
  const odds = (ways: number): PigTheory["win"] => ({ ways, of, probability: ways / of });
  // Without its 1, a die is five-sided and starts at 2.
  const waysToScore = waysToSum(new Array<number>(ROLLS_A_GAME).fill(5));
  const scored = sum(waysToScore);
  const short = sum(waysToScore.slice(0, SCORE_TO_BEAT - 2 * ROLLS_A_GAME + 1));
  return { win: odds(scored - short), short: odds(short), bust: odds(of - scored) };
}

export const PIG_THEORY: PigTheory = countOutcomes();
