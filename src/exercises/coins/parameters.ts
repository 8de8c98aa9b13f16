import { descending } from "d3-array";
import * as z from "zod/mini";
import { Unreadable } from "../../input/errors.ts";
import { splitPrinted } from "../../input/list.ts";
import { MONEY_RANGE, parseMoney } from "../../input/money.ts";
import { between, listOf, type Parameter, single } from "../../input/parameter.ts";
import { quoted } from "../../text/excerpt.ts";
import { twoDecimals } from "../../text/numbers.ts";
import { listed } from "../../text/words.ts";
import { COINS, type Coin, LARGEST_FIRST } from "./rules.ts";

export const amountParameter: Parameter<string> = single(
  { label: "Amount", description: "Like 3.45, $1,234.56 or 45¢.", expects: MONEY_RANGE, example: "3.45" },
  z.string(),
  (text) => twoDecimals(parseMoney(text)),
);

/** In cents, as a set is given. */
export const EVERY_COIN: number[] = LARGEST_FIRST.map((coin) => COINS[coin].cents);

export const setParameter: Parameter<number[]> = {
  label: "Coins in use",
  description: "In cents. Their ordinals count from 0 within the set, from the smallest up.",
  expects: "25,10,5,1, with or without 100 and 50, in any order",
  example: "100,25,10,5,1",
  schema: listOf(between(1, 100), 4, EVERY_COIN.length),
  read(texts: readonly string[]): number[] {
    const set = splitPrinted(texts).sort(descending);
    if (/^(100,)?(50,)?25,10,5,1$/.test(set.join())) return set;
    throw new Unreadable(`${quoted(texts.join())} is not a set that we have.`);
  },
  write: (set: number[]): string[] => [set.join(",")],
};

export function coinsOf(set: readonly number[]): Coin[] {
  return LARGEST_FIRST.filter((coin) => set.includes(COINS[coin].cents));
}

export function describeSet({ set }: { set: readonly number[] | null }): string {
  return `coins of ${listed(set ?? EVERY_COIN)} cents`;
}
