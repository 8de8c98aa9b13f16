import { playOnKeystream } from "./aes-random.ts";
import { JavaDoubleRandom, JavaRandom, javaStateOf } from "./java-random.ts";
import { Keystream } from "./keystream.ts";
import type { ResumableRandom } from "./random.ts";

export const RNG_NAMES = ["aes", "java", "java-double"] as const;
export type RngName = (typeof RNG_NAMES)[number];

/** A generator and its seed: all that decides a run's draws. */
export type Source =
  { rng: "aes"; seed: string; keystream: Keystream } | { rng: "java" | "java-double"; seed: string };

/** For a Java generator, `seed` is a signed 64-bit integer in decimal. */
export async function openSource(rng: RngName, seed: string): Promise<Source> {
  return rng === "aes" ? { rng, seed, keystream: await Keystream.open(seed) } : { rng, seed };
}

export function makeSeed(rng: RngName): string {
  if (rng !== "aes") return String(crypto.getRandomValues(new BigInt64Array(1))[0]);
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Runs `rules` from the start of the source's stream. They may be run twice, so they keep no outside state. */
export async function play<T>(
  source: Source,
  expectedDraws: number,
  rules: (random: ResumableRandom) => T,
): Promise<T> {
  if (source.rng === "aes") return playOnKeystream(source.keystream, expectedDraws, rules);
  const state = javaStateOf(BigInt(source.seed));
  return rules(source.rng === "java" ? new JavaRandom(state) : new JavaDoubleRandom(state));
}
