import { Fraction } from "../../input/fraction.ts";
import { twoDecimals } from "../../text/numbers.ts";
import { type Rounding, toHundredths } from "./rounding.ts";
import type { BaconResult } from "./schema.ts";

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

export function priceOrders(orders: readonly Order[], rounding: Rounding): BaconResult {
  const shown = (value: Fraction): string => twoDecimals(toHundredths(value, rounding));
  const labels = orders.map((order) => ({ ...order, cents: centsOnLabel(order, rounding) }));
  const count = new Fraction(BigInt(orders.length));
  // The till adds up what the labels say, not what they were rounded from.
  const paid = Fraction.sum(labels.map(({ cents }) => new Fraction(cents, 100n)));
  const weighed = Fraction.sum(orders.map(({ pounds }) => pounds));
  return {
    orders: labels.map(({ price, pounds, cents }) => ({
      pricePerPound: shown(price),
      pounds: shown(pounds),
      total: twoDecimals(cents),
    })),
    total: shown(paid),
    average: {
      pricePerPound: shown(Fraction.sum(orders.map(({ price }) => price)).over(count)),
      pounds: shown(weighed.over(count)),
      total: shown(paid.over(count)),
      costPerPound: shown(Fraction.sum(orders.map(costOf)).over(weighed)),
    },
  };
}
