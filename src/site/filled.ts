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

/** Runs `query`. A seed or generator that the page filled in gives way where it does not suit what was changed. */
export async function runGivingWay<T>(
  query: Query,
  changed: readonly string[],
  run: (query: Query) => Promise<T>,
): Promise<T> {
  try {
    return await run(query);
  } catch (error) {
    // Another generator still needs a seed, and one that somebody chose is not swapped unasked.
    const keepsSeed = changed.includes("rng") && !MADE_SEED.test(query.get("seed")?.[0] ?? "");
    const givesWay = (keepsSeed ? [] : ["seed", "rng"]).filter(
      (name) => query.has(name) && !changed.includes(name),
    );
    const refused =
      error instanceof InputError && error.issues.find(({ parameter }) => givesWay.includes(parameter));
    if (!refused || changed.length === 0) throw error;
    return runGivingWay(
      without(query, (name) => name === refused.parameter),
      changed,
      run,
    );
  }
}
