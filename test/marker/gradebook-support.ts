import { studentsIn } from "../../marker/downloads/students.ts";
import { markOf, verdictOfTests } from "../../marker/output/marks.ts";

export const studentsNamed = (names) => studentsIn(new Map(names.map((name) => [name, name])));

/** A student's marks, from each test's verdict, or its verdict and its words. */
export function markedWith(name, verdicts) {
  const tests = Object.entries(verdicts).map(([test, said]) => markOf({ name: test }, ...[said].flat()));
  const points = tests.filter(({ verdict }) => verdict === "pass").length;
  const verdict = verdictOfTests(tests);
  return {
    name,
    language: "python",
    file: "a.py",
    hadChoice: false,
    verdict,
    points,
    of: tests.length,
    tests,
  };
}
