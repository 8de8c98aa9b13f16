import { group, groups, sort } from "d3-array";
import type { Cell } from "../src/exercises/report.ts";
import { writeCsv } from "../src/formats/csv.ts";
import { at } from "../src/maths/at.ts";
import { UNPRINTABLE } from "../src/text/excerpt.ts";
import { counted, listed } from "../src/text/words.ts";
import { isComplete, labelOf, type Result } from "./gradebook/results.ts";
import type { Marking, MarkVerdict, TestMark } from "./output/marks.ts";

const MAX_FILES_NAMED = 5;
const INCOMPLETE = "This total is incomplete: a person must look at the tests that are not marked.";

/** A student's text cannot move the cursor, change the colours or start a line of its own. */
export function inert(text: string): string {
  return text.replace(new RegExp(UNPRINTABLE, "gu"), "\uFFFD");
}

function explanationOf({ expected, got, hint }: TestMark): string {
  return [expected, got, hint].filter(Boolean).join(" ");
}

/** The tests that did not pass, with those that one cause stopped said once. */
function faultsIn({ tests }: Result): { title: string; verdict: MarkVerdict; explanation: string }[] {
  const causes = group(
    tests.filter(({ verdict }) => verdict !== "pass"),
    explanationOf,
  );
  return [...causes].map(([explanation, same]) => ({
    title: same.length > 1 ? counted(same.length, "test") : at(same, 0).name,
    verdict: at(same, 0).verdict,
    explanation,
  }));
}

/** What is said of the tests that passed. */
function remarksIn({ tests }: Result): string[] {
  return [...new Set(tests.filter(({ verdict }) => verdict === "pass").map(explanationOf))].filter(Boolean);
}

function setAsideIn({ setAside }: Result): string[] {
  if (setAside.length === 0) return [];
  const more = setAside.length - MAX_FILES_NAMED;
  return [
    `Set aside: ${listed([...setAside.slice(0, MAX_FILES_NAMED), ...(more > 0 ? [`${more} more`] : [])])}.`,
  ];
}

