import { mean, range } from "d3-array";
import { type Run, runMaker } from "../output/places.ts";
import type { Played, Program } from "../runner/program.ts";
import type { Case } from "./cases.ts";

/** A case on some dice. */
export interface Trial {
  case: Case;
  /** Every draw is an independent pick from these fractions, so the order of draws cannot matter. Null is fair. */
  bag: readonly number[] | null;
  maxDraws: number;
}

const MOST_AT_FIRST = 40;

/** Effort is counted in draws, so that it is the same on any machine. Starting a run and printing count as some. */
export function effortOf(runs: readonly Run[]): number {
  return mean(runs, ({ draws, output }) => draws + 500 + 4 * output.length) ?? 0;
}

/** How many runs an effort buys, to begin with. */
export function firstCount(first: readonly Run[], effort: number, fewest: number): number {
  return Math.max(fewest, Math.min(Math.round(effort / effortOf(first)), MOST_AT_FIRST * fewest));
}

export function hasEnded({ ending }: Run): boolean {
  return ending === "finished";
}

export function isRandom(runs: readonly Run[]): boolean {
  return runs.some(({ draws, isUnloaded }) => draws > 0 || isUnloaded);
}

/** The runs of one program. Each is made once, however many ask for it, and in whatever order. */
export class Samples {
  private readonly cases = new Map<Case, { byBag: Map<string, Run[]>; runOf: (played: Played) => Run }>();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly program: Program,
    private readonly firstSeed: number,
  ) {}

  /** The first runs of a trial. There are fewer only after one that used up its time. */
  take(trial: Trial, count: number): Promise<Run[]> {
    const taken = this.turn.then(() => this.extend(trial, count));
    this.turn = taken.catch(() => {});
    return taken;
  }

  private async extend({ case: given, bag, maxDraws }: Trial, count: number): Promise<Run[]> {
    const { args, input } = given;
    const ofCase = this.cases.get(given) ?? { byBag: new Map(), runOf: runMaker(`${args} ${input}`, true) };
    const runs: Run[] = ofCase.byBag.get(String(bag)) ?? [];
    ofCase.byBag.set(String(bag), runs);
    this.cases.set(given, ofCase);
    if (runs.length < count && runs.at(-1)?.ending !== "timed-out") {
      const script = bag ? [{ fractions: bag, isBag: true }] : [];
      const seeds = range(this.firstSeed + runs.length, this.firstSeed + count);
      const played = await this.program.runEach({ args, input, script, maxDraws }, seeds);
      runs.push(...played.map(ofCase.runOf));
    }
    return runs.slice(0, count);
  }
}
