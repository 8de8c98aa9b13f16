import type { Played, Program } from "../runner/program.ts";
import { type Cause, type Example, Stop } from "../runner/stop.ts";

export type MarkVerdict = "pass" | "fail" | "unmarked";

export interface Test {
  name: string;
  /** One point, unless a rubric says otherwise. */
  of?: number;
}

export interface TestMark {
  name: string;
  verdict: MarkVerdict;
  points: number;
  of: number;
  expected: string | null;
  got: string | null;
  hint: string | null;
  /** Null for a pass. */
  cause: Cause | null;
  example: Example | null;
}

export type Words = Partial<Pick<TestMark, "expected" | "got" | "hint" | "cause" | "example">>;

/** How one assignment is marked, whether it is built in or follows a teacher's solution. */
export interface Marking {
  name: string;
  /** Words in the source of a program for it, to tell that from others in the same folder. */
  cue?: RegExp;
  tests: readonly Test[];
  /** Tests that only some submissions take. */
  optionalTests?: readonly Test[];
  /** Whether the tests were found in a solution, so that the teacher has yet to see them. */
  isFromSolution?: boolean;
  /** A `Stop` gives every test its verdict. */
  mark(program: Program): Promise<TestMark[]>;
}

export function markOf({ name, of = 1 }: Test, verdict: MarkVerdict, words: Words = {}): TestMark {
  const { expected = null, got = null, hint = null, example = null } = words;
  const cause = verdict === "pass" ? null : (words.cause ?? (verdict === "fail" ? "differs" : "unsure"));
  return { name, verdict, points: verdict === "pass" ? of : 0, of, expected, got, hint, cause, example };
}

export function stoppedBy(stop: Stop, tests: readonly Test[]): TestMark[] {
  const { verdict, expected, message: got, cause, example } = stop;
  return tests.map((test) => markOf(test, verdict, { expected, got, cause, example }));
}

/** Marks some of the tests, so that a `Stop` leaves the others to be marked. */
export async function marksFor(tests: readonly Test[], mark: () => Promise<TestMark[]>): Promise<TestMark[]> {
  try {
    return await mark();
  } catch (error) {
    if (error instanceof Stop) return stoppedBy(error, tests);
    throw error;
  }
}

export function worstOf<Marks extends { verdict: MarkVerdict }>(marks: readonly Marks[]): Marks | undefined {
  return (
    marks.find(({ verdict }) => verdict === "fail") ?? marks.find(({ verdict }) => verdict === "unmarked")
  );
}

export function verdictOfTests(tests: readonly TestMark[]): MarkVerdict {
  return worstOf(tests)?.verdict ?? "pass";
}

/** Stops the marking unless the run came to its end, or used up its draws. */
export function requireEnding({ ending, error, excuse, output }: Played, story: string | null = null): void {
  const stop = (cause: Cause, got: string): Stop => new Stop(cause, got, story);
  if (ending === "timed-out")
    throw stop("endless", "It never ends: it was still running when its time was up.");
  if (ending === "flooded") throw stop("endless", "It never ends: it prints without stopping.");
  if (ending === "stalled")
    throw stop("stalled", "It was still waiting, and not working, when we stopped it.");
  if (ending === "crashed")
    throw excuse ? stop(excuse.cause, `${excuse.said} ${error}`) : stop("crash", `It crashed: ${error}`);
  if (ending === "finished" && output.trim() === "") throw stop("silent", "It printed nothing.");
}

export const NO_DRAW = "It made no draw from a generator that we can load.";
export const ENDLESS_DRAWS = "It never ends: it draws without stopping.";
