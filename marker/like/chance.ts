// How far two programs' values, paired run by run, are from coming of one distribution.

import { bisectRight, deviation, mean } from "d3-array";
import { gammaln } from "simple-statistics";
import { at } from "../../src/maths/at.ts";

export interface Gap {
  /** At most the chance of so large a gap, however the two use their draws. */
  p: number;
  /** The mean difference, in standard errors. It proves nothing, but hints at a gap much sooner. */
  z: number;
  /** In how many runs the second is too high, and too low. */
  higher: number;
  lower: number;
}

/** The chance of at least so many heads, and at most so many tails, from a fair coin. */
function chanceOfHeads(heads: number, tails: number): number {
  if (heads <= tails) return 1;
  const tosses = heads + tails;
  let term = Math.exp(gammaln(tosses + 1) - gammaln(heads + 1) - gammaln(tails + 1) - tosses * Math.LN2);
  let chance = 0;
  for (let count = tails; term > chance * 1e-6; count--) {
    chance += term;
    term *= count / (tosses - count + 1);
  }
  return chance;
}

/** McNemar's exact test at the most telling cut: of the pairs that a cut parts, either value is as likely the lower. */
function chanceOfLower(low: readonly number[], high: readonly number[], slack: number): number {
  const raised = low.map((value) => value + slack);
  const cuts = new Set(raised.filter((_, run) => Math.abs(at(low, run) - at(high, run)) > slack));
  if (cuts.size === 0) return 1;
  const lows = Float64Array.from(raised).sort();
  const highs = Float64Array.from(high).sort();
  const larger = Float64Array.from(raised, (value, run) => Math.max(value, at(high, run))).sort();
  let least = 1;
  for (const cut of cuts) {
    const both = bisectRight(larger, cut);
    least = Math.min(least, chanceOfHeads(bisectRight(lows, cut) - both, bisectRight(highs, cut) - both));
  }
  return least * cuts.size;
}

/** Student's t, as the normal deviate that is as unlikely, by Wallace's approximation. */
function leanOf(gaps: readonly number[]): number {
  const freedom = gaps.length - 1;
  const t = (mean(gaps) ?? 0) / ((deviation(gaps) ?? Number.NaN) / Math.sqrt(gaps.length)) || 0;
  return (
    Math.sign(t) *
    Math.sqrt(freedom * Math.log1p(t ** 2 / freedom) || 0) *
    ((8 * freedom + 1) / (8 * freedom + 3))
  );
}

/**
 * @param slack how far apart rounding may put two values that are the same
 * @param mayBeLower whether only values that are too high count
 */
export function gapBetween(
  ours: readonly number[],
  theirs: readonly number[],
  slack: number,
  mayBeLower: boolean = false,
): Gap {
  const gaps = ours
    .map((value, run) => at(theirs, run) - value)
    .map((gap) => (Math.abs(gap) > slack ? gap : 0));
  const lean = leanOf(gaps);
  const ofLower = mayBeLower ? 1 : chanceOfLower(theirs, ours, slack);
  return {
    p: Math.min(1, 2 * chanceOfLower(ours, theirs, slack), 2 * ofLower),
    z: mayBeLower ? Math.max(lean, 0) : Math.abs(lean),
    higher: gaps.filter((gap) => gap > 0).length,
    lower: gaps.filter((gap) => gap < 0).length,
  };
}
