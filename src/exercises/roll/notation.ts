import { sum } from "d3-array";
import { Unreadable } from "../../input/errors.ts";
import { quoted } from "../../text/excerpt.ts";
import { grouped } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";

const MAX_NOTATION = 200;
const MAX_TERMS = 10;
const MAX_DICE = 100;
export const MAX_SIDES = 1000;
const MAX_CONSTANT = 1_000_000;

/** The faces from `low` to `high`, with the words that chose them. */
interface Faces {
  low: number;
  high: number;
  written: string;
}

type Modifier =
  | { kind: "keep"; count: number; highest: boolean; written: string }
  | { kind: "explode"; written: string }
  | ({ kind: "reroll" | "count" } & Faces);

export interface DiceTerm {
  sign: 1 | -1;
  count: number;
  sides: number;
  /** A Fate die has three sides, from -1. */
  lowest: 1 | -1;
  modifier: Modifier | null;
}

export type Term = DiceTerm | { sign: 1 | -1; constant: number };

export function diceTerms(terms: readonly Term[]): DiceTerm[] {
  return terms.filter((term) => "sides" in term);
}

export function diceIn(terms: readonly Term[]): number {
  return sum(diceTerms(terms), ({ count }) => count);
}

export function constantIn(terms: readonly Term[]): number {
  return sum(terms, (term) => ("constant" in term ? term.sign * term.constant : 0));
}

export function sidesOf({ sides, lowest }: DiceTerm): number | "F" {
  return lowest < 0 ? "F" : sides;
}

export function topFaceOf({ sides, lowest }: DiceTerm): number {
  return lowest + sides - 1;
}

export function writeNotation(terms: readonly Term[]): string {
  const written = terms.map((term) => {
    const body =
      "constant" in term
        ? term.constant
        : `${term.count > 1 ? term.count : ""}d${sidesOf(term)}${term.modifier?.written ?? ""}`;
    return `${term.sign < 0 ? "-" : "+"}${body}`;
  });
  return written.join("").replace(/^\+/, "");
}

class Scanner {
  at = 0;

  constructor(readonly text: string) {}

  /** Moves past a sticky pattern, if it comes next. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  fail(fault: string, place: number = this.at): never {
    const rest = this.text.slice(place);
    throw new Unreadable(`At character ${place + 1} (${rest === "" ? "the end" : quoted(rest)}), ${fault}.`);
  }
}

function facesOf(comparison: string, digits: string): Faces {
  const value = Number(digits);
  const low = comparison.startsWith("<") ? -Infinity : value + Number(comparison === ">");
  const high = comparison.startsWith(">") ? Infinity : value - Number(comparison === "<");
  return { low, high, written: `${comparison}${value}` };
}

function readModifier(scanner: Scanner, dice: number): Modifier | null {
  const start = scanner.at;
  const [, action, digits] = scanner.take(/(k[hl]?|d[hl])(\d{0,4})/iy) ?? [];
  if (action) {
    const name = action.toLowerCase().padEnd(2, "h");
    const number = Number(digits || 1);
    const keeps = name.startsWith("k");
    const count = keeps ? number : dice - number;
    if (number < 1 || count < 1 || count > dice) {
      scanner.fail(
        `${counted(dice, "die", "dice")} cannot ${keeps ? "keep" : "drop"} ${number}; 4d6kh3 keeps three of four`,
        start,
      );
    }
    return { kind: "keep", count, highest: keeps === name.endsWith("h"), written: `${name}${number}` };
  }
  if (scanner.take(/!/y)) return { kind: "explode", written: "!" };
  const [, test = "", face] = scanner.take(/ro([<>]=?|=?)(\d{1,4})/iy) ?? [];
  if (face) {
    const faces = facesOf(test === "=" ? "" : test, face);
    return { kind: "reroll", ...faces, written: `ro${faces.written}` };
  }
  const [, comparison, target] = scanner.take(/([<>]=?)(\d{1,4})/y) ?? [];
  return comparison && target ? { kind: "count", ...facesOf(comparison, target) } : null;
}

function readTerm(scanner: Scanner, sign: 1 | -1): Term {
  const start = scanner.at;
  const number = scanner.take(/\d+/y)?.[0];
  if (!scanner.take(/d/iy)) {
    if (number === undefined) scanner.fail("a die such as d20 or a number such as 3 should come");
    if (Number(number) > MAX_CONSTANT)
      scanner.fail(`a number may be ${grouped(MAX_CONSTANT)} at most`, start);
    if (/^\s+d/i.test(scanner.text.slice(scanner.at))) {
      scanner.fail(
        `it could be that many dice or a number and a die; write ${Number(number)}d6 or d6+${Number(number)}`,
        start,
      );
    }
    return { sign, constant: Number(number) };
  }
  const count = Number(number ?? 1);
  if (count < 1 || count > MAX_DICE) scanner.fail(`a term takes 1 to ${MAX_DICE} dice`, start);
  const place = scanner.at;
  const size = scanner.take(/\d+|%|f/iy)?.[0].toLowerCase() ?? "";
  const sides = { f: 3, "%": 100, "00": 100 }[size] ?? Number(size);
  if (sides < 2 || sides > MAX_SIDES)
    scanner.fail(`a die takes 2 to ${grouped(MAX_SIDES)} sides, % or F`, place);
  return { sign, count, sides, lowest: size === "f" ? -1 : 1, modifier: readModifier(scanner, count) };
}

/** Dice as people write them for games. A URL turns + into a space, so a space between two terms adds them. */
export function parseNotation(text: string): Term[] {
  const scanner: Scanner = new Scanner(text);
  if (text.length > MAX_NOTATION) scanner.fail(`it passes ${MAX_NOTATION} characters`, MAX_NOTATION);
  const terms: Term[] = [];
  do {
    const joiner = scanner.take(/\s*[+\-−]\s*|\s+/y)?.[0];
    if (joiner === undefined && terms.length > 0) {
      scanner.fail("+ or - should come; dice take just one of kh3, kl1, dh1, dl1, !, ro1, ro<3 and >=8");
    }
    const start = scanner.at;
    terms.push(readTerm(scanner, /[-−]/.test(joiner ?? "") ? -1 : 1));
    if (terms.length > MAX_TERMS) scanner.fail(`it passes ${MAX_TERMS} terms`, start);
    if (diceIn(terms) > MAX_DICE) scanner.fail(`it passes ${MAX_DICE} dice`, start);
  } while (scanner.at < text.length);
  return terms;
}
