// Reads our own CSV back, with the points that a teacher has typed into its test cells.

import { sum } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { quoted } from "../../src/text/excerpt.ts";
import { readName } from "../downloads/namings.ts";
import type { Student } from "../downloads/students.ts";
import { type Marking, markOf, type Test, type TestMark } from "../output/marks.ts";
import { CSV_HEADINGS, inert } from "../reports.ts";
import { WrongCall } from "../wrong-call.ts";
import { type Row, readTable } from "./csv-file.ts";
import { labelOf, type Note, type SettledMark, toHundredths, totalOf } from "./results.ts";
import { allTestsOf, noSuchTest, type Rubric, weighed } from "./rubric.ts";
import { nameMeant, plain, plainId, readPoints } from "./typed.ts";

/** Release 0.1 had this test under another name, and for fewer solutions. */
const MESSAGES = { name: "Messages", was: "Closing message" };

interface Run {
  marking: Marking;
  rubric: Rubric;
  students: readonly Student[];
  outOf: number | undefined;
}

interface TypedRow {
  where: string;
  name: string;
  id: string;
  total: number | undefined;
  of: number | undefined;
  /** The filled cells, by their tests' names. */
  points: Map<string, number>;
}

/** Without the apostrophe that kept a spreadsheet from running it. */
function textOf(cell: string | undefined = ""): string {
  return cell.replace(/^'(?=\s*[=+\-@])/, "");
}

function readRows(path: string, marking: Marking): { rows: TypedRow[]; tests: string[] } {
  const hasHeadings = ({ cells }: Row): boolean =>
    ["name", "of"].every((each) => cells.map(plain).includes(each));
  const table = readTable(path, (rows) => rows.find(hasHeadings));
  if (!table)
    throw new WrongCall(`${path} lacks the headings "name" and "of". --marks takes what --format csv wrote.`);
  const { before, after } = CSV_HEADINGS;
  const names = allTestsOf(marking).map(({ name }) => name);
  const headings = table.headings.cells.map(textOf).map((heading) => {
    const newName =
      plain(heading) === plain(MESSAGES.was) && names.includes(MESSAGES.name) ? MESSAGES.name : heading;
    return nameMeant(heading, [...names, ...before, ...after]) ?? newName;
  });
  // A test may have the name of one of our own columns, which stand outermost.
  const columnOf = (own: string): number =>
    before.includes(own) ? headings.indexOf(own) : headings.lastIndexOf(own);
  const columns = [...headings.entries()].filter(
    ([index]) => ![...before, ...after].map(columnOf).includes(index),
  );

  const filled = table.rows.filter(({ cells }) => cells.some(Boolean));
  const rows = filled.map(({ number, cells }): TypedRow => {
    const where = `Row ${number} of ${path}`;
    const own = (heading: string): string => textOf(cells[columnOf(heading)]);
    const points = new Map<string, number>();
    for (const [index, test] of columns) {
      const cell = cells[index] ?? "";
      const typed = readPoints(cell);
      // A column of the teacher's own words does no harm.
      if (cell === "" || (typed === undefined && !names.includes(test))) continue;
      if (!names.includes(test))
        throw new WrongCall(`${where} has points that fit no test. ${noSuchTest(test, marking)}`);
      if (points.has(test)) throw new WrongCall(`${path} has two columns for "${test}".`);
      if (typed === undefined)
        throw new WrongCall(
          `${where} has ${quoted(cell)} for "${test}". Type a number of points, such as 2 or 0.5.`,
        );
      points.set(test, typed);
    }
    return {
      where,
      name: own("name"),
      id: own("id"),
      total: readPoints(own("points")),
      of: readPoints(own("of")),
      points,
    };
  });
  return { rows, tests: columns.map(([, test]) => test) };
}

function studentOf({ where, name, id }: TypedRow, students: readonly Student[]): Student {
  const named = students.filter((student) => plainId(inert(student.name)) === plainId(name));
  // A spreadsheet may spoil a name's accents. Release 0.1 gave an unzipped folder its whole name, with the id in it.
  const wanted = plainId(id || (readName(name)?.id ?? ""));
  const hasId = (student: Student): boolean => student.id !== null && plainId(student.id) === wanted;
  const likely = named.length > 0 ? named.filter((each) => id === "" || hasId(each)) : students.filter(hasId);
  const found =
    likely.length > 1 ? likely.filter((each) => each.name === name && (each.id ?? "") === id) : likely;
  if (found.length === 1) return at(found, 0);
  const label = labelOf({ name, id: id || null });
  throw new WrongCall(
    `${where} is for "${label}", which fits ${likely.length > 0 ? "more than one" : "no"} submission.`,
  );
}

/** A cell that is as the marker has it changes nothing. The marker's words stay only where both find a fault. */
function settled(test: TestMark, share: number | undefined): SettledMark {
  if (share === undefined || (test.verdict !== "unmarked" && share === test.points / test.of)) return test;
  const verdict = share === 1 ? "pass" : "fail";
  return {
    ...markOf(test, verdict, verdict === test.verdict ? test : {}),
    points: share * test.of,
    byTeacher: true,
  };
}

/** Finds the file's faults, and gives what puts the teacher's marks in place of the marker's for the student at an index. */
export function readTeachersMarks(
  path: string,
  { marking, rubric, students, outOf }: Run,
): (index: number, tests: readonly TestMark[], notes: Note[]) => SettledMark[] {
  const { rows, tests: headed } = readRows(path, marking);

  /** What a row's tests were worth when it was written: with this run's --points or with none, and perhaps scaled. */
  function worthsIn({ where, of = 0, points }: TypedRow, choices: (readonly Test[])[]): Map<string, number> {
    const rubrics = [...choices.map((tests) => weighed(tests, rubric)), ...choices];
    for (const all of rubrics) {
      const tests = all.filter(({ name }) => name !== MESSAGES.name || headed.includes(name));
      const worths = new Map(
        tests.map((test) => [test.name, toHundredths((totalOf([test]) * of) / totalOf(tests))]),
      );
      const isShown = [...worths].every(([name, worth]) =>
        rows.some((row) => row.points.get(name) === worth),
      );
      const isScaleKnown = of === toHundredths(totalOf(tests)) || of === outOf || isShown;
      if (of > 0 && isScaleKnown && [...points.keys()].every((name) => worths.has(name))) return worths;
    }
    throw new WrongCall(
      `${where} does not fit that student's tests, which come to ${toHundredths(totalOf(at(rubrics, 0)))}. Give the --points and --out-of that it was written with, leave "of" as it was, and fill only the tests that the student takes.`,
    );
  }

  function sharesIn(row: TypedRow, choices: (readonly Test[])[]): Map<string, number> {
    const shares = new Map<string, number>();
    for (const [name, worth] of worthsIn(row, choices)) {
      const points = row.points.get(name);
      if (points === undefined) continue;
      if (points > worth)
        throw new WrongCall(
          `${row.where} gives ${points} points for "${name}", which is worth ${worth} there.`,
        );
      shares.set(name, points / worth);
    }
    return shares;
  }

  const rowOf = new Map<Student, TypedRow>();
  for (const row of rows) {
    const student = studentOf(row, students);
    if (rowOf.has(student)) throw new WrongCall(`${row.where} is a second row for ${labelOf(student)}.`);
    rowOf.set(student, row);
    // Who takes the optional tests is not known yet, so either will do.
    sharesIn(row, [marking.tests, allTestsOf(marking)]);
  }

  return (index, tests, notes) => {
    const student = at(students, index);
    const row = rowOf.get(student);
    if (!row) return [...tests];
    const shares = sharesIn(row, [tests]);
    const marks = tests.map((test) => settled(test, shares.get(test.name)));
    // Each cell may be rounded by half a hundredth, and so may the total.
    const isTotalOff = Math.abs((row.total ?? Number.NaN) - sum(row.points.values())) > 0.01 * tests.length;
    if (marks.some(({ byTeacher }) => byTeacher))
      notes.push([`Has marks of yours, from ${path}`, labelOf(student)]);
    else if (isTotalOff)
      notes.push(["A typed total is not read, so type the points into the test cells", labelOf(student)]);
    return marks;
  };
}
