import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { at } from "../src/maths/at.ts";
import { type Attempt, chosen } from "./choice.ts";
import { type Marking, marksFor, stoppedBy, type TestMark } from "./output/marks.ts";
import type { Files, Language, Program, Runner } from "./runner/program.ts";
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
  tests: TestMark[];
}

/** What a whole class is marked with. */
export interface Desk {
  marking: Marking;
  /** The teacher's files, which every run gets. */
  given: Files;
  /** Empty for one of our own exercises. */
  solution: Files;
  runner: Runner;
}

const FIXED_SEED = "It sets a fixed seed, so it really prints the same each time that it is run.";
const REPEATED_SEED =
  "It uses one seed more than once, and equal seeds give equal draws. Is a generator made or seeded again, or from the clock, for each die?";

function withSeedHint(tests: TestMark[], seeding: ReturnType<Program["seeding"]>): TestMark[] {
  return tests.map((test) => {
    if (test.verdict === "pass") return seeding === "fixed" ? { ...test, hint: FIXED_SEED } : test;
    // It explains wrong results better than any guess from the results themselves.
    return seeding === "repeated" ? { ...test, hint: REPEATED_SEED } : test;
  });
}

/** The solution may lie in a student's folder. It is marked only where it is named as the submission. */
function withoutSolution(files: Files, solution: Files): Files {
  const teachers = new Set([...solution.values()].map((path) => realpathSync(path)));
  const own = new Map([...files].filter(([, path]) => !teachers.has(realpathSync(path))));
  return own.size === 0 ? files : own;
}

async function attemptsAt({ marking, given, solution, runner }: Desk, files: Files): Promise<Attempt[]> {
  const { programs, unbuilt, stop } = await runner.prepare({
    files: withoutSolution(files, solution),
    given,
    solution,
  });
  try {
    const attempts: Attempt[] = [];
    for (const program of programs) {
      const tests = await marksFor(marking.tests, () => marking.mark(program));
      attempts.push({ ...program, tests: withSeedHint(tests, program.seeding()) });
    }
    return [...attempts, ...unbuilt.map((each) => ({ ...each, tests: stoppedBy(each.stop, marking.tests) }))];
  } finally {
    await stop();
  }
}

async function markOne(desk: Desk, { name, files, problem }: Submission): Promise<Marked> {
  try {
    if (problem) throw new Stop("unopened", problem);
    const attempts = await attemptsAt(desk, files);
    const { language, file, tests } = chosen(attempts, desk.marking);
    return { name, language, file, hadChoice: attempts.length > 1, tests };
  } catch (error) {
    if (error instanceof WrongCall) throw error;
    // Whatever else goes wrong with one submission, the rest of the class is still marked.
    const stop = error instanceof Stop ? error : new Stop("not-run", `It could not be marked: ${error}`);
    const tests = stoppedBy(stop, desk.marking.tests);
    return { name, language: stop.language, file: null, hadChoice: false, tests };
  }
}

/** Marks the submissions side by side. */
export async function markAll(
  desk: Desk,
  submissions: readonly Submission[],
  onMarked: (marked: Marked) => void,
): Promise<Marked[]> {
  const results: Marked[] = [];
  // A generator closes when one worker throws, so the others take no more.
  const waiting = (function* () {
    yield* submissions.entries();
  })();
  const work = async (): Promise<void> => {
    for (const [index, submission] of waiting) {
      results[index] = await markOne(desk, submission);
      onMarked(at(results, index));
    }
  };
  const workers = Array.from({ length: availableParallelism() }, work);
  await Promise.allSettled(workers);
  await Promise.all(workers);
  return results;
}
