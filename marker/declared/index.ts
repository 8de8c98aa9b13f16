import { greatest, range, sum } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { type Marking, marksFor, type TestMark, verdictOfTests } from "../output/marks.ts";
import type { Program } from "../runner/program.ts";
import { byWords, type Columns, columnsIn } from "./columns.ts";
import type { Declaration } from "./declaration.ts";
import { Explainer } from "./explain.ts";
import { Fitter } from "./fit.ts";
import { runAll, type TypedRun } from "./runs.ts";
import { Verdicts } from "./verdicts.ts";

const MISLABELLED = "The right figures are there too, in other words. Do its labels say what they should?";

async function markInStyle<Rules>(
  declaration: Declaration<Rules>,
  program: Program,
  style: number,
): Promise<TestMark[]> {
  const setups = declaration.steps.flatMap(({ cases }) => cases.flatMap((each) => each.setups));
  const bySetup = await runAll(program, new Set(setups), style);
  const steps = declaration.steps.map((step) => {
    const observed = step.cases.map((each) => ({
      step,
      case: each,
      runs: each.setups.map((setup) => bySetup.get(setup) as TypedRun),
    }));
    return [step, observed] as const;
  });
  const runs = [...bySetup.values()];
  const bugs = declaration.bugs(at(runs, 0));
  const explainBy = (columns: ReadonlyMap<string, Columns>) => {
    const fitter = new Fitter(declaration.reference, columns);
    const explanation = new Explainer(fitter, declaration.variants, bugs).explain(steps);
    return { ...explanation, marks: () => new Verdicts(declaration, fitter, explanation).marks(bugs) };
  };

  const columns = columnsIn(declaration, runs);
  const marks = explainBy(columns).marks();
  if (verdictOfTests(marks) !== "pass") return marks;
  // The right figures may stand under the wrong labels, as when two are swapped.
  const labelled = explainBy(byWords(columns));
  if (labelled.model.bugs.length === 0 || labelled.troubles.length > 0) return marks;
  if (labelled.model.bugs.every(({ isPlain }) => isPlain)) return labelled.marks();
  return labelled
    .marks()
    .map((mark) =>
      mark.verdict === "fail"
        ? { ...mark, verdict: "unmarked", cause: "other-words", hint: MISLABELLED }
        : mark,
    );
}

export function markingOf<Rules>(declaration: Declaration<Rules>): Marking {
  const { name, cue, tests, styles = 1 } = declaration;
  return {
    name,
    cue,
    tests,
    async mark(program) {
      const attempts: TestMark[][] = [];
      for (const style of range(styles)) {
        const marks = await marksFor(tests, () => markInStyle(declaration, program, style));
        attempts.push(marks);
        // A program that passes its first test has understood what was typed.
        if (at(marks, 0).verdict === "pass" || program.hasTimedOut()) break;
      }
      return greatest(attempts, (marks) => sum(marks, ({ points }) => points)) ?? [];
    },
  };
}
