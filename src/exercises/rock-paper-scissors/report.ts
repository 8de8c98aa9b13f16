import { range } from "d3-array";
import { dollars, grouped, percent } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import type { Chart, Fact, Point, Report } from "../report.ts";
import type { MatchResult, MatchTheory } from "./schema.ts";

/** Below this many games the bell is only a loose fit to the few totals that can occur. */
const GAMES_FOR_A_BELL = 30;

function bellCurve({ total, games }: MatchResult, { mean, standardDeviation, zScore }: MatchTheory): Chart {
  const reach = Math.max(3.6, Math.abs(zScore ?? 0) + 0.4);
  const bell = range(-36, 37).map((step): Point => {
    const z = (step / 36) * reach;
    return [mean + z * standardDeviation, 100 * Math.exp(-(z ** 2) / 2)];
  });
  const spike: Point[] = [
    [total - 2, 0],
    [total, 0],
    [total, 100],
    [total, 0],
    [total + 2, 0],
  ];
  return {
    kind: "chart",
    description: `The total of ${dollars(total)}, marked on the bell curve of the totals that chance gives.`,
    x: { label: "Total reward", prefix: "$" },
    y: { label: "Chance, relative to peak", suffix: "%" },
    lines: [
      {
        label:
          zScore === null
            ? "Certain"
            : games < GAMES_FOR_A_BELL
              ? "Bell curve, a rough guide for so few games"
              : "Bell curve",
        role: "area",
        points: zScore === null ? spike : bell,
      },
    ],
    marker: { x: total, label: `This run: ${dollars(total)}` },
  };
}

export function matchReport(result: MatchResult, theory: MatchTheory): Report {
  const { games, wins, ties, losses, total, stretches } = result;
  const share = (label: string, count: number): Fact => ({
    label,
    value: grouped(count),
    aside: percent(count / games),
  });
  const money = (amount: number): string => dollars(Number.isInteger(amount) ? amount : amount.toFixed(2));
  return {
    summary: `${counted(games, "game")} against a computer that plays at random. Theory expects ${money(theory.mean)}, give or take ${money(theory.standardDeviation)}.`,
    facts: [
      { label: "Total", value: dollars(total) },
      share("Wins", wins),
      share("Ties", ties),
      share("Losses", losses),
    ],
    figure: bellCurve(result, theory),
    table: {
      columns: ["move", "from", "to", "wins", "ties", "losses", "total"],
      rows: stretches.map((row) => [row.move, row.from, row.to, row.wins, row.ties, row.losses, row.total]),
    },
  };
}
