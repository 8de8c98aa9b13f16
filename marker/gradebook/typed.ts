// Names and numbers as people type them, and as spreadsheets save them.

import { toHundredths } from "./results.ts";

export function plain(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

/** A spreadsheet takes 00123 for a number, and saves it as 123 or 123.00. */
export function plainId(id: string): string {
  return plain(id).replace(/^0*(\d+)(?:[.,]0{1,2})?$/, "$1");
}

/** The one name that was meant. Case and spacing count only where they tell two apart. */
export function nameMeant(typed: string, names: readonly string[]): string | undefined {
  if (names.includes(typed)) return typed;
  const [name, another] = new Set(names.filter((each) => plain(each) === plain(typed)));
  return another === undefined ? name : undefined;
}

/** With either decimal mark, so 1,000 is refused: it may be one or a thousand. */
export function readPoints(text: string): number | undefined {
  const isNumber = /^(?:\d{1,6}|\d{0,6}[.,]\d+)$/.test(text) && !/^[1-9]\d*[.,]\d{3}$/.test(text);
  return isNumber ? toHundredths(Number(text.replace(",", "."))) : undefined;
}
