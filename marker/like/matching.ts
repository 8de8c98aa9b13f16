// Gives each figure a place of its own in a student's output: one that agrees, or else its wrong twin.

import { greatest, sort } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { overlap, valuesAt } from "../output/places.ts";
import { type Counterpart, counterpartsIn } from "./counterparts.ts";
import { type Figure, isEcho } from "./figures.ts";
import { type Pairs, STRONG_LEAN } from "./pairs.ts";
import type { Finding } from "./verdict.ts";

export interface Match {
  found: Counterpart;
  finding: Finding;
}

export interface Matching {
  matches: Map<Figure, Match>;
  /** A figure's candidates that no figure has taken. */
  freeFor(figure: Figure): Counterpart[];
}

/** A place that is right in this share of the runs is not so by luck. */
const OFTEN_RIGHT = 0.3;
/** How far off a place may be and still be the figure, and how far if it is the only one left. */
const TWIN_FACTOR = { near: 2, alone: 10 };

/** Among twins, having been right counts for more than the label, and that for more than any other sign. */
const WEIGHT = { agreement: 10, naming: 5, sign: 2 };

export function hasOurLabel({ place, figure }: Counterpart): boolean {
  return place.label === figure.place.label;
}

function isExact({ agreement, isCoarse }: Counterpart): boolean {
  return agreement === 1 && !isCoarse;
}

/** A number means what its words say, so a figure that has a place under its own words takes no other figure's. */
function withoutSwaps(all: readonly Counterpart[]): Counterpart[] {
  const named = all.filter(({ naming, isAsLong }) => naming > 0 && isAsLong);
  return all.filter(({ figure, place, naming }) => {
    const own = named.filter((each) => each.figure === figure && !overlap(each.place, place));
    const isAnothers = named.some(
      (each) => each.figure !== figure && each.place.kind === place.kind && overlap(each.place, place),
    );
    return naming > 0 || !own.some((each) => isAnothers || (each.isAsOften && hasOurLabel(each)));
  });
}

/** The likeliest first. A final balance is the last row of its table too, so lists choose before numbers. */
async function candidatesIn(pairs: Pairs): Promise<Counterpart[]> {
  const first = counterpartsIn(pairs);
  const isFound = (figure: Figure): boolean => first.some((each) => each.figure === figure && isExact(each));
  const isWider = !pairs.solution.figures.every(isFound) && (await pairs.widen());
  return sort(
    withoutSwaps(isWider ? counterpartsIn(pairs) : first),
    ({ isSingle }) => isSingle,
    ({ isCoarse }) => isCoarse,
    ({ naming }) => naming === 0,
    ({ agreement }) => agreement < 1,
    ({ place, figure }) => place.isWhole !== figure.place.isWhole,
    ({ z }) => z,
    ({ place, figure }) => place.key !== figure.place.key,
  );
}

/** The place that is most likely a figure gone wrong: it has its words, follows it, has been right, or is near it. */
export function twinAmong(free: readonly Counterpart[]): Counterpart | undefined {
  const strays = free.filter(
    ({ isAsOften, naming, agreement }) => isAsOften || naming > 0 || agreement >= OFTEN_RIGHT,
  );
  const isAlone = strays.every(({ place }) => overlap(place, at(strays, 0).place));
  const likely = strays.filter(
    ({ figure, place, isSingle, isAsLong, naming, agreement, follows, factor }) => {
      const isLinked = naming > 0 || follows;
      const isNear = (figure.place.varies || !isSingle) && factor < TWIN_FACTOR[isAlone ? "alone" : "near"];
      if (isAsLong) return agreement >= OFTEN_RIGHT || isLinked || isNear;
      // A list of another length may be part of the right one, or a table in another layout.
      if (figure.isTable || strays.some((other) => other.isAsLong && overlap(other.place, place)))
        return false;
      return agreement >= OFTEN_RIGHT || (isLinked && factor < TWIN_FACTOR.near);
    },
  );
  return greatest(likely, ({ figure, place, agreement, naming, follows, isAsOften, factor }) => {
    const signs = [follows, isAsOften, place.key === figure.place.key].filter(Boolean).length;
    const distance = Math.log(Math.min(factor, TWIN_FACTOR.alone ** 2));
    return WEIGHT.agreement * agreement + WEIGHT.naming * naming + WEIGHT.sign * signs - distance;
  });
}

export function isAnEcho({ place }: Counterpart, pairs: Pairs): boolean {
  return isEcho((run) => valuesAt(place, run), pairs.theirs);
}

export async function match(pairs: Pairs): Promise<Matching> {
  const { figures, isRandom } = pairs.solution;
  const candidates = await candidatesIn(pairs);
  const matches = new Map<Figure, Match>();
  const isFree = ({ place }: Counterpart): boolean =>
    [...matches.values()].every(({ found }) => !overlap(found.place, place));
  const freeFor = (figure: Figure): Counterpart[] =>
    candidates.filter((each) => each.figure === figure && isFree(each));

  const fitting = new Set(
    candidates.filter(({ agreement, z }) => agreement === 1 || (isRandom && z < STRONG_LEAN)),
  );
  for (const found of fitting) {
    if (matches.has(found.figure) || !(isFree(found) || isExact(found))) continue;
    const finding = await pairs.settle(found.comparison);
    if (finding.is === "differs") fitting.delete(found);
    else matches.set(found.figure, { found, finding });
  }

  const unplaced = figures.filter((figure) => !matches.has(figure));
  const isUnnamed = (figure: Figure): boolean => freeFor(figure).every(({ naming }) => naming === 0);
  for (const figure of sort(unplaced, ({ place }) => place.kind !== "list", isUnnamed)) {
    // Where another figure has taken a place that fits this one, only its words can show a twin.
    const mayBeTaken = [...fitting].some((each) => each.figure === figure && each.isAsOften && each.isAsLong);
    const free = freeFor(figure).filter(
      (each) => each.naming === 1 || ((each.naming > 0 || !mayBeTaken) && !isAnEcho(each, pairs)),
    );
    const found = twinAmong(free);
    if (found) matches.set(figure, { found, finding: await pairs.settle(found.comparison) });
  }
  return { matches, freeFor };
}
