import { quoted } from "../text/excerpt.ts";
import { Unreadable } from "./errors.ts";
import { splitDecimal, tidyNumber } from "./numbers.ts";

const MAX_CENTS = 100_000_000_000;
export const MONEY_RANGE = "US dollars from $0 to $1,000,000,000, with at most two decimals";

const DOLLARS = /^(?:\+|(?:usd ?\$?|us ?\$|\$) ?)?([\d., ]+?) ?(?:\$|usd|dollars?)?$/;
const CENTS = /^([\d., ]+?) ?(?:¢|c|cents?)$/;
const DOLLARS_AND_CENTS = /^(\d+) dollars? (?:and )?(\d\d?) cents?$/;
const OTHER_CURRENCY = /(?![$¢])\p{Sc}|[a-z]\$|^[a-z]{3} ?\$?\d|\d ?(?:[a-z]{3}|euros?|pounds?|pesos?|p)$/u;
const PER_POUND = / ?(?:(?:\/ ?|per |a )pound|(?:\/ ?|per |a )?lbs?\.?)$/;

function centsOf(tidy: string, typed: string): number {
  const [spelledOut, wholeDollars, spareCents] = DOLLARS_AND_CENTS.exec(tidy) ?? [];
  if (spelledOut) return 100 * Number(wholeDollars) + Number(spareCents);

  const inCents = CENTS.exec(tidy);
  const decimal = splitDecimal((inCents ?? DOLLARS.exec(tidy))?.[1] ?? "");
  if (!decimal) {
    if (/^[^\d]*-.*\d/.test(tidy)) throw new Unreadable(`${quoted(typed)} is negative.`);
    if (OTHER_CURRENCY.test(tidy)) throw new Unreadable(`${quoted(typed)} is not in US dollars.`);
    throw new Unreadable(`${quoted(typed)} is not an amount of money.`);
  }
  if (inCents) {
    if (decimal.decimals !== "") throw new Unreadable(`${quoted(typed)} is not a whole number of cents.`);
    return Number(decimal.whole);
  }
  if (decimal.decimals.length > 2) throw new Unreadable(`${quoted(typed)} has more than two decimals.`);
  return Number(decimal.whole + decimal.decimals.padEnd(2, "0"));
}

function withinRange(cents: number, typed: string): number {
  if (cents > MAX_CENTS) throw new Unreadable(`${quoted(typed)} is too much.`);
  return cents;
}

/** Money as people type it, in whole cents. The digits never pass through a fraction, so no penny is lost. */
export function parseMoney(text: string): number {
  return withinRange(centsOf(tidyNumber(text), text), text);
}

/** Money that may end in "lb", "/lb" or "per pound", in whole cents. */
export function parsePrice(text: string): number {
  return withinRange(centsOf(tidyNumber(text).replace(PER_POUND, ""), text), text);
}
