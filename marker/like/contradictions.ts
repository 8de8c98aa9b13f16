// A counterpart that agrees passes only if nothing else in the output contradicts it.

import { mean } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { columnOf, type PrintedNumber } from "../output/lines.ts";
import { numbersAt, overlap, type Place } from "../output/places.ts";
import type { Comparison, Pair, Side } from "./comparison.ts";
import type { Counterpart } from "./counterparts.ts";
import { hasOurLabel, isAnEcho, twinAmong } from "./matching.ts";
import type { Pairs } from "./pairs.ts";
import { hasAStandIn, otherReadingOf } from "./readings.ts";
import { type CaseRun, varies } from "./runs.ts";
import { APART, addingUp, goingWith, quantityOf } from "./together.ts";
import { doubted, type Finding } from "./verdict.ts";

/** @param alike the counterparts that agree, this one included, in the order of their figures */
type Check = (
  found: Counterpart,
  alike: readonly Counterpart[],
  pairs: Pairs,
  free: readonly Counterpart[],
) => Promise<Finding | undefined> | Finding | undefined;

/** Up to so many draws are one play, whose figures belong together. A simulation may play afresh for each. */
const ONE_PLAY = 60;

/** Another number under a single place's very words, which stands for none of the figures. */
function repeatAt(
  place: Place,
  run: CaseRun,
  figures: readonly { place: Place }[],
): PrintedNumber | undefined {
  const [number] = numbersAt(place, run);
  if (!number || place.kind === "list") return undefined;
  const claimed = new Set(figures.flatMap((each) => numbersAt(each.place, run)));
  // A row's own number is part of its words.
  const wordsOf = (each: PrintedNumber): string =>
    `${each.line.shape} ${each.label} ${columnOf(each)} ${columnOf(each) && each.line.numbers[0]?.value}`;
  return run.sightings.numbers.find(
    (each) => each.value !== number.value && !claimed.has(each) && wordsOf(each) === wordsOf(number),
  );
}

const isPrintedAgain: Check = (found, alike, pairs) => {
  if (pairs.fair.some(({ ours }) => repeatAt(found.figure.place, ours, pairs.solution.figures)))
    return undefined;
  const lineIn = ({ theirs }: Pair): string | undefined => repeatAt(found.place, theirs, alike)?.line.text;
  const again = pairs.findAny(lineIn, (pair) => [found.comparison.linesOf(pair)[0], lineIn(pair)]);
  // A bare number that is always there may be a figure of its own.
  const isBare =
    again.look.differing.length === pairs.fair.length && !/\p{L}/u.test(lineIn(at(pairs.fair, 0)) ?? "");
  const hint = "It prints another number under the same words.";
  return hasOurLabel(found) && !isBare ? { ...again, hint } : doubted(again, hint);
};

/** A 0 may be left out, but nothing else may stand for it. */
const isReplaced: Check = ({ figure, place, comparison }, _, pairs) => {
  if (pairs.solution.isRandom) return undefined;
  const standsIn = hasAStandIn(place, pairs);
  const replaced = pairs.findAny(
    ({ ours, theirs }) => numbersAt(figure.place, ours).length > 0 && standsIn(theirs),
    comparison.linesOf,
  );
  return doubted(replaced, "It prints something else for 0.");
};

/** A row of 0 may be left out too, but one that a program has in no case may come of a loop that is off by one. */
const hasAStrayRow: Check = (found, _, pairs) => {
  if (pairs.solution.isRandom) return undefined;
  const places = { ours: found.figure.place, theirs: found.place };
  function rowLackedBy(other: Side, side: Side): (pair: Pair) => string | undefined {
    const known = new Set(pairs.fair.flatMap((pair) => found[other](pair[other]).rows ?? []));
    return (pair) => {
      const index = found[side](pair[side]).rows?.findIndex((row) => !known.has(row)) ?? -1;
      return numbersAt(places[side], pair[side])[index]?.line.text;
    };
  }
  const [onlyOurs, onlyTheirs] = [rowLackedBy("theirs", "ours"), rowLackedBy("ours", "theirs")];
  const linesOf: Comparison["linesOf"] = (pair) => [onlyOurs(pair), onlyTheirs(pair)];
  const stray = pairs.findAny((pair) => linesOf(pair).some(Boolean), linesOf);
  return doubted(stray, "Only one of the two tables has that row.");
};

