import { sum } from "d3-array";
import { COINS, type Coin, LARGEST_FIRST } from "./coin.ts";

/** How many there are of each coin, largest coin first. */
export type Purse = readonly { coin: Coin; count: number }[];

/** Taking the largest coin that fits gives the fewest for US coins, though not for every set of coins. */
export function fewestCoins(cents: number): Purse {
  let left = cents;
  return LARGEST_FIRST.map((coin) => {
    const count = Math.floor(left / COINS[coin].cents);
    left -= count * COINS[coin].cents;
    return { coin, count };
  });
}

export function coinsIn(purse: Purse): number {
  return sum(purse, ({ count }) => count);
}

export function centsIn(purse: Purse): number {
  return sum(purse, ({ coin, count }) => count * COINS[coin].cents);
}

/** The assignment's "new value": each count times its coin's ordinal. */
export function newValueOf(purse: Purse): number {
  return sum(purse, ({ coin, count }) => count * coin);
}
