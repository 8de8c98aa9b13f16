// How a number is spelt, for the reader and the marker alike.

/** The marks that may part thousands, the same way throughout an output: "," or "." and perhaps a space. */
export type Spelling = "," | "." | ", " | ". ";

/**
 * A number's whole part, its decimals and its exponent. Commas that fit no number part a list.
 * @param mayHaveDecimalComma whether 3,58 is one number
 * @param mostGroups how many groups of thousands are still one number, and no list
 */
export function numberIn(
  spelling: Spelling,
  mayHaveDecimalComma: boolean = true,
  mostGroups: number = 3,
): RegExp {
  const inGroups = String.raw`(?<![[{.]|\d,)[1-9]\d{0,2}(?:(?:[${spelling}'’\u00a0\u202f]\d{3}){1,${mostGroups}}|,223,372,[\d,]{15})`;
  const comma = mayHaveDecimalComma ? String.raw`|(?<!(?:\[|\d,)\d{1,20}),(?=\d+(?![.,]?\d))` : "";
  const decimals = String.raw`(?:(?:\.${comma})(\d+))?`;
  const whole = String.raw`${inGroups}(?!\d|(?<=,\d{3}),\d|,\d+,\d)|\d+|(?<![.\w])(?=\.\d)`;
  return new RegExp(
    String.raw`(${whole})${decimals}(e[+-]?\d{1,3}(?!\d))?|\bnan\b|\binf(?:inity)?\b|∞`,
    "gi",
  );
}

export const NUMBER: Record<Spelling, RegExp> = {
  ",": numberIn(","),
  ".": numberIn("."),
  ", ": numberIn(", "),
  ". ": numberIn(". "),
};
const DECIMAL_COMMA = /(?<![\d,([])\d+,(?:\d\d?|\d{4,})(?![\d,])|(?:\d{4},|\d\.\d{3}[.,])\d{3}(?![\d,])/;
const TWO_MARKS = /\d,\d{3}\.\d|\d\.\d{3},\d/;
const DECIMAL_POINT = /\d\.(?:\d\d?|\d{4,})(?![\d.])/;

/** The spellings that a text's numbers allow, likeliest first. */
export function spellingsOf(text: string): Spelling[] {
  const marks =
    DECIMAL_COMMA.test(text) && !DECIMAL_POINT.test(text) ? ([".", ","] as const) : ([",", "."] as const);
  const plain = marks.slice(
    0,
    /(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)/.test(text) && !TWO_MARKS.test(text) ? 2 : 1,
  );
  const spaced = /(?<![\d.,])[1-9]\d{0,2} \d{3}(?!\d)/.test(text)
    ? plain.map((mark) => `${mark} ` as const)
    : [];
  // No number starts with 0, so "1 013" can only be one.
  return /\d 0\d\d(?!\d)/.test(text) ? [...spaced, ...plain] : [...plain, ...spaced];
}
