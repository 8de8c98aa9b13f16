// Where a declared figure may stand in a program's output: any place that behaves like it, or where its words name it.

import { groups, min } from "d3-array";
import { type ReadFigure, readFigures } from "../../src/reader/index.ts";
import { type Place, placesIn, quoteAt, valueAt } from "../output/places.ts";
import type { Declaration, Due, Figure } from "./declaration.ts";
import type { TypedRun } from "./runs.ts";

/** What one place shows, run by run. */
export interface Column {
  values: ReadonlyMap<TypedRun, number | undefined>;
  /** The worth of its last digit. */
  step: number;
  quote(run: TypedRun): string;
}

export interface Named extends Column {
  /** Whether the reader found it, and had no other reading in any run. */
  isSure: boolean;
}

export interface Columns {
  named: Named;
  /** The named one first. */
  all: readonly Column[];
}

/** Sums of floats drift this far from a whole number, and the figures that matter are further. */
const DRIFT = 2e-4;

interface OfTheRun extends Figure {
  of(run: TypedRun, all: readonly TypedRun[]): number;
  got(value: number): string;
}

export const OF_THE_RUN: Record<string, OfTheRun> = {
  draws: {
    of: ({ draws }) => draws,
    say: (value) => `a correct program makes ${value} draws`,
    got: (value) => `Yours makes ${value}.`,
  },
  outputs: {
    of: (_, all) => new Set(all.map(({ output }) => output)).size,
    say: () => "the output follows the dice",
    got: () => "Yours prints the same whatever it draws.",
  },
  ends: {
    of: ({ ending }) => Number(ending === "finished"),
    say: () => "a correct program comes to an end",
    got: () => "Yours never ended.",
  },
};

export function valueIn({ values }: Column, runs: readonly TypedRun[]): number | undefined {
  let total = 0;
  for (const run of runs) {
    const value = values.get(run);
    if (value === undefined) return undefined;
    total += value;
  }
  return total;
}

export function timesPrinted({ values }: Column): number {
  return [...values.values()].filter((value) => value !== undefined).length;
}

export function agrees(
  value: number | undefined,
  { ranges, mayBeLeftOut, isRounded }: Due,
  step: number = 0,
): boolean {
  if (!value && mayBeLeftOut) return true;
  const slack = DRIFT + (isRounded ? step / 2 : 0);
  return value !== undefined && ranges.some(([low, high]) => value >= low - slack && value <= high + slack);
}

function numberIn({ value }: ReadFigure, { isMessage }: Figure): number {
  if (isMessage) return Number(value === "win");
  // What is no number is taken for too large, as lines.ts takes it.
  return typeof value === "number" ? value : Infinity;
}

function namedColumn(figure: Figure, read: ReadonlyMap<TypedRun, ReadFigure | undefined>): Named {
  const found = [...read.values()].filter((each) => each !== undefined);
  const values = new Map([...read].map(([run, each]) => [run, each && numberIn(each, figure)]));
  return {
    values,
    step: min(values.values(), (value) => 10 ** -(String(value).split(".")[1]?.length ?? 0)) ?? 1,
    isSure: found.length > 0 && found.every(({ isSure }) => isSure),
    quote(run) {
      const line = read.get(run)?.line;
      return `Yours prints ${quoteAt(undefined, { ...run, output: line ? (run.output.split(/\r?\n/)[line - 1] ?? "") : "" })}.`;
    },
  };
}

function placeColumn(place: Place, runs: readonly TypedRun[]): Column {
  return {
    values: new Map(runs.map((run) => [run, valueAt(place, run)])),
    step: place.step,
    quote: (run) => `Yours prints ${quoteAt(place, run)}.`,
  };
}

/** By figure. A place that never changes could be anything, so it counts only where it is named. */
export function columnsIn<Rules>(
  { name, figures, figureOf }: Declaration<Rules>,
  runs: readonly TypedRun[],
): Map<string, Columns> {
  const ended = runs.filter(({ ending }) => ending === "finished");
  const readings = ended.map((run) => {
    // Two readings may take the same figure.
    const distinct = new Map(
      readFigures(name, run.output).map((read) => [`${read.name} ${read.line} ${read.start}`, read]),
    );
    const byName = groups(distinct.values(), (read) => read.name).flatMap(([, same]) =>
      same.map((read, nth) => [figureOf?.(read, nth) ?? read.name, read] as const),
    );
    return [run, new Map(byName)] as const;
  });
  const places = placesIn(ended).filter(({ varies }) => varies);
  const [numbers, wordings] = (["number", "wording"] as const).map((kind) =>
    places.filter((place) => place.kind === kind).map((place) => placeColumn(place, ended)),
  ) as [Column[], Column[]];
  const printed = Object.entries(figures).map(([key, figure]): [string, Columns] => {
    const named = namedColumn(figure, new Map(readings.map(([run, read]) => [run, read.get(key)])));
    const others = figure.isOptional ? [] : figure.isMessage ? wordings : numbers;
    return [key, { named, all: [named, ...others] }];
  });
  const ofTheRun = Object.entries(OF_THE_RUN).map(([key, { of, got }]): [string, Columns] => {
    const values = new Map(runs.map((run) => [run, of(run, runs)]));
    const named: Named = { values, step: 0, isSure: true, quote: (run) => got(of(run, runs)) };
    return [key, { named, all: [named] }];
  });
  return new Map([...printed, ...ofTheRun]);
}

/** Keeps to the program's words, for each figure that they name beyond doubt. */
export function byWords(columns: ReadonlyMap<string, Columns>): Map<string, Columns> {
  return new Map(
    [...columns].map(([key, { named, all }]) => [key, { named, all: named.isSure ? [named] : all }]),
  );
}
