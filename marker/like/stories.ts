// Says what differs in words that a student can follow.

import { extent, mean, sort } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { percent, rounded } from "../../src/text/numbers.ts";
import { counted } from "../../src/text/words.ts";
import type { Words } from "../output/marks.ts";
import { type Place, quoteAt, type Run, valueAt } from "../output/places.ts";
import type { Case } from "./cases.ts";
import type { Pairing } from "./cells.ts";
import { gapBetween } from "./chance.ts";

/** Runs of both programs that differ. */
export interface Evidence {
  pairing: Pairing;
  given: Case;
  /** Such as "fair dice", and empty where there are none. */
  dice: string;
  cell: string;
  expected: readonly Run[];
  got: readonly Run[];
}

/** In standard errors. */
const CLEAR_SHIFT = 3;

/** Cells that no one line shows. */
const OF_A_LIST: Record<string, string> = {
  length: "the list's length",
  mean: "the list's mean",
  lowest: "the list's lowest",
  highest: "the list's highest",
};

function prints(place: Place, runs: readonly Run[], cell: string): string {
  const valueIn = (run: Run): number => valueAt(place, run, cell) / (cell === "length" ? 1 : place.scale);
  const inOrder = sort(runs, valueIn);
  if (place.kind === "wording" && runs.length > 1) {
    const share = percent(mean(runs, valueIn) ?? 0, 0);
    return `prints ${quoteAt(place, at(inOrder, runs.length - 1))} in ${share} of ${counted(runs.length, "run")}`;
  }
  const middle = at(inOrder, runs.length >> 1);
  const [low = 0, high = 0] = extent(runs, valueIn);
  const spread =
    low === high ? "" : `${rounded(low, 4)} to ${rounded(high, 4)} in ${counted(runs.length, "run")}`;
  const aside = OF_A_LIST[cell] ? `${OF_A_LIST[cell]} is ${spread || rounded(low, 4)}` : spread;
  return `${spread ? "typically " : ""}prints ${quoteAt(place, middle, cell)}${aside ? ` (${aside})` : ""}`;
}

export function whatTheSolutionPrints(
  view: Place,
  given: Case,
  dice: string,
  runs: readonly Run[],
  cell: string,
): string {
  const setting = [dice, given.story].filter(Boolean).join(" and ");
  return `${setting ? `With ${setting}, the` : "The"} solution ${prints(view, runs, cell)}.`;
}

/** Points to a figure on a line that may have several. */
export function whichNumber({ key }: Place, run: Run | undefined): string {
  const number = run?.sightings.get(key)?.numbers.at(-1);
  const beside = number?.line.numbers ?? [];
  if (!number || beside.length < 2) return "that";
  return `number ${number.id - at(beside, 0).id + 1} of that line (${rounded(number.value, 4)})`;
}

function hintFor({ pairing, cell, expected, got }: Evidence): string | null {
  const [ours, theirs] = [at(expected, 0).bound, at(got, 0).bound];
  if (ours > 1 && theirs > 1 && Math.abs(ours - theirs) === 1)
    return `Your draws have ${theirs} results, and the solution's have ${ours}.`;
  if (pairing.view.kind === "wording") return null;
  const valuesIn = (place: Place, runs: readonly Run[]): number[] =>
    sort(runs.map((run) => valueAt(place, run, cell)));
  const { z, isHigher } = gapBetween(valuesIn(pairing.view, expected), valuesIn(pairing.place, got), 0);
  if (z < CLEAR_SHIFT) return "Your figure is about right on average, but is spread in another way.";
  if (cell === "length") return `Your list is too ${isHigher ? "long" : "short"}.`;
  return `Your figure is too ${isHigher ? "high" : "low"}.`;
}

export function wordsFor(evidence: Evidence): Words {
  const { pairing, given, dice, cell, expected, got } = evidence;
  return {
    expected: whatTheSolutionPrints(pairing.view, given, dice, expected, cell),
    got: `Yours ${prints(pairing.place, got, cell)}.`,
    hint: hintFor(evidence),
  };
}
