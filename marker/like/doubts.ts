// A place that differs from a figure may be something else that a correct program prints. It fails only if no such
// reading fits.

import { ascending, cross, intersection, mean, zip } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { linesIn, numbersIn } from "../output/lines.ts";
import { cellsAt, type Place, type Run, valueAt, valuesAt } from "../output/places.ts";
import { slackOf } from "./cells.ts";
import { gapBetween } from "./chance.ts";
import type { Duel } from "./duel.ts";
import { closingMessages } from "./figures.ts";
import type { Candidate } from "./matching.ts";
import type { Solution } from "./solution.ts";

/** What is known of one student's program. */
export interface Findings {
  solution: Solution;
  duels: readonly Duel[];
  places: readonly Place[];
  chosen: readonly Candidate[];
}

type Measure = (run: Run) => number;
type Doubt = (twin: Candidate, findings: Findings) => boolean;

/** It is generous, since a fit only withholds a verdict. */
const ALIKE = { z: 4.5, p: 1e-5 };
/** Among more figures than this, some pair would explain anything. */
const MAX_COMBINED = 6;

const ourRuns = (duels: readonly Duel[]): Run[] => duels.flatMap(({ expected }) => expected);
const theirRuns = (duels: readonly Duel[]): Run[] => duels.flatMap(({ got }) => got);

function isAlikeIn({ expected, got }: Duel, ours: Measure, theirs: Measure, slack: number = 1e-9): boolean {
  const { z, p } = gapBetween(expected.map(ours).sort(ascending), got.map(theirs).sort(ascending), slack);
  return z < ALIKE.z && p > ALIKE.p;
}

/** Such as a percentage where the solution has a count. */
const isInOtherUnits: Doubt = ({ view, place }, { duels }) =>
  theirRuns(duels).some((run) => valuesAt(place, run).some(Boolean)) &&
  view.isPercentage !== place.isPercentage &&
  (view.isPercentage ? place.isWhole && !view.isWhole : view.isWhole);

function itemsAt(place: Place, run: Run): number[] {
  return place.kind === "number"
    ? [valueAt(place, run)]
    : valuesAt(place, run).map((value) => value * place.scale);
}

function meanAt(place: Place): Measure {
  return (run) => mean(itemsAt(place, run)) ?? 0;
}

/** What a count may be out of: all, a hundred, what was typed, or what the student always prints. */
function wholesIn({ solution, got }: Duel): number[] {
  const { args, input } = solution.trial.case;
  const printed = intersection(...got.slice(0, 8).map(({ output }) => numbersIn(output)));
  return [1, 100, ...numbersIn(`${args.join(" ")}\n${input}`), ...printed];
}

/** Such as the misses in place of the hits, or the winner's score or the margin in place of each player's. */
const isWorkedFromFigures: Doubt = (twin, { solution, duels }) => {
  const { view, place, naming } = twin;
  const alike = solution.figures.flatMap(({ views }) => views).filter(({ kind }) => kind === view.kind);
  if (view.kind === "wording" || naming > 0 || alike.length > MAX_COMBINED) return false;
  const fitsIn = (duel: Duel, ours: Measure): boolean =>
    isAlikeIn(duel, ours, meanAt(place), slackOf(twin, ""));
  const fits = (ours: Measure): boolean => duels.every((duel) => fitsIn(duel, ours));
  // Then it prints one figure twice, and this one not at all.
  if (alike.some((other) => fits(meanAt(other)))) return false;
  const isTheRest = (duel: Duel): boolean =>
    wholesIn(duel).some((whole) => fitsIn(duel, (run) => whole - meanAt(view)(run)));
  const ways = [Math.max, Math.min, (one: number, other: number) => Math.abs(one - other)];
  const others = alike.filter((other) => other !== view);
  return (
    (solution.isRandom && duels.every(isTheRest)) ||
    cross(others, ways).some(([other, combine]) =>
      fits(
        (run) =>
          mean(zip(itemsAt(view, run), itemsAt(other, run)), (pair) => combine(at(pair, 0), at(pair, 1))) ??
          0,
      ),
    )
  );
};

/** What is left out counts as 0, but a figure that is never 0 must be elsewhere on those runs. */
const isSometimesElsewhere: Doubt = ({ view, place }, { duels }) => {
  const isAlwaysAsLong = (where: Place, runs: readonly Run[]): boolean =>
    new Set(runs.map((run) => valuesAt(where, run).length)).size === 1;
  const isLeftOut = view.kind === "number" && theirRuns(duels).some((run) => !cellsAt(place, run));
  return (
    ourRuns(duels).every((run) => !itemsAt(view, run).includes(0)) &&
    (isLeftOut ||
      duels.some(({ expected, got }) => isAlwaysAsLong(view, expected) && !isAlwaysAsLong(place, got)))
  );
};

