// A built-in marking is data: a reference, its known bugs, and the cases that tell them apart.

import type { Bug, Bugs } from "../../src/checks/bugs.ts";
import type { ReadFigure } from "../../src/reader/index.ts";
import type { Test } from "../output/marks.ts";
import type { Plan, Played } from "../runner/program.ts";

/** What a figure may be. */
export interface Due {
  ranges: readonly (readonly [low: number, high: number])[];
  /** Whether printing nothing, or 0, will do too. */
  mayBeLeftOut?: boolean;
  /** Whether it may be rounded to any number of decimals. */
  isRounded?: boolean;
}

export function oneOf(...values: number[]): Due {
  return { ranges: values.map((value) => [value, value]) };
}

export function between(low: number, high: number = Infinity): Due {
  return { ranges: [[low, high]] };
}

/** By figure. One that is not here may be anything. Some are of the run itself: see `OF_THE_RUN`. */
export type Expected = Record<string, Due | undefined>;

/** A run to make. Each is made once for a style of typing, however many cases share it. */
export type Setup = (style: number) => Plan;

export interface Typed extends Played {
  answers: string[];
}

export interface Case<Rules> {
  /** Such as "With every die showing 6". */
  story: string | ((run: Typed) => string);
  /** The figures of several runs are added up. */
  setups: readonly Setup[];
  /** The reference: what a program with these rules prints. */
  expect(rules: Rules, run: Typed): Expected;
}

/** Cases that are judged together. A difference that no known bug explains costs the first of its tests. */
export interface Step<Rules> {
  tests: readonly Test[];
  figures: readonly string[];
  cases: readonly Case<Rules>[];
  /** A fault in these that no known bug explains cannot be marked around, so nothing here can fail. */
  needs?: readonly Test[];
  /** Whether a correct program may differ here in some way that we do not know. Then only a known bug fails. */
  isOpen?: (run: Played) => boolean;
  hint: string;
}

export interface KnownBug<Rules> extends Bug<Rules> {
  test: Test;
  /** Whether it fails even where the right figure stands elsewhere in the output. */
  isPlain?: boolean;
  /** Whether a teacher may well accept it. */
  isDebatable?: boolean;
}

export interface Figure {
  /** A clause such as "the total is $900". */
  say(value: string): string;
  /** Whether it is a message, which is there (1) or not (0). */
  isMessage?: boolean;
  /** Whether it is judged only where the program's words name it. */
  isOptional?: boolean;
}

export interface Declaration<Rules> {
  name: string;
  cue: RegExp;
  /** One that is in no step asks only that the figures are shown. */
  tests: readonly Test[];
  figures: Record<string, Figure>;
  reference: Rules;
  /** Other correct ways, the likeliest first. */
  variants: readonly Partial<Rules>[];
  /** The first for each test is one that the test must be able to catch, or it earns nothing. */
  bugs(firstRun: Played): KnownBug<Rules>[];
  steps: readonly Step<Rules>[];
  /** How many ways to type the input there are. */
  styles?: number;
  /** Which of `figures` the reader's nth figure of some name is, if not the one of that name. */
  figureOf?(read: ReadFigure, nth: number): string;
}

export function costing<Rules>(test: Test, bugs: Bugs<Rules> | readonly Bug<Rules>[]): KnownBug<Rules>[] {
  return Object.values(bugs).map((bug) => ({ ...bug, test }));
}

/** Those of a check's bugs that change any of these rules. */
export function changing<Rules>(bugs: Bugs<Rules>, ...names: (keyof Rules)[]): Bug<Rules>[] {
  return Object.values(bugs).filter(({ rules }) => names.some((name) => name in rules));
}
