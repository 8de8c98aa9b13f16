import type { Rewards } from "./rules.ts";
import type { MatchTheory } from "./schema.ts";

/** Against a uniform opponent every game is a win, a tie or a loss with equal chance, so the plan cannot matter. */
export function matchTheory(games: number, { win, tie, loss }: Rewards, total: number): MatchTheory {
  const mean = (games * (win + tie + loss)) / 3;
  const variance = (games * ((win - tie) ** 2 + (tie - loss) ** 2 + (loss - win) ** 2)) / 9;
  const standardDeviation = Math.sqrt(variance);
  return { mean, standardDeviation, zScore: variance === 0 ? null : (total - mean) / standardDeviation };
}
