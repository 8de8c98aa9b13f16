import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { variantIn } from "../../src/exercises/variant.ts";
import { parseQuery } from "../../src/input/query.ts";
import { EXERCISES } from "../../src/routes.ts";
import { allRolls, referenceAes, times, total } from "../support/reference.ts";
import { getJson, getRefusal, getResult, getText } from "../support/requests.ts";

describe("a teacher's Pig", () => {
  const endingOf = (rolls, over) => (rolls.includes(1) ? "bust" : total(rolls) > over ? "win" : "short");
  const tallyOf = (games, over) => {
    const tally = { win: 0, short: 0, bust: 0 };
    for (const rolls of games) tally[endingOf(rolls, over)]++;
    return tally;
  };

  test("five rolls, over 17", async () => {
    expect(await getJson("/v1/pig?length=5&over=17&seed=42")).toMatchObject({
      result: { rolls: [5, 3, 4, 2, 6], outcome: "win" },
      theory: { win: { ways: 2438, of: 7776 }, short: { ways: 687 } },
    });
    expect(await getText("/v1/pig.txt?length=5&over=17&rolls=3,4,4,4,2")).toContain("That is not over 17");
    expect(await getText("/v1/pig.csv?length=2&over=7&rolls=3,5")).toMatch(
      /^roll1,roll2,score,.*\s+3,5,8,win,/,
    );
  });

  test.each([1, 2, 3, 4, 5])("the theory of %i rolls equals brute force at every bar", async (length) => {
    const games = allRolls(times(length, () => 6));
    for (let over = 0; over <= 6 * length + 1; over++) {
      const { theory } = await getJson(`/v1/pig?length=${length}&over=${over}`);
      for (const [ending, ways] of Object.entries(tallyOf(games, over)))
        expect(theory[ending]).toEqual({ ways, of: games.length, probability: ways / games.length });
    }
  });

  test("the theory of 20 rolls is exact to the last way", async () => {
    let ways = [1n];
    for (let roll = 0; roll < 20; roll++) {
      const before = ways;
      ways = times(before.length + 6, (score) =>
        [2, 3, 4, 5, 6].reduce((all, face) => all + (before[score - face] ?? 0n), 0n),
      );
    }
    for (const over of [0, 40, 79, 80, 119, 120]) {
      const { win, short, bust } = (await getJson(`/v1/pig?length=20&over=${over}`)).theory;
      const wins = ways.slice(over + 1).reduce((all, each) => all + each, 0n);
      expect([win, short, bust].map((odds) => BigInt(odds.ways))).toEqual([
        wins,
        5n ** 20n - wins,
        6n ** 20n - 5n ** 20n,
      ]);
    }
  });

  test.each([
    [1, 3, 10_000],
    [7, 27, 8571],
    [20, 79, 3000],
  ])("%i rolls over %i, %i times, are those of the plain game", async (length, over, count) => {
    const draw = referenceAes("variant");
    const games = times(count, () => times(length, () => 1 + draw(6)));
    expect(
      await getResult(`/v1/pig?length=${length}&over=${over}&games=${count}&seed=variant`),
    ).toMatchObject({
      rolls: games[0],
      tally: tallyOf(games, over),
    });
  });

  test("its check passes the true outcome of a game, and no other", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(1, ...times(30, (index) => 2 + (index % 5))), {
          minLength: 1,
          maxLength: 20,
          size: "max",
        }),
        fc.integer({ min: -2, max: 2 }),
        fc.constantFrom("win", "lose"),
        async (rolls, margin, outcome) => {
          const over = Math.min(120, Math.max(0, total(rolls) + margin));
          const query = `length=${rolls.length}&over=${over}&rolls=${rolls}&score=${total(rolls)}&outcome=${outcome}`;
          const isTrue = (outcome === "win") === (endingOf(rolls, over) === "win");
          expect((await getResult(`/v1/pig/check?${query}`)).verdict).toBe(isTrue ? "ok" : "wrong");
        },
      ),
    );
  });

  test("five rolls under the assignment's rules are told how to change them", async () => {
    const text = await getText("/v1/pig/check.txt?rolls=3,4,5,4,2");
    expect(text).toContain("Judged as one game of six rolls, where any 1 loses and over 20 wins.");
    expect(text).toContain("If your assignment has 5 rolls a game");
  });
});

describe("a teacher's coins", () => {
  test("four coins are numbered from 0", async () => {
    const text = await getText("/v1/coins.txt?amount=1.68&set=25,10,5,1");
    expect(text).toContain(
      "\n\n6 Quarters\n1 Dime\n1 Nickel\n3 Pennies\nThe new value is: 1 + 2 + 18 = 21\n",
    );
    expect(await getText("/v1/coins.csv?amount=1&set=100,25,10,5,1")).toContain("dollar,100,4,1");
  });

  test.each([[[25, 10, 5, 1]], [[50, 25, 10, 5, 1]], [[100, 25, 10, 5, 1]]])(
    "%j gives the fewest by dynamic programming, and its check agrees",
    async (set) => {
      const fewest = [0];
      for (let cents = 1; cents <= 230; cents++) {
        fewest[cents] =
          1 + Math.min(...set.filter((coin) => coin <= cents).map((coin) => fewest[cents - coin]));
        const query = `amount=${cents}c&set=${set}`;
        const { coins, value } = await getResult(`/v1/coins?${query}`);
        const counts = coins.map(({ count }) => count);
        expect(coins.map((coin) => [coin.cents, coin.ordinal])).toEqual(
          set.map((coin, index) => [coin, set.length - 1 - index]),
        );
        expect(total(counts)).toBe(fewest[cents]);
        expect(total(counts.map((count, index) => count * set[index]))).toBe(cents);
        expect(total(counts.toReversed().map((count, ordinal) => count * ordinal))).toBe(value);
        expect((await getResult(`/v1/coins/check?${query}&coins=${counts}&value=${value}`)).verdict).toBe(
          "ok",
        );
      }
    },
  );
});

