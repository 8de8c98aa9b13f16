// Every place in a student's output that may be the counterpart of a figure, and how it would be read.

import { ascending, cross, max, mean, pairs as neighbours } from "d3-array";
import { signed } from "../output/lines.ts";
import { numbersAt, type Place, placesIn, valuesAt } from "../output/places.ts";
import type { Comparison, Pair } from "./comparison.ts";
import { type Figure, isNumbered, rowsAt } from "./figures.ts";
import type { Pairs } from "./pairs.ts";
import { type CaseRun, RUNS, runsToSearch, varies } from "./runs.ts";
import { compareValues, firstDifference, NO_SLACK, type Reading, type ValuesOf } from "./values.ts";

export interface Counterpart extends Reading {
  figure: Figure;
  place: Place;
  comparison: Comparison;
  /** The share of the figure's own words that its label has, if it has none of another's. */
  naming: number;
  /** Whether it is rounded so much that a wrong figure would fit too. */
  isCoarse: boolean;
  /** Whether it fits only if its percent sign is overlooked, as 0.67% does for two thirds. */
  hasStraySign: boolean;
  /** How many times larger or smaller than the figure it is, and longer or shorter. */
  factor: number;
  /** Whether it is printed in about as many of the runs, and with about as many items. */
  isAsOften: boolean;
  isAsLong: boolean;
  /** At a glance: the share of the runs in which it is right, whether it follows the figure, and how far it leans. */
  agreement: number;
  follows: boolean;
  z: number;
}

/** A table is compared by its rows, and a list in order, unless the student has sorted what chance gave. */
type Form = "rows" | "in order" | "sorted";

/** How a place looks over some runs. Each case counts the same. */
type Outline = Record<"size" | "length" | "sharePrinted", number> &
  Record<"varies" | "isEverNegative" | "isSorted" | "hasRows" | "isNumbered", boolean>;

/** How far the shares of the runs in which two places are printed may be apart. */
const AS_OFTEN = 0.25;
const AS_LONG = 0.15;
/** A table with a smaller share of the rows may have several to a line. */
const ENOUGH_ROWS = 0.6;
/** A word of so many letters is found in a longer one: switch in switching. */
const SHORTEST_STEM = 3;

export function isSorted(items: readonly number[]): boolean {
  return [1, -1].some((sense) => neighbours(items).every(([a, b]) => sense * (b - a) >= 0));
}

function outlineOf(place: Place, cases: readonly (readonly CaseRun[])[]): Outline {
  const lists = cases.map((runs) => runs.map((run) => valuesAt(place, run)));
  const average = (measure: (items: number[]) => number | undefined): number =>
    mean(lists, (each) => mean(each, measure)) ?? 0;
  return {
    size: average((items) => mean(items, Math.abs)),
    length: average(({ length }) => length || undefined),
    sharePrinted: average(({ length }) => Number(length > 0)),
    varies: varies(lists.flat(), String),
    isEverNegative: lists.flat(2).some((value) => value < 0),
    isSorted: lists.flat().every(isSorted),
    hasRows: cases.flat().every((run) => rowsAt(place, run)),
    isNumbered: isNumbered(place, cases.flat()),
  };
}

function namingOf({ words }: Place, figure: Figure, figures: readonly Figure[]): number {
  const opens = (word: string, stem: string): boolean =>
    word === stem || (stem.length >= SHORTEST_STEM && word.startsWith(stem));
  const isSaid = (own: string): boolean => words.some((word) => opens(word, own) || opens(own, word));
  const isOnly = (named: readonly Figure[]): boolean => named.length === 1 && named[0] === figure;
  if (isOnly(figures.filter((each) => each.words.some(isSaid))))
    return figure.words.filter(isSaid).length / figure.words.length;
  // A label with no word of its own, such as "Wins" beside "Win rate", is known by the whole of it.
  return Number(
    words.length > 0 && isOnly(figures.filter(({ place }) => String(place.words) === String(words))),
  );
}

function formsOf({ isTable, mayBeAList }: Figure, ours: Outline, theirs: Outline, isRandom: boolean): Form[] {
  if (!isTable) return isRandom && theirs.isSorted && !ours.isSorted ? ["sorted"] : ["in order"];
  const forms: Form[] = theirs.hasRows ? ["rows"] : [];
  return mayBeAList && !theirs.isNumbered ? [...forms, "in order"] : forms;
}

