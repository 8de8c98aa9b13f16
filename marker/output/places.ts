// A place is where a program prints the same thing run after run. A figure is found by how its place behaves, so
// none of the program's words are needed.

import { groups, intersection, min } from "d3-array";
import { at } from "../../src/maths/at.ts";
import type { Played } from "../runner/program.ts";
import { wordsIn } from "./lines.ts";
import { type Cells, type Kind, type Sighting, Sightings } from "./sightings.ts";

export interface Run extends Played {
  sightings: Sightings;
}

export interface Place {
  key: string;
  kind: Kind;
  way: string;
  label: string;
  /** Those that its label has in every run. */
  words: readonly string[];
  table: Sighting["table"];
  /** The worth of the last digit that it prints. */
  step: number;
  isWhole: boolean;
  isPercentage: boolean;
  /** The printed numbers that stand there, in all the runs. */
  spots: ReadonlySet<string>;
  /** Whether it is ever other than in the first run. */
  varies: boolean;
  /** What its values are multiplied by, as for a percentage. */
  scale: number;
  /** Of a wording: whether it stands for its own absence. */
  isNegated: boolean;
}

/** Makes runs of one program's outputs. Loaded dice give the same few again and again, and each is read once. */
export function runMaker(typed: string, withSeries: boolean): (played: Played) => Run {
  const known = new Map<string, Sightings>();
  return (played) => {
    const output = played.ending === "finished" ? played.output : "";
    const sightings = known.get(output) ?? new Sightings(output, typed, withSeries);
    known.set(output, sightings);
    return { ...played, sightings };
  };
}

/** As they are printed, and undefined where nothing is. */
export function cellsAt({ key, kind, isNegated }: Place, { sightings }: Run): Cells | undefined {
  return kind === "wording" ? { "": Number(sightings.has(key) !== isNegated) } : sightings.get(key)?.cells;
}

/** What is left out is taken for 0, as with coins that are not needed or rows that nothing fell in. */
export function valueIn(cells: Cells | undefined, cell: string, { scale }: Place): number {
  return (cells?.[cell] ?? 0) * (cell === "length" ? 1 : scale);
}

export function valueAt(place: Place, run: Run, cell: string = ""): number {
  return valueIn(cellsAt(place, run), cell, place);
}

/** All the numbers that are printed there. */
export function valuesAt({ key }: Place, { sightings }: Run): number[] {
  return sightings.get(key)?.numbers.map(({ value }) => value) ?? [];
}

/** The line that a place is on, or else the output's last, as a sentence may quote it. */
export function quoteAt(place: Place | undefined, { sightings, output }: Run, cell: string = ""): string {
  const sighting = place && sightings.get(place.key);
  const line = sighting ? sighting.lineOf(cell) : (output.trim().split("\n").at(-1) ?? "");
  const text = line.trim().replace(/\s+/g, " ");
  if (text === "") return sighting ? `no row for ${cell}` : "nothing";
  return `\`${text.length > 100 ? `${text.slice(0, 60)} … ${text.slice(-35)}` : text}\``;
}

function placeAt(key: string, runs: readonly Run[]): { place: Place; story: string } {
  const seen = runs.map(({ sightings }) => sightings.get(key));
  const shown = seen.filter((sighting) => sighting !== undefined);
  const { kind, way, label, table } = at(shown, 0);
  const spots = seen.flatMap((sighting, run) => sighting?.numbers.map(({ id }) => `${run}:${id}`) ?? []);
  const values = seen.map((sighting) => JSON.stringify(sighting?.cells));
  const labels = new Set(shown.map((sighting) => sighting.label));
  const step = min(shown, ({ numbers }) => min(numbers, (number) => number.step)) ?? 1;
  const place: Place = {
    key,
    kind,
    way,
    label,
    words: kind === "wording" ? label.split(" ") : [...intersection(...[...labels].map(wordsIn))],
    table: table && { ...table, isIndex: shown.every((sighting) => sighting.table?.isIndex) },
    step,
    isWhole: shown.every(({ cells }) =>
      Object.entries(cells).every(([cell, value]) => cell === "mean" || Number.isInteger(value)),
    ),
    isPercentage: shown.some(({ numbers }) => /^\s*(?:%|per ?cent)/i.test(numbers[0]?.after ?? "")),
    spots: new Set(spots),
    varies: new Set(values).size > 1,
    scale: 1,
    isNegated: false,
  };
  return { place, story: `${kind} ${kind === "wording" ? key : ""} ${spots} ${values}` };
}

/** Every place of these runs, each under the first key that finds it. */
export function placesIn(runs: readonly Run[]): Place[] {
  const keys = new Set(runs.flatMap(({ sightings }) => sightings.keys()));
  const found = [...keys].map((key) => placeAt(key, runs));
  const places = groups(found, ({ story }) => story).map(([, same]) => at(same, 0).place);
  return places.flatMap((place) => {
    if (place.kind !== "wording") return [place];
    return place.varies ? [place, { ...place, isNegated: true, words: [] }] : [];
  });
}

/** Whether two places hold some of the same printed numbers. */
export function overlap(one: Place, other: Place): boolean {
  const [few, many] = one.spots.size < other.spots.size ? [one, other] : [other, one];
  for (const spot of few.spots) if (many.spots.has(spot)) return true;
  return false;
}
