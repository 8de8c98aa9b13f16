// The shared parts of the reader, each on its own.

import { describe, expect, test } from "vitest";
import { decodeText } from "../../src/reader/decode.ts";
import { endsOf } from "../../src/reader/ends.ts";
import { pig } from "../../src/reader/exercises/pig.ts";
import { outcomesIn } from "../../src/reader/exercises/pig-outcomes.ts";
import { readFigures } from "../../src/reader/index.ts";
import { judgeRuns } from "../../src/reader/judge.ts";
import { isTyped, Labeller } from "../../src/reader/labels.ts";
import { parseOutput } from "../../src/reader/output.ts";
import { readAs } from "../../src/reader/read.ts";
import { gridsIn, tablesIn } from "../../src/reader/tables.ts";
import { spellingsOf } from "../../src/text/spelling.ts";
import { times } from "../support/reference.ts";
import { paste } from "../support/requests.ts";

const valuesIn = (text) =>
  parseOutput(text).lines.flatMap(({ figures }) => figures.map(({ value }) => value));

describe("figures", () => {
  test.each([
    ["1,234.5 and -$3 and .5", [1234.5, -3, 0.5]],
    ["1.234,56 and 985,3", [1234.56, 985.3]],
    ["9’876 and 1 013", [9876, 1013]],
    ["[12,345,678] and 1,2,3", [12, 345, 678, 1, 2, 3]],
    ["1.2E3, NaN, inf", [1200, Number.NaN, Infinity]],
    ["d6, Die2, 3rd, 12 ms, 10:42:07, 2025-03-01, version 17.0.2", []],
    ["9,223,372,036,854,775,807 and 96,104,111,92", [2 ** 63, 96, 104, 111, 92]],
    ["2 50-cent coins and 1 25 cent piece", [2, 1]],
  ])("%j has %j", (text, values) => expect(valuesIn(text)).toEqual(values));

  test.each([
    ["12 and 3.5", [","]],
    ["985,300", [",", "."]],
    ["2,5 and 1.250", [".", ","]],
    ["9 876", [",", ", "]],
    ["1 013", [", ", ","]],
  ])("the thousands of %j may be parted by %j", (text, ways) => expect(spellingsOf(text)).toEqual(ways));
});

