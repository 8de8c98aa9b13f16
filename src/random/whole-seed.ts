import { wholeDigits } from "../input/numbers.ts";

/** The whole number that a seed spells, however long, or null if it is other text. */
export function wholeSeed(text: string): bigint | null {
  const digits = wholeDigits(text.replace("−", "-"));
  return digits === null ? null : BigInt(digits);
}
