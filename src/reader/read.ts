// Finds the likeliest reading of an output. Nothing here knows a verdict.

import { difference, greatest } from "d3-array";
import type { Query } from "../input/query.ts";
import { OTHER_GAME } from "./exercises/words.ts";
import { type OutputLine, plainWords } from "./line.ts";
import { type Reader, Reading } from "./reading.ts";
import { partedWhere } from "./runs.ts";

/** The most runs of one output that are judged: the last ones. So many wrong hunts fill a request's CPU time. */
export const MAX_RUNS = 4;
/** The most exercises that an output is read as because it names them. */
const MAX_NAMED = 3;

export interface Runs {
  readings: Reading[];
  /** Whether earlier runs were left unread. */
  hasMore: boolean;
}

export function wordsOf(lines: readonly OutputLine[]): string {
  return plainWords(lines.map(({ text }) => text).join("\n"));
}

export function isComplete({ lacks }: Reading): boolean {
  return lacks.length === 0;
}

/**
 * A paste is plainly several runs where one of its first lines comes again, straight after one like its last.
 * A loop that prints the same line again is one run. */
function splitRuns(lines: readonly OutputLine[]): OutputLine[][] {
  const last = lines.at(-1)?.shape;
  return partedWhere(
    lines,
    (line, run) =>
      run.at(-1)?.shape === last &&
      line.shape !== last &&
      lines.slice(0, Math.min(run.length, 3)).some(({ text }) => text === line.text),
  );
}

/** A reading of each run, as one exercise's. */
export function readAs(reader: Reader, all: readonly OutputLine[], query: Query, isNamed: boolean): Runs {
  const told = new Map([...query].filter(([name]) => Object.hasOwn(reader.check.parameters, name)));
  const parts = splitRuns(all);
  const passages = parts.slice(-MAX_RUNS).flatMap((lines) => {
    const whole = { lines, words: wordsOf(lines), figures: reader.labeller.label(lines) };
    return (reader.runsIn?.(whole) ?? [whole.figures]).map((figures) => ({ ...whole, figures }));
  });
  // The last may be only a prompt.
  const readings = passages
    .slice(-MAX_RUNS - 1)
    .map((passage) => new Reading(reader, passage, told, isNamed));
  // What lacks figures beside a whole run is a heading or a prompt, unless the two were parted wrongly.
  const runs = readings.some(isComplete) ? readings.filter(isComplete) : readings;
  const leftOver = readings
    .flatMap((reading) => (runs.includes(reading) ? [] : reading.resultFigures()))
    // A 0 or a -1 that stands alone may only have been typed to end a loop.
    .map((figure, _, { length }) => (length === 1 && figure.value <= 0 ? { ...figure, name: null } : figure));
  for (const reading of runs) reading.unread = [...reading.unread, ...leftOver];
  const hasMore = parts.length > MAX_RUNS || passages.length > readings.length || runs.length > MAX_RUNS;
  return { readings: runs.slice(-MAX_RUNS), hasMore };
}

/** A teacher's variant names its exercise, by a parameter that no other check has. */
export function isNamedByVariant({ check }: Reader, readers: readonly Reader[], query: Query): boolean {
  const isOwn = (name: string): boolean =>
    readers.every((other) => other.check === check || !Object.hasOwn(other.check.parameters, name));
  return check.variant?.some((name) => query.has(name) && isOwn(name)) === true;
}

/** Reads an output as each exercise that its words allow, those that it names first, until one is typical. */
export function recognise(
  readers: readonly Reader[],
  lines: readonly OutputLine[],
  query: Query,
): Runs | undefined {
  const words = wordsOf(lines);
  const named = readers.filter(
    (reader) => reader.named?.test(words) || isNamedByVariant(reader, readers, query),
  );
  const others = OTHER_GAME.test(words) ? [] : [...difference(readers, named)];
  const possible = others.filter(({ doubts }) => !doubts.some(([rules]) => rules.test(words)));
  const tried: Runs[] = [];
  for (const reader of [...named.slice(0, MAX_NAMED), ...possible]) {
    const runs = readAs(reader, lines, query, named.includes(reader));
    const recognised = runs.readings.filter(({ isRecognised }) => isRecognised);
    if (recognised.some(isComplete)) return runs;
    if (recognised.length > 0) tried.push(runs);
  }
  return greatest(tried, ({ readings: [run] }) => (run?.isNamed ? 1000 : 0) + Number(run?.taken.length));
}
