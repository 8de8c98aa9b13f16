import compiled from "../../generated/totals.wasm";
import { at } from "../../maths/at.ts";
import type { RngName, Source } from "../../random/generators.ts";
import { type Keystream, MAX_PIECE_WORDS } from "../../random/keystream.ts";
import { type DiceTerm, topFaceOf } from "./notation.ts";
import { likelyDraws, MAX_EXPLOSIONS } from "./rules.ts";

/** A first call runs unoptimised to its end, so short calls reach the optimised code sooner. */
const ROLLS_A_CALL = 4096;

// Addresses in the memory of totals.wat. Below TERMS are its position and the ranks that a term keeps.
const TERMS = 256;
const TERM_BYTES = 64;
const TABLES = 1024;
const TABLE_BYTES = 2048;
const TOTALS = 21_504;
const STREAM = TOTALS + 4 * ROLLS_A_CALL;

interface Loop {
  memory: WebAssembly.Memory;
  roll(generator: number, position: number, streamEnd: number, constant: number, count: number): number;
}

// All requests share this memory. That is safe only because nothing awaits between filling it and reading it.
let instance: Loop | undefined;

function loop(): Loop {
  instance ??= new WebAssembly.Instance(compiled).exports as unknown as Loop;
  return instance;
}

/** For each draw, twice what it adds to its term, plus one if the die is thrown again. */
function fillTable(table: Int16Array, term: DiceTerm): void {
  const { sides, lowest, modifier } = term;
  const isCounted = modifier?.kind === "count";
  const top = topFaceOf(term);
  const { low, high } =
    modifier && "low" in modifier
      ? modifier
      : { low: modifier?.kind === "explode" ? top : top + 1, high: top };
  for (let draw = 0; draw < sides; draw++) {
    const face = lowest + draw;
    const hit = face >= low && face <= high ? 1 : 0;
    table[draw] = isCounted ? 2 * hit : 2 * face + hit;
  }
}

/** A term as totals.wat reads it, one i32 after another. */
function fieldsOf(term: DiceTerm, table: number, next: number): number[] {
  const { sign, count, sides, lowest, modifier } = term;
  const explodes = modifier?.kind === "explode";
  return Object.values({
    sides,
    count,
    bytesKept: modifier?.kind === "keep" ? 2 * modifier.count : 0,
    aesReciprocal: Math.ceil(2 ** 32 / Math.floor(65536 / sides)),
    rankMask: modifier?.kind === "keep" && !modifier.highest ? -1 : 0,
    lowest,
    table,
    mostExtraThrows: explodes ? MAX_EXPLOSIONS : 1,
    valueMaskIfThrownAgain: explodes ? -1 : 0,
    // Where a lone exploding die ends cannot be predicted, so it repeats its term, which takes no branch.
    staysForAgain: Number(!explodes || count > 1),
    sign,
    next,
    javaFirstSkipped: 2 ** 31 - (2 ** 31 % sides),
  });
}

/**
 * Turns Java's 31 bits into a fraction of 2^42 without dividing: the bits themselves for a power of two, and else
 * what is left over of bits / sides. Rounding up adds under 2^31, where a face's share is over 2^32.
 */
function javaMultiplier(sides: number): bigint {
  return BigInt((sides & (sides - 1)) === 0 ? 2 ** 11 : Math.ceil(2 ** 42 / sides));
}

function layOut(buffer: ArrayBuffer, terms: readonly DiceTerm[]): void {
  new Uint8Array(buffer, 0, TERMS).fill(0);
  const addressOf = (index: number): number => TERMS + (index % terms.length) * TERM_BYTES;
  for (const [index, term] of terms.entries()) {
    const table = TABLES + index * TABLE_BYTES;
    fillTable(new Int16Array(buffer, table), term);
    new Int32Array(buffer, addressOf(index)).set(fieldsOf(term, table, addressOf(index + 1)));
    new BigInt64Array(buffer, addressOf(index) + TERM_BYTES - 8, 1).set([javaMultiplier(term.sides)]);
  }
}

interface Job {
  terms: readonly DiceTerm[];
  constant: number;
  /** What is still to be filled. */
  totals: Int32Array;
}

/** Rolls until the job is done or the keystream runs out, and gives the position after the last whole roll. */
function rollFrom(job: Job, generator: 0 | 1 | 2, start: number, streamEnd: number = 0): number {
  const {
    memory: { buffer },
    roll,
  } = loop();
  layOut(buffer, job.terms);
  let position = start;
  for (let rolled = ROLLS_A_CALL; rolled === ROLLS_A_CALL && job.totals.length > 0; ) {
    rolled = roll(generator, position, streamEnd, job.constant, Math.min(ROLLS_A_CALL, job.totals.length));
    job.totals.set(new Int32Array(buffer, TOTALS, rolled));
    job.totals = job.totals.subarray(rolled);
    position = at(new Float64Array(buffer, 0, 1), 0);
  }
  return position;
}

async function rollOnKeystream(job: Job, start: number, keystream: Keystream): Promise<void> {
  for (let position = start; job.totals.length > 0; ) {
    const likely = Math.ceil(1.03 * job.totals.length * likelyDraws(job.terms));
    const bytes = await keystream.read(position, Math.min(MAX_PIECE_WORDS, likely + 4096));
    new Uint8Array(loop().memory.buffer).set(bytes, STREAM);
    position += (rollFrom(job, 0, STREAM, STREAM + bytes.length) - STREAM) / 2;
  }
}

/** A generator without its own way into the loop does not compile. */
const ROLLERS: {
  [Name in RngName]: (job: Job, position: number, stream: Source<Name>["stream"]) => unknown;
} = {
  aes: rollOnKeystream,
  java: (job, position) => rollFrom(job, 1, position),
  "java-double": (job, position) => rollFrom(job, 2, position),
};

/** Fills `job.totals` with what `rollOnce` would give from this position on. */
export async function rollTotals<Name extends RngName>(
  source: Source<Name>,
  position: number,
  job: Job,
): Promise<void> {
  if (job.terms.length === 0) job.totals.fill(job.constant);
  else if (job.totals.length > 0) await ROLLERS[source.rng]({ ...job }, position, source.stream);
}
