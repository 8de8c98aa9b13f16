import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { referenceAes, times, total } from "../support/reference.ts";
import { getJson, getRefusal, getResult, getText } from "../support/requests.ts";

const verdicts = (result) => Object.fromEntries(result.findings.map(({ name, verdict }) => [name, verdict]));
const hintOf = (result, name) => result.findings.find((finding) => finding.name === name).hint;

describe("the published Yahtzee solution", () => {
  const query = "max=8245&min=131&average=1233.344";

  test("is wrong on its minimum alone", async () => {
    const result = await getResult(`/v1/yahtzee/check?${query}`);
    expect(verdicts(result)).toEqual({ min: "wrong", max: "ok", average: "ok" });
    expect(result.findings[0]).toEqual({
      name: "min",
      verdict: "wrong",
      p: expect.any(Number),
      plausible: [1, 10],
      hint: expect.stringContaining("compared with the maximum"),
    });
    expect(result.findings[0].p / (2 * (1295 / 1296) ** 130000)).toBeCloseTo(1, 8);
  });

  test("is told so in plain words", async () => {
    expect(await getText(`/v1/yahtzee/check.txt?${query}`)).toMatchInlineSnapshot(`
      "Verdict: wrong. Your program almost certainly has a bug.
      Judged as 1,000 Yahtzees.

      min 131: wrong
        A correct program nearly always gets 1 to 10. It lands as far out as yours less than once in a million runs.
        Likely bug: Your minimum is compared with the maximum, as in if (count < max) min = count. It should be if (count < min).

      max 8245: consistent with a correct program
        A correct program nearly always gets 6,327 to 18,796.

      average 1233.344: consistent with a correct program
        A correct program nearly always gets 1,165.42 to 1,435.06.
      "
    `);
  });
});

test.each([
  ["yahtzee/check?min=", 1],
  ["yahtzee/check?trials=7&max=", 1],
  ["yahtzee/check?average=", 0.001],
  ["rock-paper-scissors/check?total=", 1],
  ["rock-paper-scissors/check?plan=rock:100000&win=1000&tie=-37&loss=-1000&total=", 1],
])("plausible is the outer bounds of ok for %s", async (url, step) => {
  const verdictAt = async (value) =>
    (await getResult(`/v1/${url}${value.toFixed(step < 1 ? 3 : 0)}`)).verdict;
  const [low, high] = (await getResult(`/v1/${url}5`)).findings[0].plausible;
  expect([await verdictAt(low), await verdictAt(high)]).toEqual(["ok", "ok"]);
  expect([await verdictAt(low - step), await verdictAt(high + step)]).not.toContain("ok");
});

test("verdicts change at p = 0.001 and p = 10^-6", async () => {
  const seen = [];
  for (const min of [10, 11, 19, 20]) seen.push((await getResult(`/v1/yahtzee/check?min=${min}`)).verdict);
  expect(seen).toEqual(["ok", "suspicious", "suspicious", "wrong"]);
});

test.each([
  ["yahtzee/check?trials=2&min=2000&max=1000", ["min"]],
  ["yahtzee/check?min=1&max=-2147483648", ["max"]],
  ["yahtzee/check?average=0.5", ["average"]],
  ["yahtzee/check?trials=1&min=900&max=4000", ["max"]],
  ["yahtzee/check?trials=2&min=325&max=3106&average=1715", []],
  ["yahtzee/check?trials=2&min=325&max=1500&average=3000", ["average"]],
  ["yahtzee/check?min=2000&max=9000&average=1296", ["min"]],
  ["rock-paper-scissors/check?tie=0&total=667", ["total"]],
  ["rock-paper-scissors/check?total=-1", ["total"]],
])("in %s the impossible is %j", async (url, names) => {
  const { findings } = await getResult(`/v1/${url}`);
  expect(findings.filter(({ p }) => p === 0).map(({ name }) => name)).toEqual(names);
  expect(findings.filter(({ verdict }) => verdict !== "ok").map(({ name }) => name)).toEqual(names);
});

describe("correct runs are almost never flagged", () => {
  const countFaces = (rolls) => times(6, (face) => rolls.filter(({ sum }) => sum === face + 1).length);
  test.each([
    [
      "yahtzee?trials=200",
      ({ min, max, average }) =>
        `yahtzee/check?trials=200&min=${min}&max=${max}&average=${average.toFixed(2)}`,
    ],
    [
      "yahtzee?trials=2",
      ({ min, max, average }) => `yahtzee/check?trials=2&min=${min}&max=${max}&average=${average}`,
    ],
    ["rock-paper-scissors?rng=java-double", (result) => `rock-paper-scissors/check?total=${result.total}`],
    ["dice?sides=6&times=120", ({ rolls }) => `dice/check?counts=${countFaces(rolls)}`],
  ])("%s on 500 seeds", async (run, checkFor) => {
    const findings = [];
    for (let seed = 0; seed < 500; seed++) {
      findings.push(
        ...(await getResult(`/v1/${checkFor(await getResult(`/v1/${run}&seed=${seed}`))}`)).findings,
      );
    }
    expect(findings.filter(({ verdict }) => verdict === "wrong")).toEqual([]);
    expect(findings.filter(({ verdict }) => verdict === "suspicious").length / findings.length).toBeLessThan(
      0.005,
    );
  });
});

