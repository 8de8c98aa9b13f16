// Runs a student's program beside the solution, and adds runs only while a result seems to differ.

import { greatest, least, sort, sum } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { NO_DRAW, requireEnding } from "../output/marks.ts";
import { Stop } from "../runner/stop.ts";
import { type Comparison, type Look, lookAt, type Pair } from "./comparison.ts";
import { exampleOf } from "./examples.ts";
import {
  type CaseRun,
  countFor,
  effortOf,
  type FairRuns,
  hasDrawn,
  hasEnded,
  RUNS,
  type Runs,
  requireFairEnding,
  type Trial,
  varies,
  WANTS_INPUT,
} from "./runs.ts";
import type { Solution } from "./solution.ts";
import type { Finding } from "./verdict.ts";

/** A program's marking takes fewer than 1,000 looks, so chance fails a correct one less than once in a million. */
const SURE = 1e-9;
/** So many differences, all on one side, need no test once the runs are used up. */
const ONE_SIDED = 30;

/** What asks for more runs. The bars rise each time that the runs are doubled, so that chance seldom asks twice. */
const HINT = { z: 2, zEachRound: 0.3, p: 0.03 };
/** In standard errors, a lean that chance seldom gives. */
export const STRONG_LEAN = 3.5;
/** A program that follows the solution, and differs in no more of the runs, does not just draw in its own way. */
const SELDOM = 0.1;
/** How many times the solution's draws, or how few, are still about as many. */
const AS_MANY_DRAWS = 1.5;
/** Of each case, the pairs that are enough to rank counterparts. */
const GLANCE = 40;

/** What has been played of one trial. */
interface Series {
  trial: Trial;
  count: number;
  /** Those in which both runs finished. */
  pairs: Pair[];
  effort: number;
}

export class Pairs {
  private cases: Series[] = [];
  private loaded: Series[] = [];

  private constructor(
    readonly solution: Solution,
    readonly student: Runs,
  ) {}

  /** Throws a `Stop` for a program that cannot be compared. */
  static async open(solution: Solution, student: Runs): Promise<Pairs> {
    const pairs = new Pairs(solution, student);
    pairs.cases = solution.fair.map((trial) => ({ trial, count: 0, pairs: [], effort: 0 }));
    for (const series of pairs.cases) await pairs.play(series, 1);
    requireTheSameTask(pairs.fair);
    if (!solution.isRandom) return pairs;

    for (const series of pairs.cases) await pairs.play(series, countFor(RUNS.first, series.effort));
    const ratio = sum(pairs.fair, ({ theirs }) => theirs.draws) / sum(pairs.fair, ({ ours }) => ours.draws);
    if (ratio === 0 && pairs.fair.some(({ theirs }) => theirs.isStarved))
      throw new Stop("wants-input", WANTS_INPUT);
    if (ratio === 0) throw new Stop("no-draw", NO_DRAW);
    if (Math.max(ratio, 1 / ratio) > AS_MANY_DRAWS) return pairs;
    const { effort } = pairs.cheapest;
    pairs.loaded = solution.loaded.map((trial) => ({ trial, count: 0, pairs: [], effort }));
    for (const series of pairs.loaded) await pairs.play(series, countFor(RUNS.loaded, effort));
    return pairs;
  }

  private async play(series: Series, count: number): Promise<void> {
    const { trial } = series;
    if (count <= series.count) return;
    const [ours, theirs] = await Promise.all([
      this.solution.runs.take(trial, count),
      this.student.take(trial, count),
    ]);
    const pairs = ours
      .slice(0, theirs.length)
      .map((run, n) => ({ ours: run, theirs: at(theirs, n), trial, seed: n + 1 }));
    // Loaded dice often let no run end, or bring what no program need allow for.
    const mustEnd = ({ ending }: CaseRun): boolean => !trial.plan.bag || ending === "stalled";
    for (const pair of pairs) {
      if (mustEnd(pair.ours) && !hasEnded(pair.ours))
        throw new Stop(
          "not-run",
          `The solution did not finish its run ${pair.seed}. ${pair.ours.error}`.trim(),
        );
      try {
        if (mustEnd(pair.theirs)) requireFairEnding(pair.theirs);
      } catch (stop) {
        if (stop instanceof Stop) stop.example = await exampleOf(pair, this.student.program);
        throw stop;
      }
    }
    series.count = count;
    series.pairs = pairs.filter((pair) => hasEnded(pair.ours) && hasEnded(pair.theirs));
    series.effort = Math.max(effortOf(ours), effortOf(theirs));
  }

  private get cheapest(): Series {
    return at(
      sort(
        this.cases,
        ({ pairs }) => !pairs.some(({ ours }) => hasDrawn(ours)),
        ({ effort }) => effort,
      ),
      0,
    );
  }

  get fair(): Pair[] {
    return this.cases.flatMap(({ pairs }) => pairs);
  }

  /** The student's runs of each case. */
  get theirs(): FairRuns {
    return new Map(this.cases.map(({ trial, pairs }) => [trial.given, pairs.map(({ theirs }) => theirs)]));
  }

  get theirsLoaded(): CaseRun[] {
    return this.loaded.flatMap(({ pairs }) => pairs.map(({ theirs }) => theirs));
  }

