import { sum } from "d3-array";
import type { Random } from "../../random/random.ts";
import { type DiceTerm, topFaceOf } from "./notation.ts";

export const MAX_EXPLOSIONS = 20;
/** The rolls whose dice are reported. The rest give only their totals. */
export const ROLLS_SHOWN = 100;

/** Twice the face that a die shows, plus one if it counts. Thousands of objects would be too slow. */
export type FallenDie = number;

export function faceOf(die: FallenDie): number {
  return die >> 1;
}

export function isKept(die: FallenDie): boolean {
  return (die & 1) === 1;
}

function fallen(face: number, counts: boolean): FallenDie {
  return 2 * face + (counts ? 1 : 0);
}

export interface Rolled {
  total: number;
  /** The dice of each dice term. */
  byTerm: FallenDie[][];
}

/** Keeps the first dice in rising (1) or falling (-1) order, and of equal dice the earlier. */
function dropAllBut(count: number, order: 1 | -1, dice: FallenDie[]): void {
  // Each key holds a die's face above its place, since sorting plain numbers is several times faster.
  const keys = new Int32Array(dice.length);
  for (let place = 0; place < dice.length; place++)
    keys[place] = order * faceOf(dice[place] ?? 0) * 128 + place;
  keys.sort();
  for (let rank = count; rank < dice.length; rank++) {
    const place = (keys[rank] ?? 0) & 127;
    dice[place] = fallen(faceOf(dice[place] ?? 0), false);
  }
}

function rollTerm(random: Random, term: DiceTerm): { value: number; dice: FallenDie[] } {
  const { count, sides, lowest, modifier } = term;
  const [kind, top] = [modifier?.kind, topFaceOf(term)];
  const faces = modifier && "low" in modifier ? modifier : null;
  const dice: FallenDie[] = [];
  for (let thrown = 0; thrown < count; thrown++) {
    let face = lowest + random.draw(sides);
    const counts = !faces || (face >= faces.low && face <= faces.high) === (kind === "count");
    dice.push(fallen(face, counts));
    if (kind === "reroll" && !counts) dice.push(fallen(lowest + random.draw(sides), true));
    for (let more = 0; kind === "explode" && face === top && more < MAX_EXPLOSIONS; more++) {
      face = lowest + random.draw(sides);
      dice.push(fallen(face, true));
    }
  }
  if (modifier?.kind === "keep") dropAllBut(modifier.count, modifier.highest ? -1 : 1, dice);
  let value = 0;
  for (const die of dice) if (isKept(die)) value += kind === "count" ? 1 : faceOf(die);
  return { value, dice };
}

/** The rule of one roll, with every die that fell. `totals.ts` does this fast, for the total alone. */
export function rollOnce(random: Random, terms: readonly DiceTerm[], constant: number): Rolled {
  const rolled = { total: constant, byTerm: [] as FallenDie[][] };
  for (const term of terms) {
    const { value, dice } = rollTerm(random, term);
    rolled.total += term.sign * value;
    rolled.byTerm.push(dice);
  }
  return rolled;
}

/** About how many draws a roll takes. A reroll or an explosion takes further ones. */
export function likelyDraws(terms: readonly DiceTerm[]): number {
  return sum(
    terms,
    ({ count, sides, modifier }) =>
      count * (modifier?.kind === "explode" ? sides / (sides - 1) : modifier?.kind === "reroll" ? 2 : 1),
  );
}
