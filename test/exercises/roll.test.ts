import fc from "fast-check";
import { expect, test } from "vitest";
import { constantIn, diceTerms, parseNotation } from "../../src/exercises/roll/notation.ts";
import { rollMany } from "../../src/exercises/roll/result.ts";
import { rollOnce } from "../../src/exercises/roll/rules.ts";
import { openSource, play, RNG_NAMES } from "../../src/random/generators.ts";
import { referenceAes, times, total } from "../support/reference.ts";
import { get, getJson, getRefusal, getResult, getText } from "../support/requests.ts";

const rollUrl = (dice, more = "") => `/v1/roll?dice=${encodeURIComponent(dice)}&${more}`;

/** Every way that the rule can draw, with its chance, down to chances that no longer matter. */
function enumerate(notation) {
  const terms = parseNotation(notation);
  const chances = new Map();
  const explore = (draws, chance) => {
    let used = 0;
    let wanted;
    const random = {
      draw: (n) => {
        if (used === draws.length) wanted ??= n;
        return draws[used++] ?? 0;
      },
    };
    const { total: reached } = rollOnce(random, diceTerms(terms), constantIn(terms));
    if (wanted === undefined) chances.set(reached, (chances.get(reached) ?? 0) + chance);
    else for (let draw = 0; draw < wanted; draw++) explore([...draws, draw], chance / wanted);
  };
  explore([], 1);
  return [...chances].sort(([a], [b]) => a - b);
}

test.each([
  "7",
  "d2",
  "3d6-d4+2",
  "-2d5",
  "4dF",
  "4d6kh3",
  "5d4kl2",
  "4d5dh1",
  "3d7dl2",
  "3d3k3",
  "3dFkl2",
  "d6!",
  "2d2!",
  "d4!-dF!",
  "2d6ro1",
  "2d6ro<=2",
  "2dFro<1",
  "d6ro>9",
  "4d6>=5",
  "3d8<3+d4>3",
  "2d20kh1-2d4kl1",
])("the odds of %s are those of every outcome, one by one", async (dice) => {
  const { theory } = await getJson(rollUrl(dice));
  const all = enumerate(dice);
  const mean = total(all.map(([reached, chance]) => reached * chance));
  expect(theory.mean).toBeCloseTo(mean, 10);
  expect(theory.standardDeviation ** 2).toBeCloseTo(
    total(all.map(([reached, chance]) => (reached - mean) ** 2 * chance)),
    9,
  );
  expect(theory.totals.map((row) => row.total)).toEqual(
    expect.arrayContaining(all.filter(([, chance]) => chance >= 1e-12).map(([reached]) => reached)),
  );
  for (const row of theory.totals) {
    expect(row.probability / all.find(([reached]) => reached === row.total)[1]).toBeCloseTo(1, 4);
    expect(row.atLeast).toBeCloseTo(
      total(all.filter(([reached]) => reached >= row.total).map(([, chance]) => chance)),
      12,
    );
  }
});

test.each(["100d6", "10d20kh3", "5d10!", "2d1000kl1", "10d100", "100d1000>=500", "10d3!", "100d6ro1"])(
  "%s is within the budget, and its chances add up",
  async (dice) => {
    const { theory } = await getJson(rollUrl(dice));
    expect(total(theory.totals.map(({ probability }) => probability))).toBeCloseTo(1, 10);
    expect(total(theory.totals.map((row) => row.total * row.probability))).toBeCloseTo(theory.mean, 7);
  },
);

test.each([
  ["100d1000", 50050],
  ["100d1000kh50", null],
])("%s still rolls beyond the budget, with a note", async (dice, mean) => {
  expect(await getJson(rollUrl(dice))).toMatchObject({
    theory: { mean, totals: null },
    notes: [expect.stringContaining("more work")],
  });
});

