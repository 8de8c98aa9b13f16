import { dollars, grouped } from "../../text/numbers.ts";
import { listed } from "../../text/words.ts";
import type { CoinStacks, Report } from "../report.ts";
import { COINS } from "./coin.ts";
import { coinsIn, newValueOf, type Purse } from "./rules.ts";
import { coinLine, newValueSum } from "./transcript.ts";

export function describePurse(purse: Purse): string {
  return listed(purse.filter(({ count }) => count > 0).map(coinLine)).toLowerCase() || "no coins";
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

export function coinsReport(amount: string, purse: Purse): Report {
  return {
    summary: `The fewest coins for ${dollars(amount)}. Each count times its coin's ordinal gives ${newValueSum(purse)}.`,
    facts: [
      { label: "Amount", value: dollars(amount) },
      { label: "Coins", value: grouped(coinsIn(purse)) },
      { label: "New value", value: grouped(newValueOf(purse)) },
    ],
    figure: coinStacks(purse),
    table: {
      columns: ["coin", "cents", "ordinal", "count"],
      rows: purse.map(({ coin, count }) => [COINS[coin].name, COINS[coin].cents, coin, count]),
    },
  };
}
