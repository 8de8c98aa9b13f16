import { extent, group } from "d3-array";
import * as z from "zod/mini";
import { checkResultSchema } from "../checks/finding.ts";
import type { Exercise, Outcome } from "../exercises/exercise.ts";
import type { Cell, ConsoleLine } from "../exercises/report.ts";
import { variantIn } from "../exercises/variant.ts";
import type { Query } from "../input/query.ts";
import { VERDICTS } from "../maths/verdict.ts";
import { listed } from "../text/words.ts";
import { resultOfCheck } from "./judge.ts";
import type { Pasted } from "./paste.ts";
import { type Taken, wordsFor } from "./reading.ts";

export const pastedResultSchema = z.object({
  exercise: z.nullable(z.string()),
  read: z.array(z.object({ name: z.string(), value: z.union([z.number(), z.string()]), line: z.int() })),
  verdict: z.enum([...VERDICTS, "unreadable"]),
  findings: checkResultSchema.shape.findings,
});

type PastedResult = z.infer<typeof pastedResultSchema>;

const MOST_SHOWN = 13;
const COLUMNS = ["name", "value", "line", "verdict", "p", "low", "high", "hint"];
const NO_FAULT = "That says nothing against your program.";

/** "max 9841 (line 3)", for each parameter that was read. */
function describeTaken(taken: readonly Taken[], called: (name: string) => string): string[] {
  return [...group(taken, ({ name }) => name)].map(([name, figures]) => {
    const values = figures.map(({ value }, index) => (index < MOST_SHOWN ? value : "…"));
    const [first, last] = extent(figures, ({ line }) => line);
    const place = first === last ? `line ${first}` : `lines ${first} to ${last}`;
    return `${called(name)} ${values.slice(0, MOST_SHOWN + 1).join(", ")} (${place})`;
  });
}

/** What to add to the request, by the first parameter that would answer each question. */
function requestsOf({ questions, chosen }: Pasted): string[] {
  return [...new Set(questions.flatMap(({ ask }) => ask.slice(0, 1)))].map((name) => {
    const expects = chosen?.check.parameters[name]?.expects ?? "the name of the exercise";
    return `To answer, add ?${name}= to the address, with ${expects}.`;
  });
}

/** A verdict on the assignment's own numbers says so, since a teacher may have set others. */
function notesOnDefault(check: Exercise, query: Query): string[] {
  const variant = variantIn(check, query);
  const hasDefault = check.variant?.some((name) => check.parameters[name]?.fallback != null);
  if (!variant || !hasDefault || variant.query.size > 0) return [];
  return [
    `Judged as ${variant.words}. If your assignment differs, give ${listed(check.variant ?? [], "or")}.`,
  ];
}

/** A row for each figure that was read, and for each finding of none. */
function rowsOf({ read, findings }: PastedResult): Cell[][] {
  const unread = findings.flatMap(({ name }) => (read.some((each) => each.name === name) ? [] : { name }));
  return [...read, ...unread].map(({ name, value, line }: { name: string; value?: Cell; line?: number }) => {
    const { verdict, p, plausible, hint } = findings.find((finding) => finding.name === name) ?? {};
    return [name, value, line, verdict, p, plausible?.[0], plausible?.[1], hint].map((cell) => cell ?? null);
  });
}

/**
 * The check's own outcome with what was read beside it, or why the output is unreadable.
 * @param asksByForm whether a form asks for what is missing, so that nothing need name a parameter
 */
export function pastedOutcome(pasted: Pasted, asksByForm: boolean): Outcome<unknown, PastedResult, null> {
  const { chosen, taken, run, questions } = pasted;
  const checked = run ? resultOfCheck(run) : { verdict: "unreadable" as const, findings: [] };
  const read = taken.map(({ name, value, line }) => ({ name, value, line }));
  const result = { exercise: chosen?.name ?? null, read, ...checked };
  const figures = describeTaken(taken, (name) =>
    asksByForm && chosen ? wordsFor(chosen.check, name) : name,
  );
  const remarks = figures.length > 0 ? [`Read as ${chosen?.name}: ${figures.join("; ")}.`] : [];
  const listing =
    figures.length > 0 ? ["", `Read as ${chosen?.name}:`, ...figures.map((figure) => `  ${figure}`)] : [];
  if (run) {
    const { notes = [], transcript, report } = run.outcome;
    return {
      result,
      theory: null,
      notes: [
        ...pasted.notes,
        ...notes,
        ...(chosen && !asksByForm ? notesOnDefault(chosen.check, pasted.likeliest) : []),
      ],
      transcript(): ConsoleLine[] {
        const lines = transcript();
        return lines.toSpliced(lines.indexOf(""), 0, ...pasted.notes, ...listing);
      },
      report: () => ({ ...report(), remarks, table: { columns: COLUMNS, rows: rowsOf(result) } }),
    };
  }
  const requests = asksByForm ? [] : requestsOf(pasted);
  const notes = [...questions.map(({ why }) => why), ...requests, ...pasted.notes];
  const opening = `I cannot tell from this output.${pasted.output.crash ? "" : ` ${NO_FAULT}`}`;
  const asked = ["output", null, null, "unreadable", null, null, null, notes.join(" ")];
  const table = { columns: COLUMNS, rows: [...rowsOf(result), asked] };
  return {
    result,
    theory: null,
    notes,
    transcript: () => [`Verdict: unreadable. ${opening}`, ...notes, ...listing],
    report: () => ({ summary: `Unreadable. ${opening}`, facts: [], remarks, table }),
  };
}