function reader(place: Place, form: Form, scale: number, isSignInWords: boolean): ValuesOf {
  return (run) => {
    const items = numbersAt(place, run).map(
      (number) => scale * (isSignInWords ? signed(number) : number).value,
    );
    if (form === "rows") return { items, rows: rowsAt(place, run) ?? [] };
    return { items: form === "sorted" ? items.sort(ascending) : items };
  };
}

function slackBetween(ours: Place, step: number, isWhole: boolean, isRandom: boolean): number {
  if (ours.isWhole && isWhole) return NO_SLACK;
  // Over many runs a half is sure to come, and may be rounded either way.
  return Math.max(ours.step / 2, step / 2, isRandom ? Math.min(ours.step, step) : 0) + NO_SLACK;
}

/** A list that has ended is shown by its last line, if that is the only one. */
function lineAt(place: Place, run: CaseRun, index: number): string | undefined {
  const lines = numbersAt(place, run).map(({ line }) => line);
  return (lines[index] ?? (lines.length > 1 && lines[0] === lines.at(-1) ? lines[0] : undefined))?.text;
}

export function counterpartsIn(pairs: Pairs): Counterpart[] {
  const { figures, isRandom } = pairs.solution;
  const [ourCases = [], theirCases = []] = [pairs.solution.ours, pairs.theirs].map((fair) =>
    [...fair.values()].map(runsToSearch),
  );
  const places = placesIn([...theirCases.flat(), ...runsToSearch(pairs.theirsLoaded)], ["list", "number"])
    .filter(({ way }) => way !== "signed")
    .map((place) => ({ place, theirs: outlineOf(place, theirCases) }));
  const outlined = figures.map((figure) => ({ figure, ours: outlineOf(figure.place, ourCases) }));

  return cross(outlined, places).flatMap(([{ figure, ours }, { place, theirs }]) => {
    const own = figure.place;
    const naming = namingOf(
      place,
      figure,
      figures.filter((other) => other.place.kind === own.kind),
    );
    // A rate that is always 0 comes of integer division. Any other number that never changes is part of the wording.
    const isCutToZero = !own.isWhole && theirs.size === 0;
    if (own.kind !== place.kind || theirs.sharePrinted === 0) return [];
    if (ours.varies && !theirs.varies && !naming && !isCutToZero) return [];
    const mayBeAShare = !(own.isWhole && place.isWhole) && !(own.isPercentage && place.isPercentage);
    return cross(formsOf(figure, ours, theirs, isRandom), mayBeAShare ? [1, 100, 0.01] : [1]).flatMap(
      ([form, scale]) => {
        const step = place.step * scale;
        // A whole number in place of decimals may be cut off as well as rounded.
        const isCoarse = !own.isWhole
          ? step > own.step && (step > ours.size / 2 || (step === 1 && !place.isPercentage))
          : step > 1;
        if (isCoarse && scale > 1) return [];
        const reading: Reading = {
          ours: reader(own, form, 1, theirs.isEverNegative && !ours.isEverNegative),
          theirs: reader(place, form, scale, ours.isEverNegative && !theirs.isEverNegative),
          isSingle: own.kind === "number",
          slack: slackBetween(own, step, place.isWhole, isRandom),
        };
        const comparison = compareValues(reading, (pair: Pair) => {
          const [our = 0, their = 0] = firstDifference(reading, pair) ?? [];
          return [lineAt(own, pair.ours, our), lineAt(place, pair.theirs, their)];
        });
        const looks = pairs.glance(comparison);
        const ratios = [(scale * theirs.size) / ours.size, theirs.length / ours.length];
        return {
          ...reading,
          figure,
          place,
          comparison,
          naming,
          isCoarse,
          hasStraySign: place.isPercentage && !own.isPercentage && scale >= 1 && theirs.size < 1,
          factor: isCutToZero
            ? 1
            : ratios.reduce((factor, ratio) => factor * (Math.max(ratio, 1 / ratio) || 1), 1),
          isAsOften: Math.abs(ours.sharePrinted - theirs.sharePrinted) < AS_OFTEN,
          isAsLong:
            form === "rows"
              ? theirs.length / ours.length > ENOUGH_ROWS
              : Math.abs(theirs.length / ours.length - 1) < AS_LONG,
          agreement: mean(looks, (look) => 1 - look.differing.length / look.pairs.length) ?? 0,
          follows: looks.some(({ follows }) => follows),
          z: max(looks, ({ z, pairs }) => (pairs.length >= RUNS.glance ? z : 0)) ?? 0,
        };
      },
    );
  });
}