describe("the check of a teacher's hunt", () => {
  test.each([
    ["match=4", 216, "1,000 matches of four dice"],
    ["match=2d6&showing=1", 36, "1,000 matches of two dice showing 1"],
    ["showing=6", 7776, "1,000 matches of five dice showing 6"],
    ["match=3d20", 400, "1,000 matches of three 20-sided dice"],
  ])("%s is judged at odds of %i, and says so", async (variant, odds, words) => {
    const figures = `min=1&max=${8 * odds}&average=${odds}.5`;
    const { input, result, links } = await getJson(`/v1/yahtzee/check?${variant}&${figures}`);
    expect(result.verdict).toBe("ok");
    expect(result).toEqual(await getResult(`/v1/yahtzee/check?odds=${odds}&${figures}`));
    expect(input.odds).toBe(odds);
    expect(await getResult(links.replay)).toEqual(result);
    expect(await getText(`/v1/yahtzee/check.txt?${variant}&${figures}`)).toContain(`Judged as ${words}.`);
  });

  test.each([
    ["match=4", "only three dice", 3, 6, null],
    ["match=2d6&showing=1", "Any face counts as a match", 2, 6, null],
    ["match=3d6", "Only one face counts as a match", 3, 6, 5],
    ["match=3d4", "nextInt(3)", 3, 3, null],
    ["match=2d6", "only one die", 1, 6, null],
  ])("under %s a buggy hunt is told: %s", async (variant, words, dice, sides, face) => {
    const draw = referenceAes("student");
    const matches = (roll) => roll.every((die) => die === (face ?? roll[0]));
    const waits = times(1000, () => {
      let rolls = 1;
      while (!matches(times(dice, () => draw(sides)))) rolls++;
      return rolls;
    });
    const figures = `min=${Math.min(...waits)}&max=${Math.max(...waits)}&average=${total(waits) / 1000}`;
    const { findings } = await getResult(`/v1/yahtzee/check?${variant}&${figures}`);
    expect(findings.at(-1).hint).toContain(words);
  });
});

test.each([
  ["pig?length=21", "length", "from 1 to 20"],
  ["pig?length=0", "length", "from 1 to 20"],
  ["pig/check?score=1&over=121", "over", "from 0 to 120"],
  ["pig?length=7&games=10000", "games", "The most that fit is 8,571"],
  ["pig?length=5&rolls=2,2,2,2,2,2", "rolls", "Give 5 dice"],
  ["coins?amount=1&set=25,10,1", "set", "It takes 25,10,5,1, with or without 100 and 50"],
  ["coins?amount=1&set=1,5,10,25,25", "set", "It takes 25,10,5,1"],
  ["yahtzee/check?min=1&match=4&odds=216", "odds", "Leave out either"],
  ["yahtzee/check?min=1&showing=7", "showing", "1 to 6"],
])("%s is refused for %s, with what fits", async (url, parameter, words) => {
  expect(await getRefusal(`/v1/${url}`)).toEqual({ parameter, detail: expect.stringContaining(words) });
});

test.each([
  ["pig", "length=5&over=20&seed=1", ["length"], "five rolls a game, where any 1 loses and over 20 wins"],
  ["coins", "amount=3&set=25,10,5,1", ["set"], "coins of 25, 10, 5 and 1 cents"],
  [
    "yahtzee",
    "trials=50&match=2&showing=1",
    ["match", "showing", "trials"],
    "50 matches of two dice showing 1",
  ],
  ["yahtzee", "", [], "1,000 Yahtzees"],
  [
    "rock-paper-scissors",
    "plan=rock:9&tie=0",
    ["plan", "tie"],
    "9 games of rock, paying $2 for a win, $0 for a tie and $0 for a loss",
  ],
])("%s?%s names one variant to the exercise and to its check", (path, query, names, words) => {
  for (const route of [path, `${path}/check`]) {
    const variant = variantIn(
      EXERCISES.find((exercise) => exercise.path === route),
      parseQuery(query),
    );
    expect([[...variant.query.keys()].sort(), variant.words]).toEqual([names, words]);
  }
});

test("five coins may keep the ordinals of all six, and their sum is shown", async () => {
  const text = await getText("/v1/coins/check.txt?amount=3.45&coins=3,1,2,0,0&set=100,25,10,5,1&value=22");
  expect(text).toContain("Your own coins give 4 + 3 + 15 = 22.");
});
