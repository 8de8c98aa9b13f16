import type { Random } from "./random.ts";

export const DIE_SIZES: readonly number[] = [4, 6, 8, 10, 12, 20, 100];
const STANDARD_SIDES = 6;

export function describeDie(sides: number, value: number): string {
  return `Die[${sides} sides, value=${value}]`;
}

/**
 * The assignment's die: a number of sides, and the side that is facing up.
 *
 * @example
 * const die = new Die(random, 20);
 * die.roll();
 * die.toString(); // "Die[20 sides, value=11]"
 */
export class Die {
  readonly sides: number;
  private value: number = 1;

  /**
   * Makes a die that shows a random side, which takes one draw.
   * @param random the stream that all of a run's dice share
   * @param sides 4, 6, 8, 10, 12, 20 or 100; any other number, or none, gives a six-sided die
   */
  constructor(
    private readonly random: Random,
    sides: number = STANDARD_SIDES,
  ) {
    this.sides = DIE_SIZES.includes(sides) ? sides : STANDARD_SIDES;
    this.roll();
  }

  /** The side that is facing up, from 1 to the number of sides. */
  getValue(): number {
    return this.value;
  }

  /** Turns a random side up, which takes one draw. */
  roll(): void {
    this.value = 1 + this.random.draw(this.sides);
  }

  /** The die's state, such as `Die[6 sides, value=3]`. */
  toString(): string {
    return describeDie(this.sides, this.value);
  }
}
