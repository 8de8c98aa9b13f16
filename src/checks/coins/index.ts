import { coinStacks } from "../../exercises/coins/index.ts";
import { amountParameter, coinsOf, describeSet, setParameter } from "../../exercises/coins/parameters.ts";
import {
  COINS,
  type Coin,
  centsIn,
  coinsIn,
  describePurse,
  fewestCoins,
  LARGEST_FIRST,
  newValueSum,
  type Purse,
} from "../../exercises/coins/rules.ts";
import { defineExercise, type Exercise } from "../../exercises/exercise.ts";
import { refuse } from "../../input/errors.ts";
import { splitPrinted } from "../../input/list.ts";
import { parseMoney } from "../../input/money.ts";
import { between, listOf, optional } from "../../input/parameter.ts";
import type { Query } from "../../input/query.ts";
import { canRead } from "../../input/read-input.ts";
import { at } from "../../maths/at.ts";
import { dollars, twoDecimals } from "../../text/numbers.ts";
import { listed } from "../../text/words.ts";
import { hintFor } from "../bugs.ts";
import { type CheckResult, exactFinding, type Judged } from "../finding.ts";
import { CHECK_SCHEMAS, checkOutcome } from "../outcome.ts";
import { type Reported, reportedList, reportedWhole } from "../reported.ts";
import { COINS_BUGS, type CoinsProgram, countsUnder, valuesUnder } from "./bugs.ts";

interface Input {
  amount: string;
  coins: number[];
  set: number[] | null;
  value: Reported | null;
}

/** The largest amount, in pennies. */
const MAX_COINS = 100_000_000_000;

function judgeCoins(cents: number, purse: Purse): Judged {
  const set = purse.map(({ coin }) => coin);
  const fewest = fewestCoins(cents, set);
  const held = centsIn(purse);
  const isRight = held === cents && coinsIn(purse) === coinsIn(fewest);
  const [asked, given] = [cents, held].map((amount) => dollars(twoDecimals(amount)));
  const fault = held === cents ? "but fewer would do" : `not ${asked}`;
  return exactFinding("coins", isRight, {
    explanation: isRight
      ? `They add up to ${asked}, and no fewer coins do.`
      : `They add up to ${given}, ${fault}. The fewest are ${describePurse(fewest)}.`,
    hint: hintFor(COINS_BUGS, (changes) =>
      countsUnder(changes, cents, set).every((count, index) => count === at(purse, index).count),
    ),
  });
}

function judgeValue(value: Reported, purse: Purse): Judged {
  const fits = (changes: Partial<CoinsProgram>): boolean =>
    valuesUnder(changes, purse).includes(Number(value));
  const [inTheSet, amongAll] = valuesUnder({}, purse);
  const shown = value === inTheSet && value !== amongAll ? value : newValueSum(purse, (coin) => coin);
  return exactFinding("value", fits({}), {
    reported: value,
    explanation: `Your own coins give ${shown}.`,
    hint: hintFor(COINS_BUGS, fits),
  });
}

/** A double holds each of these a little short. */
const TRICKY = ["1.15", "0.29"];

function blindSpotOf(amount: string): string {
  const others = listed(TRICKY.filter((tricky) => tricky !== amount));
  return `This check cannot see other amounts. Try ${others}, where floating point loses a penny.`;
}

/** Beside a set in another order, the counts might be in either. */
function refuseOtherOrder(query: Query): Query {
  const typed = query.get("set")?.filter(Boolean) ?? [];
  const isReordered =
    canRead(setParameter, typed) && String(setParameter.read(typed)) !== String(splitPrinted(typed));
  return isReordered
    ? refuse("set", "Give the coins largest first, and their counts in the same order.")
    : query;
}

function setFor({ coins, set }: Input): Coin[] {
  if (!set && coins.length === 5) {
    refuse(
      "set",
      "Five counts may include dollars or half dollars. Say which, with a set of 100,25,10,5,1 or 50,25,10,5,1.",
    );
  }
  const chosen = set ? coinsOf(set) : LARGEST_FIRST.slice(-coins.length);
  if (chosen.length !== coins.length)
    refuse(
      "coins",
      `The set has ${chosen.length} coins, so it takes ${chosen.length} counts, not ${coins.length}.`,
    );
  return chosen;
}

export const coinsCheck: Exercise = defineExercise<Input, CheckResult, null>({
  path: "coins/check",
  kind: "check",
  title: "Coin check",
  summary: "Are your coins the fewest, and is your new value right for them?",
  parameters: {
    amount: amountParameter,
    coins: reportedList(
      {
        label: "Your coins",
        description: "Dollars, half dollars, quarters, dimes, nickels, pennies; or just the last four.",
        expects: "four to six counts from 0 to 100 billion, largest coin first",
        example: "3,0,1,2,0,0",
      },
      listOf(between(0, MAX_COINS), 4, LARGEST_FIRST.length),
    ),
    set: optional({
      ...setParameter,
      description: "In cents, largest first. Five counts need it.",
      example: "100,50,25,10,5,1",
    }),
    value: reportedWhole({
      label: "Your new value",
      description: "Judged against your own coins.",
      example: "22",
    }),
  },
  variant: ["set"],
  describeVariant: describeSet,
  examples: [
    { label: "The assignment's sample", query: "amount=3.45&coins=3,0,1,2,1,0&value=23" },
    { label: "A lost penny", query: "amount=1.15&coins=1,0,0,1,0,4" },
  ],
  schemas: CHECK_SCHEMAS,
  settleQuery: refuseOtherOrder,

  async run(input) {
    const { amount, coins, value } = input;
    const set = setFor(input);
    const purse = set.map((coin, index) => ({ coin, count: at(coins, index) }));
    return checkOutcome({
      findings: [
        judgeCoins(parseMoney(amount), purse),
        ...(value === null ? [] : [judgeValue(value, purse)]),
      ],
      assumed: `${dollars(amount)} in ${describeSet({ set: set.map((coin) => COINS[coin].cents) })}`,
      blindSpot: blindSpotOf(amount),
      graphic: () => coinStacks(purse),
    });
  },
});
