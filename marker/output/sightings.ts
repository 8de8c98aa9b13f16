// The keys by which the same thing is found again in another run of the program.

import { groups } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { columnOf, type Line, type PrintedNumber, signed, wordsIn } from "./lines.ts";

/** A `wording` is there or not. */
export type Kind = "number" | "list" | "wording";

/** What one run shows at one key. */
export interface Sighting {
  kind: Kind;
  /** How the key was made. */
  way: string;
  numbers: readonly PrintedNumber[];
  label: string;
  line: Line;
}

type KeyOf = (number: PrintedNumber) => string | undefined;
type Found = Iterable<[string, Sighting]>;
type Finder = (all: readonly PrintedNumber[], lines: readonly Line[]) => Found;

/** More are a trace or a long row, in which only the start and the end have places of their own. */
const MAX_REPEATS = 20;

/** Each gives the same key to the numbers that one statement prints. The first are the most telling. */
const BY_WORDS: Record<string, KeyOf> = {
  shape: (number) => {
    const { shape, words, heading, numbers } = number.line;
    if (numbers.length > MAX_REPEATS) return undefined;
    return `${shape}${columnOf(number)} ${words.length > 0 ? "" : wordsIn(heading)}`;
  },
  before: ({ before }) => wordsIn(before).join(" ") || undefined,
  "word before": ({ before }) => wordsIn(before).at(-1),
  "word after": ({ after }) => wordsIn(after)[0],
  frame: (number) => {
    const { words, numbers } = number.line;
    return numbers.length > MAX_REPEATS ? undefined : `${words[0]} ${numbers.length} ${columnOf(number)}`;
  },
};

function sighting(kind: Kind, way: string, numbers: readonly PrintedNumber[]): Sighting {
  const { label, line } = at(numbers, 0);
  return { kind, way, numbers, label, line };
}

function* singlesByWords(way: string, keyOf: KeyOf, all: readonly PrintedNumber[]): Found {
  for (const [key, same] of groups(all, keyOf)) {
    if (key === undefined) continue;
    yield [`${key} last`, sighting("number", way, same.slice(-1))];
    for (const [index, number] of same.slice(0, same.length > MAX_REPEATS ? 2 : undefined).entries())
      yield [`${key} ${index}`, sighting("number", way, [number])];
  }
}

function* singlesFromTheEnd(all: readonly PrintedNumber[], lines: readonly Line[]): Found {
  for (const [back, line] of lines.slice(-MAX_REPEATS).reverse().entries()) {
    for (const [column, number] of line.numbers.slice(0, MAX_REPEATS).entries()) {
      yield [`line ${back} ${column}`, sighting("number", "line", [number])];
      yield [`signed ${back} ${column}`, sighting("number", "signed", [signed(number)])];
    }
  }
  for (const [back, number] of all.slice(-MAX_REPEATS).reverse().entries())
    yield [`end ${back}`, sighting("number", "end", [number])];
}

/** Numbers with only punctuation between them, under the words that lead up to the first. */
function strings(all: readonly PrintedNumber[]): [string, PrintedNumber[]][] {
  let lead = "";
  return groups(all, (number) => {
    const words = wordsIn(number.before).join(" ");
    if (columnOf(number) === 0 || (words !== "" && words !== "and"))
      lead = words || wordsIn(number.line.words.length > 0 ? number.label : number.line.heading).join(" ");
    return lead;
  });
}

/** The columns of each stretch of lines that belong together, whatever their words. */
function blocks(
  all: readonly PrintedNumber[],
  goesOn: (line: Line, above: Line) => boolean,
): [string | undefined, PrintedNumber[]][] {
  let block = 0;
  return groups(all, (number, index) => {
    const above = all[index - 1]?.line ?? number.line;
    if (above !== number.line && !goesOn(number.line, above)) block++;
    return number.line.numbers.length > MAX_REPEATS ? undefined : `${block} ${columnOf(number)}`;
  });
}

function isAsWide(line: Line, above: Line): boolean {
  return line.numbers.length === above.numbers.length;
}

/** With no line between them, and decimals in the same columns. */
function isNextRow(line: Line, above: Line): boolean {
  const pattern = ({ numbers }: Line): string => numbers.map(({ step }) => step < 1).join();
  return line.index === above.index + 1 && pattern(line) === pattern(above);
}

function* lists(way: string, found: [string | undefined, PrintedNumber[]][]): Found {
  for (const [key, numbers] of found) if (key !== undefined) yield [key, sighting("list", way, numbers)];
}

function* wordings(_: readonly PrintedNumber[], lines: readonly Line[]): Found {
  for (const line of lines) {
    const said = (way: string, label: string): [string, Sighting] => [
      `${way} ${label}`,
      { kind: "wording", way, numbers: [], label, line },
    ];
    if (line.words.length > 0) yield said("line", line.words.join(" "));
    for (const word of line.words) yield said("word", word);
    if (line.numbers.some(({ value }) => value < 0)) yield said("word", "-");
  }
}

const byWords = (find: (way: string, keyOf: KeyOf, all: readonly PrintedNumber[]) => Found): Finder[] =>
  Object.entries(BY_WORDS).map(([way, keyOf]) => find.bind(null, way, keyOf));

const FINDERS: Record<Kind, Finder[]> = {
  list: [
    ...byWords((way, keyOf, all) => lists(way, groups(all, keyOf))),
    (all) => lists("string", strings(all)),
    (all) => lists("block", blocks(all, isAsWide)),
    (all) => lists("paragraph", blocks(all, isNextRow)),
  ],
  number: [...byWords(singlesByWords), singlesFromTheEnd],
  wording: [wordings],
};
const ALL_FINDERS = Object.values(FINDERS).flat();

/** What one output shows. Most runs are asked for only a few keys, so each finder waits until one of its own is wanted. */
export class Sightings {
  readonly numbers: readonly PrintedNumber[];
  private readonly found: Map<string, Sighting>[] = [];

  constructor(readonly lines: readonly Line[]) {
    this.numbers = lines.flatMap(({ numbers }) => numbers);
  }

  /** A key opens with the number of its finder. */
  private foundBy(finder: number): Map<string, Sighting> {
    this.found[finder] ??= new Map(
      Array.from(at(ALL_FINDERS, finder)(this.numbers, this.lines), ([key, each]) => [
        `${finder} ${key}`,
        each,
      ]),
    );
    return this.found[finder];
  }

  get(key: string): Sighting | undefined {
    return this.foundBy(Number.parseInt(key, 10)).get(key);
  }

  keys(kinds: readonly Kind[]): string[] {
    const finders = kinds.flatMap((kind) => FINDERS[kind]);
    return finders.flatMap((finder) => [...this.foundBy(ALL_FINDERS.indexOf(finder)).keys()]);
  }
}
