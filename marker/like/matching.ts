// Gives each figure of the solution a place of its own in a student's output.

import { cross, max, mean, sort } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { cellsAt, overlap, type Place, type Run, valueAt } from "../output/places.ts";
import type { Pairing } from "./cells.ts";
import { type Duel, Sign } from "./duel.ts";
import { type FairRuns, type Figure, isEcho } from "./figures.ts";
import type { LoadedDice, LoadedFault } from "./loaded.ts";
import type { Solution } from "./solution.ts";

export interface Candidate extends Pairing {
  figure: Figure;
  /** How many of this figure's own words its label has, if it has none of another's. */
  naming: number;
  /** Whether it is rounded so much that it would fit almost anything. */
  isCoarse: boolean;
  /** How many times larger or smaller than the figure it is. */
  factor: number;
  /** Whether it is printed in about as many of the runs. */
  isAsOften: boolean;
  readonly steadyFault: LoadedFault | undefined;
}

/** A stray number that is further off than this is something else, unless its label says otherwise. */
const MAX_TWIN_FACTOR = 10;
const NEAR_FACTOR = 2;

/** How a place looks over many runs. */
interface Outline {
  size: number;
  length: number;
  sharePrinted: number;
  isEverNegative: boolean;
}

/** Each case counts the same, since a quicker program is given more runs of it. */
function outlineOf(place: Place, fair: FairRuns): Outline {
  const average = (measure: (run: Run) => number | undefined): number =>
    mean(fair.values(), (runs) => mean(runs, measure)) ?? 0;
  const valuesIn = (run: Run): number[] =>
    Object.entries(cellsAt(place, run) ?? {}).flatMap(([cell, value]) => (cell === "length" ? [] : value));
  return {
    size: average((run) => mean(valuesIn(run), Math.abs)),
    length: average(({ sightings }) => sightings.get(place.key)?.numbers.length),
    sharePrinted: average((run) => Number(cellsAt(place, run) !== undefined)),
    isEverNegative: average((run) => Number(valuesIn(run).some((value) => value < 0))) > 0,
  };
}

function namingOf({ kind, words }: Place, figure: Figure, figures: readonly Figure[]): number {
  const isOnlyOne = (named: readonly Figure[]): boolean => named.length === 1 && named[0] === figure;
  const ownWordsOf = (each: Figure): number => each.words.filter((word) => words.includes(word)).length;
  if (isOnlyOne(figures.filter(ownWordsOf))) return ownWordsOf(figure);
  // A label with no word of its own, such as "A" beside "Grade A", is known by the whole of it.
  return Number(
    words.length > 0 &&
      isOnlyOne(
        figures.filter(({ views }) =>
          views.some((view) => view.kind === kind && String(view.words) === String(words)),
        ),
      ),
  );
}

export function candidatesIn(
  places: readonly Place[],
  fair: FairRuns,
  solution: Solution,
  loaded: LoadedDice | null,
): Candidate[] {
  const { figures } = solution;
  const views = figures.flatMap((figure) =>
    figure.views.map((view) => ({ figure, view, ours: outlineOf(view, solution.fair) })),
  );
  const printed = places
    .map((plain) => ({ plain, theirs: outlineOf(plain, fair) }))
    .filter(({ theirs }) => theirs.sharePrinted > 0);
  return cross(views, printed).flatMap(([{ figure, view, ours }, { plain, theirs }]) => {
    const isSignInWords = view.way === "signed" || plain.way === "signed";
    if (view.kind !== plain.kind || (isSignInWords && ours.isEverNegative !== theirs.isEverNegative))
      return [];
    const naming = namingOf(plain, figure, figures);
    // A rate that is always 0 comes of integer division. Any other number that never changes is part of the wording.
    const isCutToZero = !view.isWhole && theirs.size === 0;
    if (view.varies && !plain.varies && !naming && !isCutToZero) return [];
    const lengths = plain.kind === "wording" ? 1 : theirs.length / ours.length;
    return (view.isWhole && plain.isWhole ? [1] : [1, 100, 0.01]).flatMap((scale): Candidate[] => {
      const place = scale === 1 ? plain : { ...plain, scale };
      const step = place.step * scale;
      const ratio = (scale * theirs.size) / ours.size;
      const isCoarse = step > view.step && step > ours.size / 2 && !(view.isWhole && place.isWhole);
      if (isCoarse && scale > 1) return [];
      const factor = (Math.max(ratio, 1 / ratio) || 1) * Math.max(lengths, 1 / lengths);
      const candidate: Candidate = {
        view,
        place,
        figure,
        naming,
        isCoarse,
        factor: isCutToZero ? NEAR_FACTOR : factor,
        isAsOften: Math.abs(ours.sharePrinted - theirs.sharePrinted) < 0.2,
        get steadyFault() {
          return loaded?.steadyFault(candidate);
        },
      };
      return [candidate];
    });
  });
}

export function signOf(candidate: Candidate, duels: readonly Duel[]): Sign {
  const signIn = (duel: Duel): Sign => duel.differenceOf(candidate).sign;
  return duels.some((duel) => signIn(duel) === Sign.Sure) ? Sign.Sure : (max(duels, signIn) ?? Sign.None);
}

