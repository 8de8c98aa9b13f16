import { execFile } from "node:child_process";
import { promisify } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { useDevServer } from "../support/dev-server.ts";
import { ALL_DICE, queryOf, waitsAt } from "../support/hunts.ts";
import { total } from "../support/reference.ts";

const server = useDevServer();

// Never synchronous: while this process is blocked, it cannot see the server close an idle connection.
async function python(args, input) {
  const running = promisify(execFile)("python3", ["-B", ...args.map(String)], { maxBuffer: 1e8 });
  running.child.stdin.end(input);
  return (await running).stdout.replaceAll("\r\n", "\n");
}

const plainLoops = async (runs) =>
  JSON.parse(await python(["test/python/plain_loops.py"], JSON.stringify(runs)));
const urlOf = (path, query) => `${server.origin}/v1/${path}?rng=python&${new URLSearchParams(query)}`;
const answerAt = async (path, query) => (await fetch(urlOf(path, query))).json();
const diceListed = ({ result }) => result.rolls.flatMap((roll) => roll.dice.map(({ value }) => value));

async function expectSameOutput([program, ...args], path, query) {
  const printed = await python([`docs/python/${program}.py`, query.seed, ...args]);
  expect(await (await fetch(urlOf(path, query))).text()).toBe(printed);
}

// Pig is lost with the first, won with the second and short with the third.
describe.each([
  ["42", 20],
  ["5", 4],
  ["8", 8],
  ["0", 7],
  ["-4294967296", 100],
  ["18446744073709551616", 12],
  ["9".repeat(128), 10],
])("the solutions, with seed=%s", (seed, sides) => {
  test.each([
    [["dice_tester", sides], "dice.txt", { sides: `6,${sides}` }],
    [["dice_tester", sides, 20], "yahtzee.txt", { tester: `6,${sides}`, trials: 20 }],
    // Every odd total of 40 waits ends in half a hundredth, which tries the average's rounding.
    [["yahtzee", 40], "yahtzee.txt", { trials: 40 }],
    [["rock_paper_scissors"], "rock-paper-scissors.txt", {}],
    [["pig"], "pig.txt", {}],
  ])("%j prints %s", (program, path, query) => expectSameOutput(program, path, { ...query, seed }));
});

test("the whole assignment is the same after its redirects", () =>
  expectSameOutput(["dice_tester", 20, 1000], "yahtzee.txt", { tester: "6,20", seed: 48151623 }));

test("seeds of every kind and length give CPython's dice, of any size", async () => {
  const whole = fc.integer({ min: 1, max: 420 }).chain((bits) => {
    const power = 2n ** BigInt(bits);
    return fc.bigInt(-power, power);
  });
  const text = fc
    .string({
      unit: fc.constantFrom(..."aZ09 ._-+&%éë\u0301中🎲"),
      minLength: 1,
      maxLength: 128,
      size: "max",
    })
    .filter((seed) => seed === seed.trim() && !/^[+-]?\d+$/.test(seed));
  const sampled = (seeds) => fc.sample(seeds, { seed: 1296, numRuns: 150 });
  const wordEdges = [32n, 64n, 96n].flatMap((bits) => [2n ** bits - 1n, 2n ** bits]);
  const runs = [
    ...[...wordEdges, ...sampled(whole)].map((seed) => ({ seed: String(seed) })),
    ...["4.2", "1e3", "0x10", "🎲".repeat(128), ...sampled(text)].map((seed) => ({ seed, isText: true })),
  ].map((run, index) => ({ ...run, sizes: [2 + ((index * 37) % 999), 2 ** (1 + (index % 9))], count: 200 }));

  const rolled = await plainLoops(runs);
  for (const [index, { seed, sizes }] of runs.entries()) {
    const answer = await answerAt("roll", { seed, dice: `d${sizes.join("+d")}`, times: 100 });
    expect(diceListed(answer), seed).toEqual(rolled[index]);
  }
});

test("a seed that the server makes replays in CPython", async () => {
  const answer = await answerAt("roll", { dice: "20d6" });
  expect([diceListed(answer)]).toEqual(await plainLoops([{ seed: answer.seed, sizes: [6], count: 20 }]));
});

test.each([[[6, 6]], [[2, 512]], [[1000, 3]]])("100,000 rolls of %j add up to CPython's", async (sizes) => {
  const [dice] = await plainLoops([{ seed: "7", sizes, count: 200_000 }]);
  const { result } = await answerAt("roll", { seed: 7, dice: `d${sizes.join("+d")}`, times: 100_000 });
  expect(result.sum).toBe(total(dice));
});

test("Pig to 100 takes a die for each roll", async () => {
  const { result } = await answerAt("pig/game", { seed: 7 });
  const rolls = result.turns.flatMap((turn) => turn.rolls);
  expect([rolls]).toEqual(await plainLoops([{ seed: "7", sizes: [6], count: rolls.length }]));
});

test("a hunt of any dice finds CPython's matches, wherever it is cut", async () => {
  const runs = ALL_DICE.flatMap((variant, index) => [
    { ...variant, trials: 10, seed: index },
    { ...variant, showing: 1 + ((7 * index) % variant.sides), trials: 1, seed: -index },
  ]);
  const found = await plainLoops(runs);
  for (const [index, run] of runs.entries()) {
    const budget = Math.ceil(total(found[index]) / (1 + (index % 3)));
    const url = `${urlOf("yahtzee", { seed: run.seed, trials: run.trials, budget })}&${queryOf(run)}`;
    expect(await waitsAt(url), url).toEqual(found[index]);
  }
});
