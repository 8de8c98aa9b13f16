// What is learnt of the teacher's program, once for the whole class.

import { groups, least, max } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { grouped } from "../../src/text/numbers.ts";
import { linesIn, wordsIn } from "../output/lines.ts";
import type { Test } from "../output/marks.ts";
import { type Files, KEPT_OUTPUT, type Plan, type Program } from "../runner/program.ts";
import { sourcesIn } from "../runner/sources.ts";
import { Stop } from "../runner/stop.ts";
import type { Case } from "./cases.ts";
import { type DriverLine, driverLinesIn } from "./driver.ts";
import { type Figure, figuresIn } from "./figures.ts";
import { drawsAResult } from "./pictures.ts";
import {
  type CaseRun,
  countFor,
  effortOf,
  type FairRuns,
  hasDrawn,
  hasEnded,
  RUNS,
  Runs,
  requireFairEnding,
  type Trial,
  WANTS_INPUT,
} from "./runs.ts";
import { labelsIn } from "./sayings.ts";
import { isMadeUp, Speech } from "./speech.ts";
import { workedIn } from "./text.ts";

export interface Solution {
  runs: Runs;
  fair: Trial[];
  loaded: Trial[];
  /** Its first runs of each case. */
  ours: FairRuns;
  loadedRuns: CaseRun[];
  isRandom: boolean;
  /** Its own, without a driver. */
  source: string;
  /** The words in that and in the teacher's other sources. */
  written: ReadonlySet<string>;
  figures: Figure[];
  speech: Speech;
  /** The wordings of its lines that are no message. */
  labels: ReadonlySet<string>;
  hasMessages: boolean;
  hasText: boolean;
  hasPicture: boolean;
  driverLines: DriverLine[];
  tests: Test[];
}

export const MESSAGES: Test = { name: "Messages" };

const MAX_NAME = 60;
const BAGS = [1, 2, 3];
const LOADED_DRAWS = { times: 3, more: 200 };
/** Beyond this effort a run, so many draws leave fair dice little to miss. */
const MAX_LOADED_EFFORT = 100_000;
/** The bytes that a run of the solution may print. A random program has many runs, all held in memory. */
const MAX_OUTPUT = { random: 50_000, certain: 1_000_000 };
/** A student's run gets its time once more for so many of the solution's draws, up to a limit. */
const PATIENCE = { draws: 5_000_000, most: 6 };

async function sourceIn(files: Files): Promise<string> {
  const texts = (await sourcesIn(files)).map(({ text }) => text);
  // Without escapes and formats, which would stick to the next word.
  return texts.join("\n").replace(/\\[nt]|%[-+,\d.]*[a-z]/g, " ");
}

/** Whether some outputs may have a comma for a decimal point. */
export function mayHaveDecimalCommas(outputs: readonly string[]): boolean {
  return (
    outputs.some((output) => /\d,\d/.test(output)) &&
    !outputs.some((output) => /\d\.\d\d?(?!\d)/.test(output))
  );
}

/** Gives tests names of their own: Total, Total (2). */
function tellApart(tests: readonly Test[]): void {
  for (const [name, same] of groups(tests, (test) => test.name.slice(0, MAX_NAME)))
    for (const [n, test] of same.entries()) test.name = n > 0 ? `${name} (${n + 1})` : name;
}

function trialOf(given: Case, more: Plan): Trial {
  return { given, plan: { args: given.args, input: given.input, maxDraws: Infinity, ...more } };
}

function requireAnswer(run: CaseRun): void {
  requireFairEnding(run);
  if (run.isStarved && run.error !== "") throw new Stop("wants-input", WANTS_INPUT);
}

/** The first runs of each case. */
async function firstRuns(runs: Runs, firsts: readonly CaseRun[]): Promise<Map<Trial, CaseRun[]>> {
  const isRandom = firsts.some(hasDrawn);
  const cheapest = least(firsts, (run) => effortOf([run]));
  const trials = new Map<Trial, CaseRun[]>();
  for (const first of firsts) {
    const { given, draws, output, isCut } = first;
    const patience = Math.min(1 + Math.floor(draws / PATIENCE.draws), PATIENCE.most);
    const most = isRandom ? MAX_OUTPUT.random : MAX_OUTPUT.certain;
    if (isCut || output.length > most)
      throw new Stop(
        "not-kept",
        `It prints over ${grouped(most)} characters in a run. Give it a smaller case.`,
      );
    const trial = trialOf(given, { patience, keptOutput: Math.max(KEPT_OUTPUT, 2 * output.length) });
    const count = Math.max(countFor(RUNS.first, effortOf([first])), first === cheapest ? RUNS.glance : 0);
    const some = await runs.take(trial, isRandom ? count : 1);
    some.forEach(requireAnswer);
    if (at(some, 0).output !== output)
      throw new Stop(
        "unloadable",
        "Its output changes from run to run, but not by a generator that we can load.",
      );
    trials.set(trial, some);
  }
  return trials;
}

