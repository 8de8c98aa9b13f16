import { dollars, grouped } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import type { Fact, Report } from "../report.ts";
import type { BaconResult } from "./schema.ts";
import { SHOP } from "./transcript.ts";

export function baconReport({ orders, total, average }: BaconResult): Report {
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
    figure: {
      kind: "label",
      description: `A shop's price label for ${counted(orders.length, "order")} of bacon, with a total of ${dollars(total)}.`,
      shop: SHOP,
      items: orders.map((order) => ({
        weight: `${grouped(order.pounds)} lb`,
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
