// What the words of a line mean, as far as a short table can tell.

import { wordsIn } from "../output/lines.ts";

export const SMALL_WORDS: ReadonlySet<string> = new Set(
  wordsIn("a an the of in on to is are was were it that this you your for and with if number total s"),
);

/** Each stands for the first of its row. */
const SYNONYMS = ["win winner", "lose loser", "tie tied draw drew", "yes true", "no false not never cannot"];
const OPPOSITES = ["win lose", "high low", "even odd", "valid invalid", "correct incorrect"];
const OPPONENT_WINS = /\b(?:computer|cpu|dealer|house|I) (?:wins?|won)\b/gi;

const SENSES = new Map(SYNONYMS.map(wordsIn).flatMap((row) => row.map((word) => [word, row[0] ?? word])));
const OPPOSITE = new Map(OPPOSITES.map(wordsIn).flatMap((row) => row.map((word, n) => [word, row[1 - n]])));
/** It adds nothing to the words that it affirms. */
const [YES] = wordsIn("yes");
/** A sign or a capital that stands alone, such as a grade, unless it opens a sentence as a word. */
const ALONE = /((?<![\p{L}\d])(?!(?<=^|[.!?] )[AI] \p{Ll})\p{Lu}(?![\p{L}\d])|(?<=\s)[^\p{L}\d\s](?!\S))/u;

export function oppositeOf(word: string): string {
  return OPPOSITE.get(word) ?? (word.startsWith("not ") ? word.slice(4) : `not ${word}`);
}

/** Whether the table knows a word, so that no program can be said to have worked it out. */
export function isEveryday(word: string): boolean {
  return SENSES.has(word);
}

function clausesIn(text: string): string[][] {
  const clauses = text.split(/(?<=\S)[,.;:!?]/);
  return clauses.map((clause) =>
    clause.split(ALONE).flatMap((part, n) => (n % 2 === 1 ? part : wordsIn(part))),
  );
}

export function stemsIn(text: string): string[] {
  return clausesIn(text).flat();
}

/** The words that carry a line's sense. "Not a leap year" and "Leap year: false" have the same. */
export function sensesIn(line: string): string[] {
  // A closing "no" answers the label before it.
  const answered = line
    .replace(OPPONENT_WINS, "lose")
    .replace(/([^,.;:!?=]{1,60})[:?=]\s*(no|false)\W*$/i, " no $1");
  const senses = clausesIn(answered).flatMap((stems) => {
    const words = stems
      .map((word) => SENSES.get(word) ?? word)
      .filter((word) => !SMALL_WORDS.has(word) && word !== YES);
    const denial = words.indexOf("no");
    return words.map((word, n) => (denial >= 0 && n > denial ? oppositeOf(word) : word));
  });
  return senses.filter((word, n) => word !== "no" || senses.indexOf(word) === n);
}
