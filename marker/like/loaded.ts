// Loaded dice make rare cases common. But a correct program may give the faces other meanings, so a difference
// counts only if no renaming of the faces explains it.

import { cross, mean, median, range, sum } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { cellsAt, type Place, type Run, valueAt } from "../output/places.ts";
import type { Case } from "./cases.ts";
import { differingCell, type Pairing } from "./cells.ts";
import { type Bag, type Die, mixedBags, readsDie, storyOf } from "./die.ts";
import { Duel, Sign } from "./duel.ts";
import type { FairRuns } from "./figures.ts";
import { hasEnded, type Samples } from "./samples.ts";
import { fairTrial, loadedTrial, type Solution, steadyRuns } from "./solution.ts";
import type { Evidence } from "./stories.ts";

/** A fault that fair dice cannot show is small, or it is on few of the bags. Any other is another way to play. */
export interface LoadedFault {
  evidence: Evidence;
  isPlain: boolean;
  /** How many bags show it. */
  bags: number;
}

const SMALL_SHARE = 0.15;
const USUAL_RUNS = 15;
/** So few may be in any order. */
const FEW_FACES = 4;
/** A draw with more results is seldom a die, and more often picks from a table. */
const COMMON_DIE = 6;
const MIXED_EFFORT = 40_000;
/** With many faces, a few stand for all only if they give so few different results. */
const FEW_RESULTS = 3;

/** A run that is cut off, or divides by zero, says nothing of its face. */
function shows(place: Place, run: Run): boolean {
  const cells = cellsAt(place, run);
  return hasEnded(run) && cells !== undefined && Object.values(cells).every(Number.isFinite);
}

/** Whether the student's results are nearer to the solution's with the faces in reverse. */
function isMirrored(pairing: Pairing, expected: readonly Run[], got: readonly Run[]): boolean {
  const distanceFrom = (ours: readonly Run[]): number =>
    sum(got, (their, face) => {
      const our = at(ours, face);
      const cell = differingCell(pairing, our, their) ?? "";
      return Math.abs(valueAt(pairing.view, our, cell) - valueAt(pairing.place, their, cell));
    });
  return distanceFrom(expected.toReversed()) < distanceFrom(expected);
}

export class LoadedDice {
  private readonly duels = new Map<string, Duel>();
  private readonly steadyFaults = new Map<Pairing, LoadedFault | undefined>();

  private constructor(
    private readonly solution: Solution & { die: Die },
    private readonly samples: Samples,
    private readonly steady: ReadonlyMap<Case, Run[]>,
  ) {}

  /** Null unless the program reads the same die as the solution, and about as often. */
  static async tryOn(solution: Solution, samples: Samples, fair: FairRuns): Promise<LoadedDice | null> {
    const { die, cheapest } = solution;
    const drawsIn = (runs: FairRuns): number => mean(runs.get(cheapest) ?? [], ({ draws }) => draws) ?? 0;
    const ratio = drawsIn(fair) / drawsIn(solution.fair);
    if (!die || !(ratio > 2 / 3 && ratio < 3 / 2)) return null;
    if (!(await readsDie(die, samples, fairTrial(cheapest), fair.get(cheapest) ?? []))) return null;
    const steady = new Map<Case, Run[]>();
    for (const given of solution.steady.keys())
      steady.set(given, await steadyRuns(samples, given, { ...solution, die }));
    return new LoadedDice({ ...solution, die }, samples, steady);
  }

  /** One that was cut off shows nothing, and would make every number seem to change. */
  get runs(): Run[] {
    return [...this.steady.values()].flat().filter(hasEnded);
  }

  /** On how many faces both programs give a result. */
  private facesShown({ view, place }: Pairing, given: Case): number {
    const countIn = (steady: ReadonlyMap<Case, Run[]>, where: Place): number =>
      sum(steady.get(given) ?? [], (run) => Number(shows(where, run)));
    return Math.min(countIn(this.solution.steady, view), countIn(this.steady, place));
  }

