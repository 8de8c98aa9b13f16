import type { Exercise } from "../exercises/exercise.ts";
import { parseQuery, type Query } from "../input/query.ts";

/** A playground address that asks for nothing stands for the exercise's first example, on a new seed. */
export function openingQuery({ examples: [example] }: Exercise, query: Query): Query {
  if ([...query.keys()].some((name) => name !== "theme")) return query;
  return new Map([...parseQuery(example.query), ...query].filter(([name]) => name !== "seed"));
}
