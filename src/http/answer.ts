import type { Exercise } from "../exercises/exercise.ts";
import { runExercise } from "../exercises/run.ts";
import { variantLabelOf } from "../exercises/variant.ts";
import type { Answer, Envelope, Format, Theme } from "../formats/format.ts";
import type { Parameter, ParameterSet } from "../input/parameter.ts";
import { formatQuery, type Query } from "../input/query.ts";
import { writeInput } from "../input/read-input.ts";
import { budgetScaleOf } from "./bindings.ts";
import { unlikeOpening } from "./opening-query.ts";
import type { Visit } from "./route.ts";
import { themeParameter } from "./theme.ts";

/** Browsers follow 20 redirects. A page waits for a click in between, lest it spend the day's quota of requests. */
const MAX_REQUESTS: Record<Format["goesOn"], number> = {
  "by-hand": Number.POSITIVE_INFINITY,
  "by-redirect": 20,
  "by-itself": 40,
};

/** Parameters that the JSON reports elsewhere, or that have no bearing on the result. */
export const OUTSIDE_INPUT: readonly string[] = ["seed", "rng", "theme"];

export function parametersOf(exercise: Exercise): ParameterSet {
  return { ...exercise.parameters, theme: themeParameter };
}

/** Runs the exercise, and adds the links, which lead back to `path`. */
export async function answerFor(
  exercise: Exercise,
  { base, query, bindings }: Omit<Visit, "request">,
  path: string,
  goesOn: Format["goesOn"],
): Promise<Answer> {
  const parameters = parametersOf(exercise);
  const { input, outcome } = await runExercise({ ...exercise, parameters }, query, {
    budgetScale: () => budgetScaleOf(bindings),
    maxRequests: MAX_REQUESTS[goesOn],
    canPause: goesOn === "by-itself",
  });
  const { source, result, theory, notes = [] } = outcome;

  const whole = writeInput(parameters, { ...input, seed: source?.seed });
  const lifetimeOf = (name: string): Parameter["lifetime"] => parameters[name]?.lifetime;
  const keeping = (wanted: (name: string) => boolean): Query =>
    new Map([...whole].filter(([name]) => wanted(name)));
  const replay = keeping((name) => lifetimeOf(name) !== "chunk");
  const spelled = (kept: Query): string => formatQuery(unlikeOpening(exercise, kept));
  const replayQuery = spelled(replay);
  const madeSeed = source !== undefined && input.seed === null;

  const url = base + path;
  const links: Envelope["links"] = {
    replay: url + (path.startsWith("/v1/") ? formatQuery(replay) : replayQuery),
  };
  for (const [name, changes] of Object.entries(outcome.links ?? {})) {
    links[name] = changes && url + formatQuery(new Map([...replay, ...writeInput(parameters, changes)]));
  }
  const finished = links.next ? null : spelled(whole);
  const understood = Object.entries({ ...input, ...outcome.defaults }).filter(
    ([name]) => !OUTSIDE_INPUT.includes(name),
  );
  return {
    title: outcome.title ?? exercise.title,
    variant: variantLabelOf(exercise, replay),
    againLabel: exercise.againLabel,
    envelope: {
      exercise: exercise.path,
      input: Object.fromEntries(understood),
      seed: source?.seed ?? null,
      rng: source?.rng ?? null,
      result,
      theory,
      notes,
      links,
    },
    transcript: outcome.transcript,
    report: outcome.report,
    theme: input.theme as Theme,
    base,
    api: `${base}/v1/${exercise.path}`,
    playground: `${base}/play/${exercise.path}`,
    url,
    queries: {
      replay: replayQuery,
      finished,
      again: source ? spelled(keeping((name) => lifetimeOf(name) === undefined)) : null,
      asked: madeSeed ? spelled(keeping((name) => name !== "seed")) : (finished ?? replayQuery),
    },
    repeatable: !madeSeed && !links.next && replay.size === whole.size,
  };
}

export function linkHeader({ envelope: { links } }: Answer): Record<string, string> {
  if (!links.replay) return {};
  const canonical = `<${links.replay}>; rel="canonical"`;
  return { Link: links.next ? `${canonical}, <${links.next}>; rel="next"` : canonical };
}
