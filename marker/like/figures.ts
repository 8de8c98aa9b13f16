// What a solution's output holds that can be compared.

import { greatest, groups, max, sort, sum } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { numbersIn } from "../output/lines.ts";
import type { Test } from "../output/marks.ts";
import { cellsAt, overlap, type Place, placesIn, type Run, valueAt, valuesAt } from "../output/places.ts";
import type { Case } from "./cases.ts";
import { isRandom } from "./samples.ts";

/** A number, a column, a list, or one of the closing messages. */
export interface Figure {
  test: Test;
  /** The ways to see it, such as by row or in order. A program need agree in only one. */
  views: Place[];
  /** The words of its label that no other figure has. */
  words: string[];
}

export type FairRuns = ReadonlyMap<Case, readonly Run[]>;

/** Fewer numbers than this, always as many, are figures of their own. */
const SHORTEST_LIST = 4;
const MAX_MESSAGES = 12;
const MAX_NAME = 60;
const SMALL_WORDS = new Set(
  "a an th of in on to is was wer it you your for and with if number total".split(" "),
);

/** Whether a place only repeats what was typed. */
export function isEcho(place: Place, fair: FairRuns): boolean {
  if (place.kind === "wording") return false;
  const cases = [...fair].map(([{ args, input }, runs]) => ({
    typed: numbersIn(`${args.join(" ")}\n${input}`),
    runs,
  }));
  const repeatsFrom = (start: number): boolean =>
    cases.every(({ typed, runs }) =>
      runs.every((run) => {
        const values = valuesAt(place, run);
        return values.length > 0 && values.every((value, index) => value === typed[start + index]);
      }),
    );
  return at(cases, 0).typed.some((_, start) => repeatsFrom(start));
}

/** Whether a list only says one number again and again, or counts its own lines, as a prompt in a loop does. */
function isRefrain(place: Place, runs: readonly Run[]): boolean {
  const lists = runs.map((run) => valuesAt(place, run));
  const [first = 0] = lists.flat();
  return (
    place.kind === "list" &&
    [0, 1].some((by) => lists.every((list) => list.every((value, index) => value === first + by * index)))
  );
}

/** A string of numbers starts afresh on each line with words, so "Bet 1: 5" above "Bet 2: 7" is no list of four. */
function lengthsOf({ key, way }: Place, runs: readonly Run[]): number[] {
  return runs.flatMap(({ sightings }) => {
    const numbers = sightings.get(key)?.numbers ?? [];
    if (numbers.length === 0) return [];
    if (way !== "string") return numbers.length;
    let start = 0;
    const stretches = groups(numbers, ({ line }) => {
      if (line.words.length > 0) start = line.index;
      return start;
    });
    return stretches.map(([, { length }]) => length);
  });
}

/** Whether each run's rows are the first rows of the longest. */
function skipsNoRow(table: Place, runs: readonly Run[]): boolean {
  const rowsOfRuns = runs.map((run) => Object.keys(cellsAt(table, run) ?? {}));
  const longest = greatest(rowsOfRuns, ({ length }) => length) ?? [];
  return rowsOfRuns.every((rows) => rows.every((row, index) => row === longest[index]));
}

function isSeries(place: Place, runs: readonly Run[]): boolean {
  const { kind, way } = place;
  const lengths = lengthsOf(place, runs);
  const isLong = (max(lengths) ?? 0) >= (new Set(lengths).size > 1 ? 2 : SHORTEST_LIST);
  return kind === "list" && (way === "shape" || way === "string") && isLong;
}

/** A place for each number that is printed, where the fewest places hold the most. */
function coverOf(places: readonly Place[], runs: readonly Run[]): Place[] {
  const series = sort(
    places.filter((place) => isSeries(place, runs)),
    ({ way }) => way !== "shape",
  );
  const singles = sort(
    places.filter(({ kind, way }) => kind === "number" && way !== "end" && way !== "signed"),
    ({ spots }) => -spots.size,
  );
  const cover: Place[] = [];
  for (const place of [...series, ...singles])
    if (!cover.some((other) => overlap(place, other))) cover.push(place);
  return cover;
}

/** The last line of each run that not every run has, if it is at the close. */
export function closingMessages(places: readonly Place[], runs: readonly Run[]): Place[] {
  const wordings = new Map(places.flatMap((place) => (place.isNegated ? [] : [[place.key, place] as const])));
  const closings = runs.flatMap(
    ({ sightings }) =>
      sightings.keys().findLast((key) => wordings.has(key) && sightings.get(key)?.way === "closing") ?? [],
  );
  return [...new Set(closings)].flatMap((key) => wordings.get(key) ?? []);
}

