import { range } from "d3-array";
import { at } from "../../maths/at.ts";
import type { Random } from "../../random/random.ts";
import { type Rolled, rollOnce } from "./rules.ts";
import { type DiceTerm, likelyDraws } from "./terms.ts";

/** The rolls whose dice are reported. The rest give only their totals. */
export const ROLLS_SHOWN = 100;
/** Only dice that are rerolled until they pass are likely to reach this within those rolls. */
const MAX_DICE_LISTED = 20_000;
/** Enough that finding a stretch's place in the stream costs little beside rolling it. */
const DRAWS_A_STRETCH = 2000;

/**
 * The first rolls of a run, with their dice. A card shows one and a page a few, so they are kept in stretches, and each
 * is rolled only once it is looked at.
 */
export class ShownRolls {
  readonly length: number;
  private readonly rollsAStretch: number;
  private readonly rolls: (() => Rolled)[] = [];

  constructor(
    private readonly terms: readonly DiceTerm[],
    private readonly constant: number,
    times: number,
  ) {
    const draws = likelyDraws(terms);
    this.length = Math.min(times, ROLLS_SHOWN, Math.floor(MAX_DICE_LISTED / draws));
    this.rollsAStretch = Math.ceil(DRAWS_A_STRETCH / draws);
  }

  /** The most rolls to add next, which is 0 once all are there. */
  get nextStretch(): number {
    return Math.min(this.rollsAStretch, this.length - this.rolls.length);
  }

  add(rolled: readonly Rolled[]): void {
    this.rolls.push(...rolled.map((each) => () => each));
  }

  /** @param open gives the stream as it stood before these rolls */
  addLater(count: number, open: () => Random): void {
    let rolled: Rolled[] | undefined;
    const rollAt = (index: number): Rolled => {
      rolled ??= rollEach(open(), this.terms, this.constant, count);
      return at(rolled, index);
    };
    this.rolls.push(...range(count).map((index) => () => rollAt(index)));
  }

  at(index: number): Rolled {
    return at(this.rolls, index)();
  }

  all(): Rolled[] {
    return this.rolls.map((roll) => roll());
  }
}

export function rollEach(
  random: Random,
  terms: readonly DiceTerm[],
  constant: number,
  count: number,
): Rolled[] {
  return range(count).map(() => rollOnce(random, terms, constant));
}
