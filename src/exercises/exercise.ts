import type { ZodMiniType } from "zod/mini";
import type { Parameters } from "../input/parameter.ts";
import type { Query } from "../input/query.ts";
import type { Source } from "../random/source.ts";
import type { Report } from "./report.ts";

/** What the deployment and the format allow a run that may need several requests. */
export interface Limits {
  /** Multiplies the work that one request may do. Throws if the deployment's setting is bad. */
  budgetScale(): number;
  /** How many requests the run may take, where it goes on by itself. */
  maxRequests: number;
}

export interface Outcome<Input = Record<string, unknown>, Result = unknown, Theory = unknown> {
  /** Absent where nothing was drawn. */
  source?: Source;
  /** Defaults that only the run can fill in. */
  defaults?: Partial<Input>;
  result: Result;
  theory: Theory;
  notes?: string[];
  /** Each link as the parameters that it changes, or null where it leads nowhere. `next` means unfinished. */
  links?: Record<string, Partial<Input> | null>;
  /** The lines that the assignment's program prints. */
  transcript(): string[];
  report(): Report;
}

export interface Example {
  label: string;
  query: string;
}

/** One endpoint. Routing, OpenAPI, the site and the tests of every format all read this declaration. */
export interface Exercise<Input = Record<string, unknown>, Result = unknown, Theory = unknown> {
  /** The path after `/v1/`. */
  path: string;
  title: string;
  summary: string;
  parameters: Parameters<Input>;
  /** The first is the assignment's own. */
  examples: [Example, ...Example[]];
  schemas: { result: ZodMiniType<Result>; theory: ZodMiniType<Theory>; links?: string[] };
  /** Refuses what depends on the positions of blank values, which reading the parameters drops. */
  checkQuery?(query: Query): void;
  /** Refuses combinations of parameters before it does any work. */
  run(input: Input, limits: Limits): Promise<Outcome<Input, Result, Theory>>;
}

/** Type-checks a declaration against its own input, then forgets that type so that it can join the one list. */
export function defineExercise<Input, Result, Theory>(exercise: Exercise<Input, Result, Theory>): Exercise {
  return exercise as unknown as Exercise;
}
