// How the numbers at two places are compared: whole where they agree, and otherwise by their measures.

import { extent, mean, range, sum } from "d3-array";
import { at } from "../../src/maths/at.ts";
import type { Comparison, Measures, Pair, Side } from "./comparison.ts";
import type { CaseRun } from "./runs.ts";

/** What one run prints of a figure. A table's items come with their rows. */
export interface Values {
  items: readonly number[];
  rows?: readonly number[];
}

export type ValuesOf = (run: CaseRun) => Values;

export interface Reading extends Record<Side, ValuesOf> {
  isSingle: boolean;
  /** How far apart rounding may put two numbers that are the same. */
  slack: number;
}

const LENGTH = "the number of items";
/** The last digits of a double decide nothing. */
export const NO_SLACK = 1e-9;
/** Of a list, the items that are measured one by one. The rest count towards its mean and its ends. */
const ITEMS_MEASURED = 8;

function measuresIn({ items, rows }: Values, { isSingle, slack }: Reading): Measures {
  if (isSingle) return new Map([["the figure", items[0] ?? 0]]);
  // Rounding makes more items alike, and adds up.
  const ifExact = (value: number): number => (slack > NO_SLACK ? 0 : value);
  if (rows)
    return new Map([
      ...rows.map((row, n) => [`row ${row}`, at(items, n)] as const),
      ["the sum of the rows", ifExact(sum(items))],
    ]);
  const [lowest = 0, highest = 0] = extent(items);
  return new Map([
    [LENGTH, items.length],
    ["the mean of the items", mean(items) ?? 0],
    ...items.slice(0, ITEMS_MEASURED).map((item, n) => [`item ${n + 1}`, item] as const),
    ["the last item", items.at(-1) ?? 0],
    ["the lowest item", lowest],
    ["the highest item", highest],
    ["the number of different items", ifExact(new Set(items).size)],
  ]);
}

/** Where each run has the first item that differs. A figure or a row that is left out is 0, as coins that are not needed are. */
export function firstDifference(reading: Reading, pair: Pair): number[] | undefined {
  const [ours, theirs] = [reading.ours(pair.ours), reading.theirs(pair.theirs)];
  const rows = [ours.rows, theirs.rows].map((each) => new Map(each?.map((row, n) => [row, n])));
  const spots = ours.rows
    ? [...ours.rows, ...(theirs.rows ?? [])].map((row) => rows.map((each) => each.get(row) ?? -1))
    : range(Math.max(ours.items.length, theirs.items.length)).map((n) => [n, n]);
  const leftOut = reading.isSingle || ours.rows ? 0 : Number.NaN;
  return spots.find(([one = 0, other = 0]) => {
    const [our, their] = [ours.items[one] ?? leftOut, theirs.items[other] ?? leftOut];
    return our !== their && !(Math.abs(our - their) <= reading.slack);
  });
}

export function compareValues(reading: Reading, linesOf: Comparison["linesOf"] = () => []): Comparison {
  return {
    isSingle: reading.isSingle,
    linesOf,
    agrees: (pair) => !firstDifference(reading, pair),
    measuresOf: (side, run) => measuresIn(reading[side](run), reading),
    slackOf: (measure) => (measure === LENGTH ? 0 : reading.slack),
  };
}
