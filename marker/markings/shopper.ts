// Answers the prompts of a program that sells bacon.

import type { Typist } from "../runner/program.ts";
import { smallTalk, throughMenus } from "./typists.ts";

/** Dollars a pound, and pounds. No figure is in it twice. */
export interface Basket {
  prices: number[];
  weights: number[];
}

const ASKS_PRICE = /price|cost|\$|per (?:pound|lb)/;
const ASKS_WEIGHT = /weigh|heavy|ounces|how (?:many|much) (?:pounds|lbs|bacon|would|do you)(?! cost)/;
const OUNCES = /ounces|\boz\b/;
const POUNDS = /pounds|\blbs?\b/;
const OUNCES_A_POUND = 16;

/** Whole quarters of a pound, so that a program may round the weight before it prices it. */
function ouncesIn(pounds: number): number {
  return 4 * Math.round(4 * pounds);
}

function centsIn(price: number): number {
  return Math.round(100 * price);
}

/** The last sentence with words in it. One before it may state the price, and a bare "> " may follow. */
function requestIn(prompt: string): string | undefined {
  return prompt
    .toLowerCase()
    .split(/\n|(?<=\w{3})[.!] +/)
    .findLast((part) => /[a-z]/.test(part));
}

/** @param prefersOunces for a prompt that names no unit, as in the assignment's starter code */
export function shopper({ prices, weights }: Basket, prefersOunces: boolean): Typist {
  let [priced, weighed, request] = [0, 0, ""];
  return throughMenus((prompt) => {
    const earlier = request;
    // A program that reads several values after one prompt waits in silence for the rest.
    request = requestIn(prompt) ?? request;
    const talk = smallTalk(prompt);
    if (talk !== undefined) return talk;
    if (/(?:how many|number of) (?:\w+ )?(?:orders|packages|items)/.test(request)) return "3";
    if (/\bkg|kilo|\bgram|per ounce/.test(request)) return null;
    const asksPrice = ASKS_PRICE.test(request);
    const asksWeight = ASKS_WEIGHT.test(request) || (!asksPrice && POUNDS.test(request));
    if (!asksPrice && !asksWeight && /^\W*which|\b(?:kind|type|brand|flavou?r) of bacon\b/.test(request))
      return "Smoked";
    if (asksPrice === asksWeight ? weighed >= priced : asksPrice) {
      const price = prices[priced++];
      return price ? String(/in (?:cents|pennies)/.test(request) ? centsIn(price) : price) : null;
    }
    const isOddOunces =
      OUNCES.test(request) &&
      weighed > 0 &&
      POUNDS.test(earlier) &&
      !OUNCES.test(earlier) &&
      !ASKS_PRICE.test(earlier);
    if (isOddOunces) return "0";
    const weight = weights[weighed++];
    const inOunces = OUNCES.test(request) || (prefersOunces && !POUNDS.test(request));
    return weight ? String(inOunces ? ouncesIn(weight) : weight) : null;
  });
}

/** What of a basket was typed. */
export function typedOf({ prices, weights }: Basket, answers: readonly string[]): Basket {
  const wasTyped = (value: number): boolean => answers.includes(String(value));
  return {
    prices: prices.filter((price) => wasTyped(price) || wasTyped(centsIn(price))),
    weights: weights.flatMap((pounds) => {
      if (wasTyped(pounds)) return [pounds];
      return wasTyped(ouncesIn(pounds)) ? [ouncesIn(pounds) / OUNCES_A_POUND] : [];
    }),
  };
}
