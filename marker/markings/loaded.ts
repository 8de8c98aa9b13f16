// Loaded dice, as the markings script them.

import { range } from "d3-array";
import type { DieRules } from "../../src/checks/dice/bugs.ts";
import { JavaRandom, javaStateOf } from "../../src/random/java.ts";
import type { Setup } from "../declared/declaration.ts";
import type { Script } from "../runner/program.ts";
import { rollersTypist, throughMenus } from "./typists.ts";

/** Near the two ends of a face's share, where only a die of equal faces shows that face both times. */
export function edgesOf(face: number): [low: number, high: number] {
  return [(face - 0.952) / 6, (face - 0.046) / 6].map((edge) => Number(edge.toFixed(4))) as [number, number];
}

/** It is high in the share, so that a draw of seven values which rejects 0 shows the same face. */
export function fractionOf(face: number): number {
  return edgesOf(face)[1];
}

export function loaded(script: Script, maxDraws?: number, seed?: number): Setup {
  return () => ({ script, maxDraws, seed, typist: throughMenus(rollersTypist) });
}

/** Scripts that look random come from a fixed seed, so that marking twice gives the same marks. */
export function scriptedDraws(seed: number, count: number, sides: number): number[] {
  const random = new JavaRandom(javaStateOf(BigInt(seed)));
  return range(count).map(() => random.draw(sides));
}

/** Other right ways to make a face. One that is NaN is drawn again. */
export const MIRRORED: DieRules = { face: (fraction, sides) => sides - Math.floor(fraction * sides) };
export const REJECTS_ZERO: DieRules = {
  face: (fraction, sides) => Math.floor(fraction * (sides + 1)) || Number.NaN,
};

export function facesFrom({ face }: DieRules, fractions: readonly number[], sides: number = 6): number[] {
  return fractions.map((fraction) => face(fraction, sides)).filter((shown) => !Number.isNaN(shown));
}
