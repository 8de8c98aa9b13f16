import fc from "fast-check";
import { expect, test } from "vitest";
import { getJson, getRefusal, getResult, getText } from "../support/requests.ts";

test("the label is the assignment's", async () => {
  expect(await getText("/v1/bacon.txt?price=1.38&weight=3.24")).toBe(`***** Bacon Eater *****

Sales Price: $1.38 per pound
Weight: 3.24 pounds
TOTAL: $4.47
`);
});

test("several orders end in their averages", async () => {
  const text = await getText("/v1/bacon.txt?price=1&price=2&price=600&weight=1&weight=1&weight=2");
  expect(text.match(/Bacon Eater/g)).toHaveLength(3);
  expect(text.slice(text.indexOf("TOTAL: $1,200.00"))).toBe(`TOTAL: $1,200.00

***** All 3 orders *****

Average sales price: $201.00 per pound
Average weight: 1.33 pounds
Average total: $401.00
Cost per pound: $300.75
GRAND TOTAL: $1,203.00
`);
});

test.each([
  ["java", "10.62", "7.49"],
  ["half-even", "10.62", "7.48"],
  ["half-up", "10.63", "7.49"],
])("rounding=%s gives %s and %s, with a note", async (rounding, ...totals) => {
  const { result, notes } = await getJson(
    `/v1/bacon?price=4.25&weight=2.5&price=4.99&weight=1.5&rounding=${rounding}`,
  );
  expect(result.orders.map((order) => order.total)).toEqual(totals);
  expect(notes).toEqual([expect.stringMatching(/orders 1 and 2 .*half a cent/)]);
});

test("java rounds any total as Intl rounds the double's exact digits", async () => {
  const halfEven = new Intl.NumberFormat("en-US", {
    roundingMode: "halfEven",
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
    useGrouping: false,
  });
  const orders = fc.array(fc.tuple(fc.nat(99999), fc.integer({ min: 1, max: 400 })), {
    minLength: 20,
    maxLength: 20,
  });
  await fc.assert(
    fc.asyncProperty(orders, async (pairs) => {
      const typed = pairs.map(([cents, twentieths]) => [cents / 100, twentieths / 20]);
      const result = await getResult(
        `/v1/bacon?${typed.map(([price, weight]) => `price=${price}&weight=${weight}`).join("&")}`,
      );
      expect(result.orders.map((order) => order.total)).toEqual(
        typed.map(([price, weight]) => halfEven.format((price * weight).toFixed(80))),
      );
    }),
  );
});

test("the total adds up the labels, and the cost per pound does not", async () => {
  const { result } = await getJson("/v1/bacon?price=1&weight=1/3&weight=1/3&weight=1/3");
  expect(result).toMatchObject({ total: "0.99", average: { total: "0.33", costPerPound: "1.00" } });
});

test.each([
  ["price=1&weight=13.97&weight=13.98", /^The average total ends in exactly half a cent/],
  [
    "price=13.97&price=13.98&weight=1&weight=3",
    /^The average price and the average total end in exactly half a cent/,
  ],
  ["price=1.01&price=1.03&weight=3&weight=1", /^The cost per pound ends in exactly half a cent/],
  ["price=6.50&weight=500+g", /exact weight, 1\.10231 lb\.$/],
  ["price=6.50&weight=2&weight=500+g&weight=1", /1\.10231 lb for order 2/],
  ["price=1&weight=1/3", /^$/],
  ["price=1.38&weight=3.24", /^$/],
])("the notes on %s explain what the label's figures do not", async (query, notes) => {
  expect((await getJson(`/v1/bacon?${query}`)).notes.join(" ")).toMatch(notes);
});

test("the largest order loses no cent", async () => {
  const result = await getResult(`/v1/bacon?price=999999999.99${"&weight=99999.99".repeat(50)}`);
  expect(result.orders[0].total).toBe("99999989999000.00");
  expect(result.total).toBe("4999999499950000.00");
});

test.each([
  ["price=1&price=&price=3&weight=1&weight=&weight=2", "7.00"],
  ["price=2&weight=1&weight=&weight=2", "6.00"],
  ["price=$3,45&weight=2,5+lb&rounding=half-up", "8.63"],
  ["price=1,000&weight=1", "1000.00"],
  ["price=1.234,56&weight=1", "1234.56"],
])("%s comes to %s", async (query, total) => {
  expect((await getResult(`/v1/bacon?${query}`)).total).toBe(total);
});

test.each([
  ["price=1&price=2&weight=1&weight=", "weight", "Order 2 has a price but no weight"],
  ["price=&price=2&weight=1&weight=", "price", "Order 1 has a weight but no price"],
  ["price=1&price=2&weight=1&weight=2&weight=3", "price", "Order 3"],
  ["price=1&price=2&weight=1", "price", "Order 2"],
  ["price=3,45&weight=1", "price", "two orders"],
  ["price=1&weight=1.5,2.5", "weight", "two orders"],
  ["price=1", "weight", "required"],
  [`price=1${"&weight=1".repeat(51)}`, "weight", "51 orders"],
])("%s is refused for %s", async (query, parameter, cause) => {
  expect(await getRefusal(`/v1/bacon?${query}`)).toEqual({
    parameter,
    detail: expect.stringContaining(cause),
  });
});
