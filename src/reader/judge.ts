// The one place that decides whether a check's verdict stands. A fault stands only if every other reading has one
// too. A pass stands only if no other likely reading fails, and no run or result was left unread. Else it asks.

import { sort, sum } from "d3-array";
import type { CheckResult } from "../checks/finding.ts";
import type { Exercise } from "../exercises/exercise.ts";
import { type Run, runExercise, UNLIMITED } from "../exercises/run.ts";
import { InputError } from "../input/errors.ts";
import type { Query } from "../input/query.ts";
import { at } from "../maths/at.ts";
import type { Output } from "./output.ts";
import { MAX_RUNS, type Runs, wordsOf } from "./read.ts";
import { MAX_TRIES, type Question, type Reading, type Taken } from "./reading.ts";
import { addDoubts, addExcuses } from "./rivals.ts";
import { askOfUnread } from "./unread.ts";

export interface Judged {
  taken: Taken[];
  /** The likeliest reading, with its `exercise`. Sent back as parameters, it gets a verdict. Empty if a figure is missing. */
  likeliest: Query;
  /** Absent where the output is unreadable. */
  run?: Run;
  /** Why it is unreadable, and what would help. */
  questions: Question[];
}

const NOT_ALL_RUNS = `The runs that were judged show no fault, but others were not judged. Paste up to ${MAX_RUNS} short runs at a time.`;
const WHICH_RUN = "Which run is your answer about? Paste that one alone.";

export function resultOfCheck({ outcome }: Run): CheckResult {
  return outcome.result as CheckResult;
}

function faultsIn(run: Run): number {
  return sum(resultOfCheck(run).findings, ({ verdict }) => Number(verdict !== "ok"));
}

