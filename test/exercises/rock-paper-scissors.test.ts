import { expect, test } from "vitest";
import { allRolls, referenceAes, times, total } from "../support/reference.ts";
import { getJson, getText } from "../support/requests.ts";

const BEATS = { rock: "scissors", scissors: "paper", paper: "rock" };

test("every game is judged as the assignment says", async () => {
  const draw = referenceAes("judge");
  const { result } = await getJson(
    "/v1/rock-paper-scissors?plan=Paper:50,+rock+:+70,scissors:30&win=5&tie=-1&loss=-7&seed=judge",
  );
  expect(result.stretches.map(({ move, from, to }) => [move, from, to])).toEqual([
    ["paper", 1, 50],
    ["rock", 51, 120],
    ["scissors", 121, 150],
  ]);
  for (const stretch of result.stretches) {
    const computer = times(stretch.to - stretch.from + 1, () => ["rock", "paper", "scissors"][draw(3)]);
    const wins = computer.filter((move) => BEATS[stretch.move] === move).length;
    const losses = computer.filter((move) => BEATS[move] === stretch.move).length;
    const ties = computer.length - wins - losses;
    expect(stretch).toMatchObject({ wins, ties, losses, total: 5 * wins - ties - 7 * losses });
  }
  expect(result.total).toBe(total(result.stretches.map((stretch) => stretch.total)));
});

test("the text", async () => {
  expect(await getText("/v1/rock-paper-scissors.txt?seed=42")).toMatchInlineSnapshot(`
    "Games 1-300, playing rock: 99 wins, 92 ties, 109 losses
    Games 301-600, playing scissors: 99 wins, 103 ties, 98 losses
    Games 601-1000, playing paper: 121 wins, 138 ties, 141 losses
    All 1000 games: 319 wins, 333 ties, 348 losses
    Total reward: $971
    "
  `);
  expect(await getText("/v1/rock-paper-scissors.txt?plan=rock:2&win=-3&tie=-3&loss=-3")).toMatch(
    /Total reward: -\$6\n$/,
  );
});

test("theory equals brute force", async () => {
  const totals = allRolls([3, 3, 3, 3, 3]).map((games) =>
    total(games.map((ending) => [7, 2, -4][ending - 1])),
  );
  const mean = total(totals) / totals.length;
  const { theory } = await getJson("/v1/rock-paper-scissors?plan=rock:2,paper:3&win=7&tie=2&loss=-4");
  expect(theory.mean).toBeCloseTo(mean, 10);
  expect(theory.standardDeviation ** 2).toBeCloseTo(
    total(totals.map((sum) => (sum - mean) ** 2)) / totals.length,
    10,
  );
});

test("equal rewards have no z-score", async () => {
  expect((await getJson("/v1/rock-paper-scissors?win=1&loss=1")).theory).toEqual({
    mean: 1000,
    standardDeviation: 0,
    zScore: null,
  });
});

test("over 200 seeds the z-scores have mean 0 and variance 1", async () => {
  const scores = [];
  for (let seed = 0; seed < 200; seed++)
    scores.push((await getJson(`/v1/rock-paper-scissors?seed=${seed}`)).theory.zScore);
  expect(Math.abs(total(scores) / 200)).toBeLessThan(0.24);
  expect(Math.abs(total(scores.map((score) => score ** 2)) / 200 - 1)).toBeLessThan(0.33);
});
