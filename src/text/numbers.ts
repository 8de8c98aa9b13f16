// Intl.NumberFormat is avoided: building one costs more than a request's whole CPU budget.

/** Puts commas between the thousands of a number, or of a decimal that is already written out. */
export function grouped(value: number | bigint | string): string {
  return String(value).replace(/\d{4,}(?=\.|$)/, (digits, at: number, text) =>
    text[at - 1] === "." ? digits : digits.replace(/\B(?=(\d{3})+$)/g, ","),
  );
}

/** Grouped, with at most `places` decimals and no trailing zeros. */
export function rounded(value: number, places: number = 2): string {
  return grouped(Number(value.toFixed(places)));
}

/** A share from 0 to 1, never rounded to a certainty that it is not. */
export function percent(share: number, places: number = 1): string {
  const step = 10 ** -places;
  const scaled = 100 * share;
  if (scaled > 0 && scaled < step / 2) return `<${step.toFixed(places)}%`;
  if (scaled < 100 && scaled >= 100 - step / 2) return `>${(100 - step).toFixed(places)}%`;
  return `${scaled.toFixed(places)}%`;
}

/** Short enough for an axis: 9,500, 12k, 1.5M. */
export function compact(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e9) return `${rounded(value / 1e9)}B`;
  if (size >= 1e6) return `${rounded(value / 1e6)}M`;
  return size >= 1e4 ? `${rounded(value / 1e3)}k` : rounded(value);
}

export function dollars(amount: number | string): string {
  return `$${grouped(amount)}`.replace("$-", "-$");
}

/** Writes 345 hundredths as "3.45". */
export function twoDecimals(hundredths: number | bigint): string {
  const digits = String(hundredths).padStart(3, "0");
  return `${digits.slice(0, -2)}.${digits.slice(-2)}`;
}
