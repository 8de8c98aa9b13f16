import { expect, test } from "vitest";
import { SAMPLE_EXERCISES, sampleClass } from "../../scripts/sample-class.ts";
import { chalkdice, folderOf, markEach } from "../support/marker.ts";

test.each(SAMPLE_EXERCISES)(
  "every %s program gets its verdict, and every bug its name",
  (exercise) => {
    const samples = sampleClass(exercise);
    const files = samples.flatMap((sample, index) =>
      Object.entries(sample.files).map(([name, text]) => [`${index}/${name}`, text]),
    );
    const marked = markEach(exercise, folderOf(Object.fromEntries(files)));
    const mismarked = samples.flatMap(({ about, verdict, says }, index) => {
      const { verdict: given, said } = marked[index];
      return verdict.split("|").includes(given) && new RegExp(says).test(said)
        ? []
        : `${about}: ${given}. ${said}`;
    });
    expect(mismarked).toEqual([]);
  },
  600_000,
);

test.each(SAMPLE_EXERCISES)("the manual's solution to %s passes", (exercise) => {
  const { status, stdout } = chalkdice(["mark", exercise, "docs/java"]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^java: pass, (\d+) of \1\n$/)]);
});
