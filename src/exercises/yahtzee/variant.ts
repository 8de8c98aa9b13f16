import { range } from "d3-array";
import * as z from "zod/mini";
import { refuse, Unreadable } from "../../input/errors.ts";
import { parseWholeNumber, tidyNumber } from "../../input/numbers.ts";
import { between, optional, type ParameterSet, single, withDefault } from "../../input/parameter.ts";
import { at } from "../../maths/at.ts";
import { quoted } from "../../text/excerpt.ts";
import { counted, listed } from "../../text/words.ts";

/** What a hunt looks for: `dice` dice of `sides` sides that match, on the face `showing` if there is one. */
export interface Variant {
  dice: number;
  sides: number;
  showing: number | null;
}

export const YAHTZEE: Variant = { dice: 5, sides: 6, showing: null };

const MIN_DICE = 2;
const MAX_DICE = 6;
const MIN_SIDES = 2;
const MAX_SIDES = 100;
/** With `aes` a whole roll is one draw from a 16-bit word. */
const MAX_POSSIBLE_ROLLS = 65_536;

/** A variant as a query gives it. */
export interface VariantInput {
  /** Always in full, as "4d6". */
  match: string;
  showing: number | null;
}

function mostSides(dice: number): number {
  return range(MAX_SIDES + 1).findLast((sides) => sides ** dice <= MAX_POSSIBLE_ROLLS) ?? MIN_SIDES;
}

function parseMatch(text: string): Omit<Variant, "showing"> {
  const [isDice, count, size] = /^(?=.)(\d+)?(?: ?d ?(\d+))?$/.exec(tidyNumber(text)) ?? [];
  if (!isDice) throw new Unreadable(`${quoted(text)} is not a number of dice of one size.`);
  const [dice, sides] = [Number(count ?? 1), Number(size ?? YAHTZEE.sides)];
  if (dice < MIN_DICE || dice > MAX_DICE)
    throw new Unreadable(`${quoted(text)} is too ${dice < MIN_DICE ? "few" : "many"} dice.`);
  if (sides < MIN_SIDES || sides ** dice > MAX_POSSIBLE_ROLLS || sides > MAX_SIDES)
    throw new Unreadable(`${quoted(text)} has too ${sides < MIN_SIDES ? "few" : "many"} sides.`);
  return { dice, sides };
}

/** The value of `match` for these dice. */
function writeMatch({ dice, sides }: Omit<Variant, "showing">): string {
  return `${dice}d${sides}`;
}

const LARGEST = range(MIN_DICE, MAX_DICE + 1).map((dice) => writeMatch({ dice, sides: mostSides(dice) }));

export const variantParameters: ParameterSet<VariantInput> = {
  match: withDefault(
    single(
      {
        label: "Dice to match",
        description: "4d6, or just 4, is four of a kind.",
        expects: `${MIN_DICE} to ${MAX_DICE} dice of ${MIN_SIDES} sides or more, up to ${listed(LARGEST, "or")}`,
        example: "4d6",
      },
      z.string(),
      (text) => writeMatch(parseMatch(text)),
    ),
    writeMatch(YAHTZEE),
  ),
  showing: optional(
    single(
      {
        label: "All showing",
        description: "The one face that counts, if not any: 1 with 2d6 is snake eyes.",
        expects: "a face of the dice, from 1 to their number of sides",
        example: "1",
      },
      between(1, MAX_SIDES),
      parseWholeNumber,
    ),
  ),
};

/** Refuses a face that the dice do not have. */
export function variantOf({ match, showing }: VariantInput): Variant {
  const { dice, sides } = parseMatch(match);
  if (showing !== null && showing > sides)
    refuse("showing", `${match} has no face ${showing}. It takes 1 to ${sides}, such as showing=${sides}.`);
  return { dice, sides, showing };
}

export function isYahtzee({ dice, sides, showing }: Variant): boolean {
  return dice === YAHTZEE.dice && sides === YAHTZEE.sides && showing === null;
}

/** One roll in this many matches, so it is also the mean wait. Where any face will do, the first die is free. */
export function oddsOf({ dice, sides, showing }: Variant): number {
  return sides ** (showing === null ? dice - 1 : dice);
}

/** "five dice", "three 20-sided dice". */
export function diceInWords({ dice, sides }: Variant): string {
  const count = at(["two", "three", "four", "five", "six"], dice - MIN_DICE);
  return sides === YAHTZEE.sides ? `${count} dice` : `${count} ${sides}-sided dice`;
}

/** "four dice", "two dice showing 1". */
export function variantInWords(variant: Variant): string {
  return diceInWords(variant) + (variant.showing === null ? "" : ` showing ${variant.showing}`);
}

/** What a hunt finds, singular and plural, as `counted` takes them. */
export function nounsOf(variant: Variant): [one: string, many: string] {
  return isYahtzee(variant) ? ["Yahtzee", "Yahtzees"] : ["match", "matches"];
}

/** "1,000 Yahtzees", "50 matches of two dice showing 1". */
export function describeHunt({ trials, ...input }: VariantInput & { trials: number }): string {
  const variant = variantOf(input);
  const found = counted(trials, ...nounsOf(variant));
  return isYahtzee(variant) ? found : `${found} of ${variantInWords(variant)}`;
}

export function titleOf(variant: Variant): string {
  return isYahtzee(variant) ? "Yahtzee hunt" : "Hunt for matching dice";
}
