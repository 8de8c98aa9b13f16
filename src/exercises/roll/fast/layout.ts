// Terms as totals.wat reads them.

import { type DiceTerm, facesAmong } from "../terms.ts";
import { ROUGH_BITS, type Values } from "./values.ts";

/** The most that a die's fields take, at the start of its row. */
export const FIELD_BYTES = 32;

/** The first and the last fraction of 2^32 that is surely among the faces which are thrown again. */
function fractionsThrownAgain(term: DiceTerm, values: Values): [first: number, last: number] {
  const { sides, lowest, again } = term;
  if (!again) return [0, 0];
  const draw = Math.max(0, again.low - lowest);
  const [from, to] = [(draw * 2 ** 32) / sides, ((draw + facesAmong(term, again)) * 2 ** 32) / sides];
  return values.settle
    ? [Math.ceil(from), Math.floor(to) - 2 ** (32 - ROUGH_BITS)]
    : [Math.floor(from), Math.floor(to) - 1];
}

/** A die, for `throw`. A value times its multiplier is a fraction of 2^64, whose share of the sides is the draw. */
export function fieldsOf(term: DiceTerm, values: Values): number[] {
  const { sides, again } = term;
  const [first, last] = fractionsThrownAgain(term, values);
  const mostThrowsAgain = again && facesAmong(term, again) > 0 ? again.most : 0;
  const isExplodingCoin = sides === 2 && again?.adds === true;
  // Rounded up at the 53rd bit, which adds less to a fraction than lies between two values.
  const multiplier = ((2n ** 53n - 1n) / BigInt(values.period(sides)) + 1n) << 11n;
  return Object.values({
    multiplierLow: Number(BigInt.asUintN(32, multiplier)),
    multiplierHigh: Number(multiplier >> 32n),
    firstThrownAgain: first,
    othersThrownAgain: last - first,
    facts: sides | (mostThrowsAgain << 16) | (Number(isExplodingCoin) << 31),
    worthOfThrowAgain: again?.adds ? again.high : 0,
    firstSkipped: values.limit(sides),
  });
}

/** A die, for `throwSkipping`. Each draw is a run of values whose length is a power of two. */
export function skippingFieldsOf(term: DiceTerm, values: Values): number[] {
  const { sides, lowest, again } = term;
  const run = values.period(sides) / sides;
  const firstAgain = again ? Math.min(sides, Math.max(0, again.low - lowest)) : 0;
  const twice = (half: number): number => half * 0x10001;
  // A bound is given by its complement, and `pastAgain` is counted from `firstAgain`.
  const boundAfter = (draws: number): number => twice(0xffff - draws * run);
  return Object.values({
    facts: Math.log2(run) | (Number(again?.most === 1) << 8) | ((again?.adds ? again.high : 0) << 16),
    skipped: boundAfter(sides),
    firstAgain: twice(firstAgain * run),
    pastAgain: boundAfter(again ? facesAmong(term, again) : 0),
    mostThrowsAgain: again?.most ?? 0,
  });
}

/** The parameters of `add` for a term, and the `offset` that the term is worth besides. */
interface Adding {
  scale: number;
  flip: number;
  kept: number;
  topBit: number;
  least: number;
  offset: number;
}

export function addingOf(term: DiceTerm): Adding {
  const { sign, count, sides, lowest, keep, target } = term;
  const topBit = 1 << (31 - Math.clz32(sides - 1));
  const allBits = 2 * topBit - 1;
  if (target) {
    const [flip, top] = target.low === -Infinity ? [allBits, allBits] : [0, sides - 1];
    return { scale: sign, flip, kept: 0, topBit: 0, least: top + 1 - facesAmong(term, target), offset: 0 };
  }
  const kept = keep?.count ?? count;
  const flip = keep && !keep.highest ? allBits : 0;
  return {
    scale: flip ? -sign : sign,
    flip,
    kept,
    topBit: keep ? topBit : 0,
    least: 0,
    offset: sign * kept * (lowest + flip),
  };
}
