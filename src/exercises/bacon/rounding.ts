import { Fraction } from "../../input/fraction.ts";

export const ROUNDINGS = ["java", "half-even", "half-up"] as const;
export type Rounding = (typeof ROUNDINGS)[number];

export function isHalfway({ numerator, denominator }: Fraction): boolean {
  return 2n * ((100n * numerator) % denominator) === denominator;
}

/**
 * The nearest whole number of hundredths. `rounding` decides only an exact half.
 * @param asDouble what a Java program would hold for the value, if not the nearest double
 */
export function toHundredths(value: Fraction, rounding: Rounding, asDouble?: number): bigint {
  const halfUp = (200n * value.numerator + value.denominator) / (2n * value.denominator);
  if (rounding === "half-up" || !isHalfway(value)) return halfUp;
  // Java rounds its double, which mostly lies a hair to one side of the half.
  const side = rounding === "java" ? Fraction.ofDouble(asDouble ?? value.toDouble()).compare(value) : 0;
  if (side === 0) return halfUp - (halfUp % 2n);
  return side > 0 ? halfUp : halfUp - 1n;
}
