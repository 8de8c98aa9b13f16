const MAX_ECHO = 32;

/** Characters that cannot be shown, that reorder their neighbours, or that XML forbids. */
export const UNPRINTABLE: RegExp = /[\p{Cc}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/u;

/** As much of a user's text as a card or a message may echo. */
export function excerpt(text: string): string {
  // A character is at most two code units, so this slice settles whether the text is too long.
  const characters = [...text.slice(0, 2 * MAX_ECHO + 1)];
  const shown = characters.length > MAX_ECHO ? [...characters.slice(0, MAX_ECHO - 1), "…"] : characters;
  return shown.map((character) => (UNPRINTABLE.test(character) ? "\uFFFD" : character)).join("");
}

export function quoted(text: string): string {
  return `"${excerpt(text)}"`;
}
