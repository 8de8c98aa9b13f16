import { toHex } from "@exodus/bytes/hex.js";
import { Keystream } from "./keystream.ts";
import type { Generator, ResumableRandom } from "./random.ts";

export class StreamRanDry extends Error {}

/** Draws from keystream bytes that were made ahead, since Web Crypto is asynchronous and rules are not. */
export class AesRandom implements ResumableRandom<number> {
  private used: number = 0;
  private readonly view: DataView;
  private readonly words: number;

  constructor(
    bytes: Uint8Array,
    private readonly start: number = 0,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.words = bytes.byteLength >> 1;
  }

  get position(): number {
    return this.start + this.used;
  }

  draw(n: number): number {
    const wordsPerValue = (65536 / n) | 0;
    while (this.used < this.words) {
      const value = (this.view.getUint16(2 * this.used++, true) / wordsPerValue) | 0;
      // The words left over above the last full share would favour some values, so they are skipped.
      if (value < n) return value;
    }
    throw new StreamRanDry();
  }
}

/** Runs `rules` from a position. If they draw more than was made, runs them again on twice as much. */
export async function playOnKeystream<T>(
  keystream: Keystream,
  expectedDraws: number,
  rules: (random: ResumableRandom<number>) => T,
  from: number = 0,
): Promise<T> {
  for (let words = Math.ceil(expectedDraws * 1.01) + 16; ; words *= 2) {
    try {
      return rules(new AesRandom(await keystream.read(from, words), from));
    } catch (error) {
      if (!(error instanceof StreamRanDry)) throw error;
    }
  }
}

/** Far beyond any real run, and low enough that a cursor can hold any position that follows. */
const MAX_POSITION = 2 ** 40;

export const aes: Generator<Keystream> = {
  purpose: "unless a program must be matched",
  makeSeed: () => toHex(crypto.getRandomValues(new Uint8Array(16))),
  readSeed: (text) => text,
  open: Keystream.open,
  play: playOnKeystream,
  canStandAt: (position, draws) =>
    typeof position === "number" && draws <= position && position < MAX_POSITION,
};
