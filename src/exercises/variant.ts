import type { ParameterSet } from "../input/parameter.ts";
import type { Query } from "../input/query.ts";
import { readInput, writeInput } from "../input/read-input.ts";
import type { Exercise } from "./exercise.ts";
import type { VariantLabel } from "./report.ts";

export interface Variant {
  /** Just the parameters that differ from the assignment's own, so it is empty for that. */
  query: Query;
  /** Such as "5 rolls a game, where any 1 loses and over 17 wins". */
  words: string;
}

/** The variant that a query names, or null if the exercise has none. Throws an `InputError` for a bad one. */
export function variantIn({ variant, describeVariant, parameters }: Exercise, query: Query): Variant | null {
  if (!variant || !describeVariant) return null;
  const own: ParameterSet = Object.fromEntries(
    Object.entries(parameters).filter(([name]) => variant.includes(name)),
  );
  const input = readInput(own, new Map([...query].filter(([name]) => variant.includes(name))));
  return { query: writeInput(own, input), words: describeVariant(input) };
}

/** How a run differs from the assignment, for its card and its title; null if it does not. */
export function variantLabelOf(exercise: Exercise, replay: Query): VariantLabel | null {
  if (!exercise.variant?.some((name) => replay.has(name))) return null;
  const variant = variantIn(exercise, replay);
  return variant && { words: variant.words, isInSummary: exercise.kind === "check" };
}
