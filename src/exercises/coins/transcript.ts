import { COINS } from "./coin.ts";
import { newValueOf, type Purse } from "./rules.ts";

/** "4 + 3 + 15 = 22": the terms that are not zero, smallest coin first. */
export function newValueSum(purse: Purse): string {
  const terms = purse.map(({ coin, count }) => count * coin).filter((term) => term > 0);
  return terms.length === 0 ? "0" : `${terms.reverse().join(" + ")} = ${newValueOf(purse)}`;
}

export function coinLine({ coin, count }: Purse[number]): string {
  return `${count} ${COINS[coin].printed[count === 1 ? 0 : 1]}`;
}

export function coinsTranscript(amount: string, purse: Purse): string[] {
  return [
    `How much money do you want to convert? ${amount}`,
    "",
    ...purse.map(coinLine),
    `The new value is: ${newValueSum(purse)}`,
  ];
}
