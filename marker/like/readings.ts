// A place that differs from a figure may be the same result, told another way. It fails only if no such reading fits.

import { ascending, cross, min } from "d3-array";
import { numbersIn, wordsIn } from "../output/lines.ts";
import { numbersAt, type Place, valuesAt } from "../output/places.ts";
import { typedIn } from "./cases.ts";
import { lookAt, type Pair } from "./comparison.ts";
import { type Counterpart, isSorted } from "./counterparts.ts";
import type { Pairs } from "./pairs.ts";
import type { CaseRun } from "./runs.ts";
import { compareValues, NO_SLACK, type Reading, type ValuesOf } from "./values.ts";
import type { Finding } from "./verdict.ts";

/** Each gives the changes to try, on the runs of one case. */
type Readings = (twin: Counterpart, pairs: Pairs, wholes: readonly number[]) => Partial<Reading>[];

/** It is generous, since a fit only withholds a verdict. */
const FITS = { z: 4, p: 1e-4 };
/** The solution's numbers need so many digits before their presence in an output means anything. */
const TELLING_DIGITS = 3;
const NO_VALUE = wordsIn("no none null");

function each(valuesOf: ValuesOf, change: (item: number, index: number, run: CaseRun) => number): ValuesOf {
  return (run) => {
    const { items, rows } = valuesOf(run);
    return { items: items.map((item, n) => change(item, n, run)), rows };
  };
}

function part(valuesOf: ValuesOf, keep: (list: readonly number[]) => number[]): ValuesOf {
  return (run) => {
    const { items, rows } = valuesOf(run);
    return { items: keep(items), rows: rows && keep(rows) };
  };
}

function unnumbered(
  { ours, theirs }: Reading,
  arrange: (items: readonly number[]) => readonly number[],
): Partial<Reading> {
  return {
    ours: (run) => ({ items: arrange(ours(run).items) }),
    theirs: (run) => ({ items: arrange(theirs(run).items) }),
  };
}

/** A count has none. */
function roundingOf({ isWhole, isPercentage, step }: Place): number {
  return isWhole && !isPercentage ? 0 : step;
}

const READINGS: Record<string, Readings> = {
  "One may be a count, and the other a share.": ({ figure, place, ours, theirs }, _, wholes) => {
    const [our, their] = [roundingOf(figure.place), roundingOf(place)];
    if (Boolean(our) === Boolean(their)) return [];
    const printed = each(theirs, (_item, n, run) => valuesAt(place, run)[n] ?? 0);
    return cross(wholes, [1, 100], (whole, scale) => (our > 0 ? whole / scale : scale / whole)).map((by) => ({
      ours: each(ours, (item) => by * item),
      theirs: printed,
      slack: by * our + their,
    }));
  },
  "It may give the rest of the whole, such as the misses for the hits.": (
    { naming, ours },
    { solution },
    wholes,
  ) =>
    naming < 1 && solution.isRandom
      ? wholes.map((whole) => ({ ours: each(ours, (item) => (item <= whole ? whole - item : Infinity)) }))
      : [],
  "It may give the larger or the smaller of two figures, or their difference.": (
    { figure, naming, ours },
    { solution },
  ) => {
    const others = solution.figures.filter(
      (other) => naming < 1 && other !== figure && other.place.kind === figure.place.kind,
    );
    const ways = [Math.max, Math.min, (one: number, other: number) => Math.abs(one - other)];
    return cross(others, ways, ({ place }, combine) => ({
      ours: each(ours, (item, n, run) => combine(item, numbersAt(place, run)[n]?.value ?? item)),
    }));
  },
  "Its last digit is one off, as it may be where a half is rounded.": ({ figure, place }) =>
    place.step === figure.place.step && !place.isWhole ? [{ slack: place.step }] : [],
  "It has one more at the start.": ({ isSingle, theirs }) =>
    isSingle ? [] : [{ theirs: part(theirs, (list) => list.slice(1)) }],
  "It may show only the start or the end.": ({ isSingle, ours }) =>
    (isSingle ? [] : [[0], [-1], [0, -1]]).map((ends) => ({
      ours: part(ours, (list) => ends.slice(0, list.length).map((end) => list.at(end) ?? 0)),
    })),
  "It has the same numbers in another order.": (twin, { fair }) =>
    !twin.isSingle && fair.every(({ theirs }) => isSorted(twin.theirs(theirs).items))
      ? [unnumbered(twin, (items) => items.toSorted(ascending))]
      : [],
  "Its rows are numbered in another way.": (twin) =>
    twin.figure.isTable && twin.figure.mayBeAList ? [unnumbered(twin, (items) => items)] : [],
};

