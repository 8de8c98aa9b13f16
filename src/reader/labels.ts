// Gives each figure the name that an exercise's table has for its words.

import { at } from "../maths/at.ts";
import { type Caption, captionRow, captionSentence, REACH, type Vocabulary } from "./captions.ts";
import { pattern } from "./exercises/words.ts";
import type { OutputLine, Printed } from "./line.ts";

/**
 * Patterns over a line's shape, in which `#` stands for a figure. The first that matches gives its name.
 * "other" is a figure that is known not to matter.
 */
type Table = readonly (readonly [name: string | null, words: RegExp])[];

/** The words by which one exercise's figures are known. */
export interface Words extends Pick<Vocabulary, "units"> {
  /** Phrases with a figure of their own inside another's label, as in "Average of 1000 trials: 1296". */
  phrases: Table;
  /** Words that name a figure, whether they stand before it, after it or above it. */
  names: Table;
  /** Words too common to say whose they are. They name a figure that nothing else does. */
  fallbacks?: Table;
  /** A label with these words may be of something else. */
  weak?: RegExp;
}

export interface Labelled extends Printed, Caption {
  name: string | null;
  /** The text since the figure before. */
  before: string;
  /** The shape of its line. */
  shape: string;
}

type Naming = Pick<Labelled, "label" | "name" | "isWeak">;
type Label = Pick<Labelled, "before" | "place" | "isWeak"> & { naming: Naming };

const ASKS = /\b(?:enter|input|type|how m|what)/;
export const PROMPT = pattern`${ASKS}|\?`;
/** A whole prompt, whose commas may keep its first words out of a label, and a figure straight after it. */
const ANSWERED = pattern`${ASKS}[^:?]{0,80}[:?]\W{0,3}#\W{0,2}$`;
const HEADING =
  /\b(?:project|program|lab|assignment|homework|exercise|version|chapter|section|period|week|part|cs\w{0,2}|fall|spring|seed)(?: number)?[ :=]{1,3}#/;
/** What no exercise judges: a figure inside a prompt, an example, a list's or a menu's numbers, and a heading's. */
const NO_RESULT = [
  pattern`#(?=[^:?]{0,40}[:?])(?<=${ASKS}[^:?]{0,80})`,
  /#(?<=(?:e\.g|i\.e|example|such as)[^:?]{0,40})|#(?<=^[^\w#]{0,4}#)(?=[.)\]] +[a-z])/,
  /#(?<=(?:choice|choose|option|select)[^#]{0,20}#)$|# to (?:play again|quit|exit)/,
  pattern`#(?<=${HEADING})`,
];
const NOT_MEASURED = /%|percent|expect|theor|probab|elapsed|\b(?:run)?time\b(?! to| it| for| until)|memory/;

/** Labels the figures of one exercise. */
export class Labeller {
  private readonly vocabulary: Vocabulary;
  private readonly table: Table;
  private readonly phrases: Table;

  constructor(private readonly words: Words) {
    const names = [["other", NOT_MEASURED] as const, ...words.names];
    const phrases = [...words.phrases, ...NO_RESULT.map((pattern) => ["other", pattern] as const)];
    this.vocabulary = { ...words, names: new RegExp(names.map(([, { source }]) => source).join("|")) };
    this.table = [...names, ...(words.fallbacks ?? [])];
    this.phrases = phrases.map(([name, pattern]) => [name, new RegExp(pattern, "g")]);
  }

  label(lines: readonly OutputLine[]): Labelled[] {
    // A program prints most of its lines in loops, so few of them have words of their own.
    const known = new Map<string, [Label[], string]>();
    const labelled: Labelled[] = [];
    let above = "";
    for (const { shape, figures } of lines) {
      const key = `${above}\n${shape}`;
      const [labels, below] = known.get(key) ?? this.labelLine(shape, above);
      known.set(key, [labels, below]);
      above = below;
      figures.forEach(({ text, value, line, start, end }, index) => {
        const { naming, before, place } = at(labels, index);
        const { label, name } = naming;
        // A minus that opens a line may be a bullet.
        const isWeak = at(labels, index).isWeak || (start === 0 && value < 0);
        labelled.push({ text, value, line, start, end, label, name, place, before, isWeak, shape });
      });
    }
    return labelled;
  }

  private nameOf(label: string): Naming {
    const name = this.table.find(([, pattern]) => pattern.test(label))?.[0] ?? null;
    return { label, name, isWeak: this.words.weak?.test(label) === true };
  }

  /** A line's labels, and the words that it leaves to the next: a header, or a label that waits for its figure. */
  private labelLine(shape: string, above: string): [Label[], string] {
    const inPhrases = new Map<number, Naming>();
    let rest = shape;
    for (const [name, pattern] of shape.includes("#") ? this.phrases : []) {
      rest = rest.replace(pattern, (label: string, start: number) => {
        for (const { index } of label.matchAll(/#/g))
          inPhrases.set(start + index, { label, name, isWeak: false });
        return "~".repeat(label.length);
      });
    }
    const row = captionRow(rest, above, this.vocabulary);
    const waits = /^[^a-z]*#/.test(rest) && (above.endsWith(":") || !this.vocabulary.names.test(rest));
    const captions = row ?? captionSentence(waits ? `${above} ${rest}` : rest, this.vocabulary);
    const isHeading = HEADING.test(shape.slice(0, 30));
    // The figures of a list share their words.
    const namings = new Map<string, Naming>();
    let [next, position] = [0, -1];
    const gaps = shape.split("#").slice(0, -1);
    const labels = gaps.map((before): Label => {
      position += before.length + 1;
      const phrase = inPhrases.get(position);
      if (phrase) return { naming: phrase, before, place: 0, isWeak: false };
      const { label, place, isWeak } = at(captions, next++);
      const naming = namings.get(label) ?? this.nameOf(label.replace(/\s+/g, " ").trim());
      namings.set(label, naming);
      return { naming, before, place, isWeak: naming.isWeak || isWeak || isHeading };
    });
    const last = rest.slice(rest.lastIndexOf("#") + 1).slice(-2 * REACH);
    return [labels, row ? above : captions.length === 0 || /[:?]$/.test(last) ? last : ""];
  }
}

export function named(figures: readonly Labelled[], ...names: (string | null)[]): Labelled[] {
  return figures.filter(({ name }) => names.includes(name));
}

/** Those with firm labels, or else all. */
export function firmest(figures: readonly Labelled[]): Labelled[] {
  return figures.filter(({ isWeak }) => !isWeak || figures.every((other) => other.isWeak));
}

/** Of a list that works something out, "1296802 / 1000 = 1296.802", the end. */
export function isResult({ place, before }: Labelled): boolean {
  return place === 0 || before.includes("=") || (place > 1 && before.includes("("));
}

/** Whether a figure answers a prompt: it follows one, and ends its line. */
export function isTyped({ label, shape }: Labelled): boolean {
  return (
    (PROMPT.test(label) || ANSWERED.test(shape)) && [label, shape].every((text) => /#\W{0,2}$/.test(text))
  );
}
