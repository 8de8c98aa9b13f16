import { COMMAS_OR_SPACES, splitList } from "../../input/list.ts";
import { parseWholeNumber } from "../../input/numbers.ts";
import { between, listOf, optional, type Parameter, type Wording } from "../../input/parameter.ts";
import { play, type Source } from "../../random/source.ts";
import { type Chance, refuseChance, sourceFor } from "../chance.ts";
import type { Face } from "../report.ts";

/** Dice that the user supplies in place of a seed. */
export function rollsParameter(wording: Wording, min: number, max: number): Parameter<number[] | null> {
  return optional({
    ...wording,
    schema: listOf(between(1, 6), min, max),
    read: (texts: readonly string[]): number[] => splitList(texts, COMMAS_OR_SPACES).map(parseWholeNumber),
    write: (rolls: number[]): string[] => [rolls.join(",")],
  });
}

/** Plays with the user's own rolls if there are any, and else with a drawn die. Own rolls give 0 once used up. */
export async function playWithDie<T>(
  { rolls, ...chance }: Chance & { rolls: readonly number[] | null },
  expectedDraws: number,
  rules: (rollDie: () => number) => T,
): Promise<{ source?: Source; played: T }> {
  if (rolls) {
    refuseChance(chance, "rolls");
    let used = 0;
    return { played: rules(() => rolls[used++] ?? 0) };
  }
  const source = await sourceFor(chance);
  return { source, played: await play(source, expectedDraws, (random) => rules(() => 1 + random.draw(6))) };
}

/** In Pig a 1 is bad news, and is drawn so. */
export function pigFaces(rolls: readonly number[]): Face[] {
  return rolls.map((value) => ({ sides: 6, value, tone: value === 1 ? "bad" : undefined }));
}
