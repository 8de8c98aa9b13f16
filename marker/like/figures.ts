// The results of a solution that are numbers.

import { groups, max, pairs, sort } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { columnOf, numbersIn } from "../output/lines.ts";
import type { Test } from "../output/marks.ts";
import { numbersAt, overlap, type Place, placesIn, valuesAt } from "../output/places.ts";
import { typedIn } from "./cases.ts";
import { type CaseRun, type FairRuns, runsToSearch, varies } from "./runs.ts";
import { SMALL_WORDS } from "./words.ts";

/** A number, a list, or a column of a table. */
export interface Figure {
  test: Test;
  place: Place;
  /** Whether its items are known by their rows' first column. */
  isTable: boolean;
  /** Whether they may be known by their order alone. */
  mayBeAList: boolean;
  /** The words of its label that no other figure has. */
  words: string[];
}

/** Fewer numbers than this, always as many, are figures of their own. */
export const SHORTEST_LIST = 4;

/** How many numbers may be typed for each one that a list repeats. */
const RECORD_SIZES = [1, 2, 3];

/** The first column of a place's lines, where that tells its rows apart. */
export function rowsAt(place: Place, run: CaseRun): number[] | undefined {
  const numbers = numbersAt(place, run);
  const rows = numbers.map(({ line }) => at(line.numbers, 0).value);
  const isTable = numbers.every((number) => columnOf(number) > 0) && new Set(rows).size === rows.length;
  return isTable ? rows : undefined;
}

/** Whether a table's rows only count its lines. */
export function isNumbered(place: Place, runs: readonly CaseRun[]): boolean {
  const rows = runs.map((run) => rowsAt(place, run));
  const steps = rows.flatMap((each) => pairs(each ?? [], (a, b) => (b - a).toFixed(6)));
  return !rows.includes(undefined) && new Set(steps).size === 1;
}

/** Whether some numbers only repeat what was typed. */
export function isEcho(valuesIn: (run: CaseRun) => number[] | undefined, fair: FairRuns): boolean {
  const cases = [...fair].map(([given, runs]) => ({ typed: numbersIn(typedIn(given)), runs }));
  const repeatsFrom = (start: number, stride: number): boolean =>
    cases.every(({ typed, runs }) =>
      runs.every((run) => valuesIn(run)?.every((value, index) => value === typed[start + index * stride])),
    );
  return at(cases, 0).typed.some((_, start) => RECORD_SIZES.some((stride) => repeatsFrom(start, stride)));
}

/** Whether a list only says one number again and again, or counts its own lines, as a prompt in a loop does. */
function isRefrain(place: Place, runs: readonly CaseRun[]): boolean {
  const lists = runs.map((run) => valuesAt(place, run));
  const [first = 0] = lists.flat();
  return (
    place.kind === "list" &&
    [0, 1].some((by) => lists.every((list) => list.every((value, index) => value === first + by * index)))
  );
}

/** A string of numbers starts afresh on each line with words, so "Bet 1: 5" above "Bet 2: 7" is no list of four. */
function lengthsOf(place: Place, runs: readonly CaseRun[]): number[] {
  return runs.flatMap((run) => {
    let start = 0;
    const stretches = groups(numbersAt(place, run), ({ line }) => {
      if (place.way === "string" && line.words.length > 0) start = line.index;
      return start;
    });
    return stretches.map(([, { length }]) => length);
  });
}

/** A list is what one statement prints, or what goes on through lines of several kinds: "7 is prime", "8 is not prime". */
function isList(place: Place, runs: readonly CaseRun[]): boolean {
  const firsts = runs.flatMap((run) => numbersAt(place, run).slice(0, 1));
  const isMixed = place.way.startsWith("word") && varies(firsts, ({ line }) => line.shape);
  if (place.kind !== "list" || !(isMixed || place.way === "shape" || place.way === "string")) return false;
  const lengths = lengthsOf(place, runs);
  return (max(lengths) ?? 0) >= (new Set(lengths).size > 1 ? 2 : SHORTEST_LIST);
}

