import { dollars } from "../../text/numbers.ts";
import type { BaconResult } from "./schema.ts";

export const SHOP = "Bacon Eater";

export function baconTranscript({ orders, total, average }: BaconResult): string[] {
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
