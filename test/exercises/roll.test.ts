import fc from "fast-check";
import { expect, test } from "vitest";
import { rollTotals } from "../../src/exercises/roll/fast/totals.ts";
import { parseNotation } from "../../src/exercises/roll/notation.ts";
import { rollMany } from "../../src/exercises/roll/result.ts";
import { rollOnce } from "../../src/exercises/roll/rules.ts";
import { constantIn, diceTerms } from "../../src/exercises/roll/terms.ts";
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
  "4d6d1",
  "2d6r1",
  "d4r<2",
  "2d2r2",
  "dFr0-d3r>=3",
  "d6r>9",
  "4d4ro1kh3",
  "3d5ro>3kl2",
  "3dFro=0dh1",
  "3d2r1d1",
  "2d3r2kl1",
  "d20+-1--d4",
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

test("a die that fails 20 rerolls keeps its 21st face", async () => {
  // Too many ways to list one by one: each throw of a d4 fails with a chance of a half.
  const { theory } = await getJson(rollUrl("d4r<3"));
  const failed = 0.5 ** 21 / 2;
  expect(theory.totals.map(({ probability }) => probability)).toEqual(
    [failed, failed, 0.5 - failed, 0.5 - failed].map((chance) => expect.closeTo(chance, 14)),
  );
});

test.each([
  "100d6",
  "10d20kh3",
  "5d10!",
  "2d1000kl1",
  "10d100",
  "100d1000>=500",
  "10d3!",
  "100d6ro1",
  "100d20ro<20kh14",
  "30d20r<3kl10",
])("%s is within the budget, and its chances add up", async (dice) => {
  const { theory } = await getJson(rollUrl(dice));
  expect(total(theory.totals.map(({ probability }) => probability))).toBeCloseTo(1, 10);
  expect(total(theory.totals.map((row) => row.total * row.probability))).toBeCloseTo(theory.mean, 7);
});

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
        "r1",
        "R=2",
        "r>1",
        "ro1k",
        "r1kl1",
        ">=2",
        ">0",
        "<=1",
        "<30",
      ),
    )
    .map((parts) => parts.join("")),
);
const notation = fc
  .array(fc.tuple(fc.constantFrom("+", "-", " ", " + ", "+-", " - -"), term), { minLength: 1, maxLength: 5 })
  .map((terms) => terms.flat().join("").trim());

test("any text is a 200 whose notation reads back the same, or a 400 that points at a place", async () => {
  const damaged = fc
    .tuple(notation, fc.nat(20), fc.string({ maxLength: 3 }))
    .map(([text, place, piece]) => text.slice(0, place) + piece + text.slice(place + 1));
  await fc.assert(
    fc.asyncProperty(fc.oneof(notation, damaged, fc.string({ unit: "grapheme" })), async (text) => {
      const response = await get(rollUrl(text, "seed=1&times=3"));
      const answer = await response.json();
      if (response.status === 200) {
        const again = await getJson(rollUrl(answer.input.dice, "seed=1&times=3"));
        expect({ ...again, notes: answer.notes }).toEqual(answer);
      } else {
        const [, place] = /^dice: At character (\d+) \(.*\), [^.]+\.$/s.exec(answer.detail);
        expect([response.status, Number(place) <= text.length + 1]).toEqual([400, true]);
      }
    }),
    { numRuns: 1500 },
  );
});

async function expectTheRulesTotals(text, rng, seed, rolls) {
  const [terms, source] = [parseNotation(text), await openSource(rng, String(seed))];
  const plain = await play(source, 1000, (random) =>
    times(rolls, () => rollOnce(random, diceTerms(terms), constantIn(terms))),
  );
  const { shown, totals } = await rollMany(source, terms, rolls);
  expect(totals.join()).toBe(plain.map((roll) => roll.total + 0).join());
  // The last first, as a page may ask for them.
  expect(shown.at(shown.length - 1)).toEqual(plain[shown.length - 1]);
  expect(JSON.stringify(shown.all())).toBe(JSON.stringify(plain.slice(0, shown.length)));
}

