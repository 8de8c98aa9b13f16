import { mean, range, sum } from "d3-array";
import { percent, rounded } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import type { Chart, Fact, Point, Report } from "../report.ts";
import type { DiceResult, DiceTheory } from "./schema.ts";
import { writeSizes } from "./sides.ts";

const MAX_BARS = 50;

function sumsChart({ dice, rolls }: DiceResult, { sums }: DiceTheory): Chart {
  const lowest = dice.length;
  const width = Math.ceil(sums.length / MAX_BARS);
  const counts = new Array<number>(Math.ceil(sums.length / width)).fill(0);
  for (const roll of rolls) {
    const bin = Math.floor((roll.sum - lowest) / width);
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  const items = counts.map((count, bin) => ({
    from: lowest + bin * width - 0.5,
    to: lowest + (bin + 1) * width - 0.5,
    value: (100 * count) / rolls.length,
  }));
  const points = range(0, sums.length, width).map(
    (start): Point => [
      lowest + start + (width - 1) / 2,
      100 * sum(sums.slice(start, start + width), ({ probability }) => probability),
    ],
  );
  return {
    kind: "chart",
    description: `The sums that were rolled, against the exact chance of each sum from ${lowest} to ${lowest + sums.length - 1}.`,
    x: { label: width > 1 ? `Sum of the dice, in groups of ${width}` : "Sum of the dice" },
    y: { label: "Share of rolls", suffix: "%" },
    bars: rolls.length > 0 ? { label: "Rolled", items } : undefined,
    lines: [{ label: "Exact", role: "theory", points }],
  };
}

export function diceReport(result: DiceResult, theory: DiceTheory): Report {
  const { dice, single, rolls } = result;
  const chance = theory.sums[single.sum - dice.length]?.probability ?? 0;
  const average = mean(rolls, (roll) => roll.sum);
  const averageFact: Fact =
    average === undefined
      ? { label: "Expected sum", value: rounded(theory.mean) }
      : { label: "Average sum", value: rounded(average), aside: `theory ${rounded(theory.mean)}` };
  const names = writeSizes(dice.map(({ sides }) => sides))
    .split(",")
    .map((name) => (name.includes("d") ? name : `d${name}`));
  return {
    summary: `${names.join(" + ")}, rolled once${rolls.length > 0 ? `, then ${counted(rolls.length, "more time")}` : ""}.`,
    facts: [
      { label: "First sum", value: String(single.sum), aside: `chance ${percent(chance)}` },
      averageFact,
      { label: "Spread", value: `±${rounded(theory.standardDeviation)}`, aside: "in theory" },
    ],
    dice: dice.map(({ sides }, index) => ({ sides, value: single.values[index] ?? 0 })),
    figure: sumsChart(result, theory),
    table: {
      columns: ["roll", ...dice.map((_, index) => `die${index + 1}`), "sum"],
      rows: rolls.map((roll, index) => [index + 1, ...roll.values, roll.sum]),
    },
  };
}
