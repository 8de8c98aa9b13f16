// A place is where a program prints the same thing run after run. A figure is found by how its place behaves, so
// none of the program's words are needed.

import { groups, intersection, min } from "d3-array";
import { at } from "../../src/maths/at.ts";
import type { Played } from "../runner/program.ts";
import { type Line, linesIn, type PrintedNumber, wordsIn } from "./lines.ts";
import { type Kind, Sightings } from "./sightings.ts";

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
  /** The worth of the last digit that it prints. */
  step: number;
  isWhole: boolean;
  isPercentage: boolean;
  /** The printed numbers that stand there, in all the runs. */
  spots: ReadonlySet<string>;
  /** Whether it is ever other than in the first run. */
  varies: boolean;
  /** Of a wording: whether it stands for its own absence. */
  isNegated: boolean;
}

/** Makes runs of one program's outputs. Dice give the same few again and again, and each is read once. */
export function runMaker(read: (output: string) => Line[] = linesIn): (played: Played) => Run {
  const known = new Map<string, Sightings>();
  return (played) => {
    const output = played.ending === "finished" ? played.output : "";
    const sightings = known.get(output) ?? new Sightings(read(output));
    known.set(output, sightings);
    return { ...played, sightings };
  };
}

export function numbersAt({ key }: Place, { sightings }: Run): readonly PrintedNumber[] {
  return sightings.get(key)?.numbers ?? [];
}

export function valuesAt(place: Place, run: Run): number[] {
  return numbersAt(place, run).map(({ value }) => value);
}

/** Undefined where no number is printed. A wording is 1 or 0. */
export function valueAt({ key, kind, isNegated }: Place, { sightings }: Run): number | undefined {
  const sighting = sightings.get(key);
  return kind === "wording" ? Number((sighting !== undefined) !== isNegated) : sighting?.numbers[0]?.value;
}

/** A line as a sentence may quote it. */
export function quote(line: string | undefined): string {
  const text = line?.trim().replace(/\s+/g, " ");
  if (!text) return "nothing";
  return `\`${text.length > 100 ? `${text.slice(0, 60)} … ${text.slice(-35)}` : text}\``;
}

/** The line that a place is on, or else the output's last. */
export function quoteAt(place: Place | undefined, { sightings, output }: Run): string {
  return quote((place && sightings.get(place.key)?.line.text) ?? output.trim().split("\n").at(-1));
}

function placeAt(key: string, runs: readonly Run[]): { place: Place; story: string } {
  const seen = runs.map(({ sightings }) => sightings.get(key));
  const shown = seen.filter((sighting) => sighting !== undefined);
  const { kind, way, label } = at(shown, 0);
  const numbers = shown.flatMap((sighting) => sighting.numbers);
  const spots = seen.flatMap((sighting, run) => sighting?.numbers.map(({ id }) => `${run}:${id}`) ?? []);
  const values = seen.map((sighting) => sighting?.numbers.map(({ value }) => value).join() ?? "none");
  const labels = new Set(shown.map((sighting) => sighting.label));
  const place: Place = {
    key,
    kind,
    way,
    label,
    words: [...intersection(...[...labels].map(wordsIn))],
    step: min(numbers, ({ step }) => step) ?? 1,
    isWhole: numbers.every(({ value }) => Number.isInteger(value)),
    isPercentage: shown.some(({ numbers }) => /^\s*(?:%|per ?cent)/i.test(numbers[0]?.after ?? "")),
    spots: new Set(spots),
    varies: new Set(values).size > 1,
    isNegated: false,
  };
  return { place, story: `${kind} ${kind === "wording" ? key : ""} ${spots} ${values}` };
}

/** Every place of these runs, each under the first key that finds it. */
export function placesIn(runs: readonly Run[], kinds: readonly Kind[] = ["number", "wording"]): Place[] {
  const keys = new Set(runs.flatMap(({ sightings }) => sightings.keys(kinds)));
  const found = [...keys].map((key) => placeAt(key, runs));
  const places = groups(found, ({ story }) => story).map(([, same]) => at(same, 0).place);
  return places.flatMap((place) => {
    if (place.kind !== "wording") return [place];
    return place.varies ? [place, { ...place, isNegated: true }] : [];
  });
}

/** Whether two places hold some of the same printed numbers. */
export function overlap(one: Place, other: Place): boolean {
  const [few, many] = one.spots.size < other.spots.size ? [one, other] : [other, one];
  for (const spot of few.spots) if (many.spots.has(spot)) return true;
  return false;
}
