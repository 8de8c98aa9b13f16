// The keys by which the same thing is found again in another run of the program.

import { groups, max, mean, min } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { KEPT_OUTPUT } from "../runner/program.ts";
import { type Line, linesIn, type PrintedNumber, wordsIn } from "./lines.ts";

/** `rows` are known by their first column, and a `list` by its order. A `heap` has none. `wording` is there or not. */
export type Kind = "number" | "rows" | "list" | "heap" | "wording";

export type Cells = Record<string, number>;

/** What one run shows at one key. */
export interface Sighting {
  kind: Kind;
  /** How the key was made. */
  way: string;
  cells: Cells;
  numbers: readonly PrintedNumber[];
  /** The line to quote for a cell. */
  lineOf(cell: string): string;
  label: string;
  /** Of a column: the shape of its lines, and whether it only says which row is which. */
  table?: { shape: string; isIndex: boolean };
}

interface Output {
  lines: readonly Line[];
  all: readonly PrintedNumber[];
  isCut: boolean;
  /** Words that the program was given, and may only be repeating. */
  typed: ReadonlySet<string>;
}

type KeyOf = (number: PrintedNumber) => string | undefined;
type Found = Iterable<[string, Sighting]>;
type Finder = (output: Output) => Found;

/** More are a trace, in which only the start and the end have places of their own. */
const MAX_REPEATS = 20;
const MAX_ROWS = 150;
const ITEMS_COMPARED = 12;
const MEANS_MINUS = /\b(?:los[est]\w*|down|owe[ds]?|debt|behind|below|left|west|south|minus|negative)\b/i;

const columnOf = (number: PrintedNumber): number => number.id - at(number.line.numbers, 0).id;

/** Each gives the same key to the numbers that one statement prints. The first are the most telling. */
const BY_WORDS: Record<"shape" | "before" | "word before" | "word after" | "frame", KeyOf> = {
  shape: (number) =>
    `${number.line.shape}${columnOf(number)} ${number.line.words.length > 0 ? "" : wordsIn(number.line.heading)}`,
  before: ({ before }) => wordsIn(before).join(" ") || undefined,
  "word before": ({ before }) => wordsIn(before).at(-1),
  "word after": ({ after }) => wordsIn(after)[0],
  frame: (number) => `${number.line.words[0]} ${number.line.numbers.length} ${columnOf(number)}`,
};

/** "You lost $5" is -5. */
function signed(number: PrintedNumber): PrintedNumber {
  return number.value > 0 && MEANS_MINUS.test(number.label) ? { ...number, value: -number.value } : number;
}

function single(way: string, number: PrintedNumber): Sighting {
  const { value, label, line } = number;
  return {
    kind: "number",
    way,
    cells: { "": value },
    numbers: [number],
    lineOf: () => line.text,
    label,
  };
}

function* singlesByWords(way: string, keyOf: KeyOf, { all }: Output): Found {
  for (const [key, same] of groups(all, keyOf)) {
    if (key === undefined) continue;
    yield [`${key} last`, single(way, at(same, same.length - 1))];
    for (const [index, number] of same.slice(0, same.length > MAX_REPEATS ? 2 : undefined).entries())
      yield [`${key} ${index}`, single(way, number)];
  }
}

