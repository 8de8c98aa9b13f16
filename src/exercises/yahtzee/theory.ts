import { chanceOfWaitOver } from "../../statistics/waits.ts";
import { boundsOf, type Tally } from "./hunt.ts";
import type { YahtzeeTheory } from "./schema.ts";

// Whatever the first die shows, the other four must match it. So a wait is geometric, with one chance in 6^4.
export const MEAN_WAIT: number = 6 ** 4;
export const WAIT_DEVIATION: number = Math.sqrt(MEAN_WAIT * (MEAN_WAIT - 1));

export function yahtzeeTheory({ found, waited, bins }: Tally): YahtzeeTheory {
  const standardError = found === 0 ? null : WAIT_DEVIATION / Math.sqrt(found);
  return {
    probability: 1 / MEAN_WAIT,
    mean: MEAN_WAIT,
    standardDeviation: WAIT_DEVIATION,
    median: Math.ceil(Math.log(0.5) / Math.log1p(-1 / MEAN_WAIT)),
    standardError,
    zScore: standardError === null ? null : (waited / found - MEAN_WAIT) / standardError,
    expectedCounts: bins.map((_, bin) => {
      const { from, to } = boundsOf(bin);
      return found * (chanceOfWaitOver(from - 1, MEAN_WAIT) - chanceOfWaitOver(to ?? Infinity, MEAN_WAIT));
    }),
  };
}
