// Results that are each right in spread must also go together as the solution's do: wins and losses add up to the
// games, and the winner has the higher roll.

import { cross, mean, sum } from "d3-array";
import { byMeasures, type Comparison, type Side } from "./comparison.ts";
import type { Counterpart } from "./counterparts.ts";
import type { Pairs } from "./pairs.ts";
import { type CaseRun, varies } from "./runs.ts";
import type { Finding } from "./verdict.ts";

/** One number for each run, such as a figure, or how often a word is said. */
export interface Quantity {
  of(side: Side, run: CaseRun): number;
  slack: number;
}

/** Below any figure. */
const LOWEST = -1e15;
export const APART = "It does not go with the other results as it does in the solution.";

export function quantityOf(counterpart: Counterpart): Quantity {
  const { slack } = counterpart;
  return { slack, of: (side, run) => mean(counterpart[side](run).items) ?? 0 };
}

/** The sums of a count with those before it that never change, in either program. */
export function addingUp(counts: readonly Counterpart[], pairs: Pairs): Promise<Finding> {
  const { comparison } = counts.at(-1) as Counterpart;
  const total = (some: readonly Counterpart[], side: Side, run: CaseRun): number =>
    sum(some, (each) => sum(each[side](run).items));
  const cases = pairs.glance(comparison).map((look) => look.pairs);
  const steady = counts
    .slice(0, -1)
    .map((_, start) => counts.slice(start))
    .filter((some) =>
      cases.every(
        (each) =>
          !varies(
            each,
            ({ ours, theirs }) => `${total(some, "ours", ours)} ${total(some, "theirs", theirs)}`,
          ),
      ),
    );
  const measuresOf = (side: Side, run: CaseRun): Map<string, number> =>
    new Map(
      steady.map((some) => [
        some.map(({ figure }) => figure.test.name).join(" plus "),
        total(some, side, run),
      ]),
    );
  return pairs.settle(byMeasures({ measuresOf, linesOf: comparison.linesOf, isSingle: true }));
}

/** Each of the others, in the runs in which one of some quantities is above its average. */
export async function goingWith(
  some: readonly Quantity[],
  others: readonly Quantity[],
  linesOf: Comparison["linesOf"],
  pairs: Pairs,
): Promise<Finding> {
  const { ours } = pairs.solution;
  const givens = some.map((one) => ({
    one,
    averages: new Map(
      [...ours].map(([given, runs]) => [given, mean(runs, (run) => one.of("ours", run)) ?? 0]),
    ),
  }));

  function measuresOf(side: Side, run: CaseRun): Map<string, number> {
    const values = others.map((other) => other.of(side, run));
    const areHigh = givens.map(({ one, averages }) => one.of(side, run) > (averages.get(run.given) ?? 0));
    return new Map(
      cross(areHigh, values, (isHigh, value) => (isHigh ? [value, -value] : [LOWEST, LOWEST]))
        .flat()
        .map((value, n) => [String(n), value]),
    );
  }
  const slackOf = (): number => sum(others, ({ slack }) => slack);
  return { ...(await pairs.settle(byMeasures({ measuresOf, linesOf, isSingle: true, slackOf }))), name: "" };
}