/** The check's run without its hints, or why it refuses the figures. */
async function tryCheck(check: Exercise, query: Query): Promise<Run | InputError> {
  try {
    return await runExercise(check, query, { ...UNLIMITED, skipsHints: true });
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The faults under a rival. Figures that the check refuses mend nothing, unless too few are left to find a fault in. */
async function faultsUnder(
  check: Exercise,
  query: Query,
  rival: Query,
): Promise<[faults: number, query: Query]> {
  const changed = new Map([...new Map([...query, ...rival])].filter(([, texts]) => texts.length > 0));
  const tried = await tryCheck(check, changed);
  if (!(tried instanceof InputError)) return [faultsIn(tried), changed];
  return [[...rival.values()].flat().length === 0 ? 0 : Infinity, changed];
}

/** What may bar a verdict, each once. Where no check can settle it all, `unsettled` is what to ask. */
function obstaclesTo(
  verdict: "pass" | "fault",
  { questions }: Reading,
  tries: number,
): { rivals: Question[]; unsettled: Question[] } {
  const barring = questions.filter(({ barsOnly = verdict }) => barsOnly === verdict);
  const keyOf = ({ rival, why }: Question): string => (rival ? JSON.stringify([...rival]) : why);
  const distinct = [...new Map(barring.map((question) => [keyOf(question), question])).values()];
  const doubts = distinct.filter(({ rival }) => !rival);
  if (doubts.length > 0) return { rivals: [], unsettled: doubts };
  return distinct.length > tries
    ? { rivals: [], unsettled: distinct.slice(0, 1) }
    : { rivals: distinct, unsettled: [] };
}

/** Two figures may both be misread, so a rival that mends some of the faults is kept while the rest are tried. */
async function questionsBeforeFault(reading: Reading, run: Run): Promise<Question[]> {
  const { rivals, unsettled } = obstaclesTo("fault", reading, MAX_TRIES);
  let best = { query: reading.query as Query, faults: faultsIn(run), asked: [] as Question[] };
  for (const question of rivals) {
    const [faults, query] = await faultsUnder(reading.reader.check, best.query, question.rival ?? new Map());
    if (faults < best.faults) best = { query, faults, asked: [...best.asked, question] };
    if (best.faults === 0) return best.asked;
  }
  return unsettled;
}

async function questionsBeforePass(reading: Reading, tries: number): Promise<Question[]> {
  const { rivals, unsettled } = obstaclesTo("pass", reading, tries);
  for (const question of rivals) {
    const [faults] = await faultsUnder(reading.reader.check, reading.query, question.rival ?? new Map());
    if (faults > 0) return [question];
  }
  return unsettled;
}

/** What the check says of a run's likeliest reading, or why it cannot say. */
async function judgeRun(reading: Reading): Promise<Judged> {
  const { reader, query, told, lacks, taken } = reading;
  if (lacks.length > 0) return { taken, likeliest: new Map(), questions: lacks };
  const run = await tryCheck(reader.check, query);
  if (!(run instanceof InputError))
    return { taken, likeliest: new Map([["exercise", [reader.name]], ...query]), run, questions: [] };
  // Figures that the check refuses were misread, unless the user gave them.
  if (run.issues.some(({ parameter }) => told.has(parameter))) throw run;
  const questions = run.issues.map(({ parameter, detail, inForm = detail }) => ({
    why: `What did your program give as its ${reading.wordsFor(parameter)}? ${inForm}`,
    ask: [parameter],
  }));
  return { taken, likeliest: new Map(), questions };
}

/** Of several runs, a fault counts most, then a question, then the fullest. */
function severityOf({ run, taken }: Judged): number {
  return 1e4 * (run ? { wrong: 4, suspicious: 3, ok: 1 }[resultOfCheck(run).verdict] : 2) + taken.length;
}

/** A figure that the user gives is of one run, yet is put into all. It may not fit another, or may hide its own. */
function askWhichRun(worst: Reading, readings: readonly Reading[]): void {
  const { told, reader } = worst;
  const given = [...told.keys()].filter((name) => !reader.check.variant?.includes(name));
  if (readings.length === 1 || given.length === 0) return;
  const overruled = readings.filter(({ found }) => found.some(({ name }) => given.includes(name)));
  worst.raise({ why: WHICH_RUN, ask: [], barsOnly: overruled.length > 1 ? undefined : "fault" });
}

function asking(judged: Judged, questions: Question[]): Judged {
  return { ...judged, run: undefined, questions };
}

/**
 * The run that counts, with its verdict or with the questions that stand before it.
 * @param isConfirmed whether the user has seen the likeliest reading, and says that it is right
 */
export async function judgeRuns(
  { readings, hasMore }: Runs,
  output: Output,
  isConfirmed: boolean,
): Promise<Judged> {
  const all = await Promise.all(
    readings.map(async (reading) => ({ reading, judged: await judgeRun(reading) })),
  );
  const worstFirst = sort(all.toReversed(), ({ judged }) => -severityOf(judged));
  const { reading: worst, judged } = at(worstFirst, 0);
  if (!judged.run) return judged;

  const words = wordsOf(output.lines);
  // To give every figure is to confirm them.
  const isOpen = ({ taken }: Reading): boolean => !isConfirmed && taken.length > 0;
  for (const reading of readings) {
    addDoubts(reading, words);
    askOfUnread(reading, output);
  }
  askWhichRun(worst, readings);
  if (faultsIn(judged.run) > 0) {
    addExcuses(worst, output);
    const questions = isOpen(worst) ? await questionsBeforeFault(worst, judged.run) : [];
    if (questions.length > 0) return asking(judged, questions);
    return { ...judged, run: await runExercise(worst.reader.check, worst.query) };
  }
  for (const each of worstFirst.filter(({ reading }) => isOpen(reading))) {
    const questions = await questionsBeforePass(each.reading, MAX_TRIES / readings.length);
    if (questions.length > 0) return asking(each.judged, questions);
  }
  const isCut = hasMore || (readings.length > 1 && output.gap !== null);
  return isCut ? { taken: [], likeliest: new Map(), questions: [{ why: NOT_ALL_RUNS, ask: [] }] } : judged;
}