/** A place for each number that is printed, where the fewest places hold the most. */
function coverOf(runs: readonly CaseRun[]): Place[] {
  const places = placesIn(runs, ["list", "number"]);
  const lists = sort(
    places.filter((place) => isList(place, runs)),
    ({ way, spots }) => (way.startsWith("word") ? -spots.size : 0),
  );
  const singles = places.filter(({ kind, way }) => kind === "number" && way !== "end" && way !== "signed");
  const cover: Place[] = [];
  for (const place of [...lists, ...sort(singles, ({ spots }) => -spots.size)])
    if (!cover.some((other) => overlap(place, other))) cover.push(place);
  return cover;
}

/** "With 3 children: 25" keeps its 3, which never changes. The share in "Heads: 6 (60%)" goes by the line's first label. */
function labelOf(place: Place, runs: readonly CaseRun[]): string {
  const { kind, label } = place;
  if (kind !== "number") return label;
  const printed = runs.flatMap((run) => numbersAt(place, run));
  const { id, before, line } = at(printed, 0);
  const first = at(line.numbers, 0);
  const isSameClause = id === first.id + 1 && label.startsWith(before) && line.words.length > 0;
  const isFirstFixed = printed.every((number) => number.line.numbers[0]?.value === first.value);
  if (place.varies && isSameClause && isFirstFixed) return `${first.before}${first.value}${label}`;
  return /\p{L}/u.test(label) ? label : first.label;
}

function nameOf(place: Place, isTable: boolean, runs: readonly CaseRun[]): string {
  const words = labelOf(place, runs)
    .replace(/\s+/g, " ")
    .replace(/[^\p{L}\d)]*#[^\p{L}]*$|^[^\p{L}\d#(]+|[^\p{L}\d)]+$/gu, "");
  if (isTable) return words ? `Table: ${words}` : "Table";
  return words || (place.kind === "number" ? "Number" : "List");
}

function ownWords(place: Place, all: readonly Place[]): string[] {
  const own = place.words.filter((word) =>
    all.every((other) => other === place || !other.words.includes(word)),
  );
  const telling = own.filter((word) => !SMALL_WORDS.has(word));
  // "Grade A" and "Your roll" may have no other.
  return telling.length > 0 || all.length === 1 ? telling : own;
}

/**
 * @param loaded runs that may show a figure to change, where fair dice seldom do
 * @param withConstants whether numbers that never change are results too, and not part of the wording
 */
export function figuresIn(fair: FairRuns, loaded: readonly CaseRun[], withConstants: boolean): Figure[] {
  const fairRuns = [...fair.values()].flat();
  const all = [...fairRuns, ...loaded];
  const runs = [...fair.values(), loaded].flatMap(runsToSearch);
  const cover = coverOf(runs).filter((place) => fairRuns.some((run) => numbersAt(place, run).length > 0));
  const lineOf = (place: Place): string => runs.flatMap((run) => numbersAt(place, run))[0]?.line.shape ?? "";
  const isTable = (place: Place): boolean =>
    place.kind === "list" && place.way === "shape" && all.every((run) => rowsAt(place, run));
  const tables = cover.filter(isTable);
  const isFirstColumn = (place: Place): boolean =>
    place.way === "shape" &&
    !tables.includes(place) &&
    tables.some((table) => lineOf(table) === lineOf(place));
  const changes = (place: Place): boolean =>
    varies(all, (run) => String(valuesAt(place, run))) && !isRefrain(place, runs);
  const results = cover.filter(
    (place) =>
      (withConstants || changes(place)) &&
      !isFirstColumn(place) &&
      !isEcho((run) => valuesAt(place, run), fair),
  );
  const inOrder = sort(results, (place) => runs.flatMap((run) => numbersAt(place, run))[0]?.id);

  // The columns of a table are one test.
  const byTest = groups(inOrder, (place) =>
    place.kind === "list" && place.way === "shape" ? lineOf(place) : place.key,
  );
  const needsNoRows = (place: Place): boolean =>
    isEcho((run) => rowsAt(place, run), fair) ||
    [...fair.values()].every(
      (each) => isNumbered(place, each) && !varies(each, (run) => rowsAt(place, run)?.[0]),
    );
  return byTest.flatMap(([, places]) => {
    const test = { name: nameOf(at(places, 0), tables.includes(at(places, 0)), runs) };
    return places.map((place) => ({
      test,
      place,
      isTable: tables.includes(place),
      mayBeAList: !tables.includes(place) || needsNoRows(place),
      words: ownWords(
        place,
        inOrder.filter(({ kind }) => kind === place.kind),
      ),
    }));
  });
}
