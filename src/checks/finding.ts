import * as z from "zod/mini";
import { roundingSlack } from "../input/numbers.ts";
import {
  isWorse,
  plausibleRange,
  type Tails,
  twoSidedP,
  VERDICTS,
  type Verdict,
  verdictOf,
} from "../maths/verdict.ts";
import { grouped, rounded } from "../text/numbers.ts";
import type { Reported } from "./reported.ts";

const findingSchema = z.object({
  name: z.string(),
  verdict: z.enum(VERDICTS),
  p: z.nullable(z.number()),
  plausible: z.nullable(z.array(z.number()).check(z.length(2))),
  hint: z.nullable(z.string()),
});

export const checkResultSchema = z.object({ verdict: z.enum(VERDICTS), findings: z.array(findingSchema) });
export type CheckResult = z.infer<typeof checkResultSchema>;

/** A finding, with the words that explain it to a first-year student. */
export interface Judged extends z.infer<typeof findingSchema> {
  /** The figure that was reported, where it is one number. */
  reported: Reported | null;
  explanation: string;
}

/** How often chance alone does what `p` measures, in words. */
export function howOften(p: number): string {
  if (p < 1e-6) return "less than once in a million runs";
  if (p >= 0.5) return "in most runs";
  return `about once in ${grouped(Number((1 / p).toPrecision(p > 0.1 ? 1 : 2)))} runs`;
}

export interface Figure {
  name: string;
  reported: Reported;
  distribution: Tails;
  /** For an average: the distribution is that of a total, of this many parts. */
  parts?: number;
}

/** The whole number that a figure stands for in its distribution. */
function standsFor({ reported, distribution, parts }: Figure): number {
  const value = Number(reported);
  if (parts === undefined) return value;
  const exact = Math.round(value * parts);
  // An average is only as exact as it was printed, so it is given the benefit of its rounding.
  const reach = Math.floor(roundingSlack(value) * parts - 1e-9);
  const kindest = exact + reach * Math.sign(distribution.centre - exact);
  const verdictAt = (total: number): Verdict => verdictOf(twoSidedP(distribution, total));
  return reach > 0 && isWorse(verdictAt(exact), verdictAt(kindest)) ? kindest : exact;
}

/** The chance that a correct program prints a figure as far out as this. */
export function chanceOf(figure: Figure): number {
  return typeof figure.reported === "number" ? twoSidedP(figure.distribution, standsFor(figure)) : 0;
}

/** Judges a figure on its own, with no hint yet. */
export function judgeFigure(figure: Figure): Judged {
  const { name, reported, distribution, parts = 1 } = figure;
  const p = chanceOf(figure);
  const verdict = verdictOf(p);
  const [least, most] = plausibleRange(distribution);
  const [low, high] = [least / parts, most / parts];
  const usual = `A correct program nearly always gets ${low === high ? rounded(low) : `${rounded(low)} to ${rounded(high)}`}.`;
  const rarity =
    typeof reported === "number" && distribution.isPossible(standsFor(figure))
      ? `It lands as far out as yours ${howOften(p)}.`
      : `It can never get yours${Number(reported) > low && Number(reported) < high ? ", since it skips some numbers between those" : ""}.`;
  const explanation = verdict === "ok" ? usual : `${usual} ${rarity}`;
  return { name, verdict, p, plausible: [low, high], hint: null, reported, explanation };
}

/** A finding that chance has no part in. The hint is dropped if the figure is right. */
export function exactFinding(
  name: string,
  isRight: boolean,
  {
    reported = null,
    explanation,
    hint = null,
  }: Partial<Pick<Judged, "reported" | "hint">> & { explanation: string },
): Judged {
  return {
    name,
    verdict: isRight ? "ok" : "wrong",
    p: null,
    plausible: null,
    hint: isRight ? null : hint,
    reported,
    explanation,
  };
}

/** A figure that is possible alone, but not beside the others. */
export function contradicted(finding: Judged, reason: string): Judged {
  return { ...finding, p: 0, verdict: "wrong", explanation: `${finding.explanation} ${reason}` };
}
