import { aes } from "./aes.ts";
import { java, javaDouble } from "./java.ts";
import { python } from "./python.ts";
import type { Generator, Position, ResumableRandom } from "./random.ts";

const TABLE = { aes, java, "java-double": javaDouble, python };

export type RngName = keyof typeof TABLE;
type Kinds<Entry> =
  Entry extends Generator<infer Stream, infer At extends Position> ? { stream: Stream; position: At } : never;
type KindsByName = { [Name in RngName]: Kinds<(typeof TABLE)[Name]> };
export type StreamOf<Name extends RngName> = KindsByName[Name]["stream"];
export type PositionOf<Name extends RngName> = KindsByName[Name]["position"];

/** Every generator, by its `rng` name. The type ties each name to its own kinds of stream and position. */
export const GENERATORS: { [Name in RngName]: Generator<StreamOf<Name>, PositionOf<Name>> } = TABLE;
export const RNG_NAMES = Object.keys(TABLE) as RngName[];
export const DEFAULT_RNG: RngName = "aes";

/** A generator and its seed: all that decides a run's draws. */
export interface Source<Name extends RngName = RngName> {
  rng: Name;
  seed: string;
  stream: StreamOf<Name>;
}

export async function openSource<Name extends RngName>(rng: Name, seed: string): Promise<Source<Name>> {
  return { rng, seed, stream: await GENERATORS[rng].open(seed) };
}

/** Runs `rules` from a position, or else from the start. They may be run twice, so they keep no outside state. */
export async function play<T, Name extends RngName>(
  { rng, stream }: Source<Name>,
  expectedDraws: number,
  rules: (random: ResumableRandom<PositionOf<Name>>) => T,
  from?: PositionOf<Name>,
): Promise<T> {
  return GENERATORS[rng].play(stream, expectedDraws, rules, from);
}
