export const BIN_WIDTH = 500;
export const BINS = 13;

/** All that a run must remember between requests. Its size does not depend on the number of trials. */
export interface Tally {
  /** Where the random stream stands. */
  position: number;
  found: number;
  /** The rolls of the finished waits. */
  waited: number;
  /** The rolls of the unfinished wait. */
  waiting: number;
  /** Both 0 until a wait has finished. */
  min: number;
  max: number;
  faces: number[];
  bins: number[];
}

export function newTally(position: number): Tally {
  const zeros = (length: number): number[] => new Array<number>(length).fill(0);
  return { position, found: 0, waited: 0, waiting: 0, min: 0, max: 0, faces: zeros(6), bins: zeros(BINS) };
}

export function binOf(wait: number): number {
  return Math.min(Math.floor((wait - 1) / BIN_WIDTH), BINS - 1);
}

/** The shortest and longest wait that a bin holds; the last bin has no longest. */
export function boundsOf(bin: number): { from: number; to: number | null } {
  return { from: bin * BIN_WIDTH + 1, to: bin === BINS - 1 ? null : (bin + 1) * BIN_WIDTH };
}

/** One request's share of a run. */
export class Hunt {
  /** The waits that finished in this request. */
  readonly waits: number[] = [];

  constructor(
    readonly tally: Tally,
    readonly trials: number,
    /** What is left of the budget; 0 once the last Yahtzee is found. */
    public rollsLeft: number,
  ) {}

  /** Counts `rolls` more rolls, the last of which was a Yahtzee of `face` unless that is 0. */
  record(rolls: number, face: number): void {
    const { tally } = this;
    this.rollsLeft -= rolls;
    tally.waiting += rolls;
    if (face === 0) return;

    const wait = tally.waiting;
    const bin = binOf(wait);
    this.waits.push(wait);
    tally.min = tally.found === 0 ? wait : Math.min(tally.min, wait);
    tally.max = Math.max(tally.max, wait);
    tally.faces[face - 1] = (tally.faces[face - 1] ?? 0) + 1;
    tally.bins[bin] = (tally.bins[bin] ?? 0) + 1;
    tally.waited += wait;
    tally.waiting = 0;
    if (++tally.found === this.trials) this.rollsLeft = 0;
  }
}
