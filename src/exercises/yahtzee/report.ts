import { grouped } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import type { Chart, Report } from "../report.ts";
import { BIN_WIDTH, BINS, type Hunt } from "./hunt.ts";
import type { YahtzeeResult, YahtzeeTheory } from "./schema.ts";
import { averageWait } from "./transcript.ts";

function waitsChart({ histogram }: YahtzeeResult, { expectedCounts }: YahtzeeTheory): Chart {
  const items = histogram.map(({ from, count }) => ({
    from: from - 1,
    to: from - 1 + BIN_WIDTH,
    value: count,
  }));
  return {
    kind: "chart",
    description: `A histogram of the waits in steps of ${BIN_WIDTH} rolls, under the falling curve that theory predicts.`,
    x: { label: `Rolls to get one (last bar: over ${grouped((BINS - 1) * BIN_WIDTH)})` },
    y: { label: "Yahtzees" },
    bars: { label: "Found", items },
    lines: [
      {
        label: "Theory",
        role: "theory",
        points: expectedCounts.map((count, bin) => [(bin + 0.5) * BIN_WIDTH, count]),
      },
    ],
  };
}

export function yahtzeeReport({ tally, trials }: Hunt, result: YahtzeeResult, theory: YahtzeeTheory): Report {
  const { found, waited, min, max } = tally;
  const soFar = result.done ? undefined : "so far";
  const ifAny = (figure: () => number | string): string => (found > 0 ? grouped(figure()) : "–");
  return {
    summary: `${result.done ? "" : "So far, "}${counted(found, "Yahtzee")} in ${counted(result.rolls, "roll")} of five dice.`,
    facts: [
      {
        label: "Average wait",
        value: ifAny(() => averageWait(waited, found)),
        aside: soFar ?? `theory ${grouped(theory.mean)}`,
      },
      { label: "Shortest", value: ifAny(() => min), aside: soFar ?? (min === 1 ? "roll" : "rolls") },
      { label: "Longest", value: ifAny(() => max), aside: soFar ?? (max === 1 ? "roll" : "rolls") },
    ],
    figure: waitsChart(result, theory),
    progress: result.done ? undefined : { done: found, of: trials },
    table: {
      columns: ["from", "to", "count", "expected"],
      rows: result.histogram.map(({ from, to, count }, bin) => [
        from,
        to,
        count,
        Number(theory.expectedCounts[bin]?.toFixed(3)),
      ]),
    },
  };
}
