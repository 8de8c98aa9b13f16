import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { max } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { quoted } from "../../src/text/excerpt.ts";
import { listed } from "../../src/text/words.ts";
import type { Student } from "../downloads/students.ts";
import type { Marked } from "../mark.ts";
import type { Marking } from "../output/marks.ts";
import { asFeedback, asNotes, asSummary, REPORTS } from "../reports.ts";
import { WrongCall } from "../wrong-call.ts";
import { openGradebook } from "./gradebook.ts";
import { checkOutput, feedbackNames, writeAll } from "./outputs.ts";
import { type Note, type Result, resultOf, totalOf } from "./results.ts";
import { readRubric, weighed } from "./rubric.ts";
import { readTeachersMarks } from "./teachers-marks.ts";
import { readPoints } from "./typed.ts";

/** Excel reads UTF-8 only after one. */
const BOM = "\ufeff";

export const DELIVERY_OPTIONS = {
  points: { type: "string", multiple: true },
  marks: { type: "string" },
  format: { type: "string" },
  gradebook: { type: "string" },
  column: { type: "string" },
  "out-of": { type: "string" },
  out: { type: "string" },
  feedback: { type: "string" },
} as const;

type Options = Partial<Record<Exclude<keyof typeof DELIVERY_OPTIONS, "points">, string>> & {
  points?: string[];
};

/** Takes the marker's marks, one for each student in order, and writes the results wherever they were asked for. */
type Deliver = (marked: readonly Marked[]) => Promise<Result[]>;

function chooseReport({ format, gradebook, column }: Options, students: number): (typeof REPORTS)[string] {
  if (gradebook !== undefined && format !== undefined)
    throw new WrongCall("--gradebook gives its sheet in place of a --format. Leave one out.");
  if (gradebook === undefined && column !== undefined) throw new WrongCall("--column needs --gradebook.");
  const asked = format ?? "text";
  const report = Object.entries(REPORTS).find(([name]) => name === asked.toLowerCase())?.[1];
  if (!report)
    throw new WrongCall(`--format is ${listed(Object.keys(REPORTS), "or")}, not ${quoted(asked)}.`);
  if (report === REPORTS.gradescope && students > 1)
    throw new WrongCall("--format gradescope takes one submission.");
  return report;
}

function readOutOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const points = readPoints(text);
  if (!points) throw new WrongCall(`--out-of is a number of points, such as 10 or 2.5, not ${quoted(text)}.`);
  return points;
}

/**
 * Finds the faults in the options and their files before anyone is marked: first those that need no tests, and then,
 * given the marking, the rest. No file of the `inputs` is ever written.
 */
export function prepareDelivery(
  options: Options,
  downloaded: readonly Student[],
  inputs: readonly string[],
): (marking: Marking) => Deliver {
  const { out, feedback } = options;
  const empty = Object.keys(DELIVERY_OPTIONS).find((name) => options[name as keyof Options] === "");
  if (empty) throw new WrongCall(`--${empty} is empty.`);
  const report = chooseReport(options, downloaded.length);
  const gradebook = options.gradebook
    ? openGradebook(options.gradebook, options.column, downloaded)
    : undefined;
  const students = gradebook?.students ?? downloaded;
  const askedOutOf = readOutOf(options["out-of"]) ?? gradebook?.maximum();
  if (out) checkOutput(out, inputs);
  if (feedback) mkdirSync(feedback, { recursive: true });
  const feedbackPaths = feedback ? feedbackNames(students).map((name) => join(feedback, name)) : [];
  for (const path of feedbackPaths) checkOutput(path, inputs);

  async function write(marking: Marking, results: readonly Result[], more: readonly Note[]): Promise<void> {
    const filled = gradebook?.fill(results);
    const bom = out && report === REPORTS.csv ? BOM : "";
    const { notes, fault } = await writeAll([
      { path: out, content: filled?.sheet ?? Buffer.from(bom + report(marking, results)) },
      ...feedbackPaths.map((path, index) => ({
        path,
        content: Buffer.from(asFeedback(marking.name, at(results, index))),
      })),
    ]);
    if (filled) console.error(`The marks are out of ${at(results, 0).of}.`);
    const isReportUnseen = filled || out || report === REPORTS.csv;
    if (isReportUnseen) process.stderr.write(asSummary(results));
    process.stderr.write(asNotes([...more, ...(filled?.notes ?? []), ...notes]));
    if (fault) throw new WrongCall(fault);
  }

  return (marking) => {
    const rubric = readRubric(options.points ?? [], marking);
    const settle = options.marks
      ? readTeachersMarks(options.marks, { marking, rubric, students, outOf: askedOutOf })
      : undefined;
    return async (marked) => {
      const notes: Note[] = [];
      const settled = marked.map(({ tests }, index) =>
        weighed(settle?.(index, tests, notes) ?? tests, rubric),
      );
      // Some submissions take more tests than others, and a column has one scale.
      const outOf = askedOutOf ?? (gradebook && max(settled, totalOf));
      const results = settled.map((tests, index) =>
        resultOf({ ...at(marked, index), tests }, at(students, index), outOf),
      );
      await write({ ...marking, tests: weighed(marking.tests, rubric) }, results, notes);
      return results;
    };
  };
}
