import compiled from "../../generated/scan.wasm";
import type { Hunt } from "./hunt.ts";

const PIECE_OFFSET = 64;

interface Loops {
  memory: WebAssembly.Memory;
  rollAes(start: number, end: number): number;
  rollJava(position: number, maxRolls: number, byDouble: number): number;
}

// All requests share this memory. That is safe only because nothing in this file awaits.
const { memory, rollAes, rollJava } = new WebAssembly.Instance(compiled).exports as unknown as Loops;
const stopped = new Float64Array(memory.buffer, 0, 2);
const piece = new Uint8Array(memory.buffer, PIECE_OFFSET);

/** Rolls through keystream that starts at the hunt's position, until the bytes or the hunt's rolls run out. */
export function scanKeystream(hunt: Hunt, bytes: Uint8Array): void {
  piece.set(bytes);
  let at = 0;
  while (at < bytes.length && hunt.rollsLeft > 0) {
    // A word is at most one roll, so reading no more words than there are rolls left keeps to the budget.
    const face = rollAes(at, Math.min(bytes.length, at + 2 * hunt.rollsLeft));
    at = (stopped[0] ?? 0) | 0;
    hunt.record((stopped[1] ?? 0) | 0, face);
  }
  hunt.tally.position += at / 2;
}

/** Rolls with `java.util.Random` from the hunt's position, until the hunt's rolls run out. */
export function scanJava(hunt: Hunt, byDouble: boolean): void {
  while (hunt.rollsLeft > 0) {
    const face = rollJava(hunt.tally.position, hunt.rollsLeft, Number(byDouble));
    hunt.tally.position = stopped[0] ?? 0;
    hunt.record((stopped[1] ?? 0) | 0, face);
  }
}
