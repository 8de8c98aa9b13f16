import { describeDie } from "../../random/die.ts";
import { listed } from "../../text/words.ts";
import type { DiceResult } from "./schema.ts";

const COUNT_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export function diceTranscript(asked: readonly number[], { dice, single, rolls }: DiceResult): string[] {
  const theDice = dice.length === 1 ? "one die" : `${COUNT_WORDS[dice.length - 1]} dice`;
  const asInSample = asked.length === 2 && asked[0] === 6;
  return [
    asInSample
      ? `Creating two dice - one with 6 sides, enter number of sides for the second one: ${asked[1]}`
      : `Creating ${theDice} with ${listed(asked)} sides.`,
    ...dice.map(({ sides, value }) => describeDie(sides, value)),
    "Rolling each separately and printing the values:",
    ...single.values.map((value, index) => `Die ${index + 1} showing:${value}`),
    `Sum of the dice:${single.sum}`,
    `for loop to roll the ${theDice} ${rolls.length} times and show the values and the sum:`,
    `${dice.map((_, index) => `Die ${index + 1}`).join(" ")} Sum`,
    ...rolls.map(({ values, sum }) => `${values.join(" ")} ${sum}`),
  ];
}
