import { sum } from "d3-array";
import type { PositionOf, RngName, Source, StreamOf } from "../../../random/generators.ts";
import { type Keystream, MAX_PIECE_WORDS } from "../../../random/keystream.ts";
import type { ShownRolls } from "../shown.ts";
import { type DiceTerm, diceIn, likelyDraws } from "../terms.ts";
import { addingOf, FIELD_BYTES, fieldsOf, skippingFieldsOf } from "./layout.ts";
import { BATCH, loops, QUEUE, TOTALS } from "./loops.ts";
import { javaDoubleValues, javaValues, keystreamValues, pythonValues, type Values } from "./values.ts";

interface Job {
  terms: readonly DiceTerm[];
  constant: number;
  /** What is still to be filled. */
  totals: Int32Array;
  /** Takes note of as many of the first rolls as it wants. */
  shown?: ShownRolls;
}

/** Rolls until the job is done or the values run out, and gives how many of them the rolls took. */
function rollOn(values: Values, job: Job): number {
  const { memory, add } = loops();
  const { throwDice, fieldsFor, valueBytes } = values.skipsOften
    ? { throwDice: loops().throwSkipping, fieldsFor: skippingFieldsOf, valueBytes: 2 }
    : { throwDice: loops().throw, fieldsFor: fieldsOf, valueBytes: 4 };
  const words = new Int32Array(memory.buffer);
  const halves = new Int16Array(memory.buffer);
  const mostRolls = Math.floor(BATCH / diceIn(job.terms));
  const stride = FIELD_BYTES + 16 * Math.ceil(mostRolls / 8);
  let rowsEnd = 0;
  const addings = job.terms.map((term) => {
    const [start, fields] = [rowsEnd, Int32Array.from(fieldsFor(term, values))];
    for (let die = 0; die < term.count; die++, rowsEnd += stride) words.set(fields, rowsEnd / 4);
    return { from: start + FIELD_BYTES, bytes: rowsEnd - start, ...addingOf(term) };
  });
  const constant = job.constant + sum(addings, ({ offset }) => offset);
  const safe = Math.min(...job.terms.map(({ sides }) => values.limit(sides)));
  const exact = Number(!values.settle);

  let [taken, queued] = [0, 0];
  while (job.totals.length > 0 && taken + queued < values.length) {
    // Values are made four at a time.
    const more = Math.min((BATCH - queued) & ~3, values.length - taken - queued);
    const end = QUEUE + valueBytes * (queued + more);
    if (more > 0) values.queue(taken + queued, QUEUE + valueBytes * queued, end);

    const [start, wanted] = [taken, job.shown?.nextStretch];
    const last = FIELD_BYTES + 2 * Math.min(mostRolls, wanted || job.totals.length);
    const [column, left, doubted, sides = 0] = throwDice(
      stride,
      rowsEnd,
      FIELD_BYTES,
      last,
      QUEUE,
      end,
      safe,
      exact,
    );
    if (doubted && values.settle) words[doubted / 4] = values.settle(taken + (doubted - QUEUE) / 4, sides);
    halves.copyWithin(QUEUE / 2, left / 2, end / 2);
    taken += (left - QUEUE) / valueBytes;
    queued = (end - left) / valueBytes;

    const totals = new Int32Array(memory.buffer, TOTALS, (column - FIELD_BYTES) / 2).fill(constant);
    for (const { from, bytes, scale, flip, kept, topBit, least } of addings)
      add(from, bytes, stride, TOTALS, TOTALS + totals.byteLength, scale, flip, kept, topBit, least);
    if (wanted) job.shown?.addLater(totals.length, () => values.randomAt(start));
    job.totals.set(totals);
    job.totals = job.totals.subarray(totals.length);
  }
  return taken;
}

async function rollOnKeystream(job: Job, start: number, keystream: Keystream): Promise<void> {
  for (let position = start; job.totals.length > 0; ) {
    const likely = Math.ceil(1.03 * job.totals.length * likelyDraws(job.terms));
    const bytes = await keystream.read(position, Math.min(MAX_PIECE_WORDS, likely + BATCH / 2));
    position += rollOn(keystreamValues(bytes), job);
  }
}

type Roller<Name extends RngName> = (job: Job, position: PositionOf<Name>, stream: StreamOf<Name>) => unknown;

const ROLLERS: { [Name in RngName]?: Roller<Name> } = {
  aes: rollOnKeystream,
  java: (job, position) => rollOn(javaValues(position), job),
  "java-double": (job, position) => rollOn(javaDoubleValues(position), job),
  python: (job, position) => rollOn(pythonValues(position), job),
};

/** A generator without its own way into the loop is rolled plainly. */
export function rollsFast(rng: RngName): boolean {
  return rng in ROLLERS;
}

/** Fills `job.totals` with what `rollOnce` would give from this position on. */
export async function rollTotals<Name extends RngName>(
  source: Source<Name>,
  position: PositionOf<Name>,
  job: Job,
): Promise<void> {
  const roller: Roller<Name> | undefined = ROLLERS[source.rng];
  if (job.terms.length === 0) job.totals.fill(job.constant);
  else if (job.totals.length > 0) await roller?.({ ...job }, position, source.stream);
}
