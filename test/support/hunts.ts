// The hunt's variants, written from the manual and sharing no code with src.
import { times } from "./reference.ts";

/** Every size of hunt that fits, with any face. */
export const ALL_DICE = [2, 3, 4, 5, 6]
  .flatMap((dice) => times(99, (index) => ({ dice, sides: index + 2, showing: null })))
  .filter(({ dice, sides }) => sides ** dice <= 65536);

export const queryOf = ({ dice, sides, showing }) => `match=${dice}d${sides}&showing=${showing ?? ""}`;

/** The dice that an `aes` roll stands for. */
export function diceOf(v, { dice, sides }) {
  const [a, ...others] = times(dice, (place) => Math.floor(v / sides ** place) % sides);
  return [1 + a, ...others.map((digit) => 1 + ((a + digit) % sides))];
}

/** The face of a roll that matches, or else 0. */
export function faceOf(roll, { showing }) {
  return roll.every((face) => face === (showing ?? roll[0])) ? roll[0] : 0;
}

/** All the waits of a hunt on a running server, by following `links.next`. */
export async function waitsAt(url) {
  const { result, links } = await (await fetch(url)).json();
  return links.next ? [...result.waits, ...(await waitsAt(links.next))] : result.waits;
}
