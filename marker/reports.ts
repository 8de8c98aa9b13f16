import { isDeepStrictEqual } from "node:util";
import { group, groups, sort } from "d3-array";
import type { Cell } from "../src/exercises/report.ts";
import { writeCsv } from "../src/formats/csv.ts";
import { at } from "../src/maths/at.ts";
import { UNPRINTABLE } from "../src/text/excerpt.ts";
import { counted, listed } from "../src/text/words.ts";
import { linesOfExample } from "./example.ts";
import { isComplete, labelOf, type Note, type Result } from "./gradebook/results.ts";
import type { Marking, MarkVerdict, TestMark } from "./output/marks.ts";
import { CAUSES } from "./runner/stop.ts";

const MAX_FILES_NAMED = 5;
const OPENINGS = { pass: "Passed.", fail: "", unmarked: "Not marked: a person must look." };
const INCOMPLETE = "The total is incomplete: a person must look at the tests that are not marked.";

/** The tests' own columns come between these. */
export const CSV_HEADINGS = {
  before: ["name", "language", "verdict", "points", "of"],
  after: ["comment", "id", "late"],
};

/** A student's text cannot move the cursor, change the colours or start a line of its own. */
export function inert(text: string): string {
  return text.replace(new RegExp(UNPRINTABLE, "gu"), "\uFFFD");
}

function explanationOf({ expected, got, hint }: TestMark): string {
  return [expected, got, hint].filter(Boolean).join(" ");
}

/** The run that a test did not pass, unless an earlier test of the student's has shown it. */
function exampleOf(test: TestMark, { tests }: Result): string[] {
  const first = tests.find(
    ({ verdict, example }) => verdict !== "pass" && isDeepStrictEqual(example, test.example),
  );
  return test.example && first === test ? linesOfExample(test.example).map((line) => `  ${inert(line)}`) : [];
}

/** The tests that did not pass, with those that one cause stopped together, by what is said of them. */
function faultsIn({ tests }: Result): [string, TestMark[]][] {
  const faults = tests.filter((test) => test.verdict !== "pass" && explanationOf(test) !== "");
  return groups(faults, explanationOf);
}

function teachersMarkOf({ byTeacher, name, points, of }: Result["tests"][number]): string {
  return byTeacher ? `The teacher's mark for "${name}" is ${points} of ${of}.` : "";
}

/** What is said besides the faults: of the tests that passed, the teacher's own marks, and the files set aside. */
function remarksIn(result: Result): string[] {
  const passed = result.tests.filter(({ verdict }) => verdict === "pass");
  const remarks = [...passed.map(explanationOf), ...result.tests.map(teachersMarkOf), ...setAsideIn(result)];
  return [...new Set(remarks)].filter(Boolean);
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
  const total = isComplete(result) ? `${result.points} of ${result.of}` : "no total yet";
  return [
    `${label}: ${result.verdict}, ${total}${result.late ? ", late" : ""}`,
    ...(result.hadChoice && result.file ? [`  Marked: ${result.file}`] : []),
    ...faultsIn(result).flatMap(([explanation, same]) => [
      `  ${at(same, 0).verdict}: ${same.length > 1 ? counted(same.length, "test") : at(same, 0).name}`,
      ...[explanation, ...same.flatMap((test) => exampleOf(test, result))].map((line) => `    ${line}`),
    ]),
    ...remarksIn(result).map((sentence) => `  ${sentence}`),
  ];
}

function whatIsCompared({ name, tests, isFromSolution }: Marking): string[] {
  if (!isFromSolution) return [];
  const lines = tests.map(({ name, of = 1 }) => `  ${name}${of === 1 ? "" : `, for ${of} points`}`);
  const each = tests.every(({ of = 1 }) => of === 1) ? ", for a point each" : "";
  return [`Compared with ${name}${each}:`, ...lines];
}

/** What those who are alike have in common: each cause with its tests, and for a wrong result its hint. */
function likenessOf({ tests }: Result, verdict: MarkVerdict): string {
  const byCause = groups(
    tests.filter((test) => test.verdict === verdict),
    ({ cause }) => cause,
  );
  const sentences = byCause.flatMap(([cause, same]) => {
    if (cause === null || cause === "differs")
      return same.map(({ name, hint }) => (hint ? `${name}: ${hint}` : `${name}.`));
    const which = same.length < tests.length ? `: ${listed(same.map(({ name }) => name))}` : "";
    return `${CAUSES[cause].title}${which}.`;
  });
  return sentences.join(" ");
}

