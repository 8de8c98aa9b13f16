import * as z from "zod/mini";
import { Fraction } from "../../maths/fraction.ts";
import { twoDecimals } from "../../text/numbers.ts";

const figures = { pricePerPound: z.string(), pounds: z.string(), total: z.string() };

export const baconResultSchema = z.object({
  orders: z.array(z.object(figures)),
  total: z.string(),
  average: z.object({ ...figures, costPerPound: z.string() }),
});
export type BaconResult = z.infer<typeof baconResultSchema>;

export const ROUNDINGS = ["java", "half-even", "half-up"] as const;
export type Rounding = (typeof ROUNDINGS)[number];

export function isHalfway({ numerator, denominator }: Fraction): boolean {
  return 2n * ((100n * numerator) % denominator) === denominator;
}

/**
 * The nearest whole number of hundredths. `rounding` decides only an exact half.
 * @param asDouble what a Java program would hold for the value, if not the nearest double
 */
function toHundredths(value: Fraction, rounding: Rounding, asDouble?: number): bigint {
  const halfUp = (200n * value.numerator + value.denominator) / (2n * value.denominator);
  if (rounding === "half-up" || !isHalfway(value)) return halfUp;
  // Java rounds its double, which mostly lies a hair to one side of the half.
  const side = rounding === "java" ? Fraction.ofDouble(asDouble ?? value.toDouble()).compare(value) : 0;
  if (side === 0) return halfUp - (halfUp % 2n);
  return side > 0 ? halfUp : halfUp - 1n;
}

export interface Order {
  /** Dollars a pound. */
  price: Fraction;
  pounds: Fraction;
}

export function costOf({ price, pounds }: Order): Fraction {
  return price.times(pounds);
}

function centsOnLabel(order: Order, rounding: Rounding): bigint {
  return toHundredths(costOf(order), rounding, order.price.toDouble() * order.pounds.toDouble());
}

/** Whether the weight as its label prints it, to two decimals, would come to another total. */
export function isPricedOnHiddenDigits(order: Order, rounding: Rounding): boolean {
  const pounds = new Fraction(toHundredths(order.pounds, rounding), 100n);
  return centsOnLabel({ ...order, pounds }, rounding) !== centsOnLabel(order, rounding);
}

/** The till adds up what the labels say, not what they were rounded from. */
function paidFor(orders: readonly Order[], rounding: Rounding): Fraction {
  return Fraction.sum(orders.map((order) => new Fraction(centsOnLabel(order, rounding), 100n)));
}

type Averages = Record<keyof BaconResult["average"], Fraction>;

export function averagesOf(orders: readonly Order[], rounding: Rounding): Averages {
  const count = new Fraction(BigInt(orders.length));
  const weighed = Fraction.sum(orders.map(({ pounds }) => pounds));
  return {
    pricePerPound: Fraction.sum(orders.map(({ price }) => price)).over(count),
    pounds: weighed.over(count),
    total: paidFor(orders, rounding).over(count),
    costPerPound: Fraction.sum(orders.map(costOf)).over(weighed),
  };
}

export function priceOrders(orders: readonly Order[], rounding: Rounding): BaconResult {
  const shown = (value: Fraction): string => twoDecimals(toHundredths(value, rounding));
  const average = averagesOf(orders, rounding);
  return {
    orders: orders.map((order) => ({
      pricePerPound: shown(order.price),
      pounds: shown(order.pounds),
      total: twoDecimals(centsOnLabel(order, rounding)),
    })),
    total: shown(paidFor(orders, rounding)),
    average: {
      pricePerPound: shown(average.pricePerPound),
      pounds: shown(average.pounds),
      total: shown(average.total),
      costPerPound: shown(average.costPerPound),
    },
  };
}
