import { quoted } from "../../src/text/excerpt.ts";
import { listed } from "../../src/text/words.ts";
import type { Marking, Test } from "../output/marks.ts";
import { WrongCall } from "../wrong-call.ts";
import { nameMeant, readPoints } from "./typed.ts";

/** What the teacher says that tests are worth, by their names. */
export type Rubric = ReadonlyMap<string, number>;

export function allTestsOf({ tests, optionalTests = [] }: Marking): Test[] {
  return [...tests, ...optionalTests];
}

export function noSuchTest(typed: string, marking: Marking): string {
  const names = allTestsOf(marking).map(({ name }) => `"${name}"`);
  return `There is no test ${quoted(typed)}. The tests are ${listed(names)}.`;
}

/** The tests at the rubric's worth, each with the same share of it earned. One that is worth nothing is left out. */
export function weighed<Each extends Test & { points?: number }>(
  tests: readonly Each[],
  rubric: Rubric,
): Each[] {
  return tests.flatMap((test) => {
    const { name, points = 0, of = 1 } = test;
    const worth = rubric.get(name) ?? of;
    return worth === 0 ? [] : { ...test, points: (points / of) * worth, of: worth };
  });
}

export function readRubric(settings: readonly string[], marking: Marking): Rubric {
  const names = allTestsOf(marking).map(({ name }) => name);
  const rubric = new Map<string, number>();
  for (const setting of settings) {
    const [, typed = "", number = ""] = /^(.+)=(.*)$/s.exec(setting) ?? [];
    const worth = readPoints(number.trim());
    if (worth === undefined)
      throw new WrongCall(
        `--points is a test and its worth, such as "${names[0]}=2.5", not ${quoted(setting)}.`,
      );
    const name = nameMeant(typed, names);
    if (name === undefined) throw new WrongCall(noSuchTest(typed, marking));
    if (rubric.has(name)) throw new WrongCall(`--points names "${name}" twice.`);
    rubric.set(name, worth);
  }
  if (weighed(marking.tests, rubric).length === 0) throw new WrongCall("--points leaves no test to mark.");
  return rubric;
}
