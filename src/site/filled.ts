import type { Exercise } from "../exercises/exercise.ts";
import { InputError } from "../input/errors.ts";
import type { Query } from "../input/query.ts";
import { type Field, textIn } from "./fields.ts";

/** The hidden field in which a form says what the page filled in. A query ignores names that start with _. */
export const FILLED = "_filled";

/** As the default generator makes them. Any other seed was somebody's choice. */
const MADE_SEED = /^[\da-f]{32}$/;

/** A game's dice and moves would not fit in an address twice. */
function fingerprint(text: string): string {
  return [...text]
    .reduce((hash, character) => (31 * hash + (character.codePointAt(0) ?? 0)) >>> 0, 0)
    .toString(36);
}

export function fingerprintOf(fields: readonly Field[], query: Query): string {
  return fields.map((field) => fingerprint(textIn(field, query))).join(".");
}

/** The parameters that a person has changed in a form that the page had filled in as `filled`. */
export function changedSince(filled: string, fields: readonly Field[], query: Query): string[] {
  const [before, now] = [filled.split("."), fingerprintOf(fields, query).split(".")];
  return fields.filter((_, place) => before[place] !== now[place]).map(({ name }) => name);
}

function without(query: Query, isLeftOut: (name: string) => boolean): Query {
  return new Map([...query].filter(([name]) => !isLeftOut(name)));
}

/** Without the seed, and what else belongs to one run, such as a game's moves. */
export function forNewDice({ parameters }: Exercise, query: Query): Query {
  return without(query, (name) => parameters[name]?.lifetime !== undefined);
}

/** A game's moves answer that game alone, so any other change drops them. The seed stays, to compare runs. */
export function withoutOldMoves({ parameters }: Exercise, query: Query, changed: readonly string[]): Query {
  if (!changed.some((name) => name in parameters)) return query;
  return without(
    query,
    (name) => parameters[name]?.lifetime === "run" && name !== "seed" && !changed.includes(name),
  );
}

/** Whether the page's own value of a parameter may be left out, should it not suit what was changed. */
function givesWay(name: string, query: Query, changed: readonly string[]): boolean {
  if (changed.length === 0 || changed.includes(name) || !query.has(name)) return false;
  if (name !== "seed") return name === "rng";
  // Another generator still needs a seed, and one that somebody chose is not swapped unasked.
  return !changed.includes("rng") || MADE_SEED.test(String(query.get("seed")));
}

/** Runs `query`, and again without each value of the page's own that is refused and gives way. */
export async function runGivingWay<T>(
  query: Query,
  changed: readonly string[],
  run: (query: Query) => Promise<T>,
): Promise<T> {
  try {
    return await run(query);
  } catch (error) {
    const issues = error instanceof InputError ? error.issues : [];
    const refused = issues.find(({ parameter }) => givesWay(parameter, query, changed));
    if (!refused) throw error;
    const rest = without(query, (name) => name === refused.parameter);
    return runGivingWay(rest, changed, run);
  }
}
