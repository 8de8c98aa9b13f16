// Turns an explanation into marks. This is the one place that decides whether a built-in marking may accuse.

import { greatest } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { rounded } from "../../src/text/numbers.ts";
import { listed } from "../../src/text/words.ts";
import { markOf, type Test, type TestMark, type Words } from "../output/marks.ts";
import { quoteAt } from "../output/places.ts";
import { Stop } from "../runner/stop.ts";
import { agrees, type Column, OF_THE_RUN, timesPrinted, valueIn } from "./columns.ts";
import type { Declaration, Due, Figure, KnownBug } from "./declaration.ts";
import type { Explanation, Trouble } from "./explain.ts";
import type { Fitter, Model, Observed } from "./fit.ts";
import { exampleOf } from "./runs.ts";

/** A figure of one case that is not what was due. */
interface Difference<Rules> {
  observed: Observed<Rules>;
  figure: string;
  column: Column;
}

const MAX_VALUES_SAID = 4;
const NARROW = 0.03;

function describeRange([low, high]: Due["ranges"][number]): string {
  if (high - low < NARROW) return rounded((low + high) / 2);
  return high === Infinity ? `at least ${rounded(low)}` : `between ${rounded(low)} and ${rounded(high)}`;
}

/** Of many values, the first is the one that was meant. */
function describe({ ranges }: Due): string {
  const texts = [...new Set(ranges.map(describeRange))];
  return texts.length > MAX_VALUES_SAID ? at(texts, 0) : listed(texts, "or");
}

export class Verdicts<Rules> {
  /** Where a figure was found, or else where the program's words put it. */
  private readonly columnOf: (figure: string) => Column;

  constructor(
    private readonly declaration: Declaration<Rules>,
    private readonly fitter: Fitter<Rules>,
    private readonly explanation: Explanation<Rules>,
  ) {
    const found = fitter.fit(explanation.model, explanation.fitted);
    this.columnOf = (figure) => {
      const { named } = fitter.columnsOf(figure);
      const agreeing = found?.get(figure) ?? [];
      return agreeing.includes(named) && timesPrinted(named) > 0
        ? named
        : (greatest(agreeing, timesPrinted) ?? named);
    };
  }

  private differences(
    model: Model<Rules>,
    all: readonly Observed<Rules>[],
    columnOf: (figure: string) => Column,
  ): Difference<Rules>[] {
    return all.flatMap((observed) =>
      this.fitter.duesOf(model, observed).flatMap(([figure, due]) => {
        const column = columnOf(figure);
        return agrees(valueIn(column, observed.runs), due, column.step) ? [] : [{ observed, figure, column }];
      }),
    );
  }

  /** What a correct program would have printed. */
  private dueFor({ observed, figure }: Difference<Rules>): Due | undefined {
    return this.fitter.dueOf({ ...this.explanation.model, bugs: [] }, observed, figure);
  }

  private wordsFor(difference: Difference<Rules>): Words {
    const { observed, figure, column } = difference;
    const [{ story }, { runs }] = [observed.case, observed];
    const { say } = this.declaration.figures[figure] ?? (OF_THE_RUN[figure] as Figure);
    const due = this.dueFor(difference);
    const value = valueIn(column, runs);
    const ofSeveral = `Yours come to ${rounded(value ?? 0, 3)}.`;
    const absent = `We could not find that in its output, which ends ${quoteAt(undefined, at(runs, 0))}.`;
    return {
      expected: due && `${typeof story === "string" ? story : story(at(runs, 0))}, ${say(describe(due))}.`,
      got: value === undefined ? absent : runs.length > 1 ? ofSeveral : column.quote(at(runs, 0)),
      example: exampleOf(at(runs, 0), due && runs.length === 1 ? say(describe(due)) : ""),
    };
  }

  /** Whether the program's own words give the figure that a correct program prints. */
  private isVouchedFor(difference: Difference<Rules>): boolean {
    const { named } = this.fitter.columnsOf(difference.figure);
    const [value, due] = [valueIn(named, difference.observed.runs), this.dueFor(difference)];
    return !due || (value !== undefined && agrees(value, due, named.step));
  }

  /** Whether the run prints the very number that was due, and its words leave a doubt. */
  private mayBeElsewhere(difference: Difference<Rules>): boolean {
    const { named, all } = this.fitter.columnsOf(difference.figure);
    const ranges = this.dueFor(difference)?.ranges.filter(([low, high]) => high - low < NARROW) ?? [];
    return (
      !named.isSure &&
      !this.declaration.figures[difference.figure]?.isMessage &&
      all.some((column) => agrees(valueIn(column, difference.observed.runs), { ranges }))
    );
  }