/** "With 3 children: 25" keeps its 3, which never changes. The share in "Heads: 6 (60%)" goes by the line's first label. */
function labelOf({ key, kind, label, varies }: Place, runs: readonly Run[]): string {
  if (kind !== "number") return label;
  const printed = runs.flatMap(({ sightings }) => sightings.get(key)?.numbers ?? []);
  const { id, before, line } = at(printed, 0);
  const first = at(line.numbers, 0);
  const isSameClause = id === first.id + 1 && label.startsWith(before) && line.words.length > 0;
  const isFirstFixed = printed.every((number) => number.line.numbers[0]?.value === first.value);
  if (varies && isSameClause && isFirstFixed) return `${first.before}${first.value}${label}`;
  return /\p{L}/u.test(label) ? label : first.label;
}

function nameOf(place: Place, isTable: boolean, runs: readonly Run[]): string {
  const { kind } = place;
  if (kind === "wording") return "Closing message";
  const words = labelOf(place, runs)
    .replace(/\s+/g, " ")
    .replace(/[^\p{L}\d)]*#[^\p{L}]*$|^[^\p{L}\d#(]+|[^\p{L}\d)]+$/gu, "")
    .slice(0, MAX_NAME);
  if (isTable) return words ? `Table: ${words}` : "Table";
  return words || (kind === "number" ? "Number" : "List");
}

function ownWords(place: Place, all: readonly Place[]): string[] {
  const own = place.words.filter((word) =>
    all.every((other) => other === place || !other.words.includes(word)),
  );
  const telling = own.filter((word) => !SMALL_WORDS.has(word));
  // "Grade A" has no other.
  return place.kind === "wording" && telling.length === 0 ? own : telling;
}

function isSame(one: Place, other: Place): boolean {
  return one.spots.size === other.spots.size && [...one.spots].every((spot) => other.spots.has(spot));
}

/**
 * Numbers that never change are taken for part of the wording, unless there is nothing else.
 * @param loaded runs that may show a figure to change, where fair dice seldom do
 */
export function figuresIn(fair: FairRuns, loaded: readonly Run[]): Figure[] {
  const runs = [...fair.values()].flat();
  const places = placesIn(runs);
  const changes = (place: Place): boolean =>
    (place.varies && !isRefrain(place, runs)) ||
    (place.kind === "number" &&
      loaded.some(
        (run) => run.sightings.has(place.key) && valueAt(place, run) !== valueAt(place, at(runs, 0)),
      ));
  const results = coverOf(places, runs).filter((place) => !isEcho(place, fair) && !place.table?.isIndex);
  const messages = closingMessages(places, runs);
  const changing = [...results.filter(changes), ...(messages.length <= MAX_MESSAGES ? messages : [])];
  const position = ({ key, kind }: Place): number =>
    kind === "wording"
      ? Infinity
      : (runs.find((run) => run.sightings.has(key))?.sightings.get(key)?.numbers[0]?.id ?? 0);
  const chosen = sort(changing.length > 0 || isRandom(runs) ? changing : results, position);

  const viewsOf = (place: Place): Place[] => {
    if (place.kind === "wording") return [place];
    const kinds =
      place.kind === "number" ? ["number"] : ["rows", "list", ...(isRandom(runs) ? ["heap"] : [])];
    const views = kinds.flatMap((kind) =>
      places.filter((other) => other.kind === kind && isSame(place, other)),
    );
    if (at(views, 0).kind !== "rows") return views;
    // Dice may be shown sorted, but not a table's rows. They need no numbers, unless some can be missing.
    const mayBeAList = [...fair.values()].every((each) => skipsNoRow(at(views, 0), each));
    return views.filter(({ kind }) => kind === "rows" || (kind === "list" && mayBeAList));
  };
  // The columns of a table are one test, and so are the closing messages.
  const testOf = ({ kind, table, key }: Place): string => (kind === "wording" ? kind : (table?.shape ?? key));
  const names: string[] = [];
  return groups(chosen, testOf).flatMap(([, parts]) => {
    const views = parts.map(viewsOf);
    const name = nameOf(at(parts, 0), at(at(views, 0), 0).kind === "rows", runs);
    const namesakes = sum(names, (other) => Number(other === name));
    names.push(name);
    const test = { name: namesakes > 0 ? `${name} (${namesakes + 1})` : name };
    return parts.map((part, index) => ({ test, views: at(views, index), words: ownWords(part, chosen) }));
  });
}
