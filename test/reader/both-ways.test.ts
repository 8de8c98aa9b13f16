// A pass needs evidence too: whatever is spoilt in a correct output, it does not stay ok.

import { expect, test } from "vitest";
import { referenceAes, times } from "../support/reference.ts";
import { getRefusal, getResult, paste } from "../support/requests.ts";
import { judge, SAMPLES, verdictOf } from "./samples.ts";

const CORRECT = SAMPLES.filter(({ isCorrect }) => isCorrect);
const PASSING = SAMPLES.filter(({ verdict }) => verdict === "ok");

/** Values that no figure can have, whatever its neighbours. */
const IMPOSSIBLE = [(value) => -7 - Math.ceil(value), (value) => 77_000_001 + Math.ceil(value)];

/** The output, once for each figure that was read, with an impossible value in that figure's place. */
async function spoilt({ output, query }, draw) {
  const { taken, output: parsed } = await judge(output, query);
  const lines = output.split("\n");
  const hasOne = taken.some(({ name, value }) => name === "rolls" && value === 1);
  // After a 1, Pig may show any score. The number of games is no result, and an outcome is no number.
  const isFree = ({ name }) => (name === "score" && hasOne) || ["plan", "trials", "outcome"].includes(name);
  return taken
    .filter((figure) => !isFree(figure))
    .flatMap(({ name, value, line, start, end }) => {
      const { text } = parsed.lines.find(({ number }) => number === line);
      const put = IMPOSSIBLE[draw(IMPOSSIBLE.length)](value);
      const changed = text.slice(0, start) + put + text.slice(end);
      // After a figure or a word, a minus sign is a dash.
      const isDash = put < 0 && /[^\s:=($[]$/.test(text.slice(0, start));
      return isDash ? [] : { name, text: lines.with(line - 1, changed).join("\n") };
    });
}

async function stillOk(cases) {
  const passed = [];
  for (const { about, text, query } of cases)
    if (verdictOf(await judge(text, query)) === "ok") passed.push(`${about}\n${text}`);
  return passed;
}

test("at most 1 in 20 correct outputs gets a question", () => {
  expect(20 * (CORRECT.length - PASSING.length)).toBeLessThanOrEqual(CORRECT.length);
});

test("no output stays ok with an impossible value for a figure that was read", async () => {
  const draw = referenceAes("figures");
  const cases = [];
  for (const sample of PASSING)
    for (const change of await spoilt(sample, draw)) cases.push({ ...sample, ...change });
  expect(cases.length).toBeGreaterThan(3 * PASSING.length);
  expect(await stillOk(cases)).toEqual([]);
});

test("no output stays ok beside a faulty run of the same program, or of another", async () => {
  const draw = referenceAes("runs");
  const oneOf = (items) => items[draw(items.length)];
  const cases = [];
  for (const sample of PASSING) {
    const { exercise, output, query } = sample;
    const own = (await spoilt(sample, draw)).map(({ text }) => text);
    const others = SAMPLES.filter(
      (other) => other.exercise === exercise && other.verdict === "wrong" && !other.query,
    );
    // What the query gives would hold for another program's run too.
    for (const faulty of [oneOf(own), query ? undefined : oneOf(others).output].filter(Boolean))
      cases.push({ ...sample, text: faulty + output }, { ...sample, text: output + faulty });
  }
  expect(cases.length).toBeGreaterThan(3 * PASSING.length);
  expect(await stillOk(cases)).toEqual([]);
});

const change = (dollars, pennies = 0) =>
  `Enter an amount: ${dollars}.25\n${dollars} dollars, 1 quarter, ${pennies} pennies\n`;
const changes = (count) => times(count, (run) => change(run + 2)).join("");

test.each([
  [
    "a fault in the first of four runs is found",
    change(1, 3) + changes(3),
    "wrong",
    "Its 4 runs were judged",
  ],
  ["four right runs pass", changes(4), "ok", "Its 4 runs were judged"],
  ["five right runs do not", changes(5), "unreadable", "others were not judged"],
  ["a fault in the last of five runs is found", changes(4) + change(1, 3), "wrong", "Only the last 4 runs"],
  [
    "runs do not pass with a part left out between them",
    change(1) + "Thank you\n".repeat(900) + change(2),
    "unreadable",
    "others were not judged",
  ],
])("%s", async (_what, output, verdict, note) => {
  const { result, notes } = await paste(output);
  expect([result.verdict, notes.join(" ")]).toEqual([verdict, expect.stringContaining(note)]);
});

test.each([
  ["passes if it passes too", "Fewest: 2\n", "ok"],
  ["asks if it fails", "Fewest: 0\n", "unreadable"],
  ["asks if the check refuses it", "Fewest: 2.5\n", "unreadable"],
])("a second minimum %s", async (_what, line, verdict) => {
  expect(verdictOf(await judge(`Yahtzee\n${line}min 1\nmax 9000\naverage 1300.25`))).toBe(verdict);
});

test("an answer does not hide the figures of several runs", async () => {
  const hunt = "Yahtzee\nmin 0\nmax 9000\naverage 1300.25\n";
  expect((await paste(hunt + hunt, "min=1")).notes[0]).toContain("Which run");
});

test("a grand total must be the sum of the orders", async () => {
  const orders =
    "Bacon is $2.00 per pound\nOrder 1: 1.00 lb = $2.00\nOrder 2: 2.00 lb = $4.00\nGrand total: $";
  expect([verdictOf(await judge(`${orders}6.00`)), verdictOf(await judge(`${orders}6.02`))]).toEqual([
    "ok",
    "unreadable",
  ]);
});

test("the answer says which results it did not check", async () => {
  const { result, notes } = await paste("Pig\nRolls: 5 2 6 4 3 2\nScore: 22");
  expect([result.verdict, notes[0]]).toEqual(["ok", expect.stringMatching(/not checked: the outcome\.$/)]);
});

test("the coins of a large amount are judged", async () => {
  const query = "amount=335468805.39&set=25,10,5,1&coins=1341875221,1,0,4&value=4025625665";
  expect((await getResult(`/v1/coins/check?${query}`)).verdict).toBe("ok");
});

test("no-break spaces part words", async () => {
  const rolls = [6, 3, 1, 2, 4, 5].map((roll, index) => `Roll #${index + 1} is a ${roll}\n`).join("");
  const ending = "Oink! You rolled a 1. You lose.".replaceAll(" ", "\u00a0");
  expect((await paste(rolls + ending)).result.verdict).toBe("ok");
});

test("another game is read as none of the six, though its figures would fit one", async () => {
  const { result, notes } = await paste("Craps\nGames won: 340\nGames lost: 330\nTies: 330");
  expect([result.exercise, result.read, notes.at(-1)]).toEqual([null, [], expect.stringContaining("--like")]);
});

test("a set in another order suits an output, but leaves bare counts in doubt", async () => {
  expect(
    (await paste("Amount: 0.93\n3 quarters, 1 dime, 1 nickel, 3 pennies", "set=1,5,10,25")).result.verdict,
  ).toBe("ok");
  expect((await getRefusal("/v1/coins/check?amount=0.93&set=1,5,10,25&coins=3,1,1,3")).detail).toContain(
    "largest first",
  );
});