describe("a deliberately buggy program is caught, and its bug named", () => {
  /** A student's hunt, with one part swapped for a faulty one. */
  function hunt(trials, { dice = 5, matches = (roll) => roll.every((die) => die === roll[0]), ...bug }) {
    const draw = referenceAes("student");
    let [min, max, sum, count] = [bug.firstMin ?? 2 ** 31 - 1, 0, 0, 0];
    for (let trial = 0; trial < trials; trial++) {
      if (!bug.keepsCounting) count = 0;
      do count += bug.step ?? 1;
      while (!matches(times(dice, () => draw(bug.sides ?? 6))));
      sum += count;
      max = bug.maxIsSum ? sum : Math.max(max, count);
      if (bug.isNewMin?.(count, min, max) ?? count < min) min = count;
    }
    return `/v1/yahtzee/check?trials=${trials}&min=${min}&max=${max}&average=${sum / trials}`;
  }

  test.each([
    ["min", "compared with the maximum", { isNewMin: (count, _min, max) => max > count }],
    ["min", "starts at 0", { firstMin: 0 }],
    ["min", "still has its starting value", { isNewMin: (count, min) => count > min }],
    ["average", "four dice", { dice: 4 }],
    ["max", "four dice", { dice: 4 }],
    ["average", "Only one face", { matches: (roll) => roll.every((die) => die === 5) }],
    ["average", "a face short", { sides: 5 }],
    ["average", "a face too many", { sides: 7 }],
    ["average", "count dice in place of rolls", { step: 5 }],
    ["max", "not set back to 0", { keepsCounting: true }],
    ["min", "not set back to 0", { keepsCounting: true }],
    ["max", "in place of the maximum", { maxIsSum: true }],
  ])("Yahtzee's %s: %s", async (name, hint, bug) => {
    expect(hintOf(await getResult(hunt(100, bug)), name)).toContain(hint);
  });

  test("Yahtzee's counter is not blamed for a maximum that is the total, if the minimum is right", async () => {
    expect(
      hintOf(await getResult("/v1/yahtzee/check?min=2&max=1296400&average=1296.4"), "max"),
    ).not.toContain("counter");
  });

  test.each([
    ["ties are left unpaid", 0, (draw) => draw(3)],
    ["always plays rock", 1, (draw) => Math.trunc(draw(1000) / 1000) * 3],
  ])("rock-paper-scissors: %s", async (hint, tie, computer) => {
    const draw = referenceAes("student");
    const mine = (game) => (game < 300 ? 0 : game < 600 ? 2 : 1);
    const won = total(times(1000, (game) => [tie, 2, 0][(mine(game) - computer(draw) + 3) % 3]));
    expect(hintOf(await getResult(`/v1/rock-paper-scissors/check?total=${won}`), "total")).toContain(hint);
  });

  test("dice: nextInt(6) without its 1 +", async () => {
    const draw = referenceAes("student");
    const rolls = times(600, () => draw(6));
    const counts = times(6, (face) => rolls.filter((roll) => roll === face + 1).length);
    expect(hintOf(await getResult(`/v1/dice/check?counts=${counts}`), "counts")).toContain("there is no 6");
  });

  test.each([
    ["coins", "floating point", Math.trunc, 0],
    ["value", "counted from 1", Math.round, 1],
  ])("coins' %s: %s", async (name, hint, toCents, firstOrdinal) => {
    let left = toCents(1.15 * 100);
    const counts = [100, 50, 25, 10, 5, 1].map((cents) => {
      const count = Math.floor(left / cents);
      left %= cents;
      return count;
    });
    const value = total(counts.map((count, index) => count * (5 - index + firstOrdinal)));
    const result = await getResult(`/v1/coins/check?amount=1.15&coins=${counts}&value=${value}`);
    expect(result.findings.filter(({ verdict }) => verdict === "wrong")).toEqual([
      { name, verdict: "wrong", p: null, plausible: null, hint: expect.stringContaining(hint) },
    ]);
  });
});

test.each([
  "yahtzee/check?average=900",
  "rock-paper-scissors/check?total=1500",
  "dice/check?counts=50,100,150",
])("%s points to no bug, and gets no hint", async (url) => {
  expect((await getResult(`/v1/${url}`)).findings).toMatchObject([{ verdict: "wrong", hint: null }]);
});

test("coins that add up are still wrong unless they are the fewest", async () => {
  const { result, notes } = await getJson("/v1/coins/check?amount=0.50&coins=0,0,2,0,0,0");
  expect(result.verdict).toBe("wrong");
  expect(notes[0]).toContain("fewer would do");
});

