import * as z from "zod/mini";
import { refuse, Unreadable } from "../input/errors.ts";
import { wholeDigits } from "../input/numbers.ts";
import { keyword, optional, type Parameters, single, withDefault } from "../input/parameter.ts";
import { makeSeed, openSource, RNG_NAMES, type RngName, type Source } from "../random/source.ts";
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

export const chanceParameters: Parameters<Chance> = {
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
        description:
          "To match a Java program, choose java if it calls nextInt, or java-double if it calls nextDouble.",
        example: "java",
      },
      RNG_NAMES,
    ),
    "aes",
  ),
};

function javaSeed(text: string): string {
  const digits = wholeDigits(text.replace("−", "-"));
  if (digits !== null && BigInt.asIntN(64, BigInt(digits)) === BigInt(digits)) return String(BigInt(digits));
  const cause = digits === null ? "is not a whole number" : "does not fit in a Java long";
  const range = "from -9223372036854775808 to 9223372036854775807";
  return refuse("seed", `${quoted(text)} ${cause}. A Java generator takes one ${range}, such as seed=42.`);
}

/** The stream that a request asks for, on a new seed if it names none. */
export function sourceFor({ seed, rng }: Chance): Promise<Source> {
  if (seed === null) return openSource(rng, makeSeed(rng));
  return openSource(rng, rng === "aes" ? seed : javaSeed(seed));
}

/** For when `option` supplies the dice: a seed would seem to matter, and would not. */
export function refuseChance({ seed, rng }: Chance, option: string): void {
  if (seed === null && rng === "aes") return;
  const name = seed === null ? "rng" : "seed";
  refuse(name, `Nothing is drawn when ${option} gives the dice. Leave out either ${name} or ${option}.`);
}
