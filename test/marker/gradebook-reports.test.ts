import { expect, test } from "vitest";
import { resultOf } from "../../marker/gradebook/results.ts";
import { asFeedback, asSummary, REPORTS } from "../../marker/reports.ts";
import { markedWith } from "./gradebook-support.ts";

const MARKING = { name: "pig", tests: [] };
const resultWith = (name, verdicts, outOf = undefined) =>
  resultOf(markedWith(name, verdicts), { id: null, late: false, setAside: [] }, outOf);
const stopped = (name, verdict, cause, got) => {
  const mark = [verdict, { cause, got }];
  return resultWith(name, { A: mark, B: mark });
};

test("an incomplete total is blank in the CSV, a number in JSON, and declared to Gradescope", () => {
  const results = [resultWith("a", { "=A": "pass", B: "pass", C: "unmarked" }, 10)];
  expect(REPORTS.csv(MARKING, results).split("\r\n")).toEqual([
    "name,language,verdict,points,of,'=A,B,C,comment,id,late",
    "a,python,unmarked,,10,3.33,3.33,,,,false",
    "",
  ]);
  expect(JSON.parse(REPORTS.json(MARKING, results)).submissions).toMatchObject([
    { points: 6.67, late: false },
  ]);
  expect(JSON.parse(REPORTS.gradescope(MARKING, results))).toMatchObject({
    score: 6.67,
    output: expect.stringContaining("incomplete"),
  });
});

test("an unmarked student's feedback gives no total", () => {
  const feedback = asFeedback("pig", stopped("ann", "unmarked", "needs-window", "It opens a window."));
  expect(feedback).toMatch(/^pig\n\nann: unmarked, no total yet\n/);
  expect(feedback).not.toContain("0 of 2");
});

test("JSON always has the file, and the report names it where there was a choice", () => {
  const alone = resultWith("a", { A: "pass" });
  const chosen = { ...alone, hadChoice: true };
  const [submission] = JSON.parse(REPORTS.json(MARKING, [chosen])).submissions;
  expect([submission.file, "hadChoice" in submission]).toEqual(["a.py", false]);
  expect([alone, chosen].map((result) => REPORTS.text(MARKING, [result]))).toEqual([
    "a: pass, 1 of 1\n",
    "a: pass, 1 of 1\n  Marked: a.py\n",
  ]);
});

test("those who are alike are grouped by cause whatever the words, with one example, and nobody alone", () => {
  const notFound = (name, test) =>
    resultWith(name, {
      A: "pass",
      B: "pass",
      [test]: ["unmarked", { cause: "not-found", got: `Not in ${name}'s.` }],
    });
  const results = [
    notFound("a", "B"),
    notFound("b", "B"),
    notFound("c", "A"),
    ...["d", "e", "f"].map((name) => stopped(name, "unmarked", "needs-library", `No ${name}.`)),
    ...["g", "h"].map((name) => stopped(name, "fail", "crash", `${name} went wrong.`)),
    stopped("i", "fail", "endless", "It hangs."),
  ];
  const unmarked = `Unmarked alike:
  3: It needs a library that is not installed.
    d, e, f
    For example, d: No d.
  2: A result was not found in its output: B.
    a, b
    For example, a: Not in a's.
`;
  expect(REPORTS.text(MARKING, results).split("0 pass, 3 fail, 6 unmarked\n\n")[1]).toBe(`Failing alike:
  2: It crashed.
    g, h
    For example, g: g went wrong.

${unmarked}`);
  expect(asSummary(results)).toContain(unmarked);
});

test("the teacher is told when most of a class fails alike", () => {
  const [right, wrong] = ["pass", ["fail", { hint: "Is 20 a win?" }]].map((A) => resultWith("a", { A }));
  const isWarned = (results) => REPORTS.text(MARKING, results).includes("Most of the class");
  expect([[wrong, wrong, right], [wrong, wrong, right, right], [wrong]].map(isWarned)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a run is shown under its test, inert and once for a student, but not in the CSV", () => {
  const example = (got) => ({ input: "7\n", args: [], draws: [], expected: "14\n", got });
  const result = resultWith("a", {
    A: ["fail", { got: "Too high.", example: example("15\x1b[2J\n") }],
    B: ["fail", { got: "Odd.", example: example("15\x1b[2J\n") }],
    C: ["unmarked", { got: "In words?", example: example("fourteen\n") }],
  });
  const shown = (indent, got) =>
    ["input: 7", "- expected, + yours", "- 14", `+ ${got}`].map((line) => `\n${indent}${line}`).join("");
  const lines = `  fail: A
    Too high.${shown("      ", "15\uFFFD[2J")}
  fail: B
    Odd.
  unmarked: C
    In words?${shown("      ", "fourteen")}
`;
  expect(REPORTS.text(MARKING, [result])).toContain(lines);
  expect(asFeedback("pig", result)).toContain(lines);
  expect(JSON.parse(REPORTS.gradescope(MARKING, [result])).tests.map(({ output }) => output)).toEqual([
    `Too high.${shown("  ", "15\uFFFD[2J")}`,
    "Odd.",
    `Not marked: a person must look. In words?${shown("  ", "fourteen")}`,
  ]);
  expect(REPORTS.csv(MARKING, [result])).toContain(",Too high. Odd. In words?,");
});
