import { Unreadable } from "../../input/errors.ts";
import { quoted } from "../../text/excerpt.ts";
import { grouped } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import {
  type DiceTerm,
  type Die,
  diceIn,
  type Faces,
  facesAmong,
  type Keep,
  MAX_SIDES,
  MAX_THROWS_AGAIN,
  sidesOf,
  type Term,
  type ThrownAgain,
  topFaceOf,
} from "./terms.ts";

const MAX_NOTATION = 200;
const MAX_TERMS = 10;
const MAX_DICE = 100;
const MAX_CONSTANT = 1_000_000;

const JOINER = /(?:\s*[+\-−–]){1,2}\s*|\s+/y;
/** The d of a die, and not of a word. Only a Fate die goes on with a letter. */
const DIE = /d(?![a-eg-z])/iy;
const REROLL = /(ro?)([<>]=?|=?)(\d{0,4})/iy;
const KEEP = /(k(?!eep)[hl]?|d[hl]|d(?=\d))(\d{0,4})/iy;
const COUNT = /([<>]=?)(\d{0,4})/y;
const LABEL = /\s*\[[^\]]*\]/y;
const COMMENT = /\s*#.*/sy;

const NO_REPEATS = "a repeat such as 6x is not taken; use times=6";

/** What other rollers take and this one does not, by how it starts. */
const NOT_TAKEN: readonly (readonly [start: RegExp, fault: string])[] = [
  [/^[()]/, "round brackets are not taken; write the terms without them, and repeat a roll with times=6"],
  [/^[*×/]/, "dice are not multiplied or divided; to repeat a roll, use times=6"],
  [/^x\s*[\dd(]|^x$/i, NO_REPEATS],
  [
    /^(?:[kd][hl]\d|k\d|ro?[<>=\d]|[!<>])/i,
    "a keep, reroll, ! or count goes straight after its dice, as in 4d6kh3",
  ],
  [
    /^[,\s]*(?:drop|keep)/i,
    "words are not taken; 4d6dl1 drops the lowest die, and 4d6kh3 keeps the highest three",
  ],
  [/^\[/, "a label goes after its term and ends in ], as in 2d6[fire]"],
];

export function writeTerm(term: Term): string {
  if ("constant" in term) return String(term.constant);
  const { count, again, keep, target } = term;
  const modifiers = [again, keep, target].map((modifier) => modifier?.written ?? "");
  return `${count > 1 ? count : ""}d${sidesOf(term)}${modifiers.join("")}`;
}

export function writeNotation(terms: readonly Term[]): string {
  const written = terms.map((term) => `${term.sign < 0 ? "-" : "+"}${writeTerm(term)}`);
  return written.join("").replace(/^\+/, "");
}

class Scanner {
  at = 0;

  constructor(readonly text: string) {}

  get rest(): string {
    return this.text.slice(this.at);
  }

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

  /** Fails on what comes next, which is named if it is known from other rollers. */
  expected(wanted: string): never {
    this.fail(NOT_TAKEN.find(([start]) => start.test(this.rest))?.[1] ?? `${wanted} should come`);
  }
}

function facesOf(comparison: string, digits: string): Faces {
  const value = Number(digits);
  const low = comparison.startsWith("<") ? -Infinity : value + Number(comparison === ">");
  const high = comparison.startsWith(">") ? Infinity : value - Number(comparison === "<");
  const isStrict = comparison === "<" || comparison === ">";
  return { low, high, isStrict, written: `${comparison === "=" ? "" : comparison}${value}` };
}

function readThrownAgain(scanner: Scanner, die: Die): ThrownAgain | null {
  const start = scanner.at;
  if (scanner.take(/!/y))
    return { ...facesOf("", String(topFaceOf(die))), adds: true, most: MAX_THROWS_AGAIN, written: "!" };
  const [, action, comparison = "", digits] = scanner.take(REROLL) ?? [];
  if (!action) return null;
  if (!digits) scanner.fail("the face to reroll should come, as in r1 or ro<3");
  const [name, faces] = [action.toLowerCase(), facesOf(comparison, digits)];
  if (name === "r" && facesAmong(die, faces) === die.sides)
    scanner.fail(`every face of a d${sidesOf(die)} would be rerolled, so no roll would pass`, start);
  return { ...faces, adds: false, most: name === "r" ? MAX_THROWS_AGAIN : 1, written: name + faces.written };
}

function readKeep(scanner: Scanner, dice: number): Keep | null {
  const start = scanner.at;
  const [, action, digits] = scanner.take(KEEP) ?? [];
  if (!action) return null;
  const keeps = /^k/i.test(action);
  const name = action.toLowerCase().padEnd(2, keeps ? "h" : "l");
  const number = Number(digits || 1);
  const count = keeps ? number : dice - number;
  if (number < 1 || count < 1 || count > dice) {
    const example = keeps ? "4d6kh3 keeps three" : "4d6dl1 drops one";
    scanner.fail(
      `${counted(dice, "die", "dice")} cannot ${keeps ? "keep" : "drop"} ${number}; ${example} of four`,
      start,
    );
  }
  return { count, highest: keeps === name.endsWith("h"), written: `${name}${number}` };
}

function readTarget(scanner: Scanner): Faces | null {
  const [, comparison, digits] = scanner.take(COUNT) ?? [];
  if (!comparison) return null;
  if (!digits) scanner.fail("the number to compare with should come, as in 10d10>=8");
  return facesOf(comparison, digits);
}

function readDice(scanner: Scanner, sign: 1 | -1, count: number): DiceTerm {
  const place = scanner.at;
  const size = scanner.take(/\d+|%|f/iy)?.[0].toLowerCase() ?? "";
  const sides = { f: 3, "%": 100, "00": 100 }[size] ?? Number(size);
  if (sides < 2 || sides > MAX_SIDES)
    scanner.fail(`a die takes 2 to ${grouped(MAX_SIDES)} sides, % or F`, place);
  const lowest = size === "f" ? -1 : 1;
  const again = readThrownAgain(scanner, { sides, lowest });
  const keep = again?.adds ? null : readKeep(scanner, count);
  const target = again || keep ? null : readTarget(scanner);
  if ((again || keep || target) && /^[!<>rkd]/i.test(scanner.rest))
    scanner.fail("dice take just one of kh3, !, r1 and >=8, or a reroll and then a keep, as in 4d6r1kh3");
  return { sign, count, sides, lowest, again, keep, target };
}

function readTerm(scanner: Scanner, sign: 1 | -1): Term {
  const start = scanner.at;
  const digits = scanner.take(/\d+/y)?.[0];
  const number = Number(digits ?? 1);
  if (scanner.take(digits ? /d/iy : DIE)) {
    if (number < 1 || number > MAX_DICE) scanner.fail(`a term takes 1 to ${MAX_DICE} dice`, start);
    return readDice(scanner, sign, number);
  }
  if (digits === undefined) scanner.expected("a die such as d20 or a number such as 3");
  if (number > MAX_CONSTANT) scanner.fail(`a number may be ${grouped(MAX_CONSTANT)} at most`, start);
  // Some rollers repeat with 6#4d6, which as a comment would leave only the 6.
  if (/^#\s*\d*d[\d%f]/i.test(scanner.rest)) scanner.fail(NO_REPEATS);
  if (/^\s+d/i.test(scanner.rest))
    scanner.fail(
      `it could be that many dice or a number and a die; write ${number}d6 or d6+${number}`,
      start,
    );
  return { sign, constant: number };
}

/** Dice as people write them for games. A URL turns + into a space, so a space between two terms adds them. */
export function parseNotation(text: string): Term[] {
  const scanner: Scanner = new Scanner(text);
  if (text.length > MAX_NOTATION) scanner.fail(`it passes ${MAX_NOTATION} characters`, MAX_NOTATION);
  const terms: Term[] = [];
  do {
    const joiner = scanner.take(JOINER)?.[0];
    if (joiner === undefined && terms.length > 0) scanner.expected("+ or -");
    const start = scanner.at;
    terms.push(readTerm(scanner, joiner?.match(/[-−–]/g)?.length === 1 ? -1 : 1));
    if (terms.length > MAX_TERMS) scanner.fail(`it passes ${MAX_TERMS} terms`, start);
    if (diceIn(terms) > MAX_DICE) scanner.fail(`it passes ${MAX_DICE} dice`, start);
    scanner.take(LABEL);
    scanner.take(COMMENT);
  } while (scanner.at < text.length);
  return terms;
}
