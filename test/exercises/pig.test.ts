import { expect, test } from "vitest";
import { allRolls, referenceAes, times, total } from "../support/reference.ts";
import { getJson, getText } from "../support/requests.ts";

function tallyOf(games) {
  const bust = games.filter((rolls) => rolls.includes(1)).length;
  const win = games.filter((rolls) => !rolls.includes(1) && total(rolls) > 20).length;
  return { win, short: games.length - win - bust, bust };
}

test("theory equals brute force over all 46,656 games", async () => {
  const { theory } = await getJson("/v1/pig");
  for (const [ending, ways] of Object.entries(tallyOf(allRolls([6, 6, 6, 6, 6, 6])))) {
    expect(theory[ending]).toEqual({ ways, of: 46656, probability: ways / 46656 });
  }
});

test("every game rolls six dice, and 10,000 of them fit the theory", async () => {
  const draw = referenceAes("many");
  const games = times(10000, () => times(6, () => 1 + draw(6)));
  const { result, theory } = await getJson("/v1/pig?games=10,000&seed=many");
  expect(result).toMatchObject({ rolls: games[0], games: 10000, tally: tallyOf(games) });
  for (const [ending, { probability }] of Object.entries(theory)) {
    const deviation = Math.sqrt(10000 * probability * (1 - probability));
    expect(Math.abs(result.tally[ending] - 10000 * probability)).toBeLessThan(3.3 * deviation);
  }
});

test.each([
  ["rolls=2,3,4,4,4,4", "You rolled: 2 3 4 4 4 4\nYour score is 21. You win!\n"],
  [
    "rolls=2,2,4,4,4,4",
    "You rolled: 2 2 4 4 4 4\nYour score is 20. That is not over 20, so you do not win.\n",
  ],
  ["rolls=3,6,1,2,2,5", "You rolled: 3 6 1 2 2 5\nYou rolled a 1, so your score is 0. You lose.\n"],
])("the text for %s", async (query, text) => {
  expect(await getText(`/v1/pig.txt?${query}`)).toBe(text);
});

test("given dice draw nothing", async () => {
  expect(await getJson("/v1/pig?rolls=2,3,4,4,4,4")).toMatchObject({ seed: null, rng: null });
});
