import { describe, expect, test } from "vitest";
import { RNG_NAMES } from "../../src/random/generators.ts";
import { ALL_DICE, diceOf, faceOf, queryOf } from "../support/hunts.ts";
import { allRolls, referenceAes, times, total } from "../support/reference.ts";
import { get, getChunks, getJson, getRefusal, getResult, getText } from "../support/requests.ts";

const VARIANTS = [
  [2, 2, null],
  [2, 3, 3],
  [2, 6, 1],
  [2, 100, null],
  [2, 100, 100],
  [3, 7, null],
  [3, 33, null],
  [4, 6, null],
  [4, 16, 16],
  [6, 2, null],
  [6, 6, 6],
].map(([dice, sides, showing]) => ({ dice, sides, showing }));

describe.each(VARIANTS.map((variant) => [queryOf(variant), variant]))("%s", (query, variant) => {
  const { dice, sides } = variant;
  const rolls = allRolls(times(dice, () => sides));
  const chance = rolls.filter((roll) => faceOf(roll, variant) > 0).length / rolls.length;
  const trials = Math.min(300, Math.ceil(100_000 * chance));
  const url = `/v1/yahtzee?${query}&seed=7&trials=${trials}`;

  test("every roll has one value of the draw", () => {
    expect(new Set(times(rolls.length, (v) => String(diceOf(v, variant))))).toEqual(
      new Set(rolls.map(String)),
    );
  });

  test("finds what a plain loop finds", async () => {
    const draw = referenceAes("7");
    const opening = times(dice, () => 1 + draw(sides));
    const [waits, faces] = [[], times(sides, () => 0)];
    for (let wait = 1; waits.length < trials; wait++) {
      const face = faceOf(diceOf(draw(rolls.length), variant), variant);
      if (face === 0) continue;
      waits.push(wait);
      faces[face - 1]++;
      wait = 0;
    }
    const result = await getResult(url);
    expect(result).toMatchObject({ dice: opening, waits, faces, rolls: total(waits) });
    for (const { from, to, count } of result.histogram) {
      expect(count).toBe(waits.filter((wait) => wait >= from && wait <= (to ?? wait)).length);
    }
  });

  test("has the theory of its rolls, counted and added up term by term", async () => {
    const chances = times(Math.ceil(25 / chance), (misses) => (1 - chance) ** misses * chance);
    const mean = total(chances.map((each, misses) => each * (misses + 1)));
    const variance = total(chances.map((each, misses) => each * (misses + 1 - mean) ** 2));
    const { theory, result } = await getJson(url);
    expect(theory.probability).toBe(chance);
    expect(theory.mean / mean).toBeCloseTo(1, 7);
    expect(theory.standardDeviation ** 2 / variance).toBeCloseTo(1, 7);
    expect(theory.zScore).toBeCloseTo((result.average - mean) / Math.sqrt(variance / trials), 6);
    expect(total(chances.slice(0, theory.median))).toBeGreaterThanOrEqual(0.5);
    expect(total(chances.slice(0, theory.median - 1))).toBeLessThan(0.5);
    for (const [bin, { from, to }] of result.histogram.entries()) {
      const expected = trials * total(chances.slice(from - 1, to ?? undefined));
      expect(theory.expectedCounts[bin]).toBeCloseTo(expected, 6);
    }
    // The bins suit the waits: none holds most of them, and the open one holds few.
    expect(theory.expectedCounts[0] / trials).toBeLessThan(0.51);
    expect(theory.expectedCounts.at(-1) / trials).toBeLessThan(0.02);
  });

  test.each(RNG_NAMES)("with %s, is the same run in chunks", async (rng) => {
    const whole = await getResult(`${url}&rng=${rng}`);
    const chunks = await getChunks(`${url}&rng=${rng}&budget=${Math.ceil(whole.rolls / 5)}`);
    expect(chunks.length).toBe(5);
    expect({ ...chunks.at(-1).result, waits: chunks.flatMap(({ result }) => result.waits) }).toEqual(whole);
  });
});

