import { expect, test } from "vitest";
import {
  SAMPLE_ASSIGNMENTS,
  SAMPLE_EXERCISES,
  SAMPLE_TRAPS,
  writeSampleClass,
} from "../../scripts/sample-class.ts";
import { chalkdice, folderOf, markEach } from "../support/marker.ts";

function mismarked(name, isSaidRightly = () => true) {
  const { words, samples, folder } = writeSampleClass(name, folderOf({}));
  const marked = markEach(words[0], folder, words.slice(1));
  return samples.flatMap(({ about, verdict, says }, index) => {
    const { verdict: given, said } = marked[index];
    // The samples are written for Java 17 and Python 3.11.
    const isTooNew = given === "unmarked" && /It may need \w+ [\d.]+ or later/.test(said);
    return isTooNew || (verdict.split("|").includes(given) && isSaidRightly(said, says))
      ? []
      : `${about}: ${given}. ${said}`;
  });
}

test.each(SAMPLE_EXERCISES)(
  "every %s program gets its verdict, and every bug its test and its hint",
  (exercise) => expect(mismarked(exercise, (said, says) => new RegExp(says).test(said))).toEqual([]),
  600_000,
);

test.each([...SAMPLE_ASSIGNMENTS, ...SAMPLE_TRAPS])(
  "every %s program gets its verdict against the solution",
  (assignment) => expect(mismarked(assignment)).toEqual([]),
  600_000,
);

test.each(SAMPLE_EXERCISES)("the manual's solution to %s passes", (exercise) => {
  const { status, stdout } = chalkdice(["mark", exercise, "docs/java"]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^java: pass, (\d+) of \1\n/)]);
});
