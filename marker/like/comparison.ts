// What some pairs of runs show of one result.

import { deviation, extent, least, max, rank } from "d3-array";
import { sampleCorrelation } from "simple-statistics";
import { type Gap, gapBetween } from "./chance.ts";
import type { CaseRun, Trial } from "./runs.ts";

/** The solution's run is ours, and the student's theirs. */
export type Side = "ours" | "theirs";

/** Two runs on the same input and dice. */
export interface Pair extends Record<Side, CaseRun> {
  trial: Trial;
  seed: number;
}

/** By name. One that is left out is 0. */
export type Measures = ReadonlyMap<string, number>;

/** A result of the solution's, and what may be its counterpart. */
export interface Comparison {
  /** Whether the two runs say the same. */
  agrees(pair: Pair): boolean;
  /** The line of each run that shows it. */
  linesOf(pair: Pair): (string | undefined)[];
  /** What must spread alike, where runs with dice differ. */
  measuresOf?(side: Side, run: CaseRun): Measures;
  slackOf?(measure: string): number;
  /** Whether only what the student has too much of counts. */
  mayBeLower?: boolean;
  /** Whether it is of one number, so that the rest of an output cannot bear on it. */
  isSingle?: boolean;
}

/** The gap in the most telling measure, allowing for how many there are. */
export interface Look extends Pick<Gap, "p" | "z"> {
  pairs: readonly Pair[];
  differing: readonly Pair[];
  measure: string;
  /** Whether it rises and falls with the solution's, from run to run. */
  follows: boolean;
  /** Whether a measure is too high in most of the pairs that differ and too low in none, or the reverse. */
  isOneSided: boolean;
  /** Whether one program's figure scatters far more than the other's, as it does when it is of too few games. */
  scattersOtherwise: boolean;
}

/** A rank correlation, less two standard errors, that independent runs do not reach. */
const FOLLOWS = 0.35;
/** Stands for what is no number. Its square is still one. */
const HUGE = 1e150;
/** The largest of n leans is higher by chance alone, by about this much for each step in the logarithm of n. */
const LEAN_OF_MANY = 0.4;
/** So many times the scatter is seldom chance, even in a few runs. */
const MORE_SCATTER = 3;

/** A comparison in which two runs agree if all their measures do. */
export function byMeasures(
  measured: Omit<Comparison, "agrees"> & Required<Pick<Comparison, "measuresOf">>,
): Comparison {
  const { measuresOf, mayBeLower, slackOf } = measured;
  const agrees = (pair: Pair): boolean => {
    const [ours, theirs] = [measuresOf("ours", pair.ours), measuresOf("theirs", pair.theirs)];
    return [...ours.keys(), ...theirs.keys()].every((name) => {
      const gap = (theirs.get(name) ?? 0) - (ours.get(name) ?? 0);
      return (mayBeLower ? gap : Math.abs(gap)) <= (slackOf?.(name) ?? 0);
    });
  };
  return { ...measured, agrees };
}

function follow({ ours, theirs }: Record<Side, number[]>): boolean {
  const correlation = ours.length < 2 ? 0 : sampleCorrelation([...rank(ours)], [...rank(theirs)]);
  return Math.abs(correlation) - 2 / Math.sqrt(ours.length) > FOLLOWS;
}

function scatterApart({ ours, theirs }: Record<Side, number[]>, slack: number): boolean {
  const [less = 0, more = 0] = extent([ours, theirs], (values) => deviation(values));
  return more > MORE_SCATTER * (less + slack);
}

export function lookAt(
  { agrees, measuresOf, slackOf, mayBeLower }: Comparison,
  pairs: readonly Pair[],
): Look {
  const differing = pairs.filter((pair) => !agrees(pair));
  const measured = (side: Side): Measures[] =>
    measuresOf && differing.length > 0 ? pairs.map((pair) => measuresOf(side, pair[side])) : [];
  const [ofOurs, ofTheirs] = [measured("ours"), measured("theirs")];
  const names = new Set<string>();
  for (const measures of [...ofOurs, ...ofTheirs]) for (const name of measures.keys()) names.add(name);
  const gaps = [...names].map((measure) => {
    const valueIn = (measures: Measures): number =>
      Math.max(-HUGE, Math.min(measures.get(measure) ?? 0, HUGE));
    const [ours, theirs] = [ofOurs.map(valueIn), ofTheirs.map(valueIn)];
    return { measure, ours, theirs, ...gapBetween(ours, theirs, slackOf?.(measure) ?? 0, mayBeLower) };
  });
  const { measure = "", p = 1 } = least(gaps, (a, b) => a.p - b.p || b.z - a.z) ?? {};
  return {
    pairs,
    differing,
    measure,
    p: Math.min(1, p * (gaps.length || 1)),
    z: (max(gaps, ({ z }) => z) ?? 0) - LEAN_OF_MANY * Math.log(gaps.length || 1),
    // The first measures are of the whole, such as a list's length and mean.
    follows: gaps.slice(0, 2).some(follow),
    scattersOtherwise: gaps.slice(0, 2).some((gap) => scatterApart(gap, slackOf?.(gap.measure) ?? 0)),
    isOneSided: gaps.some(
      (gap) => gap.higher * gap.lower === 0 && 2 * (gap.higher + gap.lower) >= differing.length,
    ),
  };
}