const term = fc.oneof(
  fc.nat(1_000_000).map(String),
  fc
    .tuple(
      fc.constantFrom("", "1", "3", "9"),
      fc.constantFrom("d2", "D6", "d33", "d1000", "dF", "d%", "d00"),
      fc.constantFrom(
        "",
        "k",
        "KH1",
        "kl",
        "dh1",
        "dl2",
        "!",
        "ro1",
        "ro<=2",
        "ro<3",
        ">=2",
        ">0",
        "<=1",
        "<30",
      ),
    )
    .map((parts) => parts.join("")),
);
const notation = fc
  .array(fc.tuple(fc.constantFrom("+", "-", " ", " + "), term), { minLength: 1, maxLength: 5 })
  .map((terms) => terms.flat().join("").trim());

test("any text is a 200 whose notation reads back the same, or a 400 that points at a place", async () => {
  const damaged = fc
    .tuple(notation, fc.nat(20), fc.string({ maxLength: 3 }))
    .map(([text, place, piece]) => text.slice(0, place) + piece + text.slice(place + 1));
  await fc.assert(
    fc.asyncProperty(fc.oneof(notation, damaged, fc.string({ unit: "grapheme" })), async (text) => {
      const response = await get(rollUrl(text, "seed=1&times=3"));
      const answer = await response.json();
      if (response.status === 200)
        expect(await getJson(rollUrl(answer.input.dice, "seed=1&times=3"))).toEqual(answer);
      else
        expect([
          response.status,
          Number(/^dice: At character (\d+)/.exec(answer.detail)[1]) <= text.length + 1,
        ]).toEqual([400, true]);
    }),
    { numRuns: 1500 },
  );
});

async function expectTheRulesTotals(text, rng, seed, rolls) {
  const [terms, source] = [parseNotation(text), await openSource(rng, String(seed))];
  const plain = await play(source, 1000, (random) =>
    times(rolls, () => rollOnce(random, diceTerms(terms), constantIn(terms)).total + 0),
  );
  expect((await rollMany(source, terms, rolls)).totals.join()).toBe(plain.join());
}

test("the fast totals are the rule's, from the same draws", async () => {
  await fc.assert(
    fc.asyncProperty(notation, fc.constantFrom(...RNG_NAMES), fc.nat(), async (text, rng, seed) => {
      fc.pre(!/(^|\D|\D1|^1)d\w*%?d[hl]|\d +d/i.test(text));
      await expectTheRulesTotals(text, rng, seed, 160);
    }),
    { numRuns: 500 },
  );
});

// These cross pieces of keystream, and fill several vectors of kept dice.
test.each(
  RNG_NAMES.flatMap((rng) =>
    [
      ["100d1000kl99", 2000],
      ["40d7kh17-d512", 4000],
      ["2d999ro>1", 100_000],
      ["100d2!", 2000],
      ["d2!-dF!+3d3ro1-d1000!", 30_000],
    ].map((job) => [...job, rng]),
  ),
)("so are those of %s, rolled %i times with %s", (text, rolls, rng) =>
  expectTheRulesTotals(text, rng, 239, rolls),
);

test.each(RNG_NAMES)("so are those of a die of every size, with %s", async (rng) => {
  for (let sides = 2; sides <= 1000; sides++) await expectTheRulesTotals(`d${sides}`, rng, sides, 300);
});

test("so are those of a run in which Java skips a value", async () => {
  // From this seed, value 2787 is one of the 483 in 2^31 that nextInt(997) draws again.
  await expectTheRulesTotals("d997", "java", 340, 3000);
});

test("a die explodes at most 20 more times", async () => {
  const terms = parseNotation("2d6!+d6!");
  const topFaces = {
    rng: "aes",
    stream: { read: async (_position, words) => new Uint8Array(2 * words).fill(0xf0) },
  };
  expect(new Set((await rollMany(topFaces, terms, 150)).totals)).toEqual(new Set([3 * 21 * 6]));
});

