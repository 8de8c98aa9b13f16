/** Builds a pattern from others, each of which stays one group. */
export function pattern(strings: TemplateStringsArray, ...parts: readonly RegExp[]): RegExp {
  return new RegExp(String.raw(strings, ...parts.map(({ source }) => `(?:${source})`)));
}

export const AVERAGE = /\bav[ea]?r[ae]?g|\bav[egr]\b|\bmean\b/;

/** Other assignments, whose wins, rolls and averages look like those of the six. */
export const OTHER_GAME =
  /craps|point is|come.?out roll|blackjack|dealer|roulette|lotter|\bflip|\bheads\b|tic.?tac|\bdoors?\b|\bbets?\b|guess|birthday/;
