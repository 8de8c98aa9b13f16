// Marks one program against the solution.

import { sum } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { type DecimalMark, linesIn } from "../output/lines.ts";
import { markOf, type Test, type TestMark, worstOf } from "../output/marks.ts";
import type { Program } from "../runner/program.ts";
import { findUnsteady } from "./contradictions.ts";
import { findDriverLine } from "./driver.ts";
import { wordsFor } from "./examples.ts";
import { findMessages } from "./messages.ts";
import { findNumbers } from "./numbers.ts";
import { Pairs } from "./pairs.ts";
import { findPicture } from "./pictures.ts";
import { Runs } from "./runs.ts";
import { MESSAGES, mayHaveDecimalCommas, type Solution } from "./solution.ts";
import { Speech } from "./speech.ts";
import { findText } from "./text.ts";
import { type Finding, verdictOf } from "./verdict.ts";

async function findAll(pairs: Pairs): Promise<[Test, Finding][]> {
  const { driverLines, hasMessages, hasText, hasPicture, written } = pairs.solution;
  const { findings, alike } = await findNumbers(pairs);
  const all = findings.map(([{ test }, finding]): [Test, Finding] => [test, finding]);
  for (const finding of findUnsteady(pairs)) all.push([at(pairs.solution.tests, 0), finding]);
  for (const line of driverLines) all.push([line.test, findDriverLine(line, pairs)]);
  if (hasPicture) all.push([MESSAGES, findPicture(pairs)]);
  if (!hasText && !hasMessages) return all;
  const speech = new Speech(pairs.theirs, written, pairs.solution.speech);
  if (hasText) all.push([MESSAGES, await findText(pairs, speech)]);
  if (hasMessages) all.push([MESSAGES, await findMessages(pairs, speech, alike)]);
  return all;
}

export async function marksOf(pairs: Pairs): Promise<TestMark[]> {
  const judged = (await findAll(pairs)).map(([test, finding]) => ({
    test,
    finding,
    ...verdictOf(finding, pairs.fair),
  }));
  const marks: TestMark[] = [];
  for (const test of pairs.solution.tests) {
    const worst = worstOf(judged.filter((each) => each.test === test));
    const words = worst && {
      ...(await wordsFor(worst.finding, pairs.student.program)),
      cause: worst.cause,
      hint: worst.hint,
    };
    marks.push(markOf(test, worst?.verdict ?? "pass", words));
  }
  return marks;
}

export async function judge(solution: Solution, program: Program): Promise<TestMark[]> {
  const readWith = (mark: DecimalMark): Promise<Pairs> =>
    Pairs.open(solution, new Runs(program, (output) => linesIn(output, mark)));
  const pairs = await readWith(".");
  const marks = await marksOf(pairs);
  if (!worstOf(marks) || !mayHaveDecimalCommas(pairs.fair.map(({ theirs }) => theirs.output))) return marks;
  // 3,58 may be one number or two. The reading that finds more of the results stands, and else the kinder.
  const others = await marksOf(await readWith(","));
  const worth = (all: TestMark[]): number =>
    sum(all, ({ verdict, cause }) =>
      verdict === "pass" ? all.length + 1 : Number(verdict === "unmarked" && cause !== "not-found"),
    );
  return worth(others) > worth(marks) ? others : marks;
}
