import { Die } from "../../random/die.ts";
import type { Random } from "../../random/random.ts";
import type { DiceResult, Roll } from "./schema.ts";

/** The assignment's tester prints this many rows. */
export const TESTER_TIMES = 10;

function rollAll(dice: readonly Die[]): Roll {
  const values: number[] = [];
  let sum = 0;
  for (const die of dice) {
    die.roll();
    values.push(die.getValue());
    sum += die.getValue();
  }
  return { values, sum };
}

/** Constructs the dice, rolls each once on its own, then rolls them all `times` times. */
export function testDice(random: Random, sizes: readonly number[], times: number): DiceResult {
  const dice = sizes.map((sides) => new Die(random, sides));
  return {
    dice: dice.map((die) => ({ sides: die.sides, value: die.getValue() })),
    single: rollAll(dice),
    rolls: Array.from({ length: times }, () => rollAll(dice)),
  };
}

export function drawsToTestDice(sizes: readonly number[], times: number): number {
  return sizes.length * (times + 2);
}
