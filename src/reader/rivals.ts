// The other readings that any exercise's output may have.

import { grouped } from "../text/numbers.ts";
import type { Spelling } from "../text/spelling.ts";
import { splitLine } from "./line.ts";
import type { Output } from "./output.ts";
import { isComplete, readAs, wordsOf } from "./read.ts";
import type { Passage, Reading } from "./reading.ts";

/** How many lines away a figure may still belong with those that were read. */
const NEAR = 2;

function rivalSpelling({ reader, passage, told, taken, questions }: Reading, spelling: Spelling): void {
  const lines = passage.lines.map((line) =>
    /\d[., ]\d{3}/.test(line.text) ? splitLine(line, spelling) : line,
  );
  const startOf = ({ figures }: Passage): number | undefined => figures[0]?.line;
  const other = readAs(reader, lines, told, true).find((run) => startOf(run.passage) === startOf(passage));
  const changed = taken.filter((a) => !other?.taken.some((b) => a.name === b.name && a.value === b.value));
  const [mine] = changed;
  if (!mine || !other || !isComplete(other)) return;
  const theirs = other.taken.find(
    ({ name, line, end }) => name === mine.name && line === mine.line && end >= mine.end,
  );
  const why = `Is your ${mine.name} ${theirs ? `${grouped(theirs.value)} or ` : ""}${grouped(mine.value)}?`;
  questions.push({ why, ask: changed.map(({ name }) => name), rival: other.query });
}

export function addSharedRivals(reading: Reading, { lines, gap, otherSpellings }: Output): void {
  const { reader, taken } = reading;
  if (!reading.isRecognised) reading.doubt(`Is this the output of the ${reader.name} exercise?`, "exercise");
  const words = wordsOf(lines);
  for (const [other, why, ...ask] of reader.doubts) if (other.test(words)) reading.doubt(why, ...ask);
  const isNear = (near: number): boolean => taken.some(({ line }) => Math.abs(line - near) <= NEAR);
  if (gap && [gap, lines.findLast(({ number }) => number < gap)?.number ?? 0].some(isNear))
    reading.doubt("Did the figures that were read go on in the part that was left out?");
  const unread = reading.unread.find(({ line }) => isNear(line));
  if (unread) reading.doubt(`Does ${unread.value}, on line ${unread.line}, change what was read?`);
  for (const spelling of otherSpellings) rivalSpelling(reading, spelling);
}
