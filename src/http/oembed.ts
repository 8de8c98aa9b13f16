import * as z from "zod/mini";
import type { Exercise } from "../exercises/exercise.ts";
import { BRAND } from "../formats/format.ts";
import { frameFor, iframeTag } from "../formats/frame.ts";
import { html } from "../formats/html.tsx";
import { json, jsonContent } from "../formats/json.ts";
import { escaped } from "../formats/page.tsx";
import { InputError } from "../input/errors.ts";
import { optional, type Parameter, type ParameterSet, single, wholeNumber } from "../input/parameter.ts";
import { parseQuery, type Query } from "../input/query.ts";
import { readInput } from "../input/read-input.ts";
import { at } from "../maths/at.ts";
import { quoted } from "../text/excerpt.ts";
import { answerFor } from "./answer.ts";
import { openingQuery } from "./opening-query.ts";
import { HttpError } from "./problem.ts";
import type { Reply } from "./respond.ts";
import { type App, route, type Visit } from "./route.ts";

interface Wanted {
  url: string;
  maxwidth: number | null;
  maxheight: number | null;
}

function limit(label: string): Parameter<number | null> {
  return optional(
    wholeNumber({ label, description: "In pixels; 0 is no limit.", example: "400" }, 0, 1_000_000),
  );
}

const WANTED: ParameterSet<Wanted> = {
  url: single(
    {
      label: "URL",
      description: "The page to embed.",
      expects: "the whole, percent-encoded address of an .html or /play/ page here",
      example: "https://…/v1/….html",
    },
    z.string(),
    String,
  ),
  maxwidth: limit("Maximum width"),
  maxheight: limit("Maximum height"),
};

const MAX_PATH = 100;

function findPage(
  exercises: readonly Exercise[],
  base: string,
  url: string,
): { exercise: Exercise; query: Query } {
  // An address that was copied from HTML may still have its ampersands escaped.
  const [, where = "", search = ""] =
    /^([^?#]*)([^#]*)/.exec(url.replace(/&(?:amp|#0*38|#x0*26);/gi, "&")) ?? [];
  // Parsing a long host name as punycode takes time that grows with its square.
  const page = where.length <= base.length + MAX_PATH && URL.canParse(where) ? new URL(where) : null;
  // People paste http:// for a site that redirects to https://.
  const withoutScheme = (address: string): string => address.replace(/^https?:|\/$/g, "");
  if (page) {
    const address = withoutScheme(page.origin + page.pathname);
    const query = parseQuery(search);
    for (const exercise of exercises) {
      if (address === withoutScheme(`${base}/v1/${exercise.path}.html`)) return { exercise, query };
      if (address === withoutScheme(`${base}/play/${exercise.path}`))
        return { exercise, query: openingQuery(exercise, query) };
    }
  }
  throw new HttpError(
    404,
    `${quoted(url)} is not an .html or /play/ page of this site, such as ${base}/v1/${at(exercises, 0).path}.html.`,
  );
}

async function describeEmbed(exercises: readonly Exercise[], visit: Visit): Promise<Reply> {
  if (visit.query.get("format")?.some((format) => !/^(json)?$/i.test(format))) {
    throw new HttpError(501, "Only format=json is served.");
  }
  // Consumers add parameters of their own, such as WordPress's dnt, so unknown names pass here.
  const wanted = readInput(WANTED, new Map([...visit.query].filter(([name]) => Object.hasOwn(WANTED, name))));
  const { exercise, query } = findPage(exercises, visit.base, wanted.url);
  // A host that is served over https blocks a frame that is not.
  const base = /^https:/i.test(wanted.url) ? visit.base.replace(/^http:/, "https:") : visit.base;
  const answer = await answerFor(
    exercise,
    { ...visit, base, query },
    `/v1/${exercise.path}.html`,
    html.goesOn,
  ).catch((error: unknown): never => {
    throw error instanceof InputError
      ? new HttpError(404, `That page has nothing to embed. ${error.message}`)
      : error;
  });
  const frame = frameFor(answer, answer.report(), answer.queries.asked);
  const width = Math.min(frame.width, wanted.maxwidth || Infinity);
  const height = Math.min(frame.height, wanted.maxheight || Infinity);
  const content = jsonContent({
    version: "1.0",
    type: "rich",
    title: frame.title,
    provider_name: BRAND,
    provider_url: `${base}/`,
    // WordPress listens to a frame's messages only if a blockquote comes before it, and strips `hidden` from that.
    html: `<blockquote hidden><a href="${escaped(answer.playground + answer.queries.asked)}">${escaped(frame.title)}</a></blockquote>${iframeTag({ ...frame, width, height })}`,
    width,
    height,
  });
  return { content, repeatable: answer.repeatable };
}

export function addOembed(app: App, exercises: readonly Exercise[]): void {
  route(app, "/oembed", json, (visit) => describeEmbed(exercises, visit));
}
