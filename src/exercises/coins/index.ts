import * as z from "zod/mini";
import { parseMoney } from "../../input/money.ts";
import { withDefault } from "../../input/parameter.ts";
import { dollars, grouped } from "../../text/numbers.ts";
import { defineExercise, type Exercise } from "../exercise.ts";
import type { CoinStacks, Report } from "../report.ts";
import { amountParameter, coinsOf, describeSet, EVERY_COIN, setParameter } from "./parameters.ts";
import {
  COINS,
  coinLine,
  coinsIn,
  describePurse,
  fewestCoins,
  newValueOf,
  newValueSum,
  newValueTerms,
  ordinalOf,
  type Purse,
  writeSum,
} from "./rules.ts";

const coinsResultSchema = z.object({
  amount: z.string(),
  coins: z.array(z.object({ coin: z.string(), cents: z.int(), ordinal: z.int(), count: z.int() })),
  value: z.int(),
});
type CoinsResult = z.infer<typeof coinsResultSchema>;

function coinsTranscript(amount: string, purse: Purse): string[] {
  const terms = newValueTerms(purse);
  return [
    `How much money do you want to convert? ${amount}`,
    "",
    ...purse.map(coinLine),
    `The new value is: ${terms.length > 0 ? writeSum(terms) : 0}`,
  ];
}

export function coinStacks(purse: Purse): CoinStacks {
  return {
    kind: "coins",
    description: `Stacks of coins: ${describePurse(purse)}.`,
    stacks: purse.map(({ coin, count }) => {
      const { cents, millimetres, metal } = COINS[coin];
      return { name: cents === 100 ? "$1" : `${cents}¢`, count, millimetres, metal };
    }),
  };
}

function coinsReport(amount: string, purse: Purse): Report {
  return {
    summary: `The fewest coins for ${dollars(amount)}. Each count times its coin's ordinal gives ${newValueSum(purse)}.`,
    facts: [
      { label: "Amount", value: dollars(amount) },
      { label: "Coins", value: grouped(coinsIn(purse)) },
      { label: "New value", value: grouped(newValueOf(purse)) },
    ],
    graphic: coinStacks(purse),
    table: {
      columns: ["coin", "cents", "ordinal", "count"],
      rows: purse.map(({ coin, count }) => [
        COINS[coin].name,
        COINS[coin].cents,
        ordinalOf(coin, purse),
        count,
      ]),
    },
  };
}

export const coins: Exercise = defineExercise<{ amount: string; set: number[] }, CoinsResult, null>({
  path: "coins",
  title: "Coin change",
  summary: "Break an amount into the fewest US coins, and weigh each by its place in the enumeration.",
  parameters: { amount: amountParameter, set: withDefault(setParameter, EVERY_COIN) },
  variant: ["set"],
  describeVariant: describeSet,
  examples: [
    { label: "The assignment", query: "amount=3.45" },
    { label: "Where floating point loses a penny", query: "amount=1.15" },
    { label: "Four coins", query: "amount=1.68&set=25,10,5,1" },
  ],
  schemas: { result: coinsResultSchema, theory: z.null() },

  async run({ amount, set }) {
    const purse = fewestCoins(parseMoney(amount), coinsOf(set));
    const rows = purse.map(({ coin, count }) => ({
      coin: COINS[coin].name,
      cents: COINS[coin].cents,
      ordinal: ordinalOf(coin, purse),
      count,
    }));
    return {
      result: { amount, coins: rows, value: newValueOf(purse) },
      theory: null,
      transcript: () => coinsTranscript(amount, purse),
      report: () => coinsReport(amount, purse),
    };
  },
});
