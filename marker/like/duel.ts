import { extent, greatest } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { type Place, type Run, valueAt } from "../output/places.ts";
import { cellsToCompare, differingCell, type Pairing, Shown, slackOf } from "./cells.ts";
import { gapBetween } from "./chance.ts";
import { effortOf, firstCount, hasEnded, type Samples, type Trial } from "./samples.ts";

/** How strong the sign of a difference is. Only `Sure` may fail a program. */
export enum Sign {
  None,
  Slight,
  Strong,
  Sure,
}

export interface Difference {
  sign: Sign;
  cell: string;
  isHigher: boolean;
  /** At most the chance that a correct program differs so much in this duel. */
  p: number;
}

export interface Side {
  samples: Samples;
  trial: Trial;
}

export interface Terms {
  /** What the student's program is given at first. */
  effort: number;
  /** The share of the chance of failing a correct program that one figure may use here. Null for one exact run. */
  risk: number | null;
}

const NO_DIFFERENCE: Difference = { sign: Sign.None, cell: "", isHigher: false, p: 1 };
const ROUNDS = 5;
const GROWTH = 3;
const MAX_EFFORT = 200_000_000;
const MAX_RUNS = 3000;

/** The solution and a student's program on one trial. It is given more runs only while they seem to differ. */
export class Duel {
  expected: Run[] = [];
  got: Run[] = [];
  /** Otherwise it shows nothing: leaving out the runs that were cut off would bias the rest. */
  private isComplete: boolean = false;
  private round: number = 0;
  private readonly differences = new Map<Pairing, Difference>();
  private readonly shown = new Map<Place, Shown>();

  private constructor(
    readonly solution: Side,
    private readonly student: Side,
    private readonly terms: Terms,
  ) {}

  static async open(solution: Side, student: Side, terms: Terms): Promise<Duel> {
    const duel = new Duel(solution, student, terms);
    await duel.play();
    return duel;
  }

  private async sample({ samples, trial }: Side, fewest: number, effort: number): Promise<Run[]> {
    const first = await samples.take(trial, 1);
    if (this.terms.risk === null || !first.every(hasEnded)) return first;
    const each = effortOf(first);
    const wanted = firstCount(first, effort, fewest) * GROWTH ** this.round;
    return samples.take(trial, Math.min(wanted, MAX_RUNS, Math.ceil(MAX_EFFORT / each)));
  }

  private async play(): Promise<void> {
    // The solution's runs serve the whole class, so it is given more.
    this.expected = await this.sample(this.solution, 8, 2 * this.terms.effort);
    this.got = this.expected.every(hasEnded) ? await this.sample(this.student, 3, this.terms.effort) : [];
    this.isComplete = this.expected.every(hasEnded) && this.got.every(hasEnded);
    this.shown.clear();
    for (const [pairing, { sign }] of this.differences)
      if (sign < Sign.Sure) this.differences.delete(pairing);
  }

  get canGrow(): boolean {
    return this.terms.risk !== null && this.round + 1 < ROUNDS;
  }

  async grow(): Promise<void> {
    this.round++;
    await this.play();
  }

  differenceOf(pairing: Pairing): Difference {
    const { risk } = this.terms;
    if (!this.isComplete) return NO_DIFFERENCE;
    const difference =
      this.differences.get(pairing) ?? (risk === null ? this.exactly(pairing) : this.byChance(pairing, risk));
    this.differences.set(pairing, difference);
    return difference;
  }

  private exactly(pairing: Pairing): Difference {
    const [expected, got] = [at(this.expected, 0), at(this.got, 0)];
    const cell = differingCell(pairing, expected, got);
    if (cell === undefined) return NO_DIFFERENCE;
    const isHigher = valueAt(pairing.place, got, cell) > valueAt(pairing.view, expected, cell);
    return { sign: Sign.Sure, cell, isHigher, p: 0 };
  }

  private shownAt(place: Place, runs: readonly Run[]): Shown {
    const shown = this.shown.get(place) ?? new Shown(place, runs);
    this.shown.set(place, shown);
    return shown;
  }

  private byChance(pairing: Pairing, risk: number): Difference {
    const [ours, theirs] = [this.shownAt(pairing.view, this.expected), this.shownAt(pairing.place, this.got)];
    const cells = cellsToCompare(pairing, ours, theirs);
    // The bar rises with each round, and with the number of cells, so that chance seldom asks for more runs.
    const bar = 2 + 0.4 * Math.log(cells.length) + 0.5 * this.round;
    const differences = cells.map((cell): Difference => {
      const [expected, got] = [ours.valuesOf(cell), theirs.valuesOf(cell)];
      const slack = slackOf(pairing, cell);
      const gap = gapBetween(expected, got, slack);
      const p = gap.p * cells.length;
      const [low = 0, high = 0] = extent(expected);
      const isFrozen = new Set(got).size === 1 && new Set(expected).size > 4 && high - low > 4 * slack;
      const isSlight = gap.z > bar || p < 0.05 / GROWTH ** this.round || (isFrozen && this.round < 2);
      const signs = [true, isSlight, gap.z > bar + 3 || p < 1e-4, p < risk / ROUNDS];
      return { sign: signs.lastIndexOf(true), cell, isHigher: gap.isHigher, p };
    });
    return greatest(differences, ({ sign }) => sign) ?? NO_DIFFERENCE;
  }
}
