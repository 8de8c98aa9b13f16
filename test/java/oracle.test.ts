import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { useDevServer } from "../support/dev-server.ts";
import { edgeStates, seedOf, stepped } from "../support/edge-states.ts";
import { ALL_DICE, queryOf, waitsAt } from "../support/hunts.ts";
import { times } from "../support/reference.ts";

const server = useDevServer();
const classes = mkdtempSync(join(tmpdir(), "chalkdice-java-"));

// Never synchronous: while this process is blocked, it cannot see the server close an idle connection.
const execute = promisify(execFile);

beforeAll(async () => {
  const sources = ["docs/java", "test/java"]
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".java"));
  await execute("javac", ["-d", classes, ...sources]);
});
afterAll(() => rmSync(classes, { recursive: true }));

async function expectSameOutput(javaArguments, url) {
  const { stdout: printed } = await execute("java", ["-cp", classes, ...javaArguments.map(String)]);
  const response = await fetch(server.origin + url);
  expect(await response.text()).toBe(printed.replaceAll("\r\n", "\n"));
}

// The last seed makes nextInt(6) reject its first value.
const SEEDS = [
  "42",
  "0",
  "-1",
  "9007199254740993",
  "-9223372036854775808",
  "9223372036854775807",
  "186643064605892",
];
const SIZES = [20, 4, 8, 7, 100, 12, 10];

describe.each(["java", "java-double"])("rng=%s", (rng) => {
  describe.each(SEEDS.map((seed, index) => [seed, SIZES[index]]))("seed=%s", (seed, sides) => {
    test.each([
      [["DiceTester", sides], `dice.txt?sides=6,${sides}`],
      [["DiceTester", sides, 1000], `yahtzee.txt?tester=6,${sides}`],
      // Every odd total of 200 waits ends in half a hundredth, which tries the average's rounding.
      [["Yahtzee", 200], "yahtzee.txt?trials=200"],
      [["RockPaperScissors"], "rock-paper-scissors.txt?"],
      [["Pig"], "pig.txt?"],
    ])("%j prints %s", async (program, url) => {
      await expectSameOutput(
        [`-Dseed=${seed}`, `-Drng=${rng}`, ...program],
        `/v1/${url}&seed=${seed}&rng=${rng}`,
      );
    });
  });
});

describe("BaconEater", () => {
  const expectSameLabels = (orders) =>
    expectSameOutput(
      ["BaconEater", ...orders.flat()],
      `/v1/bacon.txt?${orders.map(([price, weight]) => `price=${price}&weight=${weight}`).join("&")}`,
    );

  test.each([[[[1.38, 3.24]]], [[[4.25, 2.5]]], [[[4.99, 1.5]]], [[[0.01, 0.5]]], [[[123456.78, 1234.5]]]])(
    "%j",
    expectSameLabels,
  );

  test("orders whose totals, weights and averages end in exactly a half", async () => {
    const oddCents = fc.nat(2000).map((half) => (2 * half + 1) / 100);
    const weight = fc.oneof(
      fc.nat(20).map((pounds) => pounds + 0.5),
      fc.integer({ min: 1, max: 900 }).map((hundredths) => (10 * hundredths + 5) / 1000),
    );
    const order = fc.tuple(oddCents, weight);
    const baskets = fc.oneof(
      fc.array(order, { minLength: 2, maxLength: 2 }),
      fc.array(order, { minLength: 50, maxLength: 50 }),
    );
    for (const orders of fc.sample(baskets, { seed: 1296, numRuns: 30 })) await expectSameLabels(orders);
  });
});

test.each(["3.45", "1.15", "0.29", "0.00", "0.04", "0.05", "1.91", "999999999.99"])(
  "PlayingWithMoney %s",
  async (amount) => {
    await expectSameOutput(["PlayingWithMoney", amount], `/v1/coins.txt?amount=${amount}`);
  },
);

async function plainLoops(lines, program = "PlainLoops") {
  const running = execute("java", ["-cp", classes, program], { maxBuffer: 1e8 });
  running.child.stdin.end(lines.join("\n"));
  const { stdout: printed } = await running;
  return printed
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(" ").map(Number));
}

const resultAt = async (path) => (await (await fetch(server.origin + path)).json()).result;

test("a hunt that meets a redraw or a face's boundary finds the JDK's Yahtzees", async () => {
  // The five constructors draw first, so each seed starts that much earlier.
  const runs = edgeStates().flatMap(({ rng, states }) =>
    states.map((state) => ({ rng, seed: seedOf(stepped(BigInt(state), rng === "java" ? -5 : -10)) })),
  );
  const rolled = await plainLoops(runs.map(({ rng, seed }) => `${seed} ${rng} 25005 6`));
  for (const [index, { rng, seed }] of runs.entries()) {
    const dice = rolled[index];
    const ends = times(5000, (roll) => roll + 1).filter(
      (roll) => new Set(dice.slice(5 * roll, 5 * roll + 5)).size === 1,
    );
    const { waits } = await resultAt(`/v1/yahtzee?seed=${seed}&rng=${rng}&budget=5000`);
    expect(waits, seed).toEqual(ends.map((end, found) => end - (ends[found - 1] ?? 0)));
  }
});

test.each(["java", "java-double"])("with %s, a hunt of any dice finds the JDK's matches", async (rng) => {
  const runs = ALL_DICE.flatMap((variant, index) => [
    { ...variant, trials: 40, seed: index },
    { ...variant, showing: 1 + ((7 * index) % variant.sides), trials: 5, seed: -index },
  ]);
  const lines = runs.map(
    ({ seed, trials, dice, sides, showing }) => `${seed} ${rng} ${trials} ${dice} ${sides} ${showing ?? 0}`,
  );
  const printed = await plainLoops(lines, "PlainHunts");
  for (const [index, run] of runs.entries()) {
    const url = `${server.origin}/v1/yahtzee?${queryOf(run)}&trials=${run.trials}&seed=${run.seed}&rng=${rng}`;
    expect(await waitsAt(url), lines[index]).toEqual(printed[index]);
  }
});

test.each([
  ["2d6+d20-d8+3", "6 6 20 8"],
  ["4d1000kh3", "1000"],
  ["3d4!", "4"],
  ["2d6ro<3", "6"],
  ["d2+d512", "2 512"],
])("/v1/roll draws %s as a plain loop does", async (dice, sizes) => {
  for (const rng of ["java", "java-double"]) {
    const { rolls } = await resultAt(`/v1/roll?${new URLSearchParams({ dice, rng, times: 100, seed: 15 })}`);
    const values = rolls.flatMap((roll) => roll.dice.map(({ value }) => value));
    expect([values]).toEqual(await plainLoops([`15 ${rng} ${values.length} ${sizes}`]));
  }
});
