// Shows a student the run in which a test did not pass.

import { extent, least, mean, sort } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { grouped, rounded } from "../../src/text/numbers.ts";
import { counted } from "../../src/text/words.ts";
import type { Words } from "../output/marks.ts";
import { quote } from "../output/places.ts";
import type { Program } from "../runner/program.ts";
import type { Example } from "../runner/stop.ts";
import type { Pair, Side } from "./comparison.ts";
import { type CaseRun, hasDrawn, varies } from "./runs.ts";
import type { Finding } from "./verdict.ts";

/** Of each output, the lines that an example keeps around the one that matters, and how much of each. */
const SHOWN = { before: 12, after: 6, width: 400 };

function around(lines: readonly string[], middle: number): string {
  const [start, end] = [Math.max(0, middle - SHOWN.before), middle + SHOWN.after + 1];
  const shown = lines
    .slice(start, end)
    .map((each) => (each.length > SHOWN.width ? `${each.slice(0, SHOWN.width)}…` : each));
  return [...(start > 0 ? ["…"] : []), ...shown, ...(end < lines.length ? ["…"] : [])].join("\n");
}

/** An output that lacks its line is shown as far through as the other, and else at its end. */
function excerptsOf(runs: readonly CaseRun[], wanted: readonly (string | undefined)[]): string[] {
  const outputs = runs.map(({ output }, side) => {
    const lines = output.trimEnd().split(/\r?\n/);
    return { lines, found: lines.findIndex((each) => each.trim() === wanted[side]) };
  });
  const other = outputs.find(({ found }) => found >= 0);
  const share = other ? (other.found + 1) / other.lines.length : 1;
  return outputs.map(({ lines, found }) =>
    around(lines, found < 0 ? Math.ceil(share * lines.length) - 1 : found),
  );
}

/** @param student is run once more, to list its draws */
export async function exampleOf(
  { ours, theirs, trial, seed }: Pair,
  student: Program,
  lines: readonly (string | undefined)[] = [],
): Promise<Example> {
  const plan = { ...trial.plan, listsDraws: true, maxDraws: Math.min(theirs.draws, 1000) };
  const [again] = hasDrawn(theirs) ? await student.runEach(plan, [seed]) : [];
  const { input, args } = trial.given;
  const [expected = "", got = ""] = excerptsOf([ours, theirs], lines);
  return { input, args, draws: again?.firstDraws ?? [], expected, got };
}

function setting({ trial }: Pair, dice: string): string {
  const parts = [trial.given.story, dice].filter(Boolean).join(" and ");
  return parts ? `With ${parts}, the solution` : "The solution";
}

/** For a program that draws in its own way, one run shows nothing: this gives the spread, and a typical run of each. */
async function spreadOf(
  { look: { pairs, measure }, comparison, name = measure }: Finding,
  student: Program,
): Promise<Words> {
  const valueIn =
    (side: Side) =>
    (pair: Pair): number =>
      comparison.measuresOf?.(side, pair[side]).get(measure) ?? 0;
  const typical = (side: Side): Pair => at(sort(pairs, valueIn(side)), pairs.length >> 1);
  const spread = (side: Side): string => {
    const [low, high, average] = [...extent(pairs, valueIn(side)), mean(pairs, valueIn(side))].map((value) =>
      rounded(value ?? 0, 4),
    );
    return low === high ? `always ${low}` : `${low} to ${high}, and ${average} on average`;
  };
  const pair = { ...typical("theirs"), ours: typical("ours").ours };
  const dice = pair.trial.plan.bag ? "loaded dice" : "fair dice";
  return {
    expected: `${setting(pair, dice)} ran ${counted(pairs.length, "time")}, and ${name} was ${spread("ours")}.`,
    got: `In yours it was ${spread("theirs")}.`,
    example: await exampleOf(pair, student, comparison.linesOf(pair)),
  };
}

/** The shortest pair of runs that shows the difference, and what each printed there. */
export async function wordsFor(finding: Finding, student: Program): Promise<Words> {
  const { is, look, comparison } = finding;
  const { differing, pairs, measure, follows, isOneSided } = look;
  const shows = (pair: Pair): boolean => varies(comparison.linesOf(pair), String);
  const showing = [differing.filter(shows), differing, pairs].find(({ length }) => length > 0) ?? [];
  const pair = least(showing, ({ ours, theirs }) => ours.output.length + theirs.output.length) as Pair;
  const isNamed = (finding.name ?? measure) !== "";
  if (isNamed && (!(follows || isOneSided) || !shows(pair))) return spreadOf(finding, student);

  const lines = comparison.linesOf(pair);
  const [ours, theirs] = [lines[0], lines[1]].map((line) =>
    line === undefined ? "nothing there" : quote(line),
  );
  const dice =
    hasDrawn(pair.ours) && is !== "missing" ? `the same ${pair.trial.plan.bag ? "loaded " : ""}dice` : "";
  const often =
    dice && differing.length > 0
      ? ` It differs in ${grouped(differing.length)} of ${counted(pairs.length, "run")}.`
      : "";
  const got =
    ours === theirs
      ? "Yours has that line too, among others that differ."
      : `Yours prints ${theirs}.${often}`;
  return {
    expected: `${setting(pair, dice)} prints ${ours}.`,
    got: is === "missing" ? "We could not find that in its output." : got,
    example: await exampleOf(pair, student, lines),
  };
}