/** Those that fair dice have not ruled out, the likeliest first. */
export function ranked(candidates: readonly Candidate[], duels: readonly Duel[]): Candidate[] {
  return sort(
    candidates.filter((candidate) => signOf(candidate, duels) < Sign.Sure),
    (candidate) => signOf(candidate, duels) === Sign.Strong,
    ({ isCoarse }) => isCoarse,
    ({ steadyFault }) => steadyFault !== undefined,
    ({ naming }) => -naming,
    ({ steadyFault }) => steadyFault?.bags ?? 0,
    (candidate) => signOf(candidate, duels),
    ({ factor }) => factor,
  );
}

export function isFree({ place, figure }: Candidate, chosen: ReadonlyMap<Figure, Candidate>): boolean {
  return [...chosen.values()].every((other) => other.figure === figure || !overlap(other.place, place));
}

function assign(candidates: readonly Candidate[], chosen: Map<Figure, Candidate>): void {
  for (const candidate of candidates) {
    if (!chosen.has(candidate.figure) && isFree(candidate, chosen)) chosen.set(candidate.figure, candidate);
  }
}

/** Where two figures have each found the place that has the other's words, the words decide. */
function undoSwaps(candidates: readonly Candidate[], chosen: Map<Figure, Candidate>): void {
  const namedAt = (figure: Figure, { place }: Candidate): Candidate | undefined =>
    candidates.find(
      (each) =>
        each.figure === figure &&
        each.naming > 0 &&
        each.place.scale === place.scale &&
        (each.place.key === place.key ? !place.isNegated : overlap(each.place, place)),
    );
  for (const [one, other] of cross([...chosen.values()], [...chosen.values()])) {
    const [ones, others] = [namedAt(one.figure, other), namedAt(other.figure, one)];
    if (one !== other && !one.naming && !other.naming && ones && others) chosen.set(one.figure, ones);
  }
}

/** The places that may be a figure's wrong twin. A place that is printed more or less often may be something else. */
function twinsAmong(free: readonly Candidate[], unplaced: number, fair: FairRuns): Candidate[] {
  const strays = free.filter(
    ({ view, place, naming, isAsOften }) =>
      (isAsOften || (naming > 0 && view.kind === "rows")) &&
      (naming > 0 || view.varies) &&
      (!isEcho(place, fair) || (naming > 0 && String(view.words) === String(place.words))),
  );
  const distinct: Place[] = [];
  for (const { place } of strays) if (!distinct.some((other) => overlap(other, place))) distinct.push(place);
  const limit = distinct.length <= unplaced ? MAX_TWIN_FACTOR : NEAR_FACTOR;
  return sort(
    strays.filter(({ naming, factor }) => naming > 0 || factor <= limit),
    ({ place, factor }) => !place.varies && factor > NEAR_FACTOR,
    ({ naming }) => -naming,
    ({ view, place }) => view.isPercentage !== place.isPercentage && view.isWhole !== place.isWhole,
    ({ factor }) => factor > NEAR_FACTOR,
    ({ view }) => view.kind === "number",
    ({ view, figure }) => figure.views.indexOf(view),
    ({ factor }) => factor,
    ({ steadyFault }) => steadyFault?.bags ?? 0,
  );
}

/** Whether a place that another figure took may stand for both. Two numbers that chance sets apart need one each. */
function mayShare(
  { view, place }: Candidate,
  chosen: ReadonlyMap<Figure, Candidate>,
  solution: Solution,
): boolean {
  const runs = [...solution.fair.values()].flat();
  const isApart = (taker: Candidate): boolean =>
    taker.view.kind === "number" &&
    overlap(taker.place, place) &&
    runs.some((run) => valueAt(taker.view, run) !== valueAt(view, run));
  return !solution.isRandom || view.kind !== "number" || ![...chosen.values()].some(isApart);
}

/** Each figure's likeliest place by what is known so far, or else its wrong twin, or none. */
export function match(
  candidates: readonly Candidate[],
  duels: readonly Duel[],
  fair: FairRuns,
  solution: Solution,
): Map<Figure, Candidate> {
  const chosen = new Map<Figure, Candidate>();
  // A place that differs on loaded dice gives way to one that has the figure's words, and agrees there.
  const named = new Set(
    candidates
      .filter((each) => each.naming > 0 && each.view.kind === "wording" && !each.steadyFault)
      .map(({ figure }) => figure),
  );
  const possible = ranked(candidates, duels).filter((each) => !(named.has(each.figure) && each.steadyFault));
  // A final balance agrees with the last row of its table too, so tables choose first.
  assign(
    sort(possible, ({ view }) => view.kind === "number"),
    chosen,
  );
  undoSwaps(candidates, chosen);
  const messages = solution.figures.filter(({ views }) => at(views, 0).kind === "wording");
  // One of many messages may be left unsaid.
  const excused = new Set([
    ...possible
      .filter((each) => !chosen.has(each.figure) && mayShare(each, chosen, solution))
      .map(({ figure }) => figure),
    ...(messages.length > 2 ? messages : []),
  ]);
  const free = candidates.filter(
    (each) =>
      !chosen.has(each.figure) && isFree(each, chosen) && (each.naming > 0 || !excused.has(each.figure)),
  );
  assign(twinsAmong(free, solution.figures.length - chosen.size, fair), chosen);
  return chosen;
}
