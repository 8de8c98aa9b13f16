import { closest, distance } from "fastest-levenshtein";
import type { Exercise } from "../exercises/exercise.ts";
import type { Format, Way } from "../formats/format.ts";
import { html } from "../formats/html.tsx";
import { FORMATS } from "../formats/index.ts";
import { json } from "../formats/json.ts";
import { svg } from "../formats/svg.tsx";
import { InputError } from "../input/errors.ts";
import { formatQuery, parseQuery, type Query } from "../input/query.ts";
import { quoted } from "../text/excerpt.ts";
import { answerFor } from "./answer.ts";
import { HttpError } from "./problem.ts";
import { type AppContext, serve, type Visit } from "./route.ts";

/** Comparing costs the product of two lengths, and no address here is longer. */
const MAX_COMPARED = 60;
const MAX_QUERY_SAID = 120;
/** A name with a greater share of its letters wrong is another word, and no slip. */
const MOST_WRONG = 1 / 3;
const PASTE_PATH = "check";
const OTHER_PICTURES = /\.(png|jpe?g|gif|webp)$/;

/** An image or a frame must get a card that it can show, whatever was wrong with its address. */
function formatFor(request: Request, path: string, fallback: Format): Format {
  const destination = request.headers.get("Sec-Fetch-Dest");
  const accepts = request.headers.get("Accept") ?? "";
  if (destination === "image" || accepts.startsWith("image/")) return svg;
  if (destination === "iframe") return html;
  const named = OTHER_PICTURES.test(path) ? svg : FORMATS.find(({ extension }) => path.endsWith(extension));
  return named ?? (accepts.startsWith("text/html") ? html : fallback);
}

/** The query, also where it follows an & in place of a ?. */
function meantQuery(url: string): Query {
  return parseQuery(/[?&](.*)/.exec(url)?.[1] ?? "");
}

function slipFor(typed: string, names: readonly string[]): string | undefined {
  const name = closest(typed, names);
  return distance(typed, name) <= MOST_WRONG * name.length ? name : undefined;
}

/** The name that the end of a path is nearest to. The longest end counts, so /pig/game is never just /game. */
function meantName(stem: string, names: readonly string[]): string | undefined {
  const parts = stem.replace(/^\/((v1|play)\/)?/, "").split("/");
  return parts.map((_, start) => slipFor(parts.slice(start).join("/"), names)).find(Boolean);
}

/** Undefined for a format that there is none of. */
function meantExtension(typed: string, format: Format, request: Request): string | undefined {
  const isFramed = request.headers.get("Sec-Fetch-Dest") === "iframe";
  if (format === svg || isFramed) return format.extension;
  return (
    typed &&
    slipFor(
      typed,
      FORMATS.map(({ extension }) => extension),
    )
  );
}

/** The query as it was typed, or else an example's, if the exercise would refuse that. */
async function queryThatAnswers(exercise: Exercise, visit: Visit, format: Format): Promise<string> {
  try {
    await answerFor(exercise, visit, "", format.goesOn);
    return formatQuery(visit.query);
  } catch (error) {
    if (error instanceof InputError) return `?${exercise.examples[0].query}`;
    throw error;
  }
}

/** An address that answers this request's method in its format, where one is near. */
async function nearestAddress(
  exercises: readonly Exercise[],
  visit: Visit,
  address: string,
  format: Format,
): Promise<{ path: string; query: string } | null> {
  const [, stem = address, typedExtension = ""] = /^(.*)(\.\w+)$/.exec(address) ?? [];
  const isPage = typedExtension === "" && format === html && !address.startsWith("/v1");
  const isPost = visit.request.method === "POST";
  const names = [
    ...(isPost ? [] : exercises.map(({ path }) => path)),
    ...(isPost || isPage ? [PASTE_PATH] : []),
  ];
  const name = meantName(stem, names);
  const extension = meantExtension(typedExtension, format, visit.request);
  if (name === undefined || extension === undefined) return null;
  // A page answers any query, with its form.
  if (isPage) return { path: `/play/${name}`, query: formatQuery(visit.query) };
  const exercise = exercises.find(({ path }) => path === name);
  const query = exercise ? await queryThatAnswers(exercise, visit, format) : formatQuery(visit.query);
  return { path: `/v1/${name}${extension}`, query };
}

/** A 404 that says what is wrong with an address, and names the one that was likely meant. */
export function notFound(
  context: AppContext,
  exercises: readonly Exercise[],
  prefix: string,
  fallback: Format = json,
): Promise<Response> {
  const typed = context.req.path.replace(/\/$/, "");
  const [address = "", ...strays] = typed
    .slice(prefix.length, prefix.length + MAX_COMPARED)
    .toLowerCase()
    .split("&");
  const format = formatFor(context.req.raw, address, fallback);
  return serve(context, prefix, format, async (visit): Promise<never> => {
    const { base } = visit;
    const nearest = await nearestAddress(
      exercises,
      { ...visit, query: meantQuery(context.req.url) },
      address,
      format,
    );
    const advice = [
      `There is nothing at ${quoted(typed)}.`,
      ...(strays.length > 0 ? ["The first parameter follows a ?, not an &."] : []),
      ...(OTHER_PICTURES.test(address) ? ['Pictures are SVG; the playground has "Save as PNG".'] : []),
      ...(/[A-Z]/.test(typed.slice(prefix.length).split("&")[0] ?? "")
        ? ["Addresses are in lower case."]
        : []),
    ];
    const ways: Way[] = [{ label: "Home", url: `${base}/`, leavesFrame: true }];
    if (nearest) {
      const { path, query } = nearest;
      advice.push(`Did you mean ${base}${path}${query.length <= MAX_QUERY_SAID ? query : "?…"}?`);
      ways.unshift({
        label: `Go to ${path}`,
        url: base + path + query,
        leavesFrame: path.startsWith("/play/"),
      });
    }
    throw new HttpError(404, `${advice.join(" ")} The exercises are listed at ${base}/v1.`, {}, ways);
  });
}
