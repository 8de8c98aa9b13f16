import { pairs } from "d3-array";
import type { Bug } from "../../src/checks/bugs.ts";
import { COINS_BUGS, type CoinsProgram, countsUnder, valuesUnder } from "../../src/checks/coins/bugs.ts";
import { COINS, Coin, LARGEST_FIRST } from "../../src/exercises/coins/rules.ts";
import { at } from "../../src/maths/at.ts";
import { twoDecimals } from "../../src/text/numbers.ts";
import {
  type Case,
  changing,
  costing,
  type Declaration,
  type Expected,
  type KnownBug,
  oneOf,
} from "../declared/declaration.ts";
import type { Typist } from "../runner/program.ts";
import { smallTalk, throughMenus } from "./typists.ts";

const FEWEST = { name: "An amount is made with the fewest coins" };
const PENNIES = { name: "No penny is lost to floating point" };
const VALUE = { name: "The new value weighs each coin by its ordinal" };

/** As the reader names them, largest first. */
const NAMES = ["dollar", "half", "quarter", "dime", "nickel", "penny"];

interface Rules extends Partial<CoinsProgram> {
  /** The coins that it takes only while more than their worth is left. */
  strict?: readonly Coin[];
  /** What it prints under each coin's name. */
  shown?: (counts: number[]) => number[];
}

/** The ways that a program may want an amount typed. */
const STYLES: readonly ((cents: number) => string[])[] = [
  (cents) => [twoDecimals(cents)],
  (cents) => [String(Math.floor(cents / 100)), String(cents % 100)],
  (cents) => [String(cents)],
  (cents) => [`$${twoDecimals(cents)}`],
];

function typing(lines: string[]): Typist {
  const wordToQuit = (prompt: string): string | undefined =>
    /\b(?:quit|exit|done|q)\b(?=\W* to)|(?<![\d.])(?:-1|0)(?=\W* to)/i.exec(prompt.slice(-120))?.[0];
  return throughMenus((prompt) => smallTalk(prompt) ?? lines.shift() ?? wordToQuit(prompt) ?? null);
}

function countsOf({ strict, ...rules }: Rules, cents: number): number[] {
  if (!strict) return countsUnder(rules, cents, LARGEST_FIRST);
  let left = cents;
  return LARGEST_FIRST.map((coin) => {
    const count = Math.max(0, Math.floor((left - Number(strict.includes(coin))) / COINS[coin].cents));
    left -= count * COINS[coin].cents;
    return count;
  });
}

/** @param slips how far floating point may move the pennies without its being this case's concern */
function amount(cents: number, slips: readonly number[] = [0]): Case<Rules> {
  function expect(rules: Rules): Expected {
    const counts = countsOf(rules, cents);
    const purse = LARGEST_FIRST.map((coin, index) => ({ coin, count: at(counts, index) }));
    const dues = (rules.shown?.(counts) ?? counts).map((count, index) => {
      const allowed =
        at(LARGEST_FIRST, index) === Coin.Penny && count > 0 ? slips.map((slip) => count + slip) : [count];
      return [at(NAMES, index), { ...oneOf(...allowed), mayBeLeftOut: count === 0 }];
    });
    return { ...Object.fromEntries(dues), value: oneOf(...valuesUnder(rules, purse)) };
  }
  return {
    story: `For $${twoDecimals(cents)}`,
    setups: [(style) => ({ typist: typing(at(STYLES, style)(cents)) })],
    expect,
  };
}

/** A double holds the first four exactly, and in the others a slip costs only a penny. */
const PLAIN = [
  ...[175, 200, 25, 950].map((cents) => amount(cents)),
  ...[193, 347, 432, 68, 722].map((cents) => amount(cents, [0, -1, 1])),
];
/** Between them these defeat each usual way of making change in doubles or floats. */
const INEXACT = [191, 345, 115, 29, 435, 58, 7, 30, 99, 60, 820, 53, 105].map((cents) => amount(cents));

function knownBugs(): KnownBug<Rules>[] {
  const casts = changing(COINS_BUGS, "toCents");
  const castsOfAFloat = [
    (dollars: number) => Math.fround(dollars) * 100,
    (dollars: number) => Math.fround(Math.fround(dollars) * 100),
  ].map(
    (times100): Bug<Rules> => ({
      hint: at(casts, 0).hint,
      rules: { toCents: (dollars) => Math.trunc(times100(dollars)) },
    }),
  );
  const swaps = pairs(NAMES).map(
    ([one, other], index): KnownBug<Rules> => ({
      test: FEWEST,
      hint: `Your counts for the ${one} and the ${other} are printed in each other's place.`,
      rules: {
        shown: (counts) => counts.with(index, at(counts, index + 1)).with(index + 1, at(counts, index)),
      },
      isPlain: true,
    }),
  );
  return [
    ...costing<Rules>(FEWEST, [
      ...[LARGEST_FIRST, ...LARGEST_FIRST.map((coin) => [coin])].map((strict) => ({
        hint: "You pass over a coin that fits exactly. Use >= in place of >.",
        rules: { strict },
      })),
      { hint: "Your pennies are left out.", rules: { shown: (counts) => counts.with(-1, 0) } },
    ]),
    ...swaps,
    ...costing<Rules>(PENNIES, [...casts, ...castsOfAFloat, ...changing(COINS_BUGS, "take")]),
    ...costing<Rules>(VALUE, changing(COINS_BUGS, "firstOrdinal")),
    // The assignment fixes the order only by its sample.
    ...costing<Rules>(VALUE, changing(COINS_BUGS, "isReversed")).map((bug) => ({
      ...bug,
      isDebatable: true,
    })),
  ];
}

export const coins: Declaration<Rules> = {
  name: "coins",
  cue: /quarter|dime|penn(?:y|ies)/gi,
  tests: [FEWEST, PENNIES, VALUE],
  figures: {
    ...Object.fromEntries(
      LARGEST_FIRST.map((coin, index) => [
        at(NAMES, index),
        {
          say: (count: string) =>
            `the change has ${count} ${COINS[coin].printed[Number(count !== "1")]?.toLowerCase()}`,
        },
      ]),
    ),
    value: { say: (value) => `the new value is ${value}` },
  },
  figureOf: ({ name, detail }) => detail ?? name,
  reference: {},
  variants: [],
  styles: STYLES.length,
  bugs: knownBugs,
  steps: [
    {
      tests: [FEWEST],
      figures: NAMES,
      cases: PLAIN,
      hint: "Do you take as many of the largest coin as fit, and go on with what is left?",
    },
    {
      tests: [PENNIES],
      figures: NAMES,
      cases: INEXACT,
      needs: [FEWEST],
      hint: "Is a cent lost to floating point? Use Math.round once, then work in whole cents.",
    },
    {
      tests: [VALUE],
      figures: ["value"],
      cases: PLAIN,
      needs: [FEWEST],
      hint: "Is each count multiplied by its coin's ordinal, from 0 for a penny to 5 for a dollar?",
    },
  ],
};
