import fc from "fast-check";
import { expect, test } from "vitest";
import { coinsIn, fewestCoins } from "../../src/exercises/coins/rules.ts";
import { total } from "../support/reference.ts";
import { getResult, getText } from "../support/requests.ts";

test("the text is the assignment's sample without its stray nickel", async () => {
  expect(await getText("/v1/coins.txt?amount=3.45")).toBe(`How much money do you want to convert? 3.45

3 Dollar coins
0 Fifty Cents
1 Quarter
2 Dimes
0 Nickels
0 Pennies
The new value is: 4 + 3 + 15 = 22
`);
});

test.each([
  ["0", "0 Pennies\nThe new value is: 0\n"],
  ["0.01", "1 Penny\nThe new value is: 0\n"],
  ["0.05", "1 Nickel\n0 Pennies\nThe new value is: 1 = 1\n"],
  [
    "1.91",
    "1 Dollar coin\n1 Fifty Cent\n1 Quarter\n1 Dime\n1 Nickel\n1 Penny\nThe new value is: 1 + 2 + 3 + 4 + 5 = 15\n",
  ],
])("the text for %s", async (amount, ending) => {
  expect((await getText(`/v1/coins.txt?amount=${amount}`)).slice(-ending.length)).toBe(ending);
});

test("the coins add up to any amount", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 0, max: 1e11 }), async (cents) => {
      const { coins, value } = await getResult(`/v1/coins?amount=${(cents / 100).toFixed(2)}`);
      expect(coins.map(({ cents, ordinal }) => `${cents}:${ordinal}`).join()).toBe(
        "100:5,50:4,25:3,10:2,5:1,1:0",
      );
      expect(total(coins.map((row) => row.count * row.cents))).toBe(cents);
      expect(total(coins.map((row) => row.count * row.ordinal))).toBe(value);
    }),
  );
});

test("they are the fewest, by dynamic programming up to $20", () => {
  const fewest = [0];
  for (let cents = 1; cents <= 2000; cents++) {
    fewest[cents] =
      1 +
      Math.min(
        ...[1, 5, 10, 25, 50, 100].filter((coin) => coin <= cents).map((coin) => fewest[cents - coin]),
      );
    expect(coinsIn(fewestCoins(cents))).toBe(fewest[cents]);
  }
});

test("a set may be given in any order", async () => {
  expect(await getText("/v1/coins?amount=1.68&set=1,5,10,25,100")).toBe(
    await getText("/v1/coins?amount=1.68&set=100,25,10,5,1"),
  );
});

test.each([
  ["0.75", "gives 3 + 4 = 7."],
  ["0.20", "gives 4."],
  ["0.01", "gives 0."],
])("the card for %s shows a sum only where there is one", async (amount, ending) => {
  expect(await getText(`/v1/coins.html?amount=${amount}`)).toContain(ending);
});
