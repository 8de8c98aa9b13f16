import type { Ending, PigResult } from "./schema.ts";

export const ROLLS_A_GAME = 6;
export const SCORE_TO_BEAT = 20;

/** Any 1 scores nothing; otherwise the dice add up. */
function scoreOf(rolls: readonly number[]): number {
  let score = 0;
  for (const roll of rolls) {
    if (roll === 1) return 0;
    score += roll;
  }
  return score;
}

function endingOf(score: number): Ending {
  if (score === 0) return "bust";
  return score > SCORE_TO_BEAT ? "win" : "short";
}

/** Every game rolls all six dice, also after a 1. */
export function playSixRolls(rollDie: () => number, games: number): PigResult {
  const tally = { win: 0, short: 0, bust: 0 };
  const first = Array.from({ length: ROLLS_A_GAME }, rollDie);
  const score = scoreOf(first);
  tally[endingOf(score)]++;
  const rolls = [...first];
  for (let game = 1; game < games; game++) {
    for (let die = 0; die < ROLLS_A_GAME; die++) rolls[die] = rollDie();
    tally[endingOf(scoreOf(rolls))]++;
  }
  return { rolls: first, score, outcome: endingOf(score), games, tally };
}