function* singlesFromTheEnd({ lines, all }: Output): Found {
  for (const [back, line] of lines.slice(-MAX_REPEATS).reverse().entries()) {
    for (const [column, number] of line.numbers.slice(0, MAX_REPEATS).entries()) {
      yield [`line ${back} ${column}`, single("line", number)];
      yield [`signed ${back} ${column}`, single("signed", signed(number))];
    }
  }
  for (const [back, number] of all.slice(-MAX_REPEATS).reverse().entries())
    yield [`end ${back}`, single("end", number)];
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
): [string, PrintedNumber[]][] {
  let block = 0;
  return groups(all, (number, index) => {
    const above = all[index - 1]?.line ?? number.line;
    if (above !== number.line && !goesOn(number.line, above)) block++;
    return `${block} ${columnOf(number)}`;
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

function* series(way: string, numbers: readonly PrintedNumber[], isCut: boolean): Generator<Sighting> {
  const values = numbers.map(({ value }) => value);
  const [first, last] = [at(numbers, 0), at(numbers, numbers.length - 1)];
  const rows = new Map(numbers.map((number) => [String(at(number.line.numbers, 0).value), number]));
  const hasRows = rows.size === numbers.length && rows.size <= MAX_ROWS && !isCut;
  const isIndex = hasRows && columnOf(first) === 0 && first.line.numbers.length > 1;
  const table = way === "shape" ? { shape: first.line.shape, isIndex } : undefined;
  const sighting = (kind: Kind, cells: Cells, lineOf: Sighting["lineOf"]): Sighting => ({
    kind,
    way,
    cells,
    numbers,
    lineOf,
    label: first.label,
    table,
  });
  const whole: Cells = isCut ? {} : { length: values.length, mean: mean(values) ?? 0 };
  const items: Cells = { ...whole, last: last.value };
  for (const [index, value] of values.slice(0, ITEMS_COMPARED).entries()) items[index + 1] = value;
  const lineOf = (cell: string): string => (numbers[Number(cell) - 1] ?? last).line.text;
  yield sighting("list", items, lineOf);
  yield sighting(
    "heap",
    { lowest: min(values) ?? 0, highest: max(values) ?? 0, ...whole },
    () => last.line.text,
  );

  if (!hasRows || columnOf(first) === 0) return;
  const cells = Object.fromEntries([...rows].map(([row, { value }]) => [row, value]));
  yield sighting("rows", cells, (row) => (row === "" ? last : rows.get(row))?.line.text ?? "");
}

function* seriesIn(way: string, found: [string | undefined, PrintedNumber[]][], { isCut }: Output): Found {
  for (const [key, numbers] of found) {
    if (key === undefined) continue;
    for (const sighting of series(way, numbers, isCut)) yield [`${sighting.kind} ${key}`, sighting];
  }
}

function* wordings({ lines, typed }: Output): Found {
  for (const [index, { text, words, numbers }] of lines.entries()) {
    const own = words.filter((word) => !typed.has(word));
    const said = (way: string, label: string): [string, Sighting] => [
      `${way === "word" ? way : "line"} ${label}`,
      { kind: "wording", way, cells: { "": 1 }, numbers: [], lineOf: () => text, label },
    ];
    if (own.length > 0) yield said(index >= lines.length - 2 ? "closing" : "line", own.join(" "));
    for (const word of own) yield said("word", word);
    if (numbers.some(({ value }) => value < 0)) yield said("word", "-");
  }
}

const OF_SERIES: Finder[] = [
  ...Object.entries(BY_WORDS).map(
    ([way, keyOf]): Finder =>
      (output) =>
        seriesIn(way, groups(output.all, keyOf), output),
  ),
  (output) => seriesIn("string", strings(output.all), output),
  (output) => seriesIn("block", blocks(output.all, isAsWide), output),
  (output) => seriesIn("paragraph", blocks(output.all, isNextRow), output),
  (output) => seriesIn("signed", blocks(output.all.map(signed), isAsWide), output),
  (output) => seriesIn("signed", groups(output.all.map(signed), BY_WORDS.shape), output),
];
const OF_SINGLES: Finder[] = [
  ...Object.entries(BY_WORDS).map(
    ([way, keyOf]): Finder =>
      (output) =>
        singlesByWords(way, keyOf, output),
  ),
  singlesFromTheEnd,
  wordings,
];

/** What one output shows. Most runs are asked for only a few keys, so each finder waits until one of its own is wanted. */
export class Sightings {
  private readonly output: Output;
  private readonly finders: readonly Finder[];
  private readonly found: Map<string, Sighting>[] = [];

  /** @param withSeries whether to look for lists and tables too */
  constructor(text: string, typed: string, withSeries: boolean) {
    const lines = linesIn(text);
    const all = lines.flatMap(({ numbers }) => numbers);
    this.output = {
      lines,
      all,
      isCut: Buffer.byteLength(text) >= 2 * KEPT_OUTPUT,
      typed: new Set(wordsIn(typed)),
    };
    this.finders = withSeries ? [...OF_SERIES, ...OF_SINGLES] : OF_SINGLES;
  }

  /** A key opens with the number of its finder. */
  private foundBy(finder: number): Map<string, Sighting> {
    this.found[finder] ??= new Map(
      Array.from(at(this.finders, finder)(this.output), ([key, sighting]) => [`${finder} ${key}`, sighting]),
    );
    return this.found[finder];
  }

  get(key: string): Sighting | undefined {
    return this.foundBy(Number.parseInt(key, 10)).get(key);
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  keys(): string[] {
    return this.finders.flatMap((_, finder) => [...this.foundBy(finder).keys()]);
  }
}