  /** A quick look at each case. */
  glance(comparison: Comparison): Look[] {
    return this.cases.map(({ pairs }) => lookAt(comparison, pairs.slice(0, GLANCE)));
  }

  /** Makes enough runs for a glance at a spread, and says whether it had to. */
  async widen(): Promise<boolean> {
    const isNarrow = this.solution.isRandom && this.cheapest.count < RUNS.glance;
    if (isNarrow) await this.play(this.cheapest, RUNS.glance);
    return isNarrow;
  }

  /**
   * Loaded dice mean something only to a program that uses them as the solution does. Either it agrees in every fair
   * run, or it follows the solution and leans from it, which a correct program with another model would not.
   */
  private isInStep({ measuresOf }: Comparison, looks: readonly Look[]): boolean {
    if (looks.some(({ differing }) => differing.length > 0))
      return looks.some(({ follows }) => follows) && looks.some(({ z }) => z > STRONG_LEAN);
    const changes = ({ pairs }: Look): boolean =>
      varies(pairs, ({ ours }) => String([...(measuresOf?.("ours", ours) ?? [])]));
    return this.fair.every(({ ours, theirs }) => ours.draws === theirs.draws) || looks.some(changes);
  }

  /** For what needs no statistics: one pair that shows it is enough. */
  findAny(shows: (pair: Pair) => unknown, linesOf: Comparison["linesOf"]): Finding {
    const comparison = { agrees: (pair: Pair) => !shows(pair), linesOf };
    const look = lookAt(comparison, this.fair);
    return { is: look.differing.length > 0 ? "differs" : "alike", look, comparison };
  }

  async settle(comparison: Comparison): Promise<Finding> {
    if (!this.solution.isRandom)
      return { ...this.findAny((pair) => !comparison.agrees(pair), comparison.linesOf), comparison };
    const found = (is: Finding["is"], look: Look): Finding => ({ is, look, comparison });
    const known = new Map<Pair[], Look>();
    const lookIn = ({ pairs }: Series): Look => {
      const look = known.get(pairs) ?? lookAt(comparison, pairs);
      known.set(pairs, look);
      return look;
    };
    for (;;) {
      const onFairDice = this.cases.map(lookIn);
      const counted = this.isInStep(comparison, onFairDice) ? [...this.cases, ...this.loaded] : this.cases;
      const sure = counted.map(lookIn).find(({ p }) => p < SURE);
      if (sure) return found("differs", sure);

      const open = counted.filter((series) => seemsToDiffer(series, lookIn(series)));
      const growing = open.filter((series) => nextCount(series, lookIn(series)) > series.count);
      const next = least(growing, (series) => series.effort * runsToProve(series, lookIn(series)));
      const isRunForRun = onFairDice.every(({ differing }) => differing.length === 0);
      const narrow = isRunForRun
        ? undefined
        : this.cases.find(({ count, effort }) => count < countFor(RUNS.spread, effort));
      if (next) await this.play(next, nextCount(next, lookIn(next)));
      else if (narrow) await this.play(narrow, countFor(RUNS.spread, narrow.effort));
      else {
        const look = greatest(open.map(lookIn), ({ differing }) => differing.length);
        if (!look) return found("alike", at(onFairDice, 0));
        return found(isOnlyEverOneSided(look) ? "differs" : "unsure", look);
      }
    }
  }
}

function requireTheSameTask(firsts: readonly Pair[]): void {
  const isSilent = (run: CaseRun): boolean => run.output.trim() === "";
  const spoken = firsts.find(({ ours }) => !isSilent(ours));
  if (spoken && firsts.every(({ theirs }) => isSilent(theirs))) requireEnding(spoken.theirs);
  if (firsts.some(({ ours }) => ours.linesRead > 0) && firsts.every(({ theirs }) => theirs.linesRead === 0))
    throw new Stop("unloadable", "It does not read the input that the solution reads.");
}

function seemsToDiffer(
  { trial, count, effort }: Series,
  { z, p, differing, follows, isOneSided, scattersOtherwise }: Look,
): boolean {
  const rounds = Math.max(0, Math.log2(count / countFor(RUNS.spread, effort)));
  const isHinted = z > HINT.z + HINT.zEachRound * rounds || p < HINT.p / 2 ** rounds;
  // A few runs that all differ are often on one side by chance.
  const leans = isOneSided && (differing.length < count || count > RUNS.glance);
  const seldomDiffers = follows && differing.length <= SELDOM * count;
  // With more runs than these, p shows a scatter that is real.
  const scatters = scattersOtherwise && count <= RUNS.last.fewest;
  return isHinted || leans || (!trial.plan.bag && (seldomDiffers || scatters));
}

function isOnlyEverOneSided({ isOneSided, differing }: Look): boolean {
  return isOneSided && differing.length >= ONE_SIDED;
}

/** The logarithm of p falls with the number of runs. */
function runsToProve({ count }: Series, { p }: Look): number {
  return Math.ceil((count * Math.log(SURE)) / Math.log(Math.min(p, 0.5))) + 2;
}

function nextCount(series: Series, look: Look): number {
  const { trial, count, effort } = series;
  const allowance = trial.plan.bag || isOnlyEverOneSided(look) ? RUNS.confirming : RUNS.last;
  return Math.min(2 * count, runsToProve(series, look), countFor(allowance, effort));
}
