import compiled from "../../../generated/totals.wasm";

/** The values that are queued at a time: twice what the longest roll takes, and few enough for the cache. */
export const BATCH = 8192;

// Addresses in the memory of totals.wat, after the rows of the dice. The queue is followed by as many zeros, so that
// a roll which runs past the last value comes to an end.
export const LANES = 24_544;
export const TOTALS = 24_576;
export const QUEUE = 65_536;
export const STREAM = 131_072;

type Throw = (...parameters: number[]) => [column: number, left: number, doubted?: number, sides?: number];

interface Loops {
  memory: WebAssembly.Memory;
  queueWords(from: number, to: number, end: number): void;
  queueStates(...parameters: number[]): void;
  throw: Throw;
  throwSkipping: Throw;
  add(...parameters: number[]): void;
}

// All requests share this memory. That is safe only because nothing awaits between filling it and reading it.
let instance: Loops | undefined;

export function loops(): Loops {
  instance ??= new WebAssembly.Instance(compiled).exports as unknown as Loops;
  return instance;
}