  private isSmall({ pairing, given, cell, expected, got }: Evidence): boolean {
    const middle = (place: Place, runs: readonly Run[]): number =>
      median(runs, (run) => valueAt(place, run, cell)) ?? 0;
    const [ours, theirs] = [middle(pairing.view, expected), middle(pairing.place, got)];
    const usual = middle(pairing.view, this.solution.fair.get(given)?.slice(0, USUAL_RUNS) ?? []);
    const size = Math.max(Math.abs(ours), Math.abs(usual));
    return pairing.view.kind !== "wording" && Math.abs(ours - theirs) <= SMALL_SHARE * size;
  }

  /** The faces that are left over, the solution's and the student's, once those with the same result are paired. */
  private oddFaces(pairing: Pairing, expected: readonly Run[], got: readonly Run[]): [number[], number[]] {
    const faces = range(expected.length);
    const ours = new Set(faces.filter((face) => shows(pairing.view, at(expected, face))));
    const theirs = new Set(faces.filter((face) => shows(pairing.place, at(got, face))));
    const unknown = theirs.size - ours.size;
    const pairs = cross([...ours], [...theirs]).filter(
      ([our, their]) => differingCell(pairing, at(expected, our), at(got, their)) === undefined,
    );
    if (!this.solution.die.sides) {
      const results = new Set(
        [...ours].map((face) => JSON.stringify(cellsAt(pairing.view, at(expected, face)))),
      );
      const standForAll = ours.size === faces.length && results.size <= FEW_RESULTS;
      return standForAll && pairs.length === 0 ? [[...ours], [...theirs]] : [[], []];
    }
    for (const [our, their] of pairs.sort(([a, b], [c, d]) => Number(a !== b) - Number(c !== d))) {
      if (ours.has(our) && theirs.delete(their)) ours.delete(our);
    }
    return theirs.size > Math.max(0, unknown) ? [[...ours], [...theirs]] : [[], []];
  }

  /** On one face for ever, a single run gives exact figures. */
  steadyFault(pairing: Pairing): LoadedFault | undefined {
    if (!this.steadyFaults.has(pairing)) this.steadyFaults.set(pairing, this.findSteadyFault(pairing));
    return this.steadyFaults.get(pairing);
  }

  private findSteadyFault(pairing: Pairing): LoadedFault | undefined {
    const faults = [...this.steady].flatMap(([given, got]): LoadedFault[] => {
      const expected = this.solution.steady.get(given) ?? [];
      const [ours, theirs] = this.oddFaces(pairing, expected, got);
      const evidenceOn = (our: number, their: number): Evidence => ({
        pairing,
        given,
        dice: storyOf({ faces: [our], isLopsided: false }, this.solution.die),
        cell: differingCell(pairing, at(expected, our), at(got, their)) ?? "",
        expected: [at(expected, our)],
        got: [at(got, their)],
      });
      const nearest = theirs.flatMap((their) => {
        const all = [...ours.filter((our) => our === their), ...ours].map((our) => evidenceOn(our, their));
        return all.find((each) => this.isSmall(each)) ?? all[0] ?? [];
      });
      const isPlain =
        3 * theirs.length <= this.facesShown(pairing, given) || nearest.every((each) => this.isSmall(each));
      // The story names one face for both programs, so it is best told of a face that they have in common.
      const onOneFace = theirs
        .filter((face) => shows(pairing.view, at(expected, face)))
        .map((face) => evidenceOn(face, face));
      const told = isMirrored(pairing, expected, got)
        ? []
        : onOneFace.filter(
            (each) => differingCell(pairing, at(each.expected, 0), at(each.got, 0)) !== undefined,
          );
      return [...nearest, ...told].slice(-1).map((evidence) => ({ evidence, isPlain, bags: theirs.length }));
    });
    return faults.every(({ isPlain }) => isPlain) ? faults[0] : faults.find(({ isPlain }) => !isPlain);
  }

  /**
   * Whether the faces plainly mean what the solution's do, in order or in reverse. A program may look each draw up in
   * a table of its own, and any renaming of many faces would seem to explain most of that.
   */
  hasTheSameFaces(pairings: readonly Pairing[]): boolean {
    const { sides } = this.solution.die;
    if (!sides || sides <= FEW_FACES) return true;
    const isLike = (isReversed: boolean): boolean =>
      [...this.steady].every(([given, runs]) => {
        const ours = this.solution.steady.get(given) ?? [];
        const areNear = runs.flatMap((got, face) => {
          const expected = at(ours, isReversed ? sides - 1 - face : face);
          const shown = pairings.filter(({ view, place }) => shows(view, expected) && shows(place, got));
          if (shown.length === 0) return [];
          return shown.every((pairing) => {
            const cell = differingCell(pairing, expected, got);
            return (
              cell === undefined ||
              this.isSmall({ pairing, given, dice: "", cell, expected: [expected], got: [got] })
            );
          });
        });
        const apart = sum(areNear, (isNear) => Number(!isNear));
        return sides > COMMON_DIE ? apart === 0 : 3 * apart <= areNear.length;
      });
    return isLike(false) || isLike(true);
  }