function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${inert(line)}\n`).join("");
}

/** One student's result, with nothing of anyone else's. */
function linesOf(result: Result, label: string): string[] {
  return [
    `${label}: ${result.verdict}, ${result.points} of ${result.of}${result.late ? ", late" : ""}`,
    ...faultsIn(result).flatMap(({ title, verdict, explanation }) => [
      `  ${verdict}: ${title}`,
      `    ${explanation}`,
    ]),
    ...[...remarksIn(result), ...setAsideIn(result)].map((sentence) => `  ${sentence}`),
  ];
}

function whatIsCompared({ name, tests, isFromSolution }: Marking): string[] {
  if (!isFromSolution) return [];
  return [`Compared with ${name}, for a point each:`, ...tests.map((test) => `  ${test.name}`), ""];
}

/** Those who fail the same tests with the same hints, the largest group first. */
function whoFailsAlike(
  marking: Marking,
  results: readonly Result[],
  nameOf: (result: Result) => string,
): string[] {
  const faultOf = ({ tests }: Result): string => {
    const failed = tests.filter(({ verdict }) => verdict === "fail");
    // A program that did not run has no hint, and its first words say why.
    const isStopped = failed.length === tests.length && new Set(failed.map(explanationOf)).size === 1;
    if (isStopped && !failed[0]?.hint) return `${failed[0]?.got?.split(/[:.]/)[0]}.`;
    return failed.map(({ name, hint }) => `${name}${hint ? `: ${hint}` : "."}`).join(" ");
  };
  const failing = results.filter(({ verdict }) => verdict === "fail");
  const alike = sort(groups(failing, faultOf), ([, same]) => -same.length);
  const largest = alike[0]?.[1].length ?? 0;
  if (largest === 0) return [];
  const standard = marking.isFromSolution ? "what the solution does" : "ours; if so, mark it with --like";
  const warning = `Most of the class fails alike. The assignment that they were set may differ from ${standard}.`;
  return [
    "",
    "Failing alike:",
    ...alike.flatMap(([fault, same]) => [`  ${same.length}: ${fault}`, `    ${same.map(nameOf).join(", ")}`]),
    ...(largest > 1 && 2 * largest > results.length ? ["", warning] : []),
  ];
}

function asText(marking: Marking, results: readonly Result[]): string {
  const namesakes = group(results, ({ name }) => name);
  const nameOf = (result: Result): string =>
    namesakes.get(result.name)?.length === 1 ? result.name : labelOf(result);
  const lines = results.flatMap((result) => linesOf(result, nameOf(result)));
  const tally = (["pass", "fail", "unmarked"] as const).map(
    (verdict) => `${results.filter((result) => result.verdict === verdict).length} ${verdict}`,
  );
  const summary =
    results.length > 1 ? ["", tally.join(", "), ...whoFailsAlike(marking, results, nameOf)] : [];
  return textOf([...whatIsCompared(marking), ...lines, ...summary]);
}

function asCsv(_marking: Marking, results: readonly Result[]): string {
  const names = [...new Set(results.flatMap(({ tests }) => tests.map(({ name }) => name)))];
  const rows = results.map((result): Cell[] => {
    // An unmarked test and its total are left blank for a person to fill in, where a number would pass for a mark.
    const points = names.map(
      (name) =>
        result.tests.find((test) => test.name === name && test.verdict !== "unmarked")?.points ?? null,
    );
    const comment = [
      ...faultsIn(result).map(({ explanation }) => explanation),
      ...remarksIn(result),
      ...setAsideIn(result),
    ];
    return [
      inert(result.name),
      result.language,
      result.verdict,
      isComplete(result) ? result.points : null,
      result.of,
      ...points,
      inert(comment.join(" ")),
      result.id && inert(result.id),
      String(result.late),
    ];
  });
  const headings = [
    "name",
    "language",
    "verdict",
    "points",
    "of",
    ...names.map(inert),
    "comment",
    "id",
    "late",
  ];
  return writeCsv([headings, ...rows]);
}

function asGradescope(_marking: Marking, results: readonly Result[]): string {
  const result = at(results, 0);
  const tests = result.tests.map((test) => ({
    name: test.name,
    score: test.points,
    max_score: test.of,
    output:
      test.verdict === "pass"
        ? `Passed. ${explanationOf(test)}`.trim()
        : `${test.verdict === "unmarked" ? "Not marked: a person must look. " : ""}${explanationOf(test)}`,
  }));
  const output = [...(isComplete(result) ? [] : [INCOMPLETE]), ...setAsideIn(result)].join(" ");
  // Gradescope can show each of these as HTML, and each may quote a program.
  const formats = { output_format: "text", test_output_format: "text", test_name_format: "text" };
  return `${JSON.stringify({ tests, score: result.points, output, ...formats }, null, 2)}\n`;
}

export function asFeedback(exercise: string, result: Result): string {
  return textOf([
    exercise,
    "",
    ...linesOf(result, labelOf(result)),
    ...(isComplete(result) ? [] : ["", INCOMPLETE]),
  ]);
}

/** What the teacher must know before trusting a sheet: lists of students, each under its reason. */
export function asNotes(results: readonly Result[], more: Record<string, string[]>): string {
  const notes = {
    "Needs a person": results.filter((result) => !isComplete(result)).map(labelOf),
    "Failed, with files set aside": results
      .filter(({ verdict }) => verdict === "fail")
      .flatMap((result) => setAsideIn(result).map((sentence) => `${labelOf(result)}. ${sentence}`)),
    ...more,
  };
  return textOf(
    Object.entries(notes)
      .filter(([, students]) => students.length > 0)
      .flatMap(([reason, students]) => [`${reason}:`, ...students.map((student) => `  ${student}`)]),
  );
}

export const REPORTS: Record<string, (marking: Marking, submissions: readonly Result[]) => string> = {
  text: asText,
  json: ({ name }, submissions) => `${JSON.stringify({ exercise: name, submissions }, null, 2)}\n`,
  csv: asCsv,
  gradescope: asGradescope,
};
