// Takes an output apart into lines, numbers and words. It knows no exercise.

import { stripVTControlCharacters } from "node:util";
import { groups } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { numberIn } from "../../src/text/spelling.ts";

export interface PrintedNumber {
  /** Its place among all the numbers of the output. */
  id: number;
  value: number;
  /** The worth of its last digit. */
  step: number;
  /** The text from the number before it, and up to the next. */
  before: string;
  after: string;
  /** The words that seem to say what it is. */
  label: string;
  line: Line;
}

export interface Line {
  text: string;
  /** Without its numbers, which is the same for each line that one print statement makes. */
  shape: string;
  words: string[];
  /** The last line with words, which may be this one. */
  heading: string;
  /** Counts the blank lines too. */
  index: number;
  numbers: PrintedNumber[];
}

/** What parts a number from its decimals. */
export type DecimalMark = "." | ",";

const SIGN = String.raw`((?<![\w)\]-])[-−]\$?|\$-)?`;
/** Enough for a factorial. */
const MOST_GROUPS = 30;
const NUMBER: Record<DecimalMark, RegExp> = {
  ".": new RegExp(`${SIGN}(?:${numberIn(",", false, MOST_GROUPS).source})`, "gi"),
  ",": new RegExp(`${SIGN}(?:${numberIn(".", true, MOST_GROUPS).source})`, "gi"),
};
/** One sign again and again, after a row's number. */
const BAR = /^[^*#█■=+@]*?\d.*?(?:([*#█■])$|(?<!\p{L})([*#█■=+@xXoO|])\2\2)/u;
const MAX_KNOWN = 5000;
const MAX_ROW_START = 80;
/** As in "Round 3:" or "12)". */
const ROW_NUMBER = /^\W*\p{L}*\W*\d+\s*[:.)\]-]\D/u;
const REMARK = /[.,;:!(|>-]|\s\s|\t/;
const CLAUSE_END = /[,;|]|\.\s|\band\b/;
/** Adding up in a float, or in another order, moves a figure that is printed in full by this share at most. */
const DRIFT = 2e-4;
const MEANS_MINUS = /\b(?:los[est]\w*|down|owe[ds]?|debt|behind|below|left|west|south|minus|negative)\b/i;
const IRREGULAR = new Map(Object.entries({ won: "win", lost: "los", loss: "los" }));

/** In lower case, with maxRolls taken apart, and with one stem for penny and pennies. */
function stemsIn(text: string): readonly string[] {
  const words = text
    .replace(/(\p{Ll})(?=\p{Lu})|\(e?s\)/gu, "$1 ")
    .match(/\p{L}+|\p{Extended_Pictographic}/gu);
  const stems = (words ?? []).map((word) => word.toLowerCase().replace(/(?<=..)(?:ies|es|(?<!s)s|y|e)$/, ""));
  return stems.map((stem) => IRREGULAR.get(stem) ?? stem);
}

const knownWords = new Map<string, readonly string[]>();

/** A program prints the same few phrases thousands of times, so each is taken apart once. */
export function wordsIn(text: string): readonly string[] {
  if (knownWords.size > MAX_KNOWN) knownWords.clear();
  const words = knownWords.get(text) ?? stemsIn(text);
  knownWords.set(text, words);
  return words;
}

function worthOf([, sign, whole, decimals = "", power = "e0"]: RegExpExecArray): Pick<
  PrintedNumber,
  "value" | "step"
> {
  // What is no number differs from every number, and can still be sorted.
  if (whole === undefined) return { value: Number.POSITIVE_INFINITY, step: 1 };
  const value = Number(`${sign ? "-" : ""}0${whole.replace(/\D/g, "")}.${decimals}${power}`);
  const step = 10 ** (Number(power.slice(1)) - decimals.length);
  return {
    value,
    step: decimals.length > 5 ? Math.max(step, Math.min(0.001, DRIFT * Math.abs(value))) : step,
  };
}

function labelOf(before: string, after: string): string {
  const leading = before.split(CLAUSE_END).at(-1) ?? "";
  return /\p{L}.*[:=]/u.test(leading) ? `${leading}#` : `${leading}#${after.split(CLAUSE_END)[0]}`;
}

/** A line of bare numbers is labelled from the last line with words, by column if they match up. */
function labelFromAbove(heading: string, column: number, columns: number): string {
  // "Total: 12" is about its own number.
  if (/[:=]\W*[\d.,]+\W*$/.test(heading)) return "";
  const splits = [/\s{2,}|[\t|]/, /[\s|]+/].map((gap) =>
    heading.split(gap).filter((part) => /\w/.test(part)),
  );
  return splits.find(({ length }) => length === columns)?.[column] ?? heading;
}

/** A line without its bar, and the bar's length. */
function takeBar(text: string, sign: string | undefined): [string, number] {
  const end = sign ? text.lastIndexOf(sign) + 1 : 0;
  let start = end;
  while (start > 0 && text[start - 1] === sign) start--;
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const isBar = /\d/.test(before) && !/\p{L}$/u.test(before) && !/^\p{L}/u.test(after);
  return isBar ? [`${before} ${after}`, end - start] : [text, 0];
}

/** A remark after the last number, such as who won that round, does not make it another kind of line. */
function shapeOf(gaps: readonly string[]): string {
  const parts = gaps.map((gap) => wordsIn(gap).join(" "));
  const isTold = gaps.length > 2 || (gaps.length === 2 && parts[0] !== "");
  if (isTold) parts[gaps.length - 1] = wordsIn(gaps.at(-1)?.split(REMARK)[0] ?? "").join(" ");
  return parts.join("#");
}

/** Lines that each have a number of their own in one sequence are one table, whatever their other words. */
function joinNumberedRows(lines: readonly Line[]): void {
  const rows = lines.filter(({ text, shape }) => ROW_NUMBER.test(text) && /#.*#/.test(shape));
  for (const [frame, same] of groups(rows, ({ shape }) => shape.replace(/#[^#]*/g, "#"))) {
    const isSequence = new Set(same.map(({ numbers }) => at(numbers, 0).value)).size === same.length;
    if (isSequence) for (const line of same) line.shape = frame;
  }
}

export function linesIn(output: string, mark: DecimalMark = "."): Line[] {
  const texts = stripVTControlCharacters(output)
    .split(/\r\n?|\n/)
    .map((text) => text.trim());
  const barSign = texts
    .flatMap((text) => BAR.exec(text.slice(0, MAX_ROW_START))?.slice(1) ?? [])
    .find(Boolean);
  let heading = "";
  let count = 0;
  const lines = texts.flatMap((text, index) => {
    if (!/[\p{L}\d\p{Extended_Pictographic}]/u.test(text)) return [];
    const [rest, bar] = takeBar(text, barSign);
    const found = [...rest.matchAll(NUMBER[mark])];
    const ends = [0, ...found.map((number) => number.index + number[0].length)];
    const gaps = ends.map((end, column) => rest.slice(end, found[column]?.index));
    const words = gaps.flatMap(wordsIn);
    if (words.length > 0) heading = text;
    const line: Line = { text, shape: shapeOf(gaps), words, heading, index, numbers: [] };
    line.numbers = found.map((printed, column, all) => {
      const [before, after] = [at(gaps, column), at(gaps, column + 1)];
      const label = words.length > 0 ? labelOf(before, after) : labelFromAbove(heading, column, all.length);
      return { id: count++, ...worthOf(printed), before, after, label, line };
    });
    // The bar of a histogram is as good as its length, and is the row's last number wherever it stands.
    if (bar > 0)
      line.numbers.push({ id: count++, value: bar, step: 1, before: "", after: "", label: "", line });
    return [line];
  });
  joinNumberedRows(lines);
  return lines;
}

export function numbersIn(text: string): number[] {
  return linesIn(text).flatMap(({ numbers }) => numbers.map(({ value }) => value));
}

export function columnOf(number: PrintedNumber): number {
  return number.id - at(number.line.numbers, 0).id;
}

/** "You lost $5" is -5. */
export function signed(number: PrintedNumber): PrintedNumber {
  return number.value > 0 && MEANS_MINUS.test(number.label) ? { ...number, value: -number.value } : number;
}
