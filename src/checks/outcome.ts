import * as z from "zod/mini";
import type { Exercise, Outcome } from "../exercises/exercise.ts";
import type { Graphic, Range, Ranges, Report, Tone } from "../exercises/report.ts";
import { InputError } from "../input/errors.ts";
import { VERDICTS, type Verdict } from "../maths/verdict.ts";
import { capitalized, listed } from "../text/words.ts";
import { type CheckResult, checkResultSchema, type Judged } from "./finding.ts";

export const CHECK_SCHEMAS: Exercise<unknown, CheckResult, null, never>["schemas"] = {
  result: checkResultSchema,
  theory: z.null(),
};

// Figures can only fail to expose a bug, so nothing here ever says that a program is correct.
const WORDS: Record<Verdict, string> = {
  ok: "consistent with a correct program",
  suspicious: "suspicious",
  wrong: "wrong",
};
const ADVICE: Record<Verdict, string> = {
  ok: "Nothing here points to a bug.",
  suspicious: "It could be bad luck. Run your program again, and look for a bug if this comes back.",
  wrong: "Your program almost certainly has a bug.",
};
const TONES: Record<Verdict, Tone> = { ok: "good", suspicious: "warning", wrong: "bad" };

export interface Check {
  findings: Judged[];
  /** Completes "Judged as …". */
  assumed: string;
  /** Opens the card in place of that, where the verdict would mislead without it. */
  heading?: string;
  /** What this check cannot see. It is said only beside an `ok`, and never names the case that was judged. */
  blindSpot: string;
  /** How the figures were taken, where that is not plain. */
  notes?: string[];
  /** By default, each figure against its plausible range. */
  graphic?: () => Graphic | undefined;
}

function titleOf(name: string): string {
  return capitalized(name.replaceAll("-", " "));
}

function labelOf({ name, reported }: Judged): string {
  return reported === null ? name : `${name} ${reported}`;
}

function headlineOf({ verdict, p }: Judged): string {
  if (verdict !== "ok") return capitalized(verdict);
  return p === null ? "As expected" : "Plausible";
}

function limitsOf(verdict: Verdict, { blindSpot }: Check): string {
  const command = 'The command "chalkdice mark" sees more, since it runs the program itself.';
  return verdict === "ok" ? `${blindSpot} ${command}` : command;
}

function transcriptOf(verdict: Verdict, check: Check): string[] {
  const { findings, assumed, notes = [] } = check;
  return [
    `Verdict: ${WORDS[verdict]}. ${ADVICE[verdict]}`,
    `Judged as ${assumed}.`,
    ...notes,
    ...(verdict === "ok" ? [limitsOf(verdict, check)] : []),
    ...findings.flatMap((finding) => [
      "",
      `${labelOf(finding)}: ${WORDS[finding.verdict]}`,
      `  ${finding.explanation}`,
      ...(finding.hint ? [`  Likely bug: ${finding.hint}`] : []),
    ]),
  ];
}

function rangesOf(findings: readonly Judged[]): Ranges | undefined {
  const rows = findings.flatMap(({ name, reported, plausible, verdict }): Range[] => {
    const [low, high] = plausible ?? [];
    if (typeof reported !== "number" || low === undefined || high === undefined) return [];
    // Within the range, yet ruled out by its parity or by the other figures. The picture would deny the verdict.
    if (verdict !== "ok" && reported >= low && reported <= high) return [];
    return [{ label: capitalized(name), value: reported, plausible: [low, high], tone: TONES[verdict] }];
  });
  const description = findings.map((finding) => `${labelOf(finding)}: ${finding.explanation}`).join(" ");
  return rows.length > 0 ? { kind: "ranges", description, rows } : undefined;
}

function reportOf(verdict: Verdict, { findings, assumed, heading, graphic }: Check): Report {
  const said = `${capitalized(WORDS[verdict])}. ${ADVICE[verdict]}`;
  return {
    summary: heading ? `${heading} ${said}` : `${said} Judged as ${assumed}.`,
    facts: findings.map((finding) => ({
      label: titleOf(finding.name),
      value: headlineOf(finding),
      tone: TONES[finding.verdict],
    })),
    graphic: graphic?.() ?? rangesOf(findings),
    advice: [...new Set(findings.flatMap(({ hint }) => (hint ? [`Likely bug: ${hint}`] : [])))],
    table: {
      columns: ["name", "verdict", "p", "low", "high", "hint"],
      rows: findings.map(({ name, verdict, p, plausible, hint }) => [
        name,
        verdict,
        p,
        plausible?.[0] ?? null,
        plausible?.[1] ?? null,
        hint,
      ]),
    },
  };
}

function noteOn(name: string, explanation: string): string {
  return `${titleOf(name)}: ${explanation}`;
}

export function checkOutcome<Input>(check: Check): Outcome<Input, CheckResult, null, never> {
  const { findings, notes = [] } = check;
  const verdict =
    VERDICTS.findLast((candidate) => findings.some((finding) => finding.verdict === candidate)) ?? "ok";
  const faults = findings.filter((finding) => finding.verdict !== "ok");
  return {
    result: {
      verdict,
      findings: findings.map(({ reported: _reported, explanation: _explanation, ...finding }) => finding),
    },
    theory: null,
    notes: [
      ...notes,
      ...faults.map(({ name, explanation }) => noteOn(name, explanation)),
      limitsOf(verdict, check),
    ],
    transcript: () => transcriptOf(verdict, check),
    report: () => reportOf(verdict, check),
  };
}

export function refuseNoFigures(parameter: string, names: readonly string[], example: string): never {
  const detail = `Give at least one of ${listed(names)}, such as ${example}.`;
  throw new InputError([
    { parameter, detail, inForm: "Fill in at least one figure that your program printed." },
  ]);
}
