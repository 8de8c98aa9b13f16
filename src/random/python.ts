import { toHex } from "@exodus/bytes/hex.js";
import { range } from "d3-array";
import type { Generator, ResumableRandom } from "./random.ts";
import { wholeSeed } from "./whole-seed.ts";

// Python's `random` is the Mersenne Twister, MT19937. Each word is made from those 624, 623 and 227 before it, so
// the last 624, oldest first and little-endian, are a position.
const WORDS = 624;
const MIDDLE = 397;
export const STATE_BYTES: number = 4 * WORDS;

/** A draw takes as many of a word's top bits as n has. So a power of two takes one more than it needs. */
export function bitsToDraw(n: number): number {
  return 32 - Math.clz32(n);
}

/** `random.Random`, a word at a time; `draw(n)` is `randrange(n)`. `twister.wat` is its fast twin. */
export class PythonRandom implements ResumableRandom<Uint8Array> {
  /** The 624 words before a block, and then the block, not yet tempered. */
  private readonly words: Int32Array = new Int32Array(2 * WORDS);
  private readonly tempered: Int32Array = new Int32Array(WORDS);
  /** How many of the block's words have been used. */
  private used: number = WORDS;

  constructor(position: Uint8Array) {
    new Uint8Array(this.words.buffer).set(position, STATE_BYTES);
  }

  get position(): Uint8Array {
    return new Uint8Array(this.words.slice(this.used, this.used + WORDS).buffer);
  }

  draw(n: number): number {
    const dropped = 32 - bitsToDraw(n);
    for (;;) {
      if (this.used === WORDS) this.twist();
      const value = (this.tempered[this.used++] ?? 0) >>> dropped;
      if (value < n) return value;
    }
  }

  private twist(): void {
    const { words, tempered } = this;
    words.copyWithin(0, WORDS);
    for (let oldest = 0; oldest < WORDS; oldest++) {
      const joined = ((words[oldest] ?? 0) & 0x80000000) | ((words[oldest + 1] ?? 0) & 0x7fffffff);
      const word = (words[oldest + MIDDLE] ?? 0) ^ (joined >>> 1) ^ Math.imul(joined & 1, 0x9908b0df);
      words[oldest + WORDS] = word;
      tempered[oldest] = temper(word);
    }
    this.used = 0;
  }
}

function temper(word: number): number {
  let mixed = word ^ (word >>> 11);
  mixed ^= (mixed << 7) & 0x9d2c5680;
  mixed ^= (mixed << 15) & 0xefc60000;
  return mixed ^ (mixed >>> 18);
}

/** The twister's `init_by_array`. */
function stateFrom(key: readonly number[]): Uint8Array {
  const words = new Int32Array(WORDS);
  const spreadBefore = (place: number, factor: number): number => {
    const word = words[place - 1] ?? 0;
    return Math.imul(word ^ (word >>> 30), factor);
  };
  words[0] = 19650218;
  for (let place = 1; place < WORDS; place++) words[place] = spreadBefore(place, 1812433253) + place;

  // Two passes go round places 1 to 623, and the first mixes in the key. No seed makes a key of over 624 words.
  for (let step = 0; step < 2 * WORDS - 1; step++) {
    const place = 1 + (step % (WORDS - 1));
    const word = words[place] ?? 0;
    const index = step % key.length;
    words[place] =
      step < WORDS
        ? (word ^ spreadBefore(place, 1664525)) + (key[index] ?? 0) + index
        : (word ^ spreadBefore(place, 1566083941)) - place;
    if (place === WORDS - 1) words[0] = words[place] ?? 0;
  }
  words[0] = 0x80000000;
  return new Uint8Array(words.buffer);
}

/** A whole number without its sign, or else the number whose bytes are a text's UTF-8 and then its SHA-512. */
async function hexOf(seed: string): Promise<string> {
  const whole = wholeSeed(seed);
  if (whole !== null) return whole.toString(16).replace("-", "");
  const bytes = new TextEncoder().encode(seed);
  return toHex(bytes) + toHex(new Uint8Array(await crypto.subtle.digest("SHA-512", bytes)));
}

/** A number's 32-bit words, lowest first. */
function keyOf(hex: string): number[] {
  return range(hex.length, 0, -8).map((end) => Number.parseInt(hex.substring(end - 8, end), 16));
}

/** Its stream is its first position. */
export const python: Generator<Uint8Array, Uint8Array> = {
  purpose: "for Python's randint, randrange or choice",
  makeSeed: () => String(crypto.getRandomValues(new BigUint64Array(1))[0]),
  readSeed: (text) => String(wholeSeed(text) ?? text),
  open: async (seed) => stateFrom(keyOf(await hexOf(seed))),
  play: (start, _expectedDraws, rules, from = start) => rules(new PythonRandom(from)),
  // Zeros would make only zeros. Of the oldest word, just one bit is ever used.
  canStandAt: (position) =>
    position instanceof Uint8Array && position.length === STATE_BYTES && position.subarray(4).some(Boolean),
};
