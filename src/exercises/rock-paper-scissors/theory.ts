import { sumOfThreeWayDraws, threeWayMoments } from "../../statistics/three-way-sum.ts";
import type { Distribution } from "../../statistics/verdict.ts";
import type { Rewards } from "./rules.ts";
import type { MatchTheory } from "./schema.ts";

/** Against a uniform opponent every game is a win, a tie or a loss with equal chance, so the plan cannot matter. */
export function distributionOfTotal(games: number, { win, tie, loss }: Rewards): Distribution {
  return sumOfThreeWayDraws(games, [win, tie, loss]);
}

export function matchTheory(games: number, { win, tie, loss }: Rewards, total: number): MatchTheory {
  const { mean, deviation } = threeWayMoments(games, [win, tie, loss]);
  return { mean, standardDeviation: deviation, zScore: deviation === 0 ? null : (total - mean) / deviation };
}
