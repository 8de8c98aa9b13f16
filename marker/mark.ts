import { availableParallelism } from "node:os";
import { greatest, sum } from "d3-array";
import { at } from "../src/maths/at.ts";
import {
  type Marking,
  type MarkVerdict,
  marksFor,
  stoppedBy,
  type TestMark,
  verdictOfTests,
} from "./output/marks.ts";
import type { Files, Language, Prepared, Runner } from "./runner/program.ts";
import { Stop } from "./runner/stop.ts";
import type { Submission } from "./submissions.ts";
import { WrongCall } from "./wrong-call.ts";

export interface Marked {
  name: string;
  language: Language | null;
  /** The source whose main was marked. */
  file: string | null;
  /** Whether the submission had other mains, so that a report should name the file. */
  hadChoice: boolean;
  verdict: MarkVerdict;
  points: number;
  of: number;
  tests: TestMark[];
}

/** What a whole class is marked with. */
export interface Desk {
  marking: Marking;
  /** The teacher's files, which every run gets. */
  given: Files;
  runner: Runner;
}

/** A folder may hold several programs. Any that passes will do; failing that, the likeliest stands. */
async function markPrepared(
  marking: Marking,
  { programs }: Prepared,
): Promise<Pick<Marked, "file" | "tests">> {
  const attempts: Pick<Marked, "file" | "tests">[] = [];
  for (const program of programs) {
    const tests = await marksFor(marking.tests, () => marking.mark(program));
    if (verdictOfTests(tests) === "pass") return { file: program.file, tests };
    attempts.push({ file: program.file, tests });
  }
  // A program that passes some tests is surely the one for this exercise.
  return greatest(attempts, ({ tests }) => sum(tests, ({ points }) => points)) ?? at(attempts, 0);
}

async function markOne(
  { marking, given, runner }: Desk,
  { name, files, problem }: Submission,
): Promise<Marked> {
  let language: Marked["language"] = null;
  let prepared: Prepared | undefined;
  let file: string | null = null;
  let tests: TestMark[];
  try {
    if (problem) throw new Stop("unopened", problem);
    prepared = await runner.prepare({ files, given, cue: marking.cue });
    language = prepared.language;
    ({ file, tests } = await markPrepared(marking, prepared));
  } catch (error) {
    if (error instanceof WrongCall) throw error;
    // Whatever else goes wrong with one submission, the rest of the class is still marked.
    const stop = error instanceof Stop ? error : new Stop("not-run", `It could not be marked: ${error}`);
    language ??= stop.language;
    tests = stoppedBy(stop, marking.tests);
  } finally {
    await prepared?.stop();
  }
  const [points, of] = [sum(tests, (test) => test.points), sum(tests, (test) => test.of)];
  const hadChoice = (prepared?.programs.length ?? 0) > 1;
  return { name, language, file, hadChoice, verdict: verdictOfTests(tests), points, of, tests };
}

/** Marks the submissions side by side. */
export async function markAll(
  desk: Desk,
  submissions: readonly Submission[],
  onMarked: (marked: Marked) => void,
): Promise<Marked[]> {
  const results: Marked[] = [];
  const waiting = submissions.entries();
  const work = async (): Promise<void> => {
    for (const [index, submission] of waiting) {
      results[index] = await markOne(desk, submission);
      onMarked(at(results, index));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}
