import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { max } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { quoted } from "../../src/text/excerpt.ts";
import { listed } from "../../src/text/words.ts";
import type { Student } from "../downloads/students.ts";
import type { Marked } from "../mark.ts";
import type { Marking } from "../output/marks.ts";
import { asFeedback, asNotes, REPORTS } from "../reports.ts";
import { WrongCall } from "../wrong-call.ts";
import { openGradebook } from "./gradebook.ts";
import { checkOutput, feedbackNames, forExcel, writeWhole } from "./outputs.ts";
import { resultOf } from "./results.ts";

export const DELIVERY_OPTIONS = {
  format: { type: "string" },
  gradebook: { type: "string" },
  column: { type: "string" },
  "out-of": { type: "string" },
  out: { type: "string" },
  feedback: { type: "string" },
} as const;

type Options = Partial<Record<keyof typeof DELIVERY_OPTIONS, string>>;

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
  const points = /^\d{1,6}(?:[.,]\d\d?)?$/.test(text) ? Number(text.replace(",", ".")) : 0;
  if (points === 0)
    throw new WrongCall(`--out-of is a number of points, such as 10 or 2.5, not ${quoted(text)}.`);
  return points;
}

/**
 * Finds every fault in the options and the sheet before anyone is marked. The function that it gives writes the
 * marks, one for each student in order, wherever they were asked for. No file of the `inputs` is ever written.
 */
export async function prepareDelivery(
  options: Options,
  students: readonly Student[],
  inputs: readonly string[],
): Promise<(marking: Marking, marked: readonly Marked[]) => void> {
  const { out, feedback } = options;
  const empty = Object.keys(DELIVERY_OPTIONS).find((name) => options[name as keyof Options] === "");
  if (empty) throw new WrongCall(`--${empty} is empty.`);
  const report = chooseReport(options, students.length);
  const gradebook = options.gradebook
    ? await openGradebook(options.gradebook, options.column, students)
    : undefined;
  const askedOutOf = readOutOf(options["out-of"]) ?? gradebook?.maximum();
  if (out) checkOutput(out, inputs);
  if (feedback && !existsSync(feedback)) mkdirSync(feedback, { recursive: true });
  const feedbackPaths = feedback ? feedbackNames(students).map((name) => join(feedback, name)) : [];
  for (const path of feedbackPaths) checkOutput(path, inputs);

  return (marking, marked) => {
    // Some submissions take more tests than others, and a column has one scale.
    const outOf = askedOutOf ?? (gradebook && max(marked, ({ of }) => of));
    const results = marked.map((each, index) => resultOf(each, at(students, index), outOf));
    const filled = gradebook?.fill(results);
    const content = filled?.sheet ?? report(marking, results);
    const isSheet = filled !== undefined || report === REPORTS.csv;
    if (out) writeWhole(out, isSheet ? forExcel(content) : content);
    else process.stdout.write(content);
    if (filled) console.error(`The marks are out of ${outOf}.`);
    if (isSheet || out) process.stderr.write(asNotes(results, filled?.notes ?? {}));
    for (const [index, path] of feedbackPaths.entries())
      writeWhole(path, asFeedback(marking.name, at(results, index)));
  };
}
