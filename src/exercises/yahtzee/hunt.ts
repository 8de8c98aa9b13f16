import type { Position } from "../../random/random.ts";
import { oddsOf, type Variant } from "./variant.ts";

export const BINS = 13;

/** All that a run must remember between requests. Its size does not depend on the number of trials. */
export interface Tally<At extends Position = Position> {
  /** Where the random stream stands, while the run is unfinished. */
  position: At;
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

export function newTally<At extends Position>({ sides }: Variant, position: At): Tally<At> {
  const zeros = (length: number): number[] => new Array<number>(length).fill(0);
  return {
    position,
    found: 0,
    waited: 0,
    waiting: 0,
    min: 0,
    max: 0,
    faces: zeros(sides),
    bins: zeros(BINS),
  };
}

/** A third of the mean wait, up to a round number: 500 for a Yahtzee. Saved cursors count in these bins. */
export function binWidthOf(variant: Variant): number {
  const third = Math.ceil(oddsOf(variant) / 3);
  const unit = 10 ** (String(third).length - 1);
  return unit * Math.ceil(third / unit);
}

export function binOf(wait: number, width: number): number {
  return Math.min(Math.floor((wait - 1) / width), BINS - 1);
}

/** The shortest and longest wait that a bin holds; the last bin has no longest. */
export function boundsOf(bin: number, width: number): { from: number; to: number | null } {
  return { from: bin * width + 1, to: bin === BINS - 1 ? null : (bin + 1) * width };
}

/** One request's share of a run. */
export class Hunt<At extends Position = Position> {
  /** The waits that finished in this request. */
  readonly waits: number[] = [];
  readonly binWidth: number;

  constructor(
    readonly variant: Variant,
    readonly tally: Tally<At>,
    readonly trials: number,
    /** What is left of the budget; 0 once the last match is found. */
    public rollsLeft: number,
  ) {
    this.binWidth = binWidthOf(variant);
  }

  /** Counts `rolls` more rolls, the last of which was a match of `face` unless that is 0. */
  record(rolls: number, face: number): void {
    const { tally } = this;
    this.rollsLeft -= rolls;
    tally.waiting += rolls;
    if (face === 0) return;

    const wait = tally.waiting;
    const bin = binOf(wait, this.binWidth);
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
