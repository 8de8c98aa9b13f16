import { expect, test } from "vitest";
import { Die } from "../../src/random/die.ts";

const highest = { draw: (n) => n - 1 };

test.each([4, 6, 8, 10, 12, 20, 100])("a die can have %i sides", (sides) => {
  expect(String(new Die(highest, sides))).toBe(`Die[${sides} sides, value=${sides}]`);
});

test.each([undefined, 0, -4, 2, 7, 99, 6.5])("a die asked for %s sides has six", (sides) => {
  expect(String(new Die(highest, sides))).toBe("Die[6 sides, value=6]");
});

test("the constructor and roll() each draw once, and getValue() never does", () => {
  const draws = [2, 0];
  const die = new Die({ draw: () => draws.shift() });
  expect([die.getValue(), die.getValue(), draws]).toEqual([3, 3, [0]]);
  die.roll();
  expect([die.getValue(), draws]).toEqual([1, []]);
});
