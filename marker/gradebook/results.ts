import { sum } from "d3-array";
import type { Student } from "../downloads/students.ts";
import type { Marked } from "../mark.ts";
import { type MarkVerdict, type Test, type TestMark, verdictOfTests } from "../output/marks.ts";

export type SettledMark = TestMark & { byTeacher?: true };

/** A student's marks, with what the download says of them. */
export interface Result extends Marked, Pick<Student, "id" | "late" | "setAside"> {
  verdict: MarkVerdict;
  points: number;
  of: number;
  tests: SettledMark[];
}

/** A line for standard error, where those of one reason stand together. */
export type Note = [reason: string, about: string];

export function toHundredths(points: number): number {
  // Twelve digits drop the floating-point error that would round an exact half down.
  return Math.round(Number((100 * points).toPrecision(12))) / 100;
}

export function totalOf(tests: readonly Test[]): number {
  return sum(tests, ({ of = 1 }) => of);
}

/** The verdict and the total follow from the tests, whoever has weighed or marked them. */
export function resultOf(marked: Marked, { id, late, setAside }: Student, outOf: number | undefined): Result {
  const { tests, ...program } = marked;
  const factor = outOf === undefined ? 1 : outOf / totalOf(tests);
  const scaled = (points: number, of: number): Pick<Result, "points" | "of"> => ({
    points: toHundredths(factor * points),
    of: toHundredths(factor * of),
  });
  const earned = sum(tests, ({ points }) => points);
  return {
    ...program,
    verdict: verdictOfTests(tests),
    ...scaled(earned, totalOf(tests)),
    tests: tests.map((test) => ({ ...test, ...scaled(test.points, test.of) })),
    id,
    late,
    setAside,
  };
}

/** Whether the total is a mark. With a test unmarked, it is only the least that the student has earned. */
export function isComplete({ tests }: Result): boolean {
  return tests.length > 0 && tests.every(({ verdict }) => verdict !== "unmarked");
}

export function labelOf({ name, id }: Pick<Student, "name" | "id">): string {
  return id === null || id === name ? name : `${name} (${id})`;
}
