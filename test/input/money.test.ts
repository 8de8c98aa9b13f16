import fc from "fast-check";
import { expect, test } from "vitest";
import { Unreadable } from "../../src/input/errors.ts";
import { parseMoney, parsePrice } from "../../src/input/money.ts";

test.each([
  ...["3.45", "$3.45", "$ 3.45", "USD 3.45", "3.45 dollars", "3,45", "3.45$", "US$3.45", "3.45 usd"].map(
    (text) => [text, 345],
  ),
  ...[".45", "45¢", "45 cents", "45c", "$.45"].map((text) => [text, 45]),
  ...["$1,234.56", "1.234,56", "1 234.56", "1\u202f234,56"].map((text) => [text, 123456]),
  ["3.", 300],
  ["3.5", 350],
  ["1 dollar", 100],
  ["3 dollars and 45 cents", 345],
  ["1,000", 100000],
  ["0", 0],
  ["$1,000,000,000", 100000000000],
])("%s is %i cents", (text, cents) => {
  expect(parseMoney(text)).toBe(cents);
});

test.each(["$1.38/lb", "1.38 per pound", "1.38 / LB", "$1.38 a pound", "$1.38 lb", "1.38lb."])(
  "the price %s is 138 cents",
  (text) => {
    expect(parsePrice(text)).toBe(138);
    expect(() => parseMoney(text)).toThrow(Unreadable);
  },
);

test.each([
  ["3.456", "more than two decimals"],
  ["1.000", "more than two decimals"],
  ["0,450", "more than two decimals"],
  ["4.5 cents", "whole number of cents"],
  ["-3.45", "negative"],
  ["$-3", "negative"],
  ["−3", "negative"],
  ["€3,45", "not in US dollars"],
  ["£3", "not in US dollars"],
  ["3.45 EUR", "not in US dollars"],
  ["C$3", "not in US dollars"],
  ["1,23,4", "not an amount"],
  ["3 45", "not an amount"],
  ["1e3", "not an amount"],
  ["$", "not an amount"],
  [".", "not an amount"],
  ["1000000000.01", "too much"],
  ["0".repeat(33), "over 32 characters"],
])("%s is refused: %s", (text, cause) => {
  expect(() => parseMoney(text)).toThrow(cause);
});

test("any amount reads back from the way Intl writes it in three countries", () => {
  const styles = ["en-US", "de-DE", "fr-FR"].map(
    (locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2 }),
  );
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e11 }), fc.constantFrom(...styles), (cents, style) => {
      expect(parseMoney(`$${style.format(cents / 100)}`)).toBe(cents);
    }),
    { numRuns: 1000 },
  );
});

test("fuzz: any text is refused with a cause, or is an amount made of the text's own digits", () => {
  const piece = fc.constantFrom(..."0011459.,, $¢-€e", "usd", "cents", "/lb", "000");
  const significant = (text) => text.replace(/\D/g, "").replace(/^0+|0+$/g, "");
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: piece }), fc.string({ unit: "binary" })), (text) => {
      let cents;
      try {
        cents = parsePrice(text);
      } catch (error) {
        return error instanceof Unreadable;
      }
      return Number.isInteger(cents) && cents <= 1e11 && significant(String(cents)) === significant(text);
    }),
    { numRuns: 10000 },
  );
});
