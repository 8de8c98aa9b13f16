// Each generator as a row of whole numbers, one for each draw or skip, which totals.wat turns into faces.

import { AesRandom } from "../../../random/aes.ts";
import { JavaDoubleRandom, JavaRandom } from "../../../random/java.ts";
import { bitsToDraw } from "../../../random/python.ts";
import type { Random } from "../../../random/random.ts";
import { Twister } from "../../../random/twister.ts";
import { LANES, loops, STREAM } from "./loops.ts";

/** A stretch of a generator's values, counted from 0, and `draw(sides)` on them as docs/randomness.md defines it. */
export interface Values {
  length: number;
  /** Whether up to half are skipped. Such values are queued as 16 bits, and others as 32. */
  skipsOften?: true;
  /** Writes those from `index` on between two addresses. They are asked for in order. */
  queue(index: number, to: number, end: number): void;
  /** Values from this one up are skipped. */
  limit(sides: number): number;
  /** How many values run once through the faces. */
  period(sides: number): number;
  /** The generator, about to take the value at `index`. It must be used at once. */
  randomAt(index: number): Random;
  /** Where values are rough, and may fall either side of a face's edge: one that surely gives this one's draw. */
  settle?(index: number, sides: number): number;
}

/** A rough value is the first 26 of a double's 53 bits, which decide all but one draw in 65,536. */
export const ROUGH_BITS = 26;

function wholeShares(values: number, sides: number): number {
  return values - (values % sides);
}

export function keystreamValues(bytes: Uint8Array): Values {
  const { memory, queueWords } = loops();
  new Uint8Array(memory.buffer).set(bytes, STREAM);
  const limit = (sides: number): number => wholeShares(2 ** 16, sides);
  return {
    length: bytes.length / 2,
    queue: (index, to, end) => queueWords(STREAM + 2 * index, to, end),
    limit,
    period: limit,
    randomAt: (index) => new AesRandom(bytes.subarray(2 * index)),
  };
}

/** The top halves of its words, which hold all the bits that a die takes. */
export function pythonValues(position: Uint8Array): Values {
  const { memory } = loops();
  const twister = new Twister(position);
  const limit = (sides: number): number => sides << (16 - bitsToDraw(sides));
  const start = { index: 0, position };
  let latest = start;
  return {
    length: Infinity,
    skipsOften: true,
    queue: (_index, to, end) => twister.readHalves(new Uint8Array(memory.buffer, to, end - to)),
    limit,
    period: limit,
    // It cannot leap, so it goes on from the last place that was asked for.
    randomAt(index: number): Random {
      const from = latest.index <= index ? latest : start;
      const random = new Twister(from.position, index - from.index);
      latest = { index, position: random.position };
      return random;
    },
  };
}

/** So many steps of Java's generator as one: the state times the multiplier, plus the increment. */
function leap(steps: number): [multiplier: bigint, increment: bigint] {
  if (steps === 0) return [1n, 0n];
  const [half, plus] = leap(steps >> 1);
  const [multiplier, increment] = [BigInt.asUintN(48, half * half), BigInt.asUintN(48, half * plus + plus)];
  if (steps % 2 === 0) return [multiplier, increment];
  return [BigInt.asUintN(48, multiplier * 0x5deece66dn), BigInt.asUintN(48, increment * 0x5deece66dn + 0xbn)];
}

function stateAfter(state: number, steps: number): number {
  const [multiplier, increment] = leap(steps);
  return Number(BigInt.asUintN(48, BigInt(state) * multiplier + increment));
}

/** The top `bits` of the next state, and of every one that lies a multiple of `steps` after it. */
function statesFrom(state: number, steps: number, bits: number): Pick<Values, "length" | "queue"> {
  const { memory, queueStates } = loops();
  const lanes = [0, 1, 2, 3].map((lane) => stateAfter(state, 1 + lane * steps));
  new Int32Array(memory.buffer, LANES).set([
    ...lanes.map((each) => Math.floor(each / 65536)),
    ...lanes.map((each) => each % 65536),
  ]);
  const turn = leap(lanes.length * steps).flatMap((whole) => [Number(whole >> 16n), Number(whole & 0xffffn)]);
  return { length: Infinity, queue: (_index, to, end) => queueStates(LANES, to, end, 32 - bits, ...turn) };
}

export function javaValues(state: number): Values {
  return {
    ...statesFrom(state, 1, 31),
    limit: (sides) => wholeShares(2 ** 31, sides),
    period: (sides) => ((sides & (sides - 1)) === 0 ? 2 ** 31 : sides),
    randomAt: (index) => new JavaRandom(stateAfter(state, index)),
  };
}

export function javaDoubleValues(state: number): Values {
  const randomAt = (index: number): Random => new JavaDoubleRandom(stateAfter(state, 2 * index));
  return {
    ...statesFrom(state, 2, ROUGH_BITS),
    limit: () => 2 ** ROUGH_BITS,
    period: () => 2 ** ROUGH_BITS,
    randomAt,
    settle(index: number, sides: number): number {
      const draw = randomAt(index).draw(sides);
      return Math.floor(((draw + 0.5) / sides) * 2 ** ROUGH_BITS);
    },
  };
}
