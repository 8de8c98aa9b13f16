// Puts a teacher's own marks in place of the marker's.

import { sum } from "d3-array";
import { at } from "../../src/maths/at.ts";
import type { Student } from "../downloads/students.ts";
import { type Marking, markOf, type Test, type TestMark } from "../output/marks.ts";
import { WrongCall } from "../wrong-call.ts";
import { MESSAGES, readMarksFile, studentOf, type TypedRow } from "./marks-file.ts";
import { labelOf, type Note, type SettledMark, toHundredths, totalOf } from "./results.ts";
import { allTestsOf, type Rubric, weighed } from "./rubric.ts";

interface Setting {
  marking: Marking;
  rubric: Rubric;
  students: readonly Student[];
  outOf: number | undefined;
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
  { marking, rubric, students, outOf }: Setting,
): (index: number, tests: readonly TestMark[], notes: Note[]) => SettledMark[] {
  const { rows, tests: headed } = readMarksFile(path, marking);

  /** What a row's tests were worth when it was written: with this run's --points or with none, and perhaps scaled. */
  function worthsIn({ where, of = 0, points }: TypedRow, choices: (readonly Test[])[]): Map<string, number> {
    const rubrics = [...choices.map((tests) => weighed(tests, rubric)), ...choices];
    for (const all of rubrics) {
      // A test with no column is newer than the file, or else its column was deleted and it still counts in "of".
      const present = all.filter(({ name }) => headed.includes(name));
      const isNewer = (test: Test): boolean => test.name === MESSAGES.name || totalOf(present) === of;
      const tests = all.filter((test) => present.includes(test) || !isNewer(test));
      const worths = new Map(
        tests.map((test) => [test.name, toHundredths((totalOf([test]) * of) / totalOf(tests))]),
      );
      // Another scale cannot be told from another rubric, unless somebody has each test's full worth.
      const isShown = [...worths].every(([name, worth]) =>
        rows.some((row) => row.points.get(name) === worth),
      );
      const isScaleKnown = of === toHundredths(totalOf(tests)) || of === outOf || isShown;
      if (of > 0 && isScaleKnown && [...points.keys()].every((name) => worths.has(name))) return worths;
    }
    throw new WrongCall(
      `${where} does not fit that student's tests, which come to ${toHundredths(totalOf(at(rubrics, 0)))}. Give the --points and --out-of that it was written with, and fill only the tests that the student takes. If a test has gone since, take its worth off "of".`,
    );
  }

  function sharesIn(row: TypedRow, choices: (readonly Test[])[]): Map<string, number> {
    const shares = new Map<string, number>();
    for (const [name, worth] of worthsIn(row, choices)) {
      const points = row.points.get(name);
      if (points === undefined) continue;
      if (points > worth)
        throw new WrongCall(
          `${row.where} gives ${points} points for "${name}", which is worth ${worth}. Lower it, or give the --points that the file was written with.`,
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
    const shares = sharesIn(row, [tests, marking.tests]);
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
