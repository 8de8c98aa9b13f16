// The runs of one program. Run n of a trial gets the same dice in every program.

import { groups, mean, range } from "d3-array";
import type { Line } from "../output/lines.ts";
import { requireEnding } from "../output/marks.ts";
import { type Run, runMaker } from "../output/places.ts";
import type { Plan, Played, Program } from "../runner/program.ts";
import { Stop } from "../runner/stop.ts";
import type { Case } from "./cases.ts";

/** A case, on fair dice or on a bag of loaded ones. */
export interface Trial {
  given: Case;
  plan: Plan;
}

export interface CaseRun extends Run {
  given: Case;
}

/** A program's finished runs of each case, on fair dice. */
export type FairRuns = ReadonlyMap<Case, readonly CaseRun[]>;

/** What starting a run and reading a character cost, in draws. */
const EFFORT = { run: 500, character: 20 };
/** Of each case, the runs in which places are sought: the first few, and a few more that print other lines. */
const SEARCHED = { first: 10, others: 14 };

/** The runs that a trial gets: what an effort buys, within bounds. */
export const RUNS = {
  /** Enough to see that two programs agree run for run. */
  first: { effort: 200_000, fewest: 2, most: 120 },
  loaded: { effort: 50_000, fewest: 3, most: 40 },
  /** Of the cheapest case, enough to see which numbers change, and about where they lie. */
  glance: 8,
  /** The least on which two programs pass in spread. */
  spread: { effort: 800_000, fewest: 5, most: 800 },
  /** The most on loaded dice, and for a difference that is only ever on one side. */
  confirming: { effort: 2_400_000, fewest: 48, most: 3000 },
  /** The fewest here can still prove a difference. */
  last: { effort: 12_000_000, fewest: 48, most: 3000 },
};

export function countFor({ effort, fewest, most }: typeof RUNS.first, each: number): number {
  return Math.max(fewest, Math.min(Math.round(effort / each), most));
}

/** It is counted in draws, so that it is the same on any machine. */
export function effortOf(runs: readonly CaseRun[]): number {
  return mean(runs, ({ draws, output }) => draws + EFFORT.run + EFFORT.character * output.length) ?? 0;
}

export function hasEnded({ ending }: CaseRun): boolean {
  return ending === "finished";
}

export function hasDrawn({ draws }: CaseRun): boolean {
  return draws > 0;
}

export function varies<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): boolean {
  return new Set(items.map(keyOf)).size > 1;
}

export function runsToSearch(runs: readonly CaseRun[]): CaseRun[] {
  const layoutOf = ({ sightings }: CaseRun): string =>
    String([...new Set(sightings.lines.map(({ shape }) => shape))].sort());
  const distinct = [...new Map(runs.map((run) => [run.sightings, run])).values()];
  const others = groups(distinct, layoutOf).flatMap(([, same]) => same.slice(0, 2));
  return [...new Set([...distinct.slice(0, SEARCHED.first), ...others.slice(0, SEARCHED.others)])];
}

export const WANTS_INPUT = "It wants more input than it was given.";

/** Stops the marking unless a run on fair dice came to its end. It may have had nothing to say. */
export function requireFairEnding(run: CaseRun): void {
  const { story } = run.given;
  const setting = story ? `It was run with ${story}.` : null;
  if (run.isStarved && (!hasEnded(run) || run.output.trim() === ""))
    throw new Stop("wants-input", WANTS_INPUT, setting);
  if (!hasEnded(run)) requireEnding(run, setting);
}

/** Each run is made once, however many ask for it, and in whatever order. */
export class Runs {
  private readonly made = new Map<Trial, CaseRun[]>();
  private readonly runOf: (played: Played) => Run;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly program: Program,
    read: (output: string) => Line[],
  ) {
    this.runOf = runMaker(read);
  }

  /** The first runs of a trial. There are fewer only after one that used up its time, or that stalled twice. */
  take(trial: Trial, count: number): Promise<CaseRun[]> {
    const taken = this.turn.then(() => this.extend(trial, count));
    this.turn = taken.catch(() => {});
    return taken;
  }

  private async extend(trial: Trial, count: number): Promise<CaseRun[]> {
    const runs = this.made.get(trial) ?? [];
    this.made.set(trial, runs);
    for (let tries = 0; tries < 2; tries++) {
      // A stall is the machine's doing, so it is never kept.
      if (runs.at(-1)?.ending === "stalled") runs.pop();
      if (runs.length >= count || runs.at(-1)?.ending === "timed-out") break;
      const played = await this.program.runEach(trial.plan, range(runs.length + 1, count + 1));
      runs.push(...played.map((each) => ({ ...this.runOf(each), given: trial.given })));
    }
    return runs.slice(0, count);
  }
}
