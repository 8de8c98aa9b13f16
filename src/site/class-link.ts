import type { Exercise } from "../exercises/exercise.ts";
import { variantIn } from "../exercises/variant.ts";
import { formatQuery, type Query } from "../input/query.ts";
import { writeDefault } from "../input/read-input.ts";
import { READING_CHECKS } from "../reader/index.ts";
import type { ReadingCheck } from "../reader/paste.ts";
import { isNamedByVariant } from "../reader/read.ts";

/** The check of an exercise, or the check itself. */
export function checkOf({ path }: Exercise): ReadingCheck | undefined {
  return READING_CHECKS.find(({ check }) => [path, `${path}/check`].includes(check.path));
}

/** The check that a query of the paste box names, or else whose variant it sets. */
export function checkNamedIn(query: Query): ReadingCheck | undefined {
  const named = query.get("exercise")?.[0]?.toLowerCase();
  return READING_CHECKS.find((reader) =>
    named ? reader.name === named : isNamedByVariant(reader, READING_CHECKS, query),
  );
}

/** The defaults of a variant's parameters, for those that have one. */
function defaultsOf({ variant = [], parameters }: Exercise): Query {
  const all = Object.entries(parameters).map(([name, parameter]) => [name, writeDefault(parameter)] as const);
  return new Map(all.filter(([name, texts]) => variant.includes(name) && texts.length > 0));
}

export function only(names: readonly string[], query: Query): Query {
  return new Map([...query].filter(([name]) => names.includes(name)));
}

/** The paste box, set for an exercise and for the variant of it that `query` holds. */
export function classLinkOf(base: string, exercise: Exercise, query: Query): string | undefined {
  const reader = checkOf(exercise);
  if (!reader) return undefined;
  const { variant = [], parameters } = reader.check;
  // A check with no default takes what the output shows, so the exercise's own must be spelt out.
  const open = variant.filter((name) => parameters[name]?.fallback === null);
  const set = new Map([
    ["exercise", [reader.name]],
    ...only(open, defaultsOf(exercise)),
    ...only(variant, query),
  ]);
  return `${base}/play/check${formatQuery(set)}`;
}

/** What a class link sets for every paste. All else in its address is for one paste. */
export interface Setting {
  kept: Query;
  /** The parameters of a variant, once any of them is given. */
  settled: readonly string[];
  words?: string;
}

export function settingOf(address: Query): Setting {
  const check = checkNamedIn(address)?.check;
  if (!check) return { kept: only(["theme"], address), settled: [] };
  const kept = only(["exercise", "theme"], address);
  const { variant = [], title } = check;
  const given = only(variant, address);
  if (given.size === 0) return { kept, settled: [], words: title };
  // The words describe the whole variant, so what the link leaves at its default is settled too.
  return {
    kept: new Map([...kept, ...defaultsOf(check), ...given]),
    settled: variant,
    words: `${title}: ${variantIn(check, given)?.words}`,
  };
}

/** A check's own form, with what `query` holds for it filled in. */
export function byHandLink(base: string, { check }: ReadingCheck, query: Query): string {
  return `${base}/play/${check.path}${formatQuery(only(Object.keys(check.parameters), query))}`;
}
