import { at } from "../../maths/at.ts";
import { play, type Source } from "../../random/generators.ts";
import type { Position, Random } from "../../random/random.ts";
import { type DiceResult, drawsToTestDice, TESTER_TIMES, testDice } from "../dice/rules.ts";
import { oddsOf, type Variant, YAHTZEE } from "./variant.ts";

export const DICE: number = YAHTZEE.dice;
export const MEAN_WAIT: number = oddsOf(YAHTZEE);

/** Not with `Die`, which knows only the assignment's seven sizes. */
export function rollDice(random: Random, { dice, sides }: Variant): number[] {
  return Array.from({ length: dice }, () => 1 + random.draw(sides));
}

/** The rule of the hunt: the face of a roll that is a match, and else 0. `scan.ts` applies it fast. */
export function matchedFace(faces: readonly number[], { showing }: Variant): number {
  const wanted = showing ?? at(faces, 0);
  return faces.every((face) => face === wanted) ? wanted : 0;
}

/** What the program does before it hunts. It is short, so each chunk plays it again in place of storing it. */
export interface Opening {
  tester: DiceResult | null;
  dice: number[];
  position: Position;
}

export function playOpening(
  source: Source,
  variant: Variant,
  tester: readonly number[] | null,
): Promise<Opening> {
  return play(source, drawsToTestDice(tester ?? [], TESTER_TIMES) + variant.dice, (random) => ({
    tester: tester && testDice(random, tester, TESTER_TIMES),
    dice: rollDice(random, variant),
    position: random.position,
  }));
}
