import { expect, test } from "vitest";
import { READING_CHECKS } from "../../src/reader/index.ts";
import { judgeOutput } from "../../src/reader/paste.ts";
import { judge, SAMPLES, verdictOf } from "./samples.ts";
import sources from "./sources.txt?raw";

const SOURCES = sources.split(/^--- .*\n/m).slice(1);
const HEADINGS = [
  "CS 101, Section 4\nLab 7",
  "Assignment 3 (50 points)",
  "Student 20481, period 2, 10/14/2025",
  "Version 2.1 - written in 45 minutes",
  "Test run 1 of 3",
  "== Week 6: 2 problems, 100 marks ==",
];
const TIMINGS = [
  "Time: 0.42 s",
  "Finished in 312 ms",
  "Total time: 1.5 seconds",
  "Elapsed: 0.031",
  "Average time per run 12 ms",
  "It took 3 seconds.",
  "Total running time (ms): 87",
  "Execution took 0.0021 sec",
];
const COLUMNS = [
  ["Time", "0.4"],
  ["Seconds", "12"],
  ["Seed", "4242"],
  ["Percent", "16.7"],
];

const pick = (items, choice) => items[choice % items.length];

/** Writes every number again, with these marks for thousands and for decimals. */
function spelt(thousands, decimal) {
  return (output) =>
    output.replace(
      /(?<![\w.,])(\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d+))?(?![\w]|[.,]\d)/g,
      (_, whole, fraction) => {
        const groups = whole.replaceAll(",", "").replace(/\B(?=(\d{3})+$)/g, thousands);
        return fraction ? groups + decimal + fraction : groups;
      },
    );
}

/** Adds a column to each header of words that stands over rows of figures alone. */
function withColumn(output, choice) {
  const [name, value] = pick(COLUMNS, choice);
  return output.replace(
    /^([A-Za-z][^\d\n]*(?:\t| {2})[^\d\n]*)\n((?:[\d \t.,$%]+\n)+)/gm,
    (_, header, rows) => `${header}\t${name}\n${rows.replaceAll("\n", `\t${value}\n`)}`,
  );
}

// Each is given an output and a whole number to vary by.
const CHANGES = {
  "pasted twice": (output, choice) => output + pick(["", "\n", "-----\n"], choice) + output,
  "above a source file": (output, choice) => `${output}\n${pick(SOURCES, choice)}`,
  "below a source file": (output, choice) => `${pick(SOURCES, choice)}\n${output}`,
  "under a heading with numbers": (output, choice) => `${pick(HEADINGS, choice)}\n${output}`,
  "followed by a timing": (output, choice) => `${output}${pick(TIMINGS, choice)}\n`,
  "as 9,876.5": spelt(",", "."),
  "as 9.876,5": spelt(".", ","),
  "as 9876,5": spelt("", ","),
  "as 9’876.5": spelt("’", "."),
  "as 9 876,5": spelt(" ", ","),
  "as 9 876.5": spelt(" ", "."),
  "with a column added": withColumn,
  "on one line": (output, choice) => output.replaceAll("\n", pick(["<br>", " ", "  "], choice)),
};

test.each(Object.entries(CHANGES))("no correct output is accused %s", async (_how, change) => {
  const tally = { ok: [], unreadable: [], suspicious: [], wrong: [] };
  for (const [choice, { isCorrect, about, query, output }] of SAMPLES.entries()) {
    const changed = change(output, choice);
    if (isCorrect && changed !== output) tally[verdictOf(await judge(changed, query))].push(about);
  }
  expect([...tally.wrong, ...tally.suspicious]).toEqual([]);
  // Asking every time would pass too.
  expect(tally.ok.length).toBeGreaterThan(2 * tally.unreadable.length);
});

test("source code alone is called so", async () => {
  for (const source of SOURCES) {
    const { questions } = await judge(source, "");
    expect(questions[0]?.why, source).toContain("chalkdice mark");
  }
});

test("the likeliest figures, sent back with the output, get a verdict", async () => {
  let confirmed = 0;
  for (const { verdict, about, query, output } of SAMPLES) {
    const { likeliest, chosen } = verdict === "unreadable" ? await judge(output, query) : {};
    if (!likeliest?.size) continue;
    const told = new Map([...likeliest].filter(([name]) => name !== "exercise"));
    expect(verdictOf(await judgeOutput(READING_CHECKS, output, told, chosen.name)), about).not.toBe(
      "unreadable",
    );
    confirmed++;
  }
  expect(confirmed).toBeGreaterThan(10);
});