describe("labels", () => {
  const labeller = new Labeller({
    phrases: [["count", /# tries/]],
    names: [
      ["low", /low/],
      ["high", /high/],
    ],
    fallbacks: [["any", /result/]],
    weak: /maybe/,
  });
  const label = (text) => labeller.label(parseOutput(text).lines);

  // A question mark stands for a weak label.
  test.each([
    ["low: 1 high: 2", "low high"],
    ["1 low 2 high", "low high"],
    ["1 is low, and the high is 2.", "low high"],
    ["low:\n1\nresult 2\nsize 3", "low any null"],
    ["high of 10 tries: 2", "count high"],
    ["low/high: 1/2", "low high"],
    ["1-2 (low-high)", "low high"],
    ["low\thigh\n-----\n1\t2\n3\t4", "low high low high"],
    ["Name  low  high\nAnn   1    2", "low high"],
    ["low  high  size\n1  2", "low? high?"],
    ["maybe low: 1", "low?"],
    ["The low, at last: 1", "low?"],
    ["Lab 3 (50 high)", "other high?"],
    ["Enter a low from 1 to 9: 4", "other other low"],
    ["1) Low\n2) Quit\nYour choice: 1\nlow 4", "other other other low"],
    ["low 5%, expected high 2", "other other"],
    ["high: (1*2) + (3*4) = 14", "high high high high high"],
  ])("%j is named %s", (text, names) => {
    expect(
      label(text)
        .map(({ name, isWeak }) => name + (isWeak ? "?" : ""))
        .join(" "),
    ).toBe(names);
  });

  test("only what ends a prompt's line was typed", () => {
    expect(label("Enter low: 1\nlow: 2\nHow many? 3 high").map(isTyped)).toEqual([true, false, false]);
  });
});

// A question mark stands for a weak outcome.
test.each([
  ["You have won the game", "win"],
  ["Result: LOSS", "lose"],
  ["You did not win", "lose"],
  ["Did you win? false", "lose"],
  ["You didn't lose", ""],
  ["If you roll a 1 you lose", ""],
  ["You almost won", "win?"],
  ["Win streak: 0", "win?"],
  ["Congratulations, you win", "win? win"],
])("in Pig, %j says %j", (text, names) => {
  const outcomes = parseOutput(text).lines.flatMap(outcomesIn);
  expect(outcomes.map(({ name, isWeak }) => name + (isWeak ? "?" : "")).join(" ")).toBe(names);
});

describe("tables", () => {
  const labeller = new Labeller({ phrases: [], names: [] });
  const figuresIn = (text) => labeller.label(parseOutput(text).lines);

  test.each([
    ["rows", "After 50:\n1: 11\n2: 12\n3: 13\n4: 14\nall 50 of 50", [1, 2, 3, 4]],
    ["rows with the count first", "11 of 2\n12 of 3\n13 of 4\n14 of 5", [2, 3, 4, 5]],
    ["a dictionary", "{3: 11, 1: 12, 2: 13, 5: 14, 4: 15}", [3, 1, 2, 5, 4]],
    ["a row under its keys", "1 2 3 4\n11 12 13 14", [1, 2, 3, 4]],
    [
      "two lines for each row",
      "Face 1\nSeen 11\nFace 2\nSeen 12\nFace 3\nSeen 13\nFace 4\nSeen 14",
      [1, 2, 3, 4],
    ],
    ["rows with remarks", "How many? 1: 11\n2: 12 (lucky)\n3: 13\n4: 14 <- most", [1, 2, 3, 4]],
    ["words", "ones 11, twos 12, threes 13, fours 14, fives 15", [1, 2, 3, 4, 5]],
  ])("are found as %s", (_how, text, keys) => {
    const found = tablesIn(gridsIn(figuresIn(text)));
    const counts = keys.map((_, row) => 11 + row);
    expect(found.map((table) => [table.keys, table.columns[0].map(({ value }) => value)])).toEqual([
      [keys, counts],
    ]);
  });

  test.each([
    ["a 1\nb 2\nc 3", []],
    ["1 2\n3 4", []],
    ["Seen in 9 rolls: 1, 2, 3", [["1 2 3"]]],
    ["top 9\na 1\nb 2\na 3\nb 4\na 5\nb 6\nend 9", [["1 3 5", "2 4 6"]]],
    ["a 1\na 2\na 3\nb 4\nb 5\nb 6", [["1 2 3"], ["4 5 6"]]],
  ])("%j has the grids %j", (text, grids) => {
    const written = (column) => column.map(({ value }) => value).join(" ");
    expect(gridsIn(figuresIn(text)).map((grid) => grid.map(written))).toEqual(grids);
  });
});

describe("a long text", () => {
  test("is whole up to 150 figures", () => {
    expect([150, 151].map((count) => endsOf(times(count, () => "7").join("\n")).gap === null)).toEqual([
      true,
      false,
    ]);
  });

  test.each(["\n", "\r\n", "\r"])(
    "keeps whole lines at both ends under their own numbers, with %j",
    (end) => {
      const { lines, gap } = endsOf(times(5000, (line) => `line ${line + 1}`).join(end));
      expect(lines.filter(({ text, number }) => text !== `line ${number}`)).toEqual([]);
      expect([lines[0].number, lines.at(-1).number, lines.find(({ number }) => number > 45).number]).toEqual([
        1,
        5000,
        gap,
      ]);
    },
  );

  test.each(["Ċ", "\u008a\v", "🎲\t", "1"])("counts no other byte for a line end, beside %j", (filler) => {
    for (const count of [5000, 5001, 5002, 5003]) {
      const text = `${times(count, (line) => filler.repeat(line % 4)).join("\n")}\n7`;
      expect(endsOf(text).lines.at(-1)).toEqual({ text: "7", number: count + 1 });
    }
  });
});

test("bytes are UTF-8 unless a mark says UTF-16", () => {
  const marked = [
    [0xef, 0xbb, 0xbf, 0xc3, 0xa9],
    [0xff, 0xfe, 0xe9, 0],
    [0xfe, 0xff, 0, 0xe9],
    [0xc3, 0xa9],
  ];
  expect(marked.map((bytes) => decodeText(Uint8Array.from(bytes)))).toEqual(["é", "é", "é", "é"]);
});

describe("a failed reading", () => {
  const output = parseOutput("Rolls: 4 4 4 4 4 4\nScore: 20\nYou lose");
  const rival = (why, changes) => ({
    why,
    ask: [],
    rival: changes && new Map(Object.entries(changes).map(([name, text]) => [name, text ? [text] : []])),
  });

  test.each([
    ["accuses with no rival", [], []],
    ["accuses if its rivals fail too", [rival("a", { score: "24" }), rival("b", { score: "23" })], []],
    ["accuses if the check refuses its rival", [rival("a", { score: "many" })], []],
    [
      "asks if a rival passes",
      [rival("a", { score: "1" }), rival("b", { score: "24", outcome: null })],
      ["b"],
    ],
    [
      "asks if two rivals pass together",
      [rival("a", { score: "24" }), rival("b", { outcome: "win" })],
      ["a", "b"],
    ],
    ["asks if a rival leaves nothing to judge", [rival("a", { rolls: null, score: null })], ["a"]],
    ["asks if a rival cannot be judged", [rival("a")], ["a"]],
    ["asks if it has too many rivals to try", times(13, (n) => rival(`${n}`, { score: `${n}` })), ["0"]],
  ])("%s", async (_what, rivals, asked) => {
    const runs = readAs(pig, output.lines, new Map(), true);
    runs.readings[0].questions.push(...rivals);
    const { questions } = await judgeRuns(runs, output, false);
    expect(questions.map(({ why }) => why)).toEqual(asked);
  });

  const BUGGY = "Yahtzee\nmin 0\nmax 9000\naverage 1300.25\n";
  test.each([
    ["10 Yahtzees\nmin 85\nmax 3120\naverage 985,300", "Is your average 985.3 or 985,300?"],
    [`Fewest: 2\n${BUGGY}`, "Is your minimum 0 or 2?"],
    [
      `${BUGGY}Zorks: 17`,
      'What should I take as your average? I could not place "17" in line 5, "Zorks: 17".',
    ],
    [`${BUGGY}Re-rolls are allowed`, "Did your program look for five equal dice in one throw?"],
    [
      "Bacon, $2.00 a pound\n1 lb, total $2.00\n2 lb, total $6.00",
      "Does each total include the orders before it?",
    ],
    ["Price: $1.38 per pound\n30.00 pounds\nTotal: $41.37", "Is your price or your total shown rounded?"],
    ["Total: 600", "This looks like none of the six exercises. If it is one, which?"],
  ])("of %j asks %s", async (output, question) => {
    const { result, notes } = await paste(output);
    expect([result.verdict, notes[0]]).toEqual(["unreadable", question]);
  });

  test("asks whether figures at the edge of what was left out go on there", async () => {
    const filler = times(400, () => "Thank you for playing").join("\n");
    const rolls = (lines) =>
      `Pig\n${times(lines, () => "...and again").join("\n")}\nRolls: 4 4 4 4 4 4\nScore: 20\n${filler}`;
    const [far, near] = [await paste(rolls(5)), await paste(rolls(36))];
    expect([far.result.verdict, near.notes[0]]).toEqual(["wrong", expect.stringContaining("left out?")]);
  });

  test("is shown though a right run follows it", async () => {
    const { result } = await paste(BUGGY + BUGGY.replace("min 0", "min 1"));
    expect([result.verdict, result.read[0]]).toEqual(["wrong", { name: "min", value: 0, line: 2 }]);
  });
});

test("figures are named without a verdict, with their places and whether any other reading differs", () => {
  expect(readFigures("yahtzee", "Fewest: 2\nmin 0, max 9")).toMatchObject([
    { name: "min", value: 0, line: 2, start: 4, end: 5, isSure: false },
    { name: "max", value: 9, line: 2, start: 11, end: 12, isSure: true },
  ]);
});
