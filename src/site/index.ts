import type { Exercise } from "../exercises/exercise.ts";
import { html } from "../formats/html.tsx";
import { answerFor, linkHeader } from "../http/answer.ts";
import { notFound } from "../http/not-found.ts";
import { openingQuery } from "../http/opening-query.ts";
import type { Reply } from "../http/respond.ts";
import { type App, type Handler, prefixOf, route, serve, type Visit } from "../http/route.ts";
import { InputError } from "../input/errors.ts";
import type { Query } from "../input/query.ts";
import { type Field, fieldsOf, withDecimalPoints } from "./fields.ts";
import { changedSince, FILLED, fingerprintOf, forNewDice, runGivingWay, withoutOldMoves } from "./filled.ts";
import { homePage } from "./home.tsx";
import { PASTE_HANDLERS } from "./paste.tsx";
import { playgroundPage } from "./playground.tsx";

function awaitsFigures({ kind, variant = [] }: Exercise, query: Query): boolean {
  return kind === "check" && [...query.keys()].every((name) => name === "theme" || variant.includes(name));
}

function playgroundHandler(exercise: Exercise, exercises: readonly Exercise[]): Handler {
  let fields: Field[] | undefined;
  return async (visit: Visit): Promise<Reply> => {
    fields ??= fieldsOf(exercise);
    const page = { base: visit.base, exercises, exercise, fields };
    const sent = new URL(visit.request.url).searchParams;
    const [pressed, filled] = [sent.get("_do"), sent.get(FILLED)];
    if (!pressed && awaitsFigures(exercise, visit.query))
      return { content: playgroundPage({ ...page, query: visit.query }), repeatable: true };
    const changed = filled ? changedSince(filled, fields, visit.query) : [];
    const typed =
      pressed === "new"
        ? forNewDice(exercise, visit.query)
        : withoutOldMoves(exercise, openingQuery(exercise, visit.query), changed);
    try {
      const query = withDecimalPoints(exercise, typed);
      const answer = await runGivingWay(query, changed, (tried) =>
        answerFor(exercise, { ...visit, query: tried }, `/play/${exercise.path}`, html.goesOn),
      );
      const { asked, finished, replay } = answer.queries;
      // Each roll gets an address of its own, which can be reloaded, shared and gone back to.
      if (pressed || asked !== (finished ?? replay))
        return { status: 307, headers: { Location: answer.url + replay } };
      return {
        content: playgroundPage({ ...page, query, answer, filled: fingerprintOf(fields, query) }),
        repeatable: answer.repeatable,
        headers: linkHeader(answer),
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return {
        status: 400,
        content: playgroundPage({ ...page, query: typed, issues: error.issues, filled }),
      };
    }
  };
}

export function addSite(app: App, exercises: readonly Exercise[]): void {
  // A check is reached from its exercise, and from a verdict.
  const listed = exercises.filter(({ kind }) => kind !== "check");
  for (const exercise of exercises)
    route(app, `/play/${exercise.path}`, html, playgroundHandler(exercise, listed));
  route(app, "/play/check", html, PASTE_HANDLERS);
  route(app, "/play", html, ({ base }) => ({ status: 307, headers: { Location: `${base}/` } }));
  app.all("/play/*", (context) => notFound(context, exercises, prefixOf(context, "/play/*"), html));

  const home: Handler = ({ base }) => ({ content: homePage(base, listed), repeatable: true });
  // A wildcard, because mounted under /x the pattern "/" would match "/x" and miss "/x/".
  app.all("/*", (context, next) => {
    const prefix = prefixOf(context, "/*");
    const isHome = [prefix, `${prefix}/`].includes(new URL(context.req.url).pathname);
    return isHome ? serve(context, prefix, html, { GET: home }) : next();
  });
}