/** The right number may be in a trace or an echo, while the one that it gives as its answer is wrong. */
const hasAWrongAnswerToo: Check = async (found, alike, pairs, free) => {
  const isBorrowed = alike.some((other) => other !== found && overlap(other.place, found.place));
  const isAnAnswer = (each: Counterpart): boolean =>
    each.isAsOften &&
    each.isAsLong &&
    each.place.varies &&
    (isBorrowed || (each.naming > 0 && each.isSingle));
  const rival = twinAmong(
    free.filter(
      (each) => found.naming === 0 && isAnAnswer(each) && each.agreement < 1 && !isAnEcho(each, pairs),
    ),
  );
  if (!rival) return undefined;
  const wrong = await pairs.settle(rival.comparison);
  // The right number has none of the figure's words, so any that the wrong one has are as good as all.
  return otherReadingOf({ ...rival, naming: Math.ceil(rival.naming) }, wrong, alike, pairs)
    ? undefined
    : doubted(wrong, "The right number is there too, but not under these words.");
};

const doesNotAddUp: Check = async (found, alike, pairs) => {
  const counts = alike
    .slice(0, alike.indexOf(found) + 1)
    .filter(({ figure, place }) => figure.place.isWhole && place.isWhole);
  return pairs.solution.isRandom && counts.includes(found)
    ? { ...(await addingUp(counts, pairs)), hint: APART }
    : undefined;
};

const isFromOtherDice: Check = async (found, alike, pairs) => {
  if (!pairs.solution.isRandom || (mean(pairs.fair, ({ ours }) => ours.draws) ?? 0) > ONE_PLAY)
    return undefined;
  const earlier = alike.slice(0, alike.indexOf(found)).map(quantityOf);
  return doubted(await goingWith(earlier, [quantityOf(found)], found.comparison.linesOf, pairs), APART);
};

const CHECKS = [isPrintedAgain, isReplaced, hasAStrayRow, hasAWrongAnswerToo, doesNotAddUp, isFromOtherDice];

export const contradictionOf: Check = async (...given) => {
  for (const check of CHECKS) {
    const finding = await check(...given);
    if (finding && finding.is !== "alike") return finding;
  }
  return undefined;
};

/** A line that the solution prints the same whatever the dice, and in which the student's numbers change. */
export function findUnsteady(pairs: Pairs): Finding[] {
  const { ours, figures, speech } = pairs.solution;
  const textsIn = ({ sightings }: CaseRun, shape: string | undefined): string[] =>
    sightings.lines.flatMap((line) => (line.shape === shape ? line.text : []));
  const changes = (fair: typeof ours, shape: string): boolean =>
    [...fair.values()].some((runs) => varies(runs, (run) => String(textsIn(run, shape))));
  const first = at(speech.runs, 0);
  const taken = new Set(
    figures.flatMap(({ place }) => numbersAt(place, first).map(({ line }) => line.shape)),
  );
  const shapes = new Set(
    first.sightings.lines.flatMap(({ shape, words, numbers }) =>
      words.length > 0 && numbers.length > 0 ? shape : [],
    ),
  );
  const unsteady = [...shapes].find(
    (shape) => !taken.has(shape) && !changes(ours, shape) && changes(pairs.theirs, shape),
  );
  const linesOf = (pair: Pair): (string | undefined)[] =>
    [pair.ours, pair.theirs].map((run) => textsIn(run, unsteady)[0]);
  const finding = pairs.findAny((pair) => varies(linesOf(pair), String), linesOf);
  return finding.is === "alike"
    ? []
    : [doubted(finding, "The solution prints the same there, whatever the dice.")];
}
