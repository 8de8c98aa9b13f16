// Asks about the figures that a reading leaves over.

import { least, sum } from "d3-array";
import { quoted } from "../text/excerpt.ts";
import { isTyped, type Labelled } from "./labels.ts";
import { isWhole, standsAmong } from "./line.ts";
import type { Output } from "./output.ts";
import type { Question, Reading, Taken } from "./reading.ts";
import { isCounter, varies } from "./tables.ts";

/** How far each figure of a sum may have been rounded: to the cent. */
const ROUNDING = 0.0051;

/** What was read from figures of this one's name, or under that name. */
function alikeOf({ name }: Labelled, reading: Reading): Taken[] {
  const isNamesake = standsAmong(reading.all(name));
  return name === null ? [] : reading.found.filter((each) => each.name === name || isNamesake(each));
}

/** Whether a figure only says again one that was read, or their sum. */
function follows(figure: Labelled, reading: Reading): boolean {
  // An input may be in another unit, and another run's figure may be the same by chance.
  if (isTyped(figure) || !reading.passage.figures.includes(figure)) return false;
  const values = alikeOf(figure, reading).map(({ value }) => value);
  const isSame = (value: number | string): boolean =>
    value === figure.text || Math.abs(Number(value) - figure.value) < ROUNDING * values.length;
  return [...values, sum(values, Number)].some(isSame);
}

/** Asks for the figure that an unread one may bear on: one of its name, or else the nearest. */
function askOf(figure: Labelled, reading: Reading, barsOnly: Question["barsOnly"], { lines }: Output): void {
  const own = reading.found.filter(({ name }) => !reading.reader.check.variant?.includes(name));
  const nearest =
    alikeOf(figure, reading)[0] ?? least(own.toReversed(), ({ line }) => Math.abs(line - figure.line));
  if (!nearest) return;
  const shown = quoted(lines.find(({ number }) => number === figure.line)?.text.trim() ?? "");
  const why = `What should I take as your ${reading.wordsFor(nearest.name)}? I could not place "${figure.text}" in line ${figure.line}, ${shown}.`;
  reading.raise({ why, ask: [nearest.name], barsOnly });
}

/** A result that was left unread bars a pass. Any figure beside those that were read may explain a fault. */
export function askOfUnread(reading: Reading, output: Output): void {
  const isNew = (figure: Labelled): boolean => !follows(figure, reading);
  const result = reading.unread.find((figure) => figure.name !== null && isNew(figure));
  const neighbour = reading.unread.find((figure) => reading.isNear(figure.line) && isNew(figure));
  if (result) askOf(result, reading, "pass", output);
  if (neighbour) askOf(neighbour, reading, "fault", output);
}

/**
 * A table needs no words to look like a result, so one that was not read bars a pass.
 * @param holdsResults is given its columns of whole numbers, but for those that stay the same or number the rows
 */
export function askOfTables(
  reading: Reading,
  read: readonly Labelled[],
  holdsResults: (columns: Labelled[][]) => boolean,
): void {
  const lines = new Set(read.map(({ line }) => line));
  for (const grid of reading.grids) {
    const columns = grid.filter((column) => varies(column) && !isCounter(column) && column.every(isWhole));
    if (grid.flat().some(({ line }) => lines.has(line)) || !holdsResults(columns)) continue;
    const why = `Is the table at line ${columns[0]?.[0]?.line} a result too? I could not read it.`;
    reading.raise({ why, ask: [], barsOnly: "pass" });
  }
}
