import { sum } from "d3-array";
import { coinsCheck } from "../../checks/coins/index.ts";
import { splitPrinted } from "../../input/list.ts";
import { isTyped, type Labelled, Labeller, named, PROMPT } from "../labels.ts";
import { isWhole } from "../line.ts";
import type { Reader, Reading } from "../reading.ts";
import { partedWhere } from "../runs.ts";
import { pattern } from "./words.ts";

/** Largest first, but for the dollar, whose name is part of the half's. */
const COINS = [
  ["half", /hal[fv]|fift(?:y|ies)|50[ -]?c/, 50],
  ["quarter", /qua?r?t[eo]?r|25[ -]?c/, 25],
  ["dime", /\bdimes?\b|10[ -]?c/, 10],
  ["nickel", /\bni[ck]{1,2}[el]{1,3}s?\b|\b5[ -]?c/, 5],
  ["penny", /\bpen+(?:y|ie|ey)|\b1[ -]?c/, 1],
  ["dollar", /dol+[ae]r(?!s? ?(?:amount|value|and cents|&))(?<!in dollar)|\bones\b|singles/, 100],
] as const;
const LARGEST_FIRST = [100, 50, 25, 10, 5, 1];
const ANY_COIN = new RegExp(COINS.map(([, words]) => words.source).join("|"));
const OTHER_MONEY =
  /\b(?:twent|tens\b|fives\b|hundreds|(?:five|ten|5|10|20)[ -]dollar (?:bill|note)|[lt]oonie|pence|euro|canad|round(?:ed|ing))|\$(?:5|10|20) bill/;
const NOT_CHANGE =
  /(?:enter|input|how many)[^\n:?]{0,30}(?:quarters|dimes)[^\n:?]{0,20}[:?]|(?:quarter|dime|nickel)s?,? or \d/;

