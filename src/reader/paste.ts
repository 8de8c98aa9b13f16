import { keyword, optional, type Parameter } from "../input/parameter.ts";
import type { Query } from "../input/query.ts";
import { excerpt } from "../text/excerpt.ts";
import { listed, spelled } from "../text/words.ts";
import { type Judged, judgeRuns } from "./judge.ts";
import { type Output, parseOutput } from "./output.ts";
import { isComplete, readAs, recognise } from "./read.ts";
import type { Question, Reader } from "./reading.ts";

/** A check that can find its figures in a program's output, under the name of its assignment. */
export type ReadingCheck = Reader;

/** What became of a program's output. */
export interface Pasted extends Judged {
  output: Output;
  /** The check whose output it seems to be. */
  chosen: ReadingCheck | null;
  notes: string[];
}

const SOURCE_ONLY =
  'This is source code. Run it and paste what it prints, or give the file to the command "chalkdice mark".';

const OTHER_ASSIGNMENT =
  'For any other assignment, the command "chalkdice mark --like" compares a program with a solution.';

export function exerciseParameter(checks: readonly ReadingCheck[]): Parameter<string | null> {
  const wording = {
    label: "Exercise",
    description: "Recognised from the output if left out.",
    example: "yahtzee",
  };
  const names = checks.map(({ name }) => name);
  return optional(keyword(wording, names));
}

function whyUnread({ lines, hasSource, crash }: Output, checks: readonly ReadingCheck[]): Question {
  const error = crash && `line ${crash.line} says ${excerpt(crash.error)}`;
  if (error) return { why: `The program crashed: ${error}. Mend that, and run it again.`, ask: [] };
  if (hasSource) return { why: SOURCE_ONLY, ask: [] };
  if (lines.length === 0) return { why: "There is no output to read.", ask: [] };
  const why = `This looks like none of the ${spelled(checks.length, "exercise")}. If it is one, which?`;
  return { why, ask: ["exercise"] };
}

/** The results that the assignment asks for, and that a pass would otherwise seem to vouch for. */
function notesOnUnchecked({ results }: ReadingCheck, { run, likeliest }: Judged): string[] {
  const missing = Object.entries(results).flatMap(([name, words]) => (likeliest.has(name) ? [] : words));
  return run && missing.length > 0
    ? [`Not found in the output, and so not checked: ${listed(missing)}.`]
    : [];
}

/**
 * Recognises the exercise, reads its figures and has its check judge them.
 * @param query parameters of any of the checks, for what the output does not show
 * @param isConfirmed whether the user has seen the likeliest reading, and says that it is right
 */
export async function judgeOutput(
  checks: readonly ReadingCheck[],
  text: string,
  query: Query,
  exercise: string | null,
  isConfirmed: boolean = false,
): Promise<Pasted> {
  const output = parseOutput(text);
  const notes = output.gap === null ? [] : ["The output is long, so only its start and its end were read."];
  const given = checks.find(({ name }) => name === exercise);
  const runs = given ? readAs(given, output.lines, query, true) : recognise(checks, output.lines, query);
  const chosen = runs?.readings[0]?.reader ?? null;
  const isBare = output.hasSource || output.lines.length === 0;
  if (
    !runs ||
    !chosen ||
    output.crash ||
    (isBare && runs.readings.every((reading) => reading.found.length === 0 && !isComplete(reading)))
  ) {
    const question = whyUnread(output, checks);
    if (question.ask.length > 0) notes.push(OTHER_ASSIGNMENT);
    return { output, chosen, taken: [], likeliest: new Map(), questions: [question], notes };
  }

  const unused = [...query.keys()].filter((name) => !Object.hasOwn(chosen.check.parameters, name));
  if (unused.length > 0) notes.push(`The ${chosen.name} check has no use for ${listed(unused)}.`);
  if (output.hasSource) notes.push("Lines that look like source code were not read.");
  const judged = await judgeRuns(runs, output, isConfirmed);
  const { length } = runs.readings;
  if (length > 1 && judged.run)
    notes.push(
      `${runs.hasMore ? "Only the last " : "Its "}${length} runs were judged, and the worst is shown.`,
    );
  return { output, chosen, notes: [...notes, ...notesOnUnchecked(chosen, judged)], ...judged };
}
