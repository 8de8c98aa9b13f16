import { sum } from "d3-array";
import { waysToSum } from "../../statistics/dice-sums.ts";
import type { DiceTheory } from "./schema.ts";

export function diceTheory(sizes: readonly number[]): DiceTheory {
  const ways = waysToSum(sizes);
  const waysToReach = [...ways];
  // Added from the top, so that the chances of high sums keep their digits.
  for (let index = ways.length - 2; index >= 0; index--) {
    waysToReach[index] = (ways[index] ?? 0) + (waysToReach[index + 1] ?? 0);
  }
  const [outcomes = 1] = waysToReach;
  return {
    mean: sum(sizes, (sides) => (sides + 1) / 2),
    standardDeviation: Math.sqrt(sum(sizes, (sides) => (sides ** 2 - 1) / 12)),
    sums: ways.map((count, index) => ({
      sum: sizes.length + index,
      probability: count / outcomes,
      atLeast: (waysToReach[index] ?? 0) / outcomes,
    })),
  };
}