test("the text, the table and the picture follow the variant", async () => {
  const query = "match=2d6&showing=1&seed=42";
  expect(await getText(`/v1/yahtzee.txt?${query}`)).toBe(`Creating two dice.
Die[6 sides, value=5]
Die[6 sides, value=3]
Rolling until I find 1000 matches of two dice showing 1. Counting the number of rolls it takes to get each one.
Found 1000 matches. Max rolls to find one: 225 min rolls: 1 avg rolls: 37.62
`);
  expect(await getText("/v1/yahtzee.txt?match=3d7&seed=42")).toMatch(
    /^Creating three 7-sided dice\.\n(Die\[7 sides, value=\d\]\n){3}Rolling/,
  );
  // 1,000 × (1 − (35/36)^20) waits are expected in the first bin.
  expect(await getText(`/v1/yahtzee.csv?${query}`)).toMatch(/\r\n1,20,\d+,430\.74\r\n/);
  const picture = await getText(`/v1/yahtzee.svg?${query}`);
  expect(picture).toContain("1,000 matches in 37,624 rolls of two dice.");
  expect(picture).toContain("theory 36");
});

test.each(["4", "4d6", "4D6", "4+d6", "4+d+6", "04d06"])("match=%s is four of a kind", async (match) => {
  const { input, links } = await getJson(`/v1/yahtzee?match=${match}&trials=1`);
  expect(input.match).toBe("4d6");
  expect(links.replay).toContain("match=4d6&");
});

test.each([
  ["match=5d20", /too many sides.*2d100, 3d40, 4d16, 5d9 or 6d6/],
  ["match=2d101", /too many sides/],
  ["match=3d1", /too few sides/],
  ["match=7", /too many dice.*2 to 6 dice/],
  ["match=d6", /too few dice/],
  ["match=2d6,1d8", /not a number of dice of one size/],
  ["showing=7", /5d6 has no face 7.*1 to 6/],
  ["showing=0", /too small/],
  ["showing=101", /too large.*to their number of sides/],
])("%s is refused with what fits", async (query, detail) => {
  const refusal = await getRefusal(`/v1/yahtzee?${query}`);
  expect(refusal.parameter).toBe(query.split("=")[0]);
  expect(refusal.detail).toMatch(detail);
});

test("text that would take too many requests says how many matches fit", async () => {
  const url = "/v1/yahtzee.txt?match=6d6&showing=6&seed=1";
  const [, fits] = /1,000 matches .* trials=(\d+) or fewer/.exec(await (await get(url)).text());
  expect((await get(`${url}&trials=${fits}`)).status).toBe(307);
  expect((await get(`${url}&trials=${Number(fits) + 1}`)).status).toBe(400);
});

test.each(["aes", "java", "java-double"])("with %s a Yahtzee has the whole cap", async (rng) => {
  expect((await getJson(`/v1/yahtzee?rng=${rng}&trials=1`)).input.budget).toBe(1_600_000);
});

test.each(RNG_NAMES)("with %s no variant sends many waits", async (rng) => {
  for (const variant of ALL_DICE) {
    const { input, theory } = await getJson(`/v1/yahtzee?${queryOf(variant)}&rng=${rng}&trials=1`);
    expect(input.budget / theory.mean).toBeLessThan(16_000);
    expect(input.budget).toBeLessThanOrEqual(1_600_000);
  }
  const { input, result } = await getJson(`/v1/yahtzee?match=2d2&rng=${rng}&trials=100000`);
  expect(result).toMatchObject({ done: false, rolls: input.budget });
  const refusal = await getRefusal(`/v1/yahtzee?match=2d2&rng=${rng}&budget=${input.budget + 1}`);
  expect(refusal.detail).toContain(`budget=${input.budget}`);
});
