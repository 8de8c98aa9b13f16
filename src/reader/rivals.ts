// The other readings that any exercise's output may have.

import { grouped } from "../text/numbers.ts";
import type { Spelling } from "../text/spelling.ts";
import { OTHER_GAME } from "./exercises/words.ts";
import { splitLine } from "./line.ts";
import type { Output } from "./output.ts";
import { isComplete, readAs } from "./read.ts";
import type { Passage, Reading } from "./reading.ts";

function rivalSpelling(reading: Reading, spelling: Spelling): void {
  const { reader, passage, told, taken, questions } = reading;
  const lines = passage.lines.map((line) =>
    /\d[., ]\d{3}/.test(line.text) ? splitLine(line, spelling) : line,
  );
  const startOf = ({ figures }: Passage): number | undefined => figures[0]?.line;
  const other = readAs(reader, lines, told, true).readings.find(
    (run) => startOf(run.passage) === startOf(passage),
  );
  const changed = taken.filter((a) => !other?.taken.some((b) => a.name === b.name && a.value === b.value));
  const [mine] = changed;
  if (!mine || !other || !isComplete(other)) return;
  const theirs = other.taken.find(
    ({ name, line, end }) => name === mine.name && line === mine.line && end >= mine.end,
  );
  const why = `Is your ${reading.wordsFor(mine.name)} ${theirs ? `${grouped(theirs.value)} or ` : ""}${grouped(mine.value)}?`;
  questions.push({ why, ask: changed.map(({ name }) => name), rival: other.query, barsOnly: "fault" });
}

/** Words of other rules than the check's. */
export function addDoubts(reading: Reading, words: string): void {
  if (OTHER_GAME.test(words))
    reading.doubt(`Is this the ${reading.reader.name} exercise, and not another game?`);
  for (const [other, why, ...ask] of reading.reader.doubts) if (other.test(words)) reading.doubt(why, ...ask);
}

/** These take a second reading of the text, so they are sought only for a fault. */
export function addExcuses(reading: Reading, { lines, gap, otherSpellings }: Output): void {
  const edges = gap ? [gap, lines.findLast(({ number }) => number < gap)?.number ?? 0] : [];
  if (edges.some((line) => reading.isNear(line)))
    reading.raise({
      why: "Did the figures that were read go on in the part that was left out?",
      ask: [],
      barsOnly: "fault",
    });
  for (const spelling of otherSpellings) rivalSpelling(reading, spelling);
}
