import { quoted } from "../text/excerpt.ts";
import type { Bindings } from "./bindings.ts";
import { HttpError } from "./problem.ts";

const MIN_SCALE = 0.01;
const MAX_SCALE = 100;

export function budgetScaleOf({ BUDGET_SCALE }: Bindings): number {
  const text = String(BUDGET_SCALE ?? "").trim();
  if (text === "") return 1;
  const scale = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (scale >= MIN_SCALE && scale <= MAX_SCALE) return scale;
  throw new HttpError(
    500,
    `This deployment's BUDGET_SCALE is ${quoted(text)}. Its operator must remove it, or set it to a number from ${MIN_SCALE} to ${MAX_SCALE}, such as 10.`,
  );
}
