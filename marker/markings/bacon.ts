import { cross, mean, range, sum } from "d3-array";
import { BACON_BUGS, type BaconProgram } from "../../src/checks/bacon/bugs.ts";
import { at } from "../../src/maths/at.ts";
import { dollars } from "../../src/text/numbers.ts";
import { listed } from "../../src/text/words.ts";
import {
  type Case,
  costing,
  type Declaration,
  type Due,
  type Expected,
  type Figure,
  oneOf,
  type Setup,
  type Typed,
} from "../declared/declaration.ts";
import { numbersIn } from "../output/lines.ts";
import { type Basket, shopper, typedOf } from "./shopper.ts";

const TOTAL = { name: "The total is the price times the weight" };
const CENTS = { name: "The total is rounded to the cent" };
const AVERAGES = { name: "Any averages are right" };

const ORDERS = ["first", "second", "third"];
/** As the reader names them. The assignment's wording leaves open which is which. */
const AVERAGED = ["average-price", "average-weight", "average-total", "cost-per-pound"];

interface Rules extends BaconProgram {
  isUnformatted: boolean;
  /** Whether one label prices all the orders together. */
  isCombined: boolean;
}

/** The sample first, then totals that round up and down. None lies near half a cent. */
const BASKETS: readonly Basket[] = [
  { prices: [1.38, 2.99, 4.27], weights: [3.24, 1.33, 2.56] },
  { prices: [2.99, 5.49, 1.38], weights: [1.33, 0.81, 7.46] },
  { prices: [12.49, 3.17, 6.83], weights: [10.37, 4.58, 2.19] },
];

type Order = [price: number, pounds: number];

/** For each label, the orders that it may be of. */
function labelsFor({ isCombined }: Rules, { prices, weights }: Basket, { output }: Typed): Order[][] {
  const pounds = isCombined && weights.length > 1 ? [sum(weights)] : weights;
  if (pounds.length > 0 && [1, pounds.length].includes(prices.length))
    return pounds.map((weight, order) => [[prices[order] ?? at(prices, 0), weight]]);
  // The program has a price or a weight of its own, or we took some other prompt for one.
  const printed = numbersIn(output).filter((value) => ![0, 1, ...prices, ...weights].includes(value));
  const anyOf = (typed: number[]): number[] => (typed.length > 0 ? typed : printed);
  return [cross(anyOf(prices), anyOf(pounds))];
}

function near(values: readonly number[], by: number): Due {
  return { ranges: values.map((value) => [value - by, value + by]) };
}

function averagesOf(labels: readonly Order[], { total }: Rules): number[] {
  const [prices, weights, totals] = [
    labels.map(([price]) => price),
    labels.map(([, pounds]) => pounds),
    labels.map((order) => total(...order)),
  ];
  return [...[prices, weights, totals].map((values) => mean(values) ?? 0), sum(totals) / sum(weights)];
}

/** @param dueFor what a total may be, given the amounts that it may stand for */
function sale(basket: Basket, setup: Setup, dueFor: (totals: number[], rules: Rules) => Due): Case<Rules> {
  function expect(rules: Rules, run: Typed): Expected {
    const typed = typedOf(basket, run.answers);
    const labels = labelsFor(rules, typed, run);
    const totals = labels.map((orders, index) => {
      const due = dueFor(
        orders.map((order) => rules.total(...order)),
        rules,
      );
      // A program that wanted more than we typed may not have come to its later labels.
      return [at(ORDERS, index), { ...due, mayBeLeftOut: index > 0 && run.isStarved }];
    });
    const apart = labelsFor({ ...rules, isCombined: false }, typed, run);
    const pairings =
      apart.length > 1
        ? [apart.flat()]
        : at(apart, 0).flatMap(([price, pounds]): Order[][] => [
            [[price, pounds]],
            typed.weights.map((weight) => [price, weight]),
          ]);
    const average = {
      ...near(
        pairings.flatMap((orders) => averagesOf(orders, rules)),
        0.011,
      ),
      isRounded: true,
      mayBeLeftOut: true,
    };
    return Object.fromEntries([...totals, ...AVERAGED.map((name) => [name, average])]);
  }
  function story({ answers }: Typed): string {
    const { prices, weights } = typedOf(basket, answers);
    return `For ${listed(weights) || "its own"} pounds at ${listed(prices.map(dollars)) || "its own price"}`;
  }
  return { story, setups: [setup], expect };
}

function toTheCent(totals: number[], { isUnformatted }: Rules): Due {
  const cents = (total: number): number[] =>
    [-1e-6, 1e-6].map((nudge) => Math.round(100 * total + nudge) / 100);
  return oneOf(...(isUnformatted ? totals : totals.flatMap(cents)));
}

const SETUPS = BASKETS.map(
  (basket): Setup =>
    (style) => ({ typist: shopper(basket, style === 1) }),
);
const sales = (dueFor: Parameters<typeof sale>[2]): Case<Rules>[] =>
  range(BASKETS.length).map((index) => sale(at(BASKETS, index), at(SETUPS, index), dueFor));
const ROUGHLY = sales((totals) => near(totals, 0.01));

const { cutOff, ...WRONG_TOTALS } = BACON_BUGS;

export const bacon: Declaration<Rules> = {
  name: "bacon",
  cue: /bacon|pound/gi,
  tests: [TOTAL, CENTS, AVERAGES],
  figures: Object.fromEntries([
    ...ORDERS.map((order): [string, Figure] => [order, { say: (total) => `the ${order} total is ${total}` }]),
    ...AVERAGED.map((name): [string, Figure] => [
      name,
      { say: (value) => `an average is ${value}`, isOptional: true },
    ]),
  ]),
  figureOf: ({ name }, nth) => (name === "total" ? (ORDERS[nth] ?? name) : name),
  reference: { total: (price, pounds) => price * pounds, isUnformatted: false, isCombined: false },
  variants: [{ isCombined: true }],
  styles: 2,
  bugs: () => [
    ...costing<Rules>(TOTAL, WRONG_TOTALS),
    ...costing<Rules>(CENTS, [
      ...(cutOff ? [cutOff] : []),
      {
        hint: "Your total has more than two decimals. Print it with the money format.",
        rules: { isUnformatted: true },
      },
    ]),
  ],
  steps: [
    {
      tests: [TOTAL],
      figures: ORDERS,
      cases: ROUGHLY,
      hint: "Is each order's own price multiplied by its weight in pounds?",
    },
    {
      tests: [CENTS],
      figures: ORDERS,
      cases: sales(toTheCent),
      needs: [TOTAL],
      hint: "Is the total rounded to two decimals?",
    },
    {
      tests: [AVERAGES],
      figures: AVERAGED,
      cases: ROUGHLY,
      needs: [TOTAL],
      hint: "Is each average a sum over all the orders, divided by their number?",
    },
  ],
};
