// Which of a submission's programs is the one that was set.

import { max, sort } from "d3-array";
import { at } from "../src/maths/at.ts";
import { listed } from "../src/text/words.ts";
import { type Marking, stoppedBy, type TestMark, verdictOfTests } from "./output/marks.ts";
import type { Candidate, Files } from "./runner/program.ts";
import { sourcesIn } from "./runner/sources.ts";
import { type Cause, Stop } from "./runner/stop.ts";

export interface Attempt extends Candidate {
  tests: TestMark[];
}

const NOTHING_TO_SEE: readonly (Cause | null)[] = ["silent", "no-program"];
/** Two versions of one program share most of its tests or its words. Another assignment shares a few, such as "Enter". */
const ENOUGH = 0.5;

/** The words in a solution's strings, which a program for the same assignment is likely to have too. */
export async function cueIn(solution: Files): Promise<RegExp> {
  const strings = (await sourcesIn(solution)).flatMap(({ text }) => text.match(/"[^"\n]*"|'[^'\n]*'/g) ?? []);
  const words = new Set(strings.join().match(/\b\p{L}{3,}/gu));
  return new RegExp([...words, "$^"].join("|"), "gi");
}

/**
 * The one that counts, unless those that may be for this assignment have different verdicts. One that earns little
 * may be, if its source has the assignment's words: the student's own may have crashed beside an example that passes.
 */
export function chosen(attempts: readonly Attempt[], { tests, cue }: Marking): Attempt {
  const cuesIn = ({ text }: Attempt): number => new Set(cue && text.toLowerCase().match(cue)).size;
  const passesOf = (attempt: Attempt): number =>
    attempt.tests.filter(
      ({ name, verdict }) => verdict === "pass" && tests.some((test) => test.name === name),
    ).length;
  const isOther = (attempt: Attempt): boolean =>
    passesOf(attempt) === 0 && attempt.tests.some(({ cause }) => cause === "not-found");

  const heard = attempts.filter(
    (attempt) => !attempt.tests.every(({ cause }) => NOTHING_TO_SEE.includes(cause)),
  );
  const enoughCues = Math.max(1, ENOUGH * (max(heard, cuesIn) ?? 0));
  const likely = heard.filter(
    (attempt) =>
      passesOf(attempt) >= ENOUGH * tests.length || (cuesIn(attempt) >= enoughCues && !isOther(attempt)),
  );
  const rivals = [likely, heard].find(({ length }) => length > 0) ?? attempts;
  const best = at(
    sort(
      rivals,
      (attempt) => -passesOf(attempt),
      (attempt) => -cuesIn(attempt),
    ),
    0,
  );
  const verdicts = rivals.map((attempt) => verdictOfTests(attempt.tests));
  if (new Set(verdicts).size === 1) return best;
  const named = rivals.map(({ file, language }, index) => `${file ?? language} (${verdicts[index]})`);
  const stop = new Stop("several-programs", `We cannot tell which program is meant: ${listed(named, "or")}.`);
  return { ...best, file: null, tests: stoppedBy(stop, tests) };
}
