// The die that a program reads its draws as, and the loaded bags that can be made of its faces.

import { range } from "d3-array";
import type { Run } from "../output/places.ts";
import { effortOf, type Samples, type Trial } from "./samples.ts";

export interface Die {
  /** Null where it has too many faces to try, or the program draws in several ways. */
  sides: number | null;
  /** The fraction for each face; without sides, for a few points along the way. */
  fractions: number[];
  bounds: readonly number[];
}

/** Some of a die's faces, counted from 0. */
export interface Bag {
  faces: readonly number[];
  /** Whether the other faces are in it too, though rarer. */
  isLopsided: boolean;
}

const MAX_SIDES = 12;
const COMMON_SIDES = [2, 3, 4, 6, 5, 8, 10, 12];
const POINTS = 8;
/** Where a face's fraction lies in its share. A round one could fall on a program's own boundary. */
const WITHIN_A_SHARE = 0.4871;

function boundsOf(runs: readonly Run[]): number[] {
  return [...new Set(runs.flatMap(({ bounds }) => bounds))]
    .filter((bound) => bound !== 1)
    .sort((a, b) => a - b);
}

/** Whether all that a program takes from a draw is which of so many equal shares it falls in. */
async function readsSides(
  samples: Samples,
  trial: Trial,
  fair: readonly Run[],
  sides: number,
): Promise<boolean> {
  const bounds = boundsOf(fair);
  if (bounds.some((bound) => bound !== 0 && bound !== sides)) return false;
  if (!bounds.includes(0)) return true;
  const count = Math.ceil(30_000 / effortOf(fair));
  const outputsAt = async (edge: number): Promise<string> => {
    const runs = await samples.take(
      { ...trial, bag: range(sides).map((face) => (face + edge) / sides) },
      count,
    );
    return runs.map(({ output, draws }) => output + draws).join();
  };
  return (await outputsAt(0.003)) === (await outputsAt(0.997));
}

/** Null where loaded dice cannot steer the program. */
export async function findDie(samples: Samples, trial: Trial, fair: readonly Run[]): Promise<Die | null> {
  const bounds = boundsOf(fair);
  if (bounds.length === 0 || fair.some(({ isUnloaded }) => isUnloaded)) return null;
  const dieOf = (sides: number | null): Die => ({
    sides,
    fractions: range(sides ?? POINTS).map((face) => (face + WITHIN_A_SHARE) / (sides ?? POINTS)),
    bounds,
  });
  const largest = Math.max(...bounds);
  for (const sides of largest === 0 ? COMMON_SIDES : [largest]) {
    if (sides <= MAX_SIDES && (await readsSides(samples, trial, fair, sides))) return dieOf(sides);
  }
  return dieOf(null);
}

export async function readsDie(
  die: Die,
  samples: Samples,
  trial: Trial,
  fair: readonly Run[],
): Promise<boolean> {
  if (fair.some(({ isUnloaded }) => isUnloaded)) return false;
  if (die.sides) return readsSides(samples, trial, fair, die.sides);
  const bounds = boundsOf(fair);
  return String(bounds) === String(die.bounds) || [bounds, die.bounds].some((each) => String(each) === "0");
}

/** Two neighbouring faces show thresholds, and a lopsided die the rules that need every face. */
export function mixedBags({ sides }: Die): Bag[] {
  if (!sides) return [];
  const neighbours = range(sides > 2 ? sides - 1 : 0).map((face) => ({
    faces: [face, face + 1],
    isLopsided: false,
  }));
  return [...neighbours, ...[0, sides - 1].map((face) => ({ faces: [face], isLopsided: true }))];
}

export function fractionsIn({ faces, isLopsided }: Bag, { fractions }: Die): number[] {
  const chosen = fractions.filter((_, face) => faces.includes(face));
  return isLopsided ? [...fractions, ...fractions.flatMap(() => chosen)] : chosen;
}

export function storyOf({ faces, isLopsided }: Bag, { sides, fractions }: Die): string {
  const shown = faces.map((face) => face + 1).join(" or ");
  if (!sides)
    return `every draw ${Math.round(100 * (fractions[faces[0] ?? 0] ?? 0))}% of the way up its range`;
  const share = isLopsided ? "most" : "all";
  if (sides === 2)
    return `${share} draws giving the ${shown === "1" ? "lower" : "higher"} of their two results`;
  if (sides === 6) return `${isLopsided ? "most dice" : "every die"} showing ${shown}`;
  return `${share} draws giving result ${shown} of their ${sides}`;
}
