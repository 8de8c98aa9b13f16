import * as z from "zod/mini";
import { parseMoney } from "../../input/money.ts";
import { defineExercise, type Exercise } from "../exercise.ts";
import { amountParameter } from "./amount.ts";
import { COINS } from "./coin.ts";
import { coinsReport } from "./report.ts";
import { fewestCoins, newValueOf } from "./rules.ts";
import { type CoinsResult, coinsResultSchema } from "./schema.ts";
import { coinsTranscript } from "./transcript.ts";

export const coins: Exercise = defineExercise<{ amount: string }, CoinsResult, null>({
  path: "coins",
  title: "Coin change",
  summary: "Break an amount into the fewest US coins, and weigh each by its place in the enumeration.",
  parameters: { amount: amountParameter },
  examples: [
    { label: "The assignment", query: "amount=3.45" },
    { label: "Where floating point loses a penny", query: "amount=1.15" },
  ],
  schemas: { result: coinsResultSchema, theory: z.null() },

  async run({ amount }) {
    const purse = fewestCoins(parseMoney(amount));
    const rows = purse.map(({ coin, count }) => ({
      coin: COINS[coin].name,
      cents: COINS[coin].cents,
      ordinal: coin,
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
