import * as z from "zod/mini";
import { listed } from "../../text/words.ts";
import { defineExercise, type Exercise } from "../exercise.ts";
import { type BaconInput, baconParameters, ordersOf, refuseHalfOrders } from "./parameters.ts";
import { baconReport } from "./report.ts";
import { isHalfway, type Rounding } from "./rounding.ts";
import { costOf, type Order, priceOrders } from "./rules.ts";
import { type BaconResult, baconResultSchema } from "./schema.ts";
import { baconTranscript } from "./transcript.ts";

function notesOnHalfCents(orders: readonly Order[], rounding: Rounding): string[] {
  const numbers = orders.flatMap((order, index) => (isHalfway(costOf(order)) ? [index + 1] : []));
  if (numbers.length === 0) return [];
  const subject =
    numbers.length === 1 ? `of order ${numbers[0]} ends` : `of each of orders ${listed(numbers)} ends`;
  return [
    `The total ${orders.length === 1 ? "ends" : subject} in exactly half a cent, where programs differ by a cent. This is rounding=${rounding}.`,
  ];
}

export const bacon: Exercise = defineExercise<BaconInput, BaconResult, null>({
  path: "bacon",
  title: "Bacon label",
  summary: "Price bacon by the pound to the exact cent, for one order or several.",
  parameters: baconParameters,
  examples: [
    { label: "The assignment", query: "price=1.38&weight=3.24" },
    {
      label: "Three orders",
      query: "price=1.38&price=4.99&price=6.50&weight=3.24&weight=12+oz&weight=500+g",
    },
    { label: "Half a cent", query: "price=4.25&weight=2.5" },
  ],
  schemas: { result: baconResultSchema, theory: z.null() },
  checkQuery: refuseHalfOrders,

  async run(input) {
    const orders = ordersOf(input);
    const result = priceOrders(orders, input.rounding);
    return {
      result,
      theory: null,
      notes: notesOnHalfCents(orders, input.rounding),
      transcript: () => baconTranscript(result),
      report: () => baconReport(result),
    };
  },
});