test("the summary is that of a plain loop, and more rolls extend the same run", async () => {
  const draw = referenceAes("42");
  const totals = times(15_000, () => 5 + draw(6) + draw(6));
  const { links } = await getJson("/v1/roll?dice=2d6+3&times=5000&seed=42");
  const { rolls, counts, running, ...figures } = await getResult(links.more10000);
  expect(figures).toEqual({
    total: totals[0],
    sum: total(totals),
    mean: total(totals) / 15_000,
    min: 5,
    max: 15,
  });
  expect(rolls.map((each) => each.total)).toEqual(totals.slice(0, 100));
  expect(counts).toEqual(
    times(11, (index) => ({ total: 5 + index, count: totals.filter((each) => each === 5 + index).length })),
  );
  expect([running.length, running[9].after, running.at(-1).after]).toEqual([200, 10, 15_000]);
  for (const { after, mean } of running) expect(mean).toBe(total(totals.slice(0, after)) / after);
});

test("the text is a line a roll, and then the sum and the mean", async () => {
  expect(await getText(rollUrl("4d6kh3+1", "seed=42").replace("?", ".txt?"))).toBe(
    "4d6kh3+1: [5, 3, 4, (2)] + 1 = 13\n",
  );
  expect(await getText("/v1/roll.txt?seed=42&times=2")).toBe(
    "2d6: [5, 3] = 8\n2d6: [4, 2] = 6\n2 rolls: sum 14, mean 7\n",
  );
});

test("the longest listing there can be is whole, in the JSON and in the text", async () => {
  const query = "dice=-99d1000ro%3C1000-dFro%3C1-1000000&times=101&seed=%F0%9F%8E%B2";
  const draw = referenceAes("🎲");
  const rerolledBelowTop = (sides, faces, lowest) => {
    const value = lowest + draw(faces);
    if (value === lowest + faces - 1) return [{ sides, value, kept: true }];
    return [
      { sides, value, kept: false },
      { sides, value: lowest + draw(faces), kept: true },
    ];
  };
  const rolls = times(100, () => {
    const terms = [times(99, () => rerolledBelowTop(1000, 1000, 1)).flat(), rerolledBelowTop("F", 3, -1)];
    const dice = terms.flat();
    const reached = -1_000_000 - total(dice.filter(({ kept }) => kept).map(({ value }) => value));
    const [big, fate] = terms.map((fell) =>
      fell.map(({ value, kept }) => (kept ? value : `(${value})`)).join(", "),
    );
    const line = `-99d1000ro<1000-dFro<1-1000000: - [${big}] - [${fate}] - 1000000 = ${reached}`;
    return { listed: { total: reached, dice }, line };
  });
  const { seed, result } = await getJson(`/v1/roll?${query}`);
  expect([seed, result.rolls]).toEqual(["🎲", rolls.map(({ listed }) => listed)]);
  expect((await getText(`/v1/roll.txt?${query}`)).split("\n", 100)).toEqual(rolls.map(({ line }) => line));
});

test("the playground shows both ends of a listing that is too long for it", async () => {
  const query = "dice=100d1000&times=200&seed=1";
  const lines = (await getText(`/v1/roll.txt?${query}`)).trimEnd().split("\n");
  const shown = /<pre id="console">([^<]*)/.exec(await getText(`/play/roll?${query}`))[1].split("\n");
  const kept = (shown.length - 1) / 2;
  expect(shown).toEqual([
    ...lines.slice(0, kept),
    `[${lines.length - 2 * kept} lines left out here; the .txt link has them all]`,
    ...lines.slice(-kept),
  ]);
});

test.each([
  ["2 d6", "character 1", "2d6 or d6+2"],
  ["2d6kh3", "character 4", "cannot keep 3"],
  ["2d6+d1", "character 6", "2 to 1,000 sides"],
  ["4d6kh3!", "character 7", "just one of"],
  ["2d6+", "the end", "should come"],
  ["60d6+60d6", "character 6", "100 dice"],
])("%s is refused at %s", async (dice, place, cause) => {
  const { detail } = await getRefusal(rollUrl(dice));
  expect(detail).toContain(place);
  expect(detail).toContain(cause);
});

test("too many dice in all are refused with the most that would do", async () => {
  expect((await getRefusal("/v1/roll?dice=3d6&times=100000")).detail).toContain("times=66666");
});
