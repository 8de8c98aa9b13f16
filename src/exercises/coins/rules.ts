import { sum } from "d3-array";
import { listed } from "../../text/words.ts";

/** The US coins. The order is the exercise: each coin's ordinal goes into the "new value". */
export enum Coin {
  Penny,
  Nickel,
  Dime,
  Quarter,
  HalfDollar,
  Dollar,
}

interface CoinFacts {
  name: string;
  cents: number;
  /** As the assignment's sample prints one of them, and any other number. */
  printed: readonly [one: string, other: string];
  /** The diameter that the US Mint specifies. */
  millimetres: number;
  metal: "gold" | "silver" | "copper";
}

export const COINS: Record<Coin, CoinFacts> = {
  [Coin.Penny]: {
    name: "penny",
    cents: 1,
    printed: ["Penny", "Pennies"],
    millimetres: 19.05,
    metal: "copper",
  },
  [Coin.Nickel]: {
    name: "nickel",
    cents: 5,
    printed: ["Nickel", "Nickels"],
    millimetres: 21.21,
    metal: "silver",
  },
  [Coin.Dime]: { name: "dime", cents: 10, printed: ["Dime", "Dimes"], millimetres: 17.91, metal: "silver" },
  [Coin.Quarter]: {
    name: "quarter",
    cents: 25,
    printed: ["Quarter", "Quarters"],
    millimetres: 24.26,
    metal: "silver",
  },
  [Coin.HalfDollar]: {
    name: "half dollar",
    cents: 50,
    printed: ["Fifty Cent", "Fifty Cents"],
    millimetres: 30.61,
    metal: "silver",
  },
  [Coin.Dollar]: {
    name: "dollar",
    cents: 100,
    printed: ["Dollar coin", "Dollar coins"],
    millimetres: 26.49,
    metal: "gold",
  },
};

export const LARGEST_FIRST: readonly Coin[] = Object.values(Coin)
  .filter((member) => typeof member === "number")
  .reverse();

/** How many there are of each coin, largest coin first. */
export type Purse = readonly { coin: Coin; count: number }[];

/** Taking the largest coin that fits gives the fewest for US coins, though not for every set of coins. */
export function fewestCoins(cents: number, set: readonly Coin[] = LARGEST_FIRST): Purse {
  let left = cents;
  return set.map((coin) => {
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

/** A coin's place, from 0, in an enumeration of just the coins in use. */
export function ordinalOf(coin: Coin, purse: Purse): number {
  return purse.filter((other) => other.coin < coin).length;
}

/** The assignment's "new value": each count times its coin's ordinal. */
export function newValueOf(purse: Purse): number {
  return sum(purse, ({ coin, count }) => count * ordinalOf(coin, purse));
}

/** The terms of the new value that are not zero, smallest coin first. */
export function newValueTerms(purse: Purse, ordinal: typeof ordinalOf = ordinalOf): number[] {
  const terms = purse.map(({ coin, count }) => count * ordinal(coin, purse));
  return terms.filter((term) => term > 0).reverse();
}

export function writeSum(terms: readonly number[]): string {
  return `${terms.join(" + ")} = ${sum(terms)}`;
}

/** For a sentence: "4 + 3 + 15 = 22", or just "6" where there is nothing to add. */
export function newValueSum(purse: Purse, ordinal?: typeof ordinalOf): string {
  const terms = newValueTerms(purse, ordinal);
  return terms.length > 1 ? writeSum(terms) : String(sum(terms));
}

export function coinLine({ coin, count }: Purse[number]): string {
  return `${count} ${COINS[coin].printed[count === 1 ? 0 : 1]}`;
}

export function describePurse(purse: Purse): string {
  return listed(purse.filter(({ count }) => count > 0).map(coinLine)).toLowerCase() || "no coins";
}
