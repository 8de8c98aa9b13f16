import * as z from "zod/mini";
import { dollars, grouped } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import { defineExercise, type Exercise } from "../exercise.ts";
import type { Fact, PriceLabel, Report } from "../report.ts";
import { notesOnRounding } from "./notes.ts";
import { type BaconInput, baconParameters, ordersOf, refuseHalfOrders } from "./parameters.ts";
import { type BaconResult, baconResultSchema, priceOrders } from "./rules.ts";

const SHOP = "Bacon Eater";

function baconTranscript({ orders, total, average }: BaconResult): string[] {
  const blocks = orders.map((order) => [
    `***** ${SHOP} *****`,
    "",
    `Sales Price: ${dollars(order.pricePerPound)} per pound`,
    `Weight: ${order.pounds} pounds`,
    `TOTAL: ${dollars(order.total)}`,
  ]);
  if (orders.length > 1) {
    blocks.push([
      `***** All ${orders.length} orders *****`,
      "",
      `Average sales price: ${dollars(average.pricePerPound)} per pound`,
      `Average weight: ${average.pounds} pounds`,
      `Average total: ${dollars(average.total)}`,
      `Cost per pound: ${dollars(average.costPerPound)}`,
      `GRAND TOTAL: ${dollars(total)}`,
    ]);
  }
  return blocks.flatMap((block, index) => (index === 0 ? block : ["", ...block]));
}

const WAVE = "q11 -10 22 0t22 0t22 0t22 0";
const RASHER: PriceLabel["emblem"] = [
  { path: `M0 0${WAVE}`, colour: "#ffe9d6", width: 21 },
  { path: `M0 -5${WAVE}M0 5${WAVE}`, colour: "#e2705a", width: 5 },
];

function baconReport({ orders, total, average }: BaconResult): Report {
  const averages: Fact[] = [
    { label: "Average total", value: dollars(average.total) },
    { label: "Average weight", value: `${grouped(average.pounds)} lb` },
    { label: "Cost per lb", value: dollars(average.costPerPound) },
  ];
  const several = orders.length > 1;
  return {
    summary: several
      ? `${counted(orders.length, "order")} come to ${dollars(total)}.`
      : `${grouped(average.pounds)} pounds at ${dollars(average.pricePerPound)} a pound come to ${dollars(total)}.`,
    facts: several ? averages : [],
    graphic: {
      kind: "label",
      description: `A shop's price label for ${counted(orders.length, "order")} of bacon, with a total of ${dollars(total)}.`,
      shop: SHOP,
      emblem: RASHER,
      headings: ["NET WT", "PRICE / LB", "PRICE"],
      items: orders.map((order) => ({
        quantity: `${grouped(order.pounds)} lb`,
        unitPrice: dollars(order.pricePerPound),
        price: dollars(order.total),
      })),
      total: dollars(total),
    },
    table: {
      columns: ["order", "pricePerPound", "pounds", "total"],
      rows: orders.map((order, index) => [index + 1, order.pricePerPound, order.pounds, order.total]),
    },
  };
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
  settleQuery: refuseHalfOrders,

  async run(input) {
    const orders = ordersOf(input);
    const result = priceOrders(orders, input.rounding);
    return {
      result,
      theory: null,
      notes: notesOnRounding(orders, input.rounding),
      transcript: () => baconTranscript(result),
      report: () => baconReport(result),
    };
  },
});
