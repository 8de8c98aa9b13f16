import compiled from "../generated/twister.wasm";
import { at } from "../maths/at.ts";
import { bitsToDraw, STATE_BYTES } from "./python.ts";
import type { Random } from "./random.ts";

// The memory of twister.wat.
const USED = 16;
const STATE = 2112;
const HALVES = 12_800;
const DRAWS = 17_408;
const BLOCK_WORDS = 2048;

/** The draws that are made at a time: enough that a call costs little, and few enough to stay in the cache. */
export const MAX_DRAWS = 32_768;

interface Loops {
  memory: WebAssembly.Memory;
  twist(): void;
  draw(n: number, bits: number): number;
  drawMany(n: number, bits: number, count: number): void;
}

let instance: Loops | undefined;

/**
 * Python's stream in bulk. All requests share its memory, so nothing may await while one is in use, and what a
 * method gives is written over by the next.
 */
export class Twister implements Random {
  private readonly loops: Loops;
  private readonly bytes: Uint8Array;
  private readonly used: Int32Array;

  /** @param skipped how many words past `position` to start */
  constructor(position: Uint8Array, skipped: number = 0) {
    instance ??= new WebAssembly.Instance(compiled).exports as unknown as Loops;
    this.loops = instance;
    this.bytes = new Uint8Array(instance.memory.buffer);
    this.bytes.set(position, STATE);
    this.used = new Int32Array(instance.memory.buffer, USED, 1).fill(0);
    for (let left = skipped; left >= 0; left -= BLOCK_WORDS) {
      instance.twist();
      this.used[0] = Math.min(left, BLOCK_WORDS);
    }
  }

  get position(): Uint8Array {
    const start = STATE + 4 * at(this.used, 0);
    return this.bytes.slice(start, start + STATE_BYTES);
  }

  /** For an n below 65,536. */
  draw(n: number): number {
    return this.loops.draw(n, bitsToDraw(n));
  }

  /** The next 1 to `MAX_DRAWS` of `draw(n)`, for an n below 128. */
  drawMany(n: number, count: number): Uint8Array {
    this.loops.drawMany(n, bitsToDraw(n), count);
    return this.bytes.subarray(DRAWS, DRAWS + count);
  }

  /** Fills `halves` with the top 16 bits of the next words, little-endian. */
  readHalves(halves: Uint8Array): void {
    for (let filled = 0; filled < halves.length; ) {
      if (this.used[0] === BLOCK_WORDS) this.loops.twist();
      const used = at(this.used, 0);
      const length = Math.min(halves.length - filled, 2 * (BLOCK_WORDS - used));
      halves.set(this.bytes.subarray(HALVES + 2 * used, HALVES + 2 * used + length), filled);
      this.used[0] = used + length / 2;
      filled += length;
    }
  }
}
