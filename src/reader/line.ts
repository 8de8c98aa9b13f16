// Finds the figures in a line, and leaves its words as a shape such as "max rolls: #".

import { NUMBER, type Spelling } from "../text/spelling.ts";

/** A figure in a program's output. */
export interface Printed {
  /** Without thousands separators, and with a decimal point. */
  text: string;
  value: number;
  /** Counted from 1. */
  line: number;
  /** Its place in that line's text. */
  start: number;
  end: number;
}

export interface TextLine {
  number: number;
  text: string;
}

export interface OutputLine extends TextLine {
  figures: Printed[];
  /** Its words in lower case, with `#` for each figure. One print statement makes lines of one shape. */
  shape: string;
}

/** Digits that are part of a name, such as d6, Die1 or Project3. */
const ENDS_IN_NAME =
  /(?:^|[^a-z])(?:[a-wyz]|die|dice|roll|player|game|order|trial|project|lab|hw|java|python|utf-|jdk-?)$|\dd$|_$/i;
/** Digits that open a name, such as 3rd, 2d6 or 50-cent piece, or that are a timing. */
const OPENS_NAME_OR_TIMING =
  /^(?:(?:st|nd|rd|th)\b|d\d|-cent| ?cents? (?:piece|coin)| ?(?:[mnµ]s|(?:milli|nano)?sec(?:ond)?s?|minutes?)\b| s(?:$|[.)\]]))/i;
const TIMES_AND_VERSIONS =
  /\b\d\d?:\d\d:\d\d(?![\d.]*%)(?:\.\d+)?|\b\d\d?:\d\d ?[ap]m\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? \d\d?,? 20\d\d|\b20\d\d-\d\d-\d\d|\b\d\d?\/\d\d?\/20\d\d\b|\b\d\d?\.\d\d?\.\d{1,4}\b/gi;

function figureOf(found: RegExpExecArray, { text, number: line }: TextLine): Printed | null {
  const { 0: run, 1: whole, 2: decimals, 3: exponent = "", index: start } = found;
  const end = start + run.length;
  const [before, after] = [text.slice(Math.max(0, start - 9), start), text.slice(end, end + 14)];
  if (ENDS_IN_NAME.test(before) || OPENS_NAME_OR_TIMING.test(after) || (decimals && after[0] === "s"))
    return null;
  if (run.toLowerCase() === "nan") return { text: "NaN", value: NaN, line, start, end };
  const sign = /(?:^|[\s:=($[])([-−][$¤]?)$/.exec(before)?.[1] ?? "";
  // A double may be printed in full, and its last digits decide nothing.
  const digits = whole?.replace(/\D/g, "").concat(decimals ? `.${decimals.slice(0, 16)}` : "", exponent);
  const signed =
    (sign ? "-" : "") + (digits === undefined || digits.length > 26 ? Number(digits ?? Infinity) : digits);
  return { text: signed, value: Number(signed), line, start: start - sign.length, end };
}

/** Lower-case words, with maxRolls and max_rolls taken apart. */
export function plainWords(text: string): string {
  return text
    .replace(/([a-z])(?=[A-Z])/g, "$1 ")
    .toLowerCase()
    .replace(/[_’¤€£]|# ?| {3,}/g, (found) => PLAINER[found[0] ?? ""] ?? "$");
}

/** By their first character. `#` is kept free to stand for a figure. */
const PLAINER: Record<string, string> = { _: " ", "’": "'", "#": "number ", " ": "  " };

export function splitLine(line: TextLine, spelling: Spelling): OutputLine {
  const searched = line.text.replace(TIMES_AND_VERSIONS, (found) => " ".repeat(found.length));
  const found = Array.from(searched.matchAll(NUMBER[spelling]), (match) => figureOf(match, line));
  const figures = found.filter((figure) => figure !== null);
  const gaps = figures.map(({ start }, index) => searched.slice(figures[index - 1]?.end, start));
  const marked = [...gaps, searched.slice(figures.at(-1)?.end)].join("\0");
  const shape = plainWords(marked).replaceAll("\0", "#").replaceAll("$ #", "$$#");
  return { number: line.number, text: line.text, figures, shape };
}

export function isWhole({ value }: Printed): boolean {
  return Number.isInteger(value);
}

export function valuesOf(figures: readonly Printed[]): number[] {
  return figures.map(({ value }) => value);
}

type Place = Pick<Printed, "line" | "start">;

/** Compares figures by where they stand. */
export function inOrder(a: Place, b: Place): number {
  return a.line - b.line || a.start - b.start;
}

/** A test of whether a figure stands where one of these does, since a figure is copied when it is renamed. */
export function standsAmong(figures: readonly Place[]): (figure: Place) => boolean {
  const keyOf = ({ line, start }: Place): number => line * 2 ** 20 + start;
  const keys = new Set(figures.map(keyOf));
  return (figure) => keys.has(keyOf(figure));
}