test("ok never says correct, and says what the check cannot see", async () => {
  const text = await getText("/v1/rock-paper-scissors/check.txt?total=1000");
  expect(text).toMatch(/^Verdict: consistent with a correct program\./);
  expect(text).not.toMatch(/correct(?! program)/);
  expect(text).toContain("cannot see swapped wins and losses, or a wrong plan: they also average $1,000");
});

test.each(["1297.22", "1,297.22", "1297,22"])("the average %s is read", async (average) => {
  expect((await getJson(`/v1/yahtzee/check?average=${average}`)).input.average).toBe(1297.22);
});

test.each([
  ["yahtzee/check", "average", "at least one"],
  ["yahtzee/check?average=many", "average", "not a number"],
  ["coins/check?amount=1&coins=1,0,0,0,0", "set", "Five counts"],
  ["dice/check?dice=2d6&counts=9,9,9", "counts", "11 counts"],
  ["bacon/check?price=1&weight=1&weight=2&total=1", "total", "one for each"],
  ["yahtzee/check?min=1&seed=1", "seed", "Nothing is drawn"],
  ["dice/check?counts=4,5", "counts", "too few"],
  ["dice/check?counts=1,000,980", "counts", "thousands"],
  ["dice/check?counts=1,200,+1,180", "counts", "thousands"],
  ["dice/check?counts=1,200+980", "counts", "thousands"],
  ["coins/check?amount=1&coins=1,0,0", "coins", "too short"],
])("%s is refused for %s", async (url, parameter, cause) => {
  expect(await getRefusal(`/v1/${url}`)).toEqual({ parameter, detail: expect.stringContaining(cause) });
});

test.each([
  ["rock-paper-scissors/check?total=667", "total", "pays $1 for a win"],
  ["rock-paper-scissors/check?total=668", "total", /ties are left unpaid.*pays \$1 for a win/],
  [
    "rock-paper-scissors/check?wins=350&ties=320&losses=330&total=980",
    "total",
    "a win and a loss are swapped",
  ],
  ["yahtzee/check?min=1&max=9000&average=1296400", "average", "Divide it"],
  ["yahtzee/check?min=9000&max=1&average=1296", "min", "swapped"],
  ["yahtzee/check?average=NaN", "average", "divided by zero"],
  ["yahtzee/check?min=1&max=1&average=1.0", "max", "the cast comes first"],
  ["dice/check?counts=60,120,119,121,118,62", "counts", "Math.round"],
  ["dice/check?counts=600,0,0,0,0,0", "counts", "the cast comes first"],
  ["coins/check?amount=0.07&coins=0,0,1,3", "coins", "gains a penny"],
  ["pig/check?rolls=3,3,3,3,4,4&outcome=win", "outcome", "Use > in place of >="],
])("%s is given a hint on its %s: %s", async (url, name, hint) => {
  expect(hintOf(await getResult(`/v1/${url}`), name)).toMatch(hint);
});

test("a missing penny is not blamed on floating point where that loses none", async () => {
  expect(hintOf(await getResult("/v1/coins/check?amount=1.11&coins=1,0,0,1,0,0"), "coins")).toBeNull();
});

test.each([
  ["1,96,2,104,3,111,4,92,5,99,6,98", "ok", "pairs"],
  ["0,96,104,111,92,99,98", "ok", "unused slots"],
  ["103,196,311,392,507,588,493,410,298,207,95", "ok", "sums of 2d6"],
  ["1,212,1,180,1,195,1,230,1,171,1,212", "ok", "thousands"],
  ["120,118,125,117,120", "ok", "a face is missing"],
  ["12,12,12,12,12,0", "suspicious", "missing altogether"],
])("the counts %s are %s, with a note", async (counts, verdict, note) => {
  const { result, notes } = await getJson(`/v1/dice/check?counts=${counts}`);
  expect([result.verdict, notes.join(" ")]).toEqual([verdict, expect.stringContaining(note)]);
});

test("the Pig check passes the true outcome of a game, and no other", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 6, maxLength: 6 }),
      fc.constantFrom("win", "lose"),
      async (rolls, outcome) => {
        const isTrue = (outcome === "win") === (!rolls.includes(1) && total(rolls) > 20);
        const { verdict } = await getResult(
          `/v1/pig/check?rolls=${rolls}&score=${total(rolls)}&outcome=${outcome}`,
        );
        expect(verdict).toBe(isTrue ? "ok" : "wrong");
      },
    ),
  );
});

test.each([
  ["1000", 1000, "ok"],
  ["2,000", 1000, "wrong"],
  ["2,000", 2000, "ok"],
  ["rock:500,scissors:500,paper:500,rock:500", 2000, "ok"],
])("the games of a match may be given as %s, where a total of %i is %s", async (plan, total, verdict) => {
  expect((await getResult(`/v1/rock-paper-scissors/check?plan=${plan}&total=${total}`)).verdict).toBe(
    verdict,
  );
});
