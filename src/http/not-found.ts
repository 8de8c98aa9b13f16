import type { Format } from "../formats/format.ts";
import { FORMATS } from "../formats/index.ts";
import { json } from "../formats/json.ts";
import { quoted } from "../text/excerpt.ts";
import { HttpError } from "./problem.ts";
import { type AppContext, serve } from "./route.ts";

export function notFound(context: AppContext, prefix: string, fallback: Format = json): Promise<Response> {
  const path = context.req.path.replace(/\/$/, "");
  const format = FORMATS.find(({ extension }) => path.endsWith(extension)) ?? fallback;
  return serve(context, prefix, format, ({ base }): never => {
    const advice = `The exercises are listed at ${base}/v1, such as ${base}/v1/dice.txt.`;
    throw new HttpError(404, `There is nothing at ${quoted(path)}. ${advice}`);
  });
}
