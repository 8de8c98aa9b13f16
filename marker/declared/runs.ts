// Makes the runs that a declaration asks for.

import { ENDLESS_DRAWS, NO_DRAW, requireEnding } from "../output/marks.ts";
import { type Run, runMaker } from "../output/places.ts";
import type { Plan, Program } from "../runner/program.ts";
import { type Example, NO_MAIN, Stop } from "../runner/stop.ts";
import type { Setup, Typed } from "./declaration.ts";

export type TypedRun = Run & Typed;

/** A hunt on fair dice takes 6.5 million. */
const FAIR_RUN: Plan = { script: [], maxDraws: 120_000_000, patience: 4 };
/** For whatever a program does besides the exercise, which the first run shows. */
const MAX_OTHER_DRAWS = 1_500_000;

/** Its results are at the end of its output. */
const SHOWN = { lines: 8, letters: 1000 };

/** @param expected what was due, since no program of ours was run */
export function exampleOf({ answers, firstDraws, output }: Typed, expected: string = ""): Example {
  const got = output.trimEnd().slice(-SHOWN.letters).split(/\r?\n/).slice(-SHOWN.lines).join("\n");
  return { input: answers.join("\n"), args: [], draws: firstDraws, expected, got };
}

async function play({ run }: Program, { typist, ...plan }: Plan): Promise<Typed> {
  if (!run) throw new Stop("no-program", NO_MAIN);
  const answers: string[] = [];
  const played = await run({
    ...plan,
    listsDraws: true,
    typist(prompt) {
      const answer = typist?.(prompt) ?? null;
      if (answer !== null) answers.push(answer);
      return answer;
    },
  });
  // A program that prints each roll floods where another uses up its draws.
  const isCutOff = played.ending === "flooded" && played.draws > 10_000;
  return { ...played, ending: isCutOff ? "out-of-draws" : played.ending, answers };
}

function requireLoading({ isUnloaded, draws, linesRead }: Typed, { script }: Plan): void {
  if (!script) {
    if (linesRead === 0) throw new Stop("not-found", "It asks for no input.");
  } else if (isUnloaded) {
    throw new Stop(
      "unloadable",
      "It draws in a way that we cannot load, such as a shuffle, an unbounded number or several threads.",
    );
  } else if (draws === 0) {
    throw linesRead > 0
      ? new Stop("wants-input", "It stops at a question that we cannot answer. Is it for another assignment?")
      : new Stop("no-draw", NO_DRAW);
  }
}

export async function runAll(
  program: Program,
  setups: ReadonlySet<Setup>,
  style: number,
): Promise<Map<Setup, TypedRun>> {
  const runs = new Map<Setup, TypedRun>();
  const runOf = runMaker();
  let otherDraws = MAX_OTHER_DRAWS;
  for (const setup of setups) {
    const plan = setup(style);
    const played = await play(program, { ...plan, maxDraws: (plan.maxDraws ?? 1000) + otherDraws });
    try {
      requireEnding(played);
      requireLoading(played, plan);
    } catch (stop) {
      throw Object.assign(stop as Stop, { example: exampleOf(played) });
    }
    if (runs.size === 0) otherDraws = played.ending === "finished" ? played.draws : 0;
    runs.set(setup, { ...runOf(played), answers: played.answers });
  }
  const [first] = setups;
  if (first && [...runs.values()].every(({ ending }) => ending !== "finished")) {
    const fair = await play(program, { ...first(style), ...FAIR_RUN });
    throw fair.ending === "out-of-draws"
      ? new Stop("endless", ENDLESS_DRAWS)
      : new Stop(
          "unloadable",
          "It never ends on loaded dice, so it uses its draws in a way that we cannot follow.",
        );
  }
  return runs;
}