  /** For each of the student's faces, the solution's that it may stand for, going by the figures that agree. */
  renamings(agreeing: readonly Pairing[]): number[][] {
    const faces = range(this.solution.die.fractions.length);
    const isAlike = (our: number, their: number): boolean =>
      [...this.steady].every(([given, runs]) => {
        const [expected, got] = [at(this.solution.steady.get(given) ?? [], our), at(runs, their)];
        return agreeing.every(
          (pairing) =>
            !shows(pairing.view, expected) ||
            !shows(pairing.place, got) ||
            differingCell(pairing, expected, got) === undefined,
        );
      });
    return faces.map((their) =>
      [...new Set([their, faces.length - 1 - their, ...faces])].filter((our) => isAlike(our, their)),
    );
  }

  private async duelOn(ours: Bag, theirs: Bag, risk: number): Promise<Duel> {
    const { solution, samples } = this;
    const key = JSON.stringify([ours, theirs]);
    const duel =
      this.duels.get(key) ??
      (await Duel.open(
        { samples: solution.samples, trial: loadedTrial(solution.cheapest, ours, solution) },
        { samples, trial: loadedTrial(solution.cheapest, theirs, solution) },
        { effort: MIXED_EFFORT, risk },
      ));
    this.duels.set(key, duel);
    return duel;
  }

  /** Evidence that the student's results on a bag are the solution's on none that it may stand for, if it can tell. */
  private async evidenceOn(
    bag: Bag,
    pairing: Pairing,
    renamings: number[][],
    risk: number,
  ): Promise<Evidence | "agrees" | "unknown"> {
    const choices = cross(...bag.faces.map((face) => at(renamings, face))) as number[][];
    const duels: [Bag, Duel][] = [];
    for (const faces of choices.filter((each) => new Set(each).size === each.length)) {
      const ours = { ...bag, faces: faces.toSorted((a, b) => a - b) };
      const duel = await this.duelOn(ours, bag, risk);
      const isShown = (place: Place, runs: Run[]): boolean => runs.every((run) => shows(place, run));
      if (!isShown(pairing.view, duel.expected) || !isShown(pairing.place, duel.got)) return "unknown";
      if (duel.differenceOf(pairing).sign === Sign.None) return "agrees";
      duels.push([ours, duel]);
    }
    for (const [, duel] of duels) {
      while (duel.differenceOf(pairing).sign !== Sign.Sure) {
        if (duel.differenceOf(pairing).sign === Sign.None) return "agrees";
        if (!duel.canGrow) return "unknown";
        await duel.grow();
      }
    }
    if (duels.length === 0) return "unknown";
    const [ours, duel] = at(duels, 0);
    const { cell } = duel.differenceOf(pairing);
    const { cheapest: given, die } = this.solution;
    return { pairing, given, dice: storyOf(ours, die), cell, expected: duel.expected, got: duel.got };
  }

  /** @param risk the chance of failing a correct program that this figure may use */
  async mixedFault(pairing: Pairing, renamings: number[][], risk: number): Promise<LoadedFault | undefined> {
    const bags = mixedBags(this.solution.die);
    const found: Evidence[] = [];
    // It is asked only of a place that has no fault on one face.
    let agreeing = this.facesShown(pairing, this.solution.cheapest);
    for (const bag of bags) {
      const evidence = await this.evidenceOn(bag, pairing, renamings, risk / bags.length);
      if (evidence === "agrees") agreeing++;
      if (typeof evidence === "string") continue;
      found.push(evidence);
      if (this.isSmall(evidence)) return { evidence, isPlain: true, bags: found.length };
    }
    return found[0] && { evidence: found[0], isPlain: found.length < agreeing, bags: found.length };
  }
}