/** Loaded dice often never let a run end, so it is cut off soon after a fair one would have. */
function loadedTrials(fair: ReadonlyMap<Trial, CaseRun[]>): Trial[] {
  const random = [...fair].filter(([, some]) => some.some(hasDrawn) && effortOf(some) <= MAX_LOADED_EFFORT);
  const [trial, some = []] = least(random, ([, each]) => effortOf(each)) ?? [];
  const maxDraws = LOADED_DRAWS.times * (max(some, ({ draws }) => draws) ?? 0) + LOADED_DRAWS.more;
  return trial ? BAGS.map((bag) => ({ ...trial, plan: { ...trial.plan, bag, maxDraws } })) : [];
}

export async function study(
  program: Program,
  cases: readonly Case[],
  files: Files,
  given: Files,
): Promise<Solution> {
  const source = await sourceIn(files);
  const written = new Set(wordsIn(`${source} ${await sourceIn(given)}`));
  const firsts: CaseRun[] = [];
  for (const each of cases)
    firsts.push(
      ...(await new Runs(program, () => []).take(trialOf(each, { keptOutput: MAX_OUTPUT.certain }), 1)),
    );
  firsts.forEach(requireAnswer);

  const outputs = firsts.map(({ output }) => output);
  const mark = mayHaveDecimalCommas(outputs) && !/\d,(?!\d\d\b)\d/.test(outputs.join("\n")) ? "," : ".";
  // Digits inside a word are no figure.
  const withoutDigits = (word: string): string => (isMadeUp(word, written) ? word.replace(/\d/g, "") : word);
  const runs = new Runs(program, (output) =>
    linesIn(output.replace(/(?<!\S)(?=\S*\p{L})\S*\d\S*/gu, withoutDigits), mark),
  );
  const fair = await firstRuns(runs, firsts);
  const ours = new Map([...fair].map(([trial, some]) => [trial.given, some]));
  const loaded = loadedTrials(fair);
  const loadedRuns: CaseRun[] = [];
  for (const trial of loaded)
    loadedRuns.push(
      ...(await runs.take(trial, countFor(RUNS.loaded, effortOf(ours.get(trial.given) ?? [])))).filter(
        hasEnded,
      ),
    );

  const speech = new Speech(ours, written);
  const isRandom = speech.runs.some(hasDrawn);
  const driverLines = program.isDriven ? driverLinesIn([...speech.runs, ...loadedRuns], isRandom) : [];
  const isAllDriven = program.isDriven && !isRandom;
  let figures = isAllDriven ? [] : figuresIn(ours, loadedRuns, speech.isOneOutput);
  const labels = labelsIn(speech, figures);
  const hasMessages =
    !isAllDriven &&
    speech.wordingsIn([...speech.runs, ...loadedRuns]).some(({ wording }) => !labels.has(wording));
  const hasText = !isAllDriven && speech.runs.some((run) => workedIn(speech, run).length > 0);
  const hasPicture = !isAllDriven && drawsAResult(speech.runs, speech.isOneOutput);
  const saysMore = hasMessages || hasText || hasPicture;
  // Numbers that never change are part of the wording, unless there is nothing else.
  if (!(isRandom || isAllDriven || saysMore || figures.length > 0)) figures = figuresIn(ours, [], true);
  const labelled = [...new Set([...driverLines, ...figures].map(({ test }) => test))];
  tellApart(saysMore ? [MESSAGES, ...labelled] : labelled);
  const tests = saysMore ? [...labelled, MESSAGES] : labelled;
  return {
    runs,
    fair: [...fair.keys()],
    loaded,
    ours,
    loadedRuns,
    isRandom,
    source,
    written,
    figures,
    speech,
    labels,
    hasMessages,
    hasText,
    hasPicture,
    driverLines,
    tests,
  };
}
