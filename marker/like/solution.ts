import { least, max } from "d3-array";
import { ENDLESS_DRAWS, requireEnding } from "../output/marks.ts";
import type { Run } from "../output/places.ts";
import { Stop } from "../runner/stop.ts";
import type { Case } from "./cases.ts";
import { type Bag, type Die, findDie, fractionsIn } from "./die.ts";
import { type Figure, figuresIn } from "./figures.ts";
import { effortOf, firstCount, hasEnded, isRandom, type Samples, type Trial } from "./samples.ts";

/** What is learnt of the teacher's program, once for the whole class. */
export interface Solution {
  samples: Samples;
  /** Its first runs of each case. */
  fair: ReadonlyMap<Case, Run[]>;
  isRandom: boolean;
  cheapest: Case;
  die: Die | null;
  /** For each case that is cheap enough, a run on each face alone. */
  steady: ReadonlyMap<Case, Run[]>;
  figures: Figure[];
}

const MAX_DRAWS = 50_000_000;
/** The effort that a program first gets on each case. */
export const FAIR_EFFORT = 300_000;
const MAX_STEADY_EFFORT = 150_000;
/** Loaded dice take some thirty runs. Beyond this, so many draws leave fair dice little to miss. */
const MAX_LOADED_EFFORT = 900_000;

export function fairTrial(given: Case): Trial {
  return { case: given, bag: null, maxDraws: MAX_DRAWS };
}

/** Loaded dice often never let a run end, so it is cut off soon after a fair one would have. */
export function loadedTrial(
  given: Case,
  bag: Bag,
  { die, fair }: Pick<Solution, "fair"> & { die: Die },
): Trial {
  const usual = max(fair.get(given) ?? [], ({ draws }) => draws) ?? 0;
  return { case: given, bag: fractionsIn(bag, die), maxDraws: Math.min(3 * usual + 2000, 1_000_000) };
}

export async function steadyRuns(
  samples: Samples,
  given: Case,
  solution: Pick<Solution, "fair"> & { die: Die },
): Promise<Run[]> {
  const runs: Run[] = [];
  for (const face of solution.die.fractions.keys())
    runs.push(...(await samples.take(loadedTrial(given, { faces: [face], isLopsided: false }, solution), 1)));
  return runs;
}

export const WANTS_INPUT = "It wants more input than it was given.";

export function crashedForInput({ isStarved, error }: Run): boolean {
  return isStarved && error !== "";
}

/** Stops the marking unless every run of a case, on fair dice, came to its end. */
export function requireEndings(runs: readonly Run[], given: Case): void {
  const story = given.story ? `It was run with ${given.story}.` : null;
  for (const run of runs) {
    if (run.isStarved && (!hasEnded(run) || run.output.trim() === ""))
      throw new Stop("unmarked", WANTS_INPUT, story);
    if (run.ending === "out-of-draws") throw new Stop("fail", ENDLESS_DRAWS, story);
    requireEnding(run, story);
  }
}

export async function study(samples: Samples, cases: readonly Case[]): Promise<Solution> {
  const fair = new Map<Case, Run[]>();
  for (const given of cases) {
    const first = await samples.take(fairTrial(given), 1);
    requireEndings(first, given);
    // A second run shows whether a program that draws nothing from us is the same each time.
    const count = isRandom(first) ? firstCount(first, 2 * FAIR_EFFORT, 8) : 2;
    const runs = await samples.take(fairTrial(given), count);
    requireEndings(runs, given);
    if (runs.some(crashedForInput)) throw new Stop("unmarked", WANTS_INPUT);
    if (!isRandom(runs) && new Set(runs.map(({ output }) => output)).size > 1)
      throw new Stop(
        "unmarked",
        "Its output changes from run to run, but not by a generator that we can load.",
      );
    fair.set(given, runs);
  }
  const effort = (given: Case): number => effortOf(fair.get(given) ?? []);
  const cheapest = least(cases, effort) as Case;
  const mayBeLoaded = effort(cheapest) <= MAX_LOADED_EFFORT;
  const die = mayBeLoaded ? await findDie(samples, fairTrial(cheapest), fair.get(cheapest) ?? []) : null;
  const steady = new Map<Case, Run[]>();
  for (const given of cases) {
    if (die && (given === cheapest || effort(given) <= MAX_STEADY_EFFORT))
      steady.set(given, await steadyRuns(samples, given, { die, fair }));
  }
  const figures = figuresIn(fair, [...steady.values()].flat());
  return { samples, fair, isRandom: isRandom([...fair.values()].flat()), cheapest, die, steady, figures };
}