async function expectTheSameFrom(source, position, text, rolls) {
  const job = { terms: parseNotation(text), constant: 0, totals: new Int32Array(rolls) };
  await rollTotals(source, position, job);
  const plain = await play(source, 3 * rolls, (random) =>
    times(rolls, () => rollOnce(random, job.terms, 0).total),
  );
  expect(job.totals.join(), `${text} from ${position}`).toBe(plain.join());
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
      ["100d993r<993dl40", 150],
      // Python skips half its words for these, so a die may take many windows, and the first is the longest roll.
      ["100d512r<512", 96],
      ["3d16r<15-d2ro2+d513r7+2d4ro>1", 5000],
      ["3d6r<3kh2-d2r1+5d999ro>9kl4+9d7<=3", 8000],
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

test.each([3, 6, 100, 512, 993, 1000])(
  "so are those of a d%i on every word of a keystream",
  async (sides) => {
    const words = Uint16Array.from({ length: 2 ** 18 }, (_, index) => index * 40_503 + (index >> 16));
    const read = async (position, length) => new Uint8Array(words.slice(position, position + length).buffer);
    for (const text of [`d${sides}`, `d${sides}ro2`, `d${sides}!`])
      await expectTheSameFrom({ rng: "aes", stream: { read } }, 0, text, 70_000);
  },
);

/** The state of Java's generator one step before this one. */
const stateBefore = (state) => Number(BigInt.asUintN(48, (state - 0xbn) * 0xdfe05bcb1365n));

test("so are those of doubles at the very edge of a face", async () => {
  for (const sides of [3, 6, 7, 20, 64, 100, 997, 1000]) {
    for (let face = 1; face <= sides; face += sides < 997 ? 1 : 3) {
      const edge = (BigInt(face) << 26n) / BigInt(sides);
      for (const state of times(
        12,
        (index) => ((edge - BigInt(index % 2)) << 22n) + BigInt(index * 349_529),
      )) {
        const position = stateBefore(state);
        for (const text of [`d${sides}`, `d${sides}ro<=${face}`, `d${sides}ro>${face}`])
          await expectTheSameFrom({ rng: "java-double", stream: position }, position, text, 2);
      }
    }
  }
});

test("so are those of the highest values that Java uses or skips", async () => {
  for (let below = 1n; below <= 700n; below++) {
    const position = stateBefore((2n ** 31n - below) << 17n);
    for (const text of ["d1000", "d997ro<400+d1000", "d3!", "d512"])
      await expectTheSameFrom({ rng: "java", stream: position }, position, text, 2);
  }
});

test("a die is rerolled at most 20 times, and then its face counts", async () => {
  const ones = { rng: "aes", stream: { read: async (_position, words) => new Uint8Array(2 * words) } };
  const { shown, totals } = await rollMany(ones, parseNotation("2d6r1"), 150);
  expect([shown.at(0).byTerm[0].length, new Set(totals)]).toEqual([2 * 21, new Set([2])]);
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
  ["d6r<7", "character 3", "every face of a d6"],
  ["2d6r", "the end", "the face to reroll"],
  ["10d10>=", "the end", "the number to compare with"],
  ["2d6d2", "character 4", "cannot drop 2"],
  ["4d6kh3ro1", "character 7", "a reroll and then a keep"],
  ["d20+--1", "character 6", "should come"],
  ["4d6 kh3", "character 5", "straight after its dice"],
  ["2d6+3>=8", "character 6", "straight after its dice"],
  ["2d6[fire", "character 4", "ends in ]"],
  ["# attack", "character 1", "should come"],
  ["(2d6+3)", "character 1", /round brackets.*times=/],
  ["2d6*2", "character 4", /multiplied.*times=/],
  ["2d6 * 2", "character 5", /multiplied.*times=/],
  ["6x4d6", "character 2", /repeat.*times=/],
  ["6 x 4d6", "character 3", /repeat.*times=/],
  ["4d6k3 x6", "character 7", /repeat.*times=/],
  ["6#4d6", "character 2", /repeat.*times=/],
])("%s is refused at %s", async (dice, place, cause) => {
  const { detail } = await getRefusal(rollUrl(dice));
  expect(detail).toContain(place);
  expect(detail).toMatch(cause);
});

test("too many dice in all are refused with the most that would do", async () => {
  expect((await getRefusal("/v1/roll?dice=3d6&times=100000")).detail).toContain("times=66666");
});

test("rerolls until a pass count towards the dice in all, and single rerolls do not", async () => {
  // A d6 that rerolls its ones is thrown 1.2 times.
  expect((await getRefusal(rollUrl("2d6r1", "times=100000"))).detail).toMatch(
    /240,000 .*rerolls.*times=83333/,
  );
  expect((await get(rollUrl("2d6r1", "times=83333"))).status).toBe(200);
  expect((await get(rollUrl("2d6ro1", "times=100000"))).status).toBe(200);
});

test("where rerolls would make the listing too long it has fewer rolls, with a note", async () => {
  const { result, notes } = await getJson(rollUrl("100d1000r<=999", "times=96&seed=1"));
  expect([result.rolls.length, total(result.counts.map(({ count }) => count))]).toEqual([9, 96]);
  expect(notes).toContainEqual(expect.stringContaining("first 9 rolls"));
});

test.each([
  ["4d6d1", "4d6dl1", 15869 / 1296],
  ["2d6R=1", "2d6r1", 8],
  ["4d6ro1k3", "4d6ro1kh3", 13.267192620217982],
  ["1d20+-1", "d20-1", 9.5],
  ["1d20 – 1", "d20-1", 9.5],
  ["1d20--1", "d20+1", 11.5],
  ["1d20 + +1", "d20+1", 11.5],
  ["1d20+5 # attack [x2], -3", "d20+5", 15.5],
  ["1d20#attack", "d20", 10.5],
  ["2d6[fire]+3", "2d6+3", 10],
  ["2d6 [#1 fire] d4[cold] - 1 [curse]", "2d6+d4-1", 8.5],
])("%s is %s", async (typed, dice, mean) => {
  expect(await getJson(rollUrl(typed))).toMatchObject({
    input: { dice },
    theory: { mean: expect.closeTo(mean, 9) },
    notes: [],
  });
});

test("a rerolled die is listed before the die that takes its place, and is never the one kept", async () => {
  // Seed 42 starts with 5, 3, 4, 2 and 6.
  expect(await getText("/v1/roll.txt?dice=3d6r5kh2&seed=42")).toBe("3d6r5kh2: [(5), 3, 4, (2)] = 7\n");
});

test.each([
  ["10d10>7", [/Roll20.*>=7/]],
  ["2d6ro<3+d8r<2", [/Roll20.*<=3/]],
  ["3d6<=12", [/every die.* 3d6 has/]],
  ["3d6>12", [/Roll20/, /no die/]],
  ["6 4d6k3", [/leading 6.*times/]],
  ["6+4d6k3", []],
  ["6 + 4d6k3", []],
  ["4d6k3 6", []],
  ["10d10>=8", []],
])("%s has the notes %s", async (dice, notes) => {
  expect((await getJson(rollUrl(dice))).notes).toEqual(notes.map((note) => expect.stringMatching(note)));
});
