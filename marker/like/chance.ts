import { bisectRight, mean, variance } from "d3-array";
import { gammaln } from "simple-statistics";

/** How far two samples are from coming of one distribution. */
export interface Gap {
  /** At most the chance of so large a gap, whatever the distribution is. */
  p: number;
  /** Between the means, in standard errors. It proves nothing, but hints at a gap much sooner. */
  z: number;
  isHigher: boolean;
}

function logChoose(n: number, k: number): number {
  return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
}

/** Fisher's exact test: the chance that at least `ours` of the `lowest` values fall to one sample, of `size` in `all`. */
function chanceOfShare(ours: number, lowest: number, size: number, all: number): number {
  if (ours * all <= lowest * size) return 1;
  let term = Math.exp(logChoose(lowest, ours) + logChoose(all - lowest, size - ours) - logChoose(all, size));
  let chance = 0;
  for (let count = ours; term > chance * 1e-9; count++) {
    chance += term;
    term *= ((lowest - count) * (size - count)) / ((count + 1) * (all - lowest - size + count + 1));
  }
  return chance;
}

/** The chance that a sample lies so far below another: the most telling cut, allowing for the number of cuts. */
function chanceOfLower(ours: readonly number[], theirs: readonly number[]): number {
  const all = ours.length + theirs.length;
  let least = 1;
  for (const cut of new Set(ours)) {
    const below = bisectRight(ours, cut);
    least = Math.min(least, chanceOfShare(below, below + bisectRight(theirs, cut), ours.length, all));
  }
  return least * Math.min(ours.length, theirs.length, new Set([...ours, ...theirs]).size);
}

/**
 * Both samples are ascending.
 * @param slack how far apart rounding may put two values that are the same
 */
export function gapBetween(expected: readonly number[], got: readonly number[], slack: number): Gap {
  const raised = (values: readonly number[]): number[] => values.map((value) => value + slack);
  const [ofLower, ofHigher] = [chanceOfLower(raised(got), expected), chanceOfLower(raised(expected), got)];
  const apart = (mean(got) ?? 0) - (mean(expected) ?? 0);
  const spread = Math.max(variance(expected) ?? 0, variance(got) ?? 0);
  const error = Math.sqrt(spread / expected.length + spread / got.length);
  const z = Math.abs(apart) > slack ? (Math.abs(apart) - slack) / error : 0;
  return {
    p: Math.min(1, 2 * ofLower, 2 * ofHigher),
    z: Number.isNaN(z) ? Infinity : z,
    isHigher: apart > 0,
  };
}