/** Such as "Seven out" and "Craps" for the solution's "You lose". */
const isOneOfMoreMessages: Doubt = ({ view }, { solution, duels, places, chosen }) => {
  if (view.kind !== "wording") return false;
  const runs = theirRuns(duels);
  const ours = solution.figures.filter(({ views }) => at(views, 0).kind === "wording");
  const named = chosen.filter(({ place, naming }) => place.kind === "wording" && naming > 0);
  return (
    closingMessages(places, runs).length > ours.length &&
    runs.some((run) => named.every(({ place }) => valueAt(place, run) === 0))
  );
};

/** Such as a path that opens with its start, several columns run together, a table as a bare array, or other numbers altogether. */
const isAnotherList: Doubt = ({ view, place, figure }, { duels }) => {
  if (view.kind !== "list" && view.kind !== "heap") return false;
  const lengthAt =
    (where: Place, more: number = 0): Measure =>
    (run) =>
      valuesAt(where, run).length + more;
  const itemAt =
    (where: Place, index: number): Measure =>
    (run) =>
      valuesAt(where, run).at(index) ?? 0;
  const fits = (ours: Measure, theirs: Measure, slack?: number): boolean =>
    duels.every((duel) => isAlikeIn(duel, ours, theirs, slack));
  if (fits(lengthAt(view), lengthAt(place))) return false;
  const slack = slackOf({ view, place }, "");
  const opensWithStart =
    duels.every(({ got }) => new Set(got.map(itemAt(place, 0))).size === 1) &&
    fits(lengthAt(view, 1), lengthAt(place)) &&
    fits(itemAt(view, 0), itemAt(place, 1), slack) &&
    fits(itemAt(view, -1), itemAt(place, -1), slack);
  const isRunTogether = isUnbroken(place, theirRuns(duels)) && !isUnbroken(view, ourRuns(duels));
  const isUnrelated = [0, -1].every((end) => !fits(itemAt(view, end), itemAt(place, end), slack));
  return opensWithStart || isRunTogether || isUnrelated || at(figure.views, 0).kind === "rows";
};

/** Whether no other number is printed between a list's items. */
function isUnbroken({ key }: Place, runs: readonly Run[]): boolean {
  return runs.every(({ sightings }) =>
    (sightings.get(key)?.numbers ?? []).every(({ id }, index, all) => id === at(all, 0).id + index),
  );
}

/** Without dice we can look for the solution's very numbers, which may be there in a layout that we cannot follow. */
const isElsewhere: Doubt = (twin, { solution, duels, chosen }) => {
  const { view, place, naming } = twin;
  const digits = mean(duels, ({ expected }) => valuesAt(view, at(expected, 0)).join("").length || null) ?? 0;
  // A few small numbers are in any output.
  const isTelling = digits >= (view.kind === "number" ? 3 : 6);
  if (solution.isRandom || !isTelling) return false;
  // Under this figure's own words, it is no excuse that another label or a table has its number.
  const spokenFor = chosen.filter(
    (other) => naming > 0 && other !== twin && (other.naming > 0 || other.view.kind !== "number"),
  );
  return duels.every(({ expected, got }) => {
    const [ours, theirs] = [at(expected, 0), at(got, 0)];
    const taken = spokenFor.flatMap(({ place }) => theirs.sightings.get(place.key)?.numbers ?? []);
    const printed = linesIn(theirs.output).flatMap(({ numbers }) => numbers);
    const wanted = valuesAt(view, ours);
    let found = 0;
    for (const { value } of printed.filter(({ id }) => !taken.some((number) => number.id === id)))
      if (Math.abs(value * place.scale - (wanted[found] ?? Number.NaN)) <= slackOf(twin, "")) found++;
    return found === wanted.length && valuesAt(place, theirs).length <= Math.max(1, wanted.length);
  });
};

const OTHER_LAYOUT = "The right numbers may be there in another layout.";
const DOUBTS: [Doubt, string][] = [
  [isInOtherUnits, "One is a percentage, and the other is not."],
  [isWorkedFromFigures, "It may tell the same result by other figures."],
  [isSometimesElsewhere, OTHER_LAYOUT],
  [isOneOfMoreMessages, "It has more closing messages than the solution. Do they say the same?"],
  [isAnotherList, OTHER_LAYOUT],
  [isElsewhere, OTHER_LAYOUT],
];

/** Why a difference may be no fault, if there is such a reason. */
export function doubtAbout(twin: Candidate, findings: Findings): string | undefined {
  return DOUBTS.find(([holds]) => holds(twin, findings))?.[1];
}
