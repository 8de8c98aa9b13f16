// Whether the reference, with some bugs, prints what a program printed.

import { at } from "../../src/maths/at.ts";
import { agrees, type Column, type Columns, valueIn } from "./columns.ts";
import type { Case, Due, KnownBug, Step } from "./declaration.ts";
import type { TypedRun } from "./runs.ts";

/** One case of one step, as a program ran it. */
export interface Observed<Rules> {
  step: Step<Rules>;
  case: Case<Rules>;
  runs: TypedRun[];
}

/** One way that a program may work, right or wrong. */
export interface Model<Rules> {
  variant: Partial<Rules>;
  bugs: readonly KnownBug<Rules>[];
}

export class Fitter<Rules> {
  constructor(
    private readonly reference: Rules,
    readonly columns: ReadonlyMap<string, Columns>,
  ) {}

  columnsOf(figure: string): Columns {
    return this.columns.get(figure) as Columns;
  }

  /** A run that was cut off shows only that. */
  duesOf(
    { variant, bugs }: Model<Rules>,
    { step, case: { expect }, runs }: Observed<Rules>,
  ): [string, Due][] {
    const rules = Object.assign({}, this.reference, variant, ...bugs.map((bug) => bug.rules));
    const expected = expect(rules, at(runs, 0));
    const hasEnded = runs.every(({ ending }) => ending === "finished");
    return ["draws", ...step.figures].flatMap((figure): [string, Due][] => {
      const due = expected[figure];
      return due && (hasEnded || figure === "ends") ? [[figure, due]] : [];
    });
  }

  dueOf(model: Model<Rules>, observed: Observed<Rules>, figure: string): Due | undefined {
    return new Map(this.duesOf(model, observed)).get(figure);
  }

  /** For each figure, the columns that agree throughout. Null as soon as one has none. */
  fit(
    model: Model<Rules>,
    observed: readonly Observed<Rules>[],
    among?: ReadonlyMap<string, readonly Column[]>,
    only?: string,
  ): Map<string, readonly Column[]> | null {
    const left = new Map(among);
    for (const each of observed) {
      for (const [figure, due] of this.duesOf(model, each)) {
        if (only && figure !== only) continue;
        const columns = left.get(figure) ?? this.columnsOf(figure).all;
        const agreeing = columns.filter((column) => agrees(valueIn(column, each.runs), due, column.step));
        if (agreeing.length === 0) return null;
        left.set(figure, agreeing);
      }
    }
    return left;
  }

  /**
   * Whether a model's newest bug shows in what is printed, and under the figure's own words where those are sure or
   * have been right so far. Otherwise a bug after which nothing need be printed would explain any output, and some
   * other figure many a bug.
   */
  isWitnessed(
    model: Model<Rules>,
    observed: readonly Observed<Rules>[],
    fitted: readonly Observed<Rules>[],
  ): boolean {
    const all = [...observed, ...fitted];
    /** For each case in which the column prints the figure, whether it is what was due. */
    const agreements = (
      figure: string,
      column: Column,
      among: readonly Observed<Rules>[],
      by: Model<Rules> = model,
    ): boolean[] =>
      among.flatMap((each) => {
        const [value, due] = [valueIn(column, each.runs), this.dueOf(by, each, figure)];
        return value === undefined || !due ? [] : agrees(value, due, column.step);
      });
    const columns = [...(this.fit(model, all) ?? [])].filter(([figure]) => figure !== "draws");
    const isDenied = columns.some(([figure]) => {
      const { named } = this.columnsOf(figure);
      const soFar = agreements(figure, named, fitted, { ...model, bugs: model.bugs.slice(0, -1) });
      const isTrusted = named.isSure || (soFar.length > 1 && !soFar.includes(false));
      return isTrusted && agreements(figure, named, all).includes(false);
    });
    const isSeen = ([figure, agreeing]: (typeof columns)[number]): boolean =>
      agreeing.some((column) => agreements(figure, column, observed).length >= Math.min(2, observed.length));
    return !isDenied && columns.some(isSeen);
  }
}
