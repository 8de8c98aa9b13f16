import * as z from "zod/mini";
import { refuse, Unreadable } from "../input/errors.ts";
import { COMMAS_OR_SPACES, splitList } from "../input/list.ts";
import { parseWholeNumber } from "../input/numbers.ts";
import {
  between,
  keyword,
  listOf,
  optional,
  type Parameter,
  type ParameterSet,
  single,
  type Wording,
  withDefault,
} from "../input/parameter.ts";
import {
  DEFAULT_RNG,
  GENERATORS,
  openSource,
  play,
  RNG_NAMES,
  type RngName,
  type Source,
} from "../random/generators.ts";
import { quoted, UNPRINTABLE } from "../text/excerpt.ts";

const MAX_SEED_LENGTH = 128;

/** The parameters of every exercise that draws. */
export interface Chance {
  seed: string | null;
  rng: RngName;
}

function parseSeed(text: string): string {
  if ([...text].length > MAX_SEED_LENGTH) throw new Unreadable(`${quoted(text)} is too long.`);
  if (UNPRINTABLE.test(text)) {
    throw new Unreadable(
      `${quoted(text)} holds a control or direction-changing character, or is not valid text.`,
    );
  }
  return text;
}

export const chanceParameters: ParameterSet<Chance> = {
  seed: {
    ...optional(
      single(
        {
          label: "Seed",
          description:
            "The same seed always gives the same run. Without one, a new seed is made and reported.",
          expects: `any text of up to ${MAX_SEED_LENGTH} characters, or a 64-bit whole number for a Java generator`,
          example: "42",
        },
        z.string(),
        parseSeed,
      ),
    ),
    lifetime: "run",
  },
  rng: withDefault(
    keyword(
      {
        label: "Generator",
        description: `Choose ${RNG_NAMES.map((name) => `${name} ${GENERATORS[name].purpose}`).join("; ")}.`,
        example: "java",
      },
      RNG_NAMES,
    ),
    DEFAULT_RNG,
  ),
};

/** The stream that a request asks for, on a new seed if it names none. */
export function sourceFor({ seed, rng }: Chance): Promise<Source> {
  const { makeSeed, readSeed } = GENERATORS[rng];
  try {
    return openSource(rng, seed === null ? makeSeed() : readSeed(seed));
  } catch (error) {
    if (error instanceof Unreadable) refuse("seed", error.message);
    throw error;
  }
}

/** For when `option` supplies the dice: a seed would seem to matter, and would not. */
function refuseChance({ seed, rng }: Chance, option: string): void {
  if (seed === null && rng === DEFAULT_RNG) return;
  const name = seed === null ? "rng" : "seed";
  refuse(name, `Nothing is drawn when ${option} gives the dice. Leave out either ${name} or ${option}.`);
}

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

/** An emoji's own joiners and selectors are meant, so they are not counted. */
const INVISIBLE =
  /(?<!\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f)\p{Default_Ignorable_Code_Point}|(?! )\p{Z}/u;

/** Any text is a seed, but some are not the one that was meant. */
export function notesOnSeed(seed: string): string[] {
  const hidden = INVISIBLE.exec(seed)?.[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return [
    ...(hidden
      ? [
          `The seed holds an invisible character, U+${hidden}, so it differs from the seed that it looks like.`,
        ]
      : []),
    ...(/[?&][\w-]+=/.test(seed)
      ? [
          `All of ${quoted(seed)} is the seed. If it was meant to hold another parameter, join that with a plain &.`,
        ]
      : []),
  ];
}
