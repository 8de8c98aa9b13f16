import { rounded } from "../../text/numbers.ts";
import { capitalized, listed } from "../../text/words.ts";
import { averagesOf, costOf, isHalfway, isPricedOnHiddenDigits, type Order, type Rounding } from "./rules.ts";

/** Enough to check a total of up to $100 a pound. */
const WEIGHT_PLACES = 5;

function notesOnHalfCents(orders: readonly Order[], rounding: Rounding): string[] {
  const numbers = orders.flatMap((order, index) => (isHalfway(costOf(order)) ? [index + 1] : []));
  const whose = numbers.length === 1 ? "order" : "each of orders";
  const total = orders.length === 1 ? "the total" : `the total of ${whose} ${listed(numbers)}`;
  const average = averagesOf(orders, rounding);
  const halves = [
    ...(numbers.length > 0 ? [total] : []),
    ...(isHalfway(average.pricePerPound) ? ["the average price"] : []),
    ...(isHalfway(average.total) ? ["the average total"] : []),
    ...(isHalfway(average.costPerPound) ? ["the cost per pound"] : []),
  ];
  if (halves.length === 0) return [];
  return [
    `${capitalized(listed(halves))} ${halves.length === 1 ? "ends" : "end"} in exactly half a cent, where programs differ by a cent. This is rounding=${rounding}.`,
  ];
}

function notesOnWeights(orders: readonly Order[], rounding: Rounding): string[] {
  const first = orders.find((order) => isPricedOnHiddenDigits(order, rounding));
  if (!first) return [];
  const pounds = `${rounded(first.pounds.toDouble(), WEIGHT_PLACES)} lb`;
  const which =
    orders.length === 1 ? `, ${pounds}` : `, such as ${pounds} for order ${orders.indexOf(first) + 1}`;
  return [`The label rounds a weight to two decimals, but the price is for the exact weight${which}.`];
}

/** Why a figure may differ from what the label's own figures multiply or average to. */
export function notesOnRounding(orders: readonly Order[], rounding: Rounding): string[] {
  return [...notesOnHalfCents(orders, rounding), ...notesOnWeights(orders, rounding)];
}
