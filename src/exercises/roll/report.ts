import { range } from "d3-array";
import { at } from "../../maths/at.ts";
import { grouped, percent, rounded } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import type { Bar, Cell, Chart, Fact, Line, Point, Report } from "../report.ts";
import { writeNotation } from "./notation.ts";
import type { RollTheory } from "./odds.ts";
import type { Summary } from "./result.ts";
import { faceOf, isKept, type Rolled } from "./rules.ts";
import { diceTerms, sidesOf, type Term } from "./terms.ts";

/** How many rolls each link adds to the run. */
export const MORE_ROLLS = { more1: 1, more100: 100, more10000: 10_000 } as const;
export type MoreLink = keyof typeof MORE_ROLLS;

const MAX_BARS = 50;
const MAX_DICE_SHOWN = 8;
/** A tail that is thinner than this share of the peak would be too flat to see. */
const VISIBLE = 1 / 500;

function totalsChart({ counts, min, max, total }: Summary, { totals }: RollTheory, times: number): Chart {
  const peak = Math.max(0, ...(totals ?? []).map(({ probability }) => probability));
  const visible = totals?.filter(({ probability }) => probability >= VISIBLE * peak) ?? [];
  const [low, high] = [Math.min(min, visible[0]?.total ?? min), Math.max(max, visible.at(-1)?.total ?? max)];
  const width = Math.ceil((high - low + 1) / MAX_BARS);
  const binned = <Row extends { total: number }>(
    rows: readonly Row[],
    shareOf: (row: Row) => number,
  ): number[] => {
    const bins = new Array<number>(Math.ceil((high - low + 1) / width)).fill(0);
    for (const row of rows) {
      const bin = Math.floor((row.total - low) / width);
      if (bin >= 0 && bin < bins.length) bins[bin] = at(bins, bin) + 100 * shareOf(row);
    }
    return bins;
  };
  const barsOf = (shares: readonly number[]): Bar[] =>
    shares.map((value, bin) => ({ from: low + bin * width - 0.5, to: low + (bin + 1) * width - 0.5, value }));
  const exact = totals && barsOf(binned(totals, ({ probability }) => probability));
  const axes = { kind: "chart", x: { label: width > 1 ? `Total, in groups of ${width}` : "Total" } } as const;
  // One roll as a bar would dwarf the chances, so it is marked among them.
  if (exact && times === 1) {
    const description = `The exact chance of each total from ${low} to ${high}, with this roll's ${total} marked.`;
    return {
      ...axes,
      description,
      y: { label: "Chance", suffix: "%" },
      bars: { label: "Exact", items: exact },
      lines: [],
      marker: { x: total, label: `Rolled ${grouped(total)}` },
    };
  }
  return {
    ...axes,
    description: `How often each total from ${low} to ${high} was rolled${exact ? ", against its exact chance" : ""}.`,
    y: { label: "Share of rolls", suffix: "%" },
    bars: { label: "Rolled", items: barsOf(binned(counts, ({ count }) => count / times)) },
    lines: exact
      ? [
          {
            label: "Exact",
            role: "theory",
            points: exact.map(({ from, to, value }) => [(from + to) / 2, value]),
          },
        ]
      : [],
  };
}

function runningChart({ running }: Summary, { mean, standardDeviation }: RollTheory, times: number): Chart {
  const afters = [...running.map(({ after }) => after), ...range(times + 1, 11)].filter(
    // Past its first bend the band is smooth, and far fewer points draw the same curve.
    (_, index, all) => index < 20 || index % 6 === 0 || index === all.length - 1,
  );
  const edge = (errors: number): Point[] =>
    afters.map((after) => [after, Number(mean) + (errors * Number(standardDeviation)) / Math.sqrt(after)]);
  const soFar: Line = {
    label: "Mean so far",
    role: "first",
    points: running.map((point) => [point.after, point.mean]),
  };
  return {
    kind: "chart",
    description: `The mean after each roll${mean === null ? "" : `, in a band of two standard errors that narrows about the exact mean of ${rounded(mean)}`}.`,
    x: { label: "Rolls", reaches: 10, isLogarithmic: times > 100 },
    y: { label: "Mean", floats: true },
    band: mean === null ? undefined : { label: "±2 std. errors", below: edge(-2), above: edge(2) },
    lines:
      mean === null
        ? [soFar]
        : [
            {
              label: "Exact",
              role: "theory",
              points: [
                [1, mean],
                [Math.max(times, 10), mean],
              ],
            },
            soFar,
          ],
  };
}

/** Every total that came up or has a listed chance. Both lists rise, so they are merged in one pass. */
function tableRows({ counts }: Summary, { totals }: RollTheory): Cell[][] {
  const rows: Cell[][] = [];
  for (let seen = 0, known = 0; ; ) {
    const [count, chance] = [counts[seen], totals?.[known]];
    if (!count && !chance) return rows;
    const total = Math.min(count?.total ?? Infinity, chance?.total ?? Infinity);
    const isSeen = count?.total === total;
    const isKnown = chance?.total === total;
    rows.push([
      total,
      isSeen ? count.count : 0,
      isKnown ? chance.probability : null,
      isKnown ? chance.atLeast : null,
    ]);
    seen += Number(isSeen);
    known += Number(isKnown);
  }
}

export function rollReport(
  terms: readonly Term[],
  first: Rolled,
  times: number,
  view: "totals" | "running",
  result: Summary,
  theory: RollTheory,
  mostTimes: number,
): Report<MoreLink> {
  const chance = theory.totals?.find(({ total }) => total === result.total);
  const dice = diceTerms(terms).flatMap((term, index) =>
    at(first.byTerm, index).map((die) => ({
      sides: sidesOf(term),
      value: faceOf(die),
      isSpent: !isKept(die),
    })),
  );
  const exactMean = theory.mean === null ? undefined : rounded(theory.mean, 3);
  const facts: Fact[] =
    times === 1
      ? [
          {
            label: "Total",
            value: grouped(result.total),
            aside: chance && `chance ${percent(chance.probability)}`,
          },
          ...(chance ? [{ label: "This or more", value: percent(chance.atLeast) }] : []),
          ...(exactMean ? [{ label: "Expected", value: exactMean }] : []),
        ]
      : [
          { label: "Mean", value: rounded(result.mean, 3), aside: exactMean && `theory ${exactMean}` },
          { label: "Lowest", value: grouped(result.min) },
          { label: "Highest", value: grouped(result.max) },
        ];

  return {
    summary: `${writeNotation(terms)}, rolled ${times === 1 ? "once" : counted(times, "time")}.`,
    facts,
    dice: times === 1 && dice.length <= MAX_DICE_SHOWN ? dice : undefined,
    graphic: (view === "running" ? runningChart : totalsChart)(result, theory, times),
    choices:
      view === "running"
        ? Object.entries(MORE_ROLLS).map(([link, more]) => ({
            link: link as MoreLink,
            label: `+${counted(more, "roll")}`,
            limit: `A run of these dice ends at ${counted(mostTimes, "roll")}.`,
          }))
        : undefined,
    grows: view === "running" ? "times" : undefined,
    table: {
      columns: ["total", "count", "probability", "atLeast"],
      rows: tableRows(result, theory),
    },
  };
}
