import { at } from "../../maths/at.ts";
import { describeDie } from "../../random/die.ts";
import { grouped, twoDecimals } from "../../text/numbers.ts";
import { capitalized, counted } from "../../text/words.ts";
import { diceTranscript } from "../dice/index.ts";
import type { Chart, Report } from "../report.ts";
import { BINS, type Hunt } from "./hunt.ts";
import type { YahtzeeResult, YahtzeeTheory } from "./result.ts";
import { diceInWords, isYahtzee, nounsOf, variantInWords } from "./variant.ts";

/** A run that has less than this share of its rolls so far still to come spares too little by pausing. */
const LAST_STRETCH = 0.1;

/** Halves go up, as in Java's "%.2f". `toFixed` would send some down, and one 1,000-trial run in ten ends on one. */
export function averageWait(rolls: number, found: number): string {
  return twoDecimals(Math.floor((200 * rolls + found) / (2 * found)));
}

export function yahtzeeTranscript(
  { variant, trials }: Hunt,
  tester: readonly number[] | null,
  result: YahtzeeResult,
): string[] {
  const { done, dice, found, rolls, min, max } = result;
  const [, matches] = nounsOf(variant);
  const sought = isYahtzee(variant) ? matches : `${matches} of ${variantInWords(variant)}`;
  return [
    ...(tester && result.tester ? diceTranscript(tester, result.tester) : []),
    `Creating ${diceInWords(variant)}.`,
    ...dice.map((value) => describeDie(variant.sides, value)),
    `Rolling until I find ${trials} ${sought}. Counting the number of rolls it takes to get each one.`,
    ...(done
      ? [
          `Found ${found} ${matches}. Max rolls to find one: ${max} min rolls: ${min} avg rolls: ${averageWait(rolls, found)}`,
        ]
      : []),
  ];
}

function waitsChart({ variant, tally, binWidth }: Hunt, { expectedCounts }: YahtzeeTheory): Chart {
  // A bar that holds a single wait stands over that wait's number.
  const edge = (bin: number): number => bin * binWidth + (binWidth === 1 ? 0.5 : 0);
  const items = tally.bins.map((value, bin) => ({ from: edge(bin), to: edge(bin + 1), value }));
  return {
    kind: "chart",
    description: `A histogram of the waits in steps of ${counted(binWidth, "roll")}, under the falling curve that theory predicts.`,
    x: { label: `Rolls to get one (last bar: over ${grouped((BINS - 1) * binWidth)})` },
    y: { label: capitalized(nounsOf(variant)[1]) },
    bars: { label: "Found", items },
    lines: [
      {
        label: "Theory",
        role: "theory",
        points: expectedCounts.map((count, bin) => [edge(bin + 0.5), count]),
      },
    ],
  };
}

export function yahtzeeReport(
  hunt: Hunt,
  result: YahtzeeResult,
  theory: YahtzeeTheory,
  pauses: boolean,
): Report {
  const { variant, tally, trials } = hunt;
  const { found, waited, min, max } = tally;
  const matches = counted(found, ...nounsOf(variant));
  const isNearlyDone = (trials - found) * theory.mean < LAST_STRETCH * result.rolls;
  const soFar = result.done ? undefined : "so far";
  const ifAny = (figure: () => number | string): string => (found > 0 ? grouped(figure()) : "–");
  return {
    summary: `${result.done ? "" : "So far, "}${matches} in ${counted(result.rolls, "roll")} of ${diceInWords(variant)}.`,
    facts: [
      {
        label: "Average wait",
        value: ifAny(() => averageWait(waited, found)),
        aside: soFar ?? `theory ${grouped(theory.mean)}`,
      },
      { label: "Shortest", value: ifAny(() => min), aside: soFar ?? (min === 1 ? "roll" : "rolls") },
      { label: "Longest", value: ifAny(() => max), aside: soFar ?? (max === 1 ? "roll" : "rolls") },
    ],
    graphic: waitsChart(hunt, theory),
    progress: result.done ? undefined : { done: found, of: trials, pauses: pauses && !isNearlyDone },
    table: {
      columns: ["from", "to", "count", "expected"],
      rows: result.histogram.map(({ from, to, count }, bin) => [
        from,
        to,
        count,
        Number(at(theory.expectedCounts, bin).toFixed(3)),
      ]),
    },
  };
}