/** Two or more who have the same tests with this verdict for the same causes, the largest group first. */
function groupsAlike(results: readonly Result[], verdict: MarkVerdict): [string, Result[]][] {
  const alike = groups(results, (result) => likenessOf(result, verdict));
  return sort(
    alike.filter(([likeness, same]) => likeness !== "" && same.length > 1),
    ([, same]) => -same.length,
  );
}

function whoIsAlike(
  results: readonly Result[],
  verdict: "fail" | "unmarked",
  nameOf: (result: Result) => string,
): string[] {
  const lines = groupsAlike(results, verdict).flatMap(([likeness, same]) => {
    const first = at(same, 0);
    const example = first.tests
      .filter((test) => test.verdict === verdict)
      .map(explanationOf)
      .find(Boolean);
    return [
      `  ${same.length}: ${likeness}`,
      `    ${same.map(nameOf).join(", ")}`,
      ...(example ? [`    For example, ${nameOf(first)}: ${example}`] : []),
    ];
  });
  return lines.length > 0 ? [verdict === "fail" ? "Failing alike:" : "Unmarked alike:", ...lines] : [];
}

function asText(marking: Marking, results: readonly Result[]): string {
  const namesakes = group(results, ({ name }) => name);
  const nameOf = (result: Result): string =>
    namesakes.get(result.name)?.length === 1 ? result.name : labelOf(result);
  const tally = (["pass", "fail", "unmarked"] as const).map(
    (verdict) => `${results.filter((result) => result.verdict === verdict).length} ${verdict}`,
  );
  const largest = groupsAlike(results, "fail")[0]?.[1].length ?? 0;
  const standard = marking.isFromSolution ? "what the solution does" : "ours; if so, mark it with --like";
  const warning = `Most of the class fails alike. The assignment that they were set may differ from ${standard}.`;
  const sections = [
    whatIsCompared(marking),
    results.flatMap((result) => linesOf(result, nameOf(result))),
    results.length > 1 ? [tally.join(", ")] : [],
    whoIsAlike(results, "fail", nameOf),
    2 * largest > results.length ? [warning] : [],
    whoIsAlike(results, "unmarked", nameOf),
  ];
  return sections.map(textOf).filter(Boolean).join("\n");
}

function asCsv(_marking: Marking, results: readonly Result[]): string {
  const names = [...new Set(results.flatMap(({ tests }) => tests.map(({ name }) => name)))];
  const rows = results.map((result): Cell[] => {
    // An unmarked test and its total are left blank for a person to fill in, where a number would pass for a mark.
    const points = names.map(
      (name) =>
        result.tests.find((test) => test.name === name && test.verdict !== "unmarked")?.points ?? null,
    );
    const comment = [...faultsIn(result).map(([explanation]) => explanation), ...remarksIn(result)];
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
  return writeCsv([[...CSV_HEADINGS.before, ...names.map(inert), ...CSV_HEADINGS.after], ...rows]);
}

function asGradescope(_marking: Marking, results: readonly Result[]): string {
  const result = at(results, 0);
  const tests = result.tests.map((test) => {
    const said = [OPENINGS[test.verdict], explanationOf(test), teachersMarkOf(test)]
      .filter(Boolean)
      .join(" ");
    const output = [said, ...exampleOf(test, result)].join("\n");
    return { name: test.name, score: test.points, max_score: test.of, output };
  });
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

export function asNotes(notes: readonly Note[]): string {
  const byReason = groups(notes, ([reason]) => reason);
  return textOf(
    byReason.flatMap(([reason, same]) => [`${reason}:`, ...same.map(([, about]) => `  ${about}`)]),
  );
}

/** What the teacher must know of a class before trusting a sheet. */
export function asSummary(results: readonly Result[]): string {
  const unfinished = results.filter((result) => !isComplete(result));
  const failed = results.filter(({ verdict }) => verdict === "fail");
  const notes = asNotes([
    ...unfinished.map((result): Note => ["Needs a person", labelOf(result)]),
    ...results.filter(({ late }) => late).map((result): Note => ["Late", labelOf(result)]),
    ...failed.flatMap((result) =>
      setAsideIn(result).map(
        (files): Note => ["Failed, with files set aside", `${labelOf(result)}. ${files}`],
      ),
    ),
  ]);
  return textOf(whoIsAlike(results, "unmarked", labelOf)) + notes;
}

function asJson({ name }: Marking, results: readonly Result[]): string {
  const submissions = results.map(({ hadChoice: _, ...submission }) => submission);
  return `${JSON.stringify({ exercise: name, submissions }, null, 2)}\n`;
}

export const REPORTS: Record<string, (marking: Marking, submissions: readonly Result[]) => string> = {
  text: asText,
  json: asJson,
  csv: asCsv,
  gradescope: asGradescope,
};