  private markBug(bug: KnownBug<Rules>): TestMark {
    const { model, fitted } = this.explanation;
    const without = { ...model, bugs: model.bugs.filter((other) => other !== bug) };
    const all = this.differences(without, fitted, this.columnOf);
    // Almost any number fits a range with no end, so there only the program's words can say that it is the figure.
    const isIdentified = ({ figure, column }: Difference<Rules>): boolean =>
      column === this.fitter.columnsOf(figure).named ||
      fitted.every(
        (each) => this.fitter.dueOf(model, each, figure)?.ranges.flat().every(Number.isFinite) ?? true,
      );
    const damning = all.filter((each) => isIdentified(each) && !this.isVouchedFor(each));
    const isEasyToFollow = ({ figure, observed, column }: Difference<Rules>): boolean =>
      figure !== "draws" && observed.runs.length === 1 && valueIn(column, observed.runs) !== undefined;
    const shown = damning.find(isEasyToFollow) ?? damning[0] ?? all[0];
    const verdict = damning.length > 0 && !bug.isDebatable ? "fail" : "unmarked";
    return markOf(bug.test, verdict, { ...(shown && this.wordsFor(shown)), hint: bug.hint });
  }

  /** With no known bug to go by, a figure is wrong only if we know where it stands, and the right one is nowhere. */
  private markTrouble(test: Test, { step, observed, isBlocked }: Trouble<Rules>): TestMark {
    const { model, fitted } = this.explanation;
    const columnOf = (figure: string): Column => {
      const { named } = this.fitter.columnsOf(figure);
      return timesPrinted(named) > 0 ? named : this.columnOf(figure);
    };
    const differences = this.differences(model, observed, columnOf).filter(
      ({ figure }) => !this.fitter.fit(model, [...observed, ...fitted], undefined, figure),
    );
    const isUnseen = ({ figure, column }: Difference<Rules>): boolean =>
      figure in OF_THE_RUN || timesPrinted(column) === 0;
    const damning = differences.find((each) => {
      const { runs } = each.observed;
      return (
        valueIn(each.column, runs) !== undefined &&
        !this.mayBeElsewhere(each) &&
        !this.isVouchedFor(each) &&
        !runs.some((run) => step.isOpen?.(run))
      );
    });
    const unseen = differences.find(isUnseen);
    if (damning && !unseen && !isBlocked && test === step.tests[0])
      return markOf(test, "fail", { ...this.wordsFor(damning), hint: step.hint });
    const shown = unseen ?? differences[0];
    if (isBlocked)
      return markOf(test, "unmarked", { got: "It cannot be judged until another test is settled." });
    if (!shown) return markOf(test, "unmarked", { got: "Its runs gave nothing to judge this by." });
    const hint = unseen ? null : `It may be right in a way that we cannot follow. ${step.hint}`;
    return markOf(test, "unmarked", {
      ...this.wordsFor(shown),
      hint,
      cause: unseen ? "not-found" : "unsure",
    });
  }

  /** @param bugs all that are known */
  marks(bugs: readonly KnownBug<Rules>[]): TestMark[] {
    const { model, fitted, troubles } = this.explanation;
    const isShown = Object.keys(this.declaration.figures).some(
      (figure) => timesPrinted(this.columnOf(figure)) > 1,
    );
    const [run] = troubles[0]?.observed[0]?.runs ?? [];
    if (run && !isShown && model.bugs.length === 0)
      throw new Stop(
        "not-found",
        `We could not find its results in its output, which ends ${quoteAt(undefined, run)}.`,
      );
    return this.declaration.tests.map((test) => {
      const bug = model.bugs.find((each) => each.test === test);
      if (bug) return this.markBug(bug);
      const trouble = troubles.find(({ step }) => step.tests.includes(test));
      if (trouble) return this.markTrouble(test, trouble);
      const typical = model.bugs.length > 0 && bugs.find((each) => each.test === test);
      const isHidden =
        typical &&
        this.differences({ ...model, bugs: [...model.bugs, typical] }, fitted, this.columnOf).length === 0;
      return isHidden ? markOf(test, "unmarked", { got: "Another fault hides this." }) : markOf(test, "pass");
    });
  }
}