/** Whether a run that lacks a place has something in its stead: as many numbers, or words that the other runs lack. */
export function hasAStandIn(place: Place, { fair }: Pairs): (run: CaseRun) => boolean {
  const wordsOf = ({ sightings }: CaseRun): string[] => sightings.lines.flatMap(({ words }) => words);
  const printing = fair.flatMap(({ theirs }) => (numbersAt(place, theirs).length > 0 ? theirs : []));
  const usual = new Set([...NO_VALUE, ...printing.flatMap(wordsOf)]);
  const fewest = min(printing, ({ sightings }) => sightings.numbers.length) ?? 0;
  return (run) =>
    numbersAt(place, run).length === 0 &&
    (run.sightings.numbers.length >= fewest || wordsOf(run).some((word) => !usual.has(word)));
}

/** Whether the figure may be somewhere else, in the runs in which its place is wrong. */
function isElsewhere(
  twin: Counterpart,
  wrong: readonly Pair[],
  others: readonly Counterpart[],
  pairs: Pairs,
): boolean {
  const standsIn = hasAStandIn(twin.place, pairs);
  if (pairs.solution.isRandom) return wrong.some(({ theirs }) => standsIn(theirs));

  // Without dice we can look for the solution's very numbers. A place that has been right is where they belong.
  const hasBeenRight = twin.isSingle && twin.agreement > 0;
  const isTelling =
    !twin.isSingle || wrong.flatMap(({ ours }) => twin.ours(ours).items).join("").length >= TELLING_DIGITS;
  const holdsOurNumbers = ({ ours, theirs }: Pair): boolean => {
    const taken = others
      .filter(({ naming, isSingle }) => naming > 0 || !isSingle)
      .flatMap(({ place }) => numbersAt(place, theirs));
    const [wanted, spokenFor] = [twin.ours(ours).items, new Set(taken)];
    let found = 0;
    for (const number of theirs.sightings.numbers)
      if (!spokenFor.has(number) && Math.abs(number.value - (wanted[found] ?? Number.NaN)) <= twin.slack)
        found++;
    return found === wanted.length && twin.theirs(theirs).items.length <= Math.max(1, wanted.length);
  };
  return wrong.every(
    (pair) => standsIn(pair.theirs) || (isTelling && !hasBeenRight && holdsOurNumbers(pair)),
  );
}

/** The other reading that fits every case, and the runs that showed the difference. */
export function otherReadingOf(
  twin: Counterpart,
  { look }: Finding,
  others: readonly Counterpart[],
  pairs: Pairs,
): string | undefined {
  const { isRandom, source } = pairs.solution;
  const constants = (source.replaceAll("_", "").match(/\b[1-9]\d*\b/g) ?? []).map(Number);
  const glances = pairs.glance(twin.comparison).map((glance) => glance.pairs);
  const fits = (change: Partial<Reading>, some: readonly Pair[]): boolean => {
    const { z, p, differing, isOneSided } = lookAt(
      compareValues({ ...twin, ...change, slack: (change.slack ?? twin.slack) + NO_SLACK }),
      some,
    );
    return isRandom
      ? z < FITS.z && p > FITS.p && !(isOneSided && some === look.pairs)
      : differing.length === 0;
  };
  const fitsAll = (readings: Readings): boolean =>
    [...glances, ...(isRandom ? [look.pairs] : [])].every((some) => {
      const wholes = new Set([
        1,
        100,
        ...constants,
        ...some.slice(0, 1).flatMap(({ trial }) => numbersIn(typedIn(trial.given))),
      ]);
      return readings(twin, pairs, [...wholes]).some((change) => fits(change, some));
    });
  const [hint] = Object.entries(READINGS).find(([, readings]) => fitsAll(readings)) ?? [];
  return (
    hint ??
    (isElsewhere(twin, look.differing, others, pairs)
      ? "The right numbers may be there in another layout."
      : undefined)
  );
}