const labeller = new Labeller({
  phrases: [
    // What is said of a coin beside its count: "Quarters (25c): 3", "3 quarters ($0.75)".
    ["other", /\([^()#]{0,20}#[^()#]{0,20}\)(?<=[a-z#] ?\([^()]*\))|(?:ordinal|worth|remainder) \$?#/],
    ["other", pattern`#(?<=${ANY_COIN}[^#]{0,12}#? ?= ?\$#)`],
    ["other", pattern`[x×*] ?\$?# ?= ?\$?#(?<=^[^+]{0,20}${ANY_COIN}[^+]{0,30})`],
    ["dollars", /# dollars?(?=,? (?:and )?# cents?\b)/],
  ],
  names: [
    ["other", pattern`${ANY_COIN}.* (?:ordinal|product|value|points|total): \$?#$`],
    ["value", /new value|ordinal|weighted|enum/],
    ["other", /# coins\b(?!\.)|of coins|coins used|total coins|\bold\b|alone|would be/],
    ...COINS.map(([coin, words]) => [coin, words] as const),
    ["cents", /# ?(?:cents?\b|¢|c\b)/],
  ],
  fallbacks: [
    ["cents", /^(?!.*dol+ar).*cents/],
    ["amount", /\$#|amount|change|convert|money|enter|input|how much|\bdue|\bowe|price|cost|paid|tender/],
  ],
  // A program's own total is never its input.
  weak: /^\W*total\W*#/,
});

const WHICH_COINS = "How many of each coin did your program give?";
const WHICH_AMOUNT = "What amount did your program convert?";

function centsOf({ name }: Labelled): number | undefined {
  return COINS.find(([coin]) => coin === name)?.[2];
}

function isAmount(figure: Labelled): boolean {
  const { name, text } = figure;
  return name === "amount" || name === "cents" || (name === null && (text.includes(".") || isTyped(figure)));
}

/** A figure beside a coin's name may also be typed dollars, what the coins are worth, or a step of the working. */
function withCountsOnly(figure: Labelled, index: number, figures: readonly Labelled[]): Labelled {
  if (!centsOf(figure)) return figure;
  if (figures[index + 1]?.name === "cents" && isTyped(figure)) return { ...figure, name: "dollars" };
  // 0.75 is what some coins are worth, but 3.999999999999986 is a count that floating point has spoilt.
  const isMoney = figure.label.endsWith("$#");
  const isBesideName = figure.place === 0 || /# ?[a-z]/.test(figure.label);
  if (isMoney || !isBesideName) return { ...figure, name: null };
  return Math.abs(figure.value - Math.round(figure.value)) < 1e-4 ? figure : { ...figure, name: "fraction" };
}

/** A coin that comes again starts another conversion, and so does an amount that is asked for again. */
function startsAgain(figure: Labelled, run: Labelled[]): boolean {
  if (centsOf(figure)) return named(run, figure.name).length > 0;
  const isAsked = isAmount(figure) && (isTyped(figure) || figure.label === run.find(isAmount)?.label);
  return (isAsked || figure.name === "dollars") && run.some(centsOf);
}

/** What was typed is the amount, unless it is a price and the output names the change. */
function takeAmount(reading: Reading, before: readonly Labelled[], held: number): void {
  const written = (figure: Labelled): string => {
    const dollars = before[before.indexOf(figure) - 1];
    // A bare whole number may be dollars or cents, which are too far apart to hide a bug.
    const isCents = !/\.|\$#/.test(figure.text + figure.label) && held < 50 * figure.value;
    if (dollars?.name === "dollars") return (dollars.value + figure.value / 100).toFixed(2);
    return (figure.value / (isCents ? 100 : 1)).toFixed(2);
  };
  const amounts = before.filter(isAmount).reverse();
  const isTill = /price|paid|bought|gave|tender|cost/.test(reading.passage.words);
  const given = amounts.filter((figure) => (isTill ? figure.label.includes("change") : isTyped(figure)));
  // Where a prompt has no answer the input was piped, and the program's own figure may already be a penny short.
  const isPiped = !amounts.some(isTyped) && PROMPT.test(reading.passage.words);
  const [amount, ...others] = given.length > 0 ? given : isPiped ? [] : amounts;
  reading.setAside(named(reading.passage.figures, "amount", "cents", "dollars"));
  if (!amount) return;
  reading.take("amount", [amount], written(amount));
  for (const other of others.slice(0, 3)) reading.rival(WHICH_AMOUNT, "amount", written(other));
  if (isTill ? given.length === 0 : given.length > 1) reading.doubt(WHICH_AMOUNT, "amount");
}

function read(reading: Reading): boolean {
  const { figures } = reading.passage;
  const counts = figures.filter(centsOf).map((count) => ({ ...count, detail: String(count.name) }));
  const printed = new Map(counts.map((count) => [centsOf(count), Math.floor(count.value)]));
  const given = splitPrinted(reading.told.get("set") ?? ["25,10,5,1"]);
  const set = LARGEST_FIRST.filter((cents) => given.includes(cents) || printed.has(cents));
  const countOf = (cents: number): number => printed.get(cents) ?? 0;
  const held = sum(set, (cents) => cents * countOf(cents));
  // The counts are written largest first, in whatever order the set was given.
  const inUse = reading.told.has("set") ? set.filter((cents) => given.includes(cents)) : set;
  if (counts.length > 0 && !reading.has("coins")) reading.query.set("set", [String(inUse)]);
  reading.take("coins", counts, String(set.map(countOf)));

  const first = counts.length > 0 ? figures.findIndex(centsOf) : undefined;
  takeAmount(reading, figures.slice(0, first), held);
  const value = reading.pick("value", named(figures.slice(first), "value").filter(isWhole));
  const fromTheTop = [set, LARGEST_FIRST].map((order) => sum(order, (cents, rank) => rank * countOf(cents)));
  if (value && fromTheTop.includes(value.value))
    reading.excuse(`Is ${value.text} your new value, with the penny as ordinal 0?`, "value", []);
  // A coin with no figure counts as none, but may have been given in a way that was not read.
  const short = Math.round(100 * (reading.numberOf("amount") ?? 0)) - held;
  if (short > 0 && LARGEST_FIRST.some((cents) => short % cents === 0 && !printed.has(cents)))
    reading.doubt(WHICH_COINS, "coins");
  if (!printed.has(5) && countOf(1) >= 5) reading.doubt("Which coins does your program have?", "set");
  return counts.some(({ name }) => name !== "dollar");
}

export const coins: Reader = {
  name: "coins",
  check: coinsCheck,
  named:
    /qua?r?t[eo]?rs?\b[\s\S]{0,200}(?:dime|nick|penn)|(?:dime|nick)[\s\S]{0,200}(?:nick[el]{2}s?\b.|penn|quart)/,
  labeller,
  needs: [
    [WHICH_COINS, "coins"],
    [`${WHICH_AMOUNT} Input from a pipe or a file is not printed.`, "amount"],
  ],
  results: { value: "the new value" },
  doubts: [
    [OTHER_MONEY, "Does your change have other bills or coins than the assignment's?"],
    [NOT_CHANGE, "Does your program give the fewest coins for an amount?"],
  ],
  runsIn: ({ figures }) => partedWhere(figures.map(withCountsOnly), startsAgain),
  read,
};
