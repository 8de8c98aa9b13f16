import { at } from "../../src/maths/at.ts";
import { type Marking, worstOf } from "../output/marks.ts";
import type { Files, Runner } from "../runner/program.ts";
import { Stop } from "../runner/stop.ts";
import type { Submission } from "../submissions.ts";
import { WrongCall } from "../wrong-call.ts";
import type { Case } from "./cases.ts";
import { judge, marksOf } from "./judge.ts";
import { Pairs } from "./pairs.ts";
import { study } from "./solution.ts";

/** The marking that a teacher's solution implies. Every fault in the solution is found before any student is run. */
export async function markingLike(
  { name, files, problem }: Submission,
  cases: readonly Case[],
  given: Files,
  runner: Runner,
): Promise<Marking> {
  const refusal = (cause: string): WrongCall =>
    new WrongCall(`The solution ${name} cannot be used. ${cause}`);
  if (problem) throw refusal(problem);
  try {
    const { programs } = await runner.prepare({ files, given });
    if (programs.length > 1) throw refusal("It has several main programs. Leave only the one that is meant.");
    const solution = await study(at(programs, 0), cases, files, given);
    if (solution.tests.length === 0)
      throw refusal("It prints nothing to compare: no number of its own, and no words that change.");
    const own = await marksOf(await Pairs.open(solution, solution.runs));
    const fault = worstOf(own);
    if (fault)
      throw refusal(
        `It does not pass against itself, in "${fault.name}". ${fault.expected} ${fault.hint ?? fault.got}`,
      );
    return { name, tests: solution.tests, isFromSolution: true, mark: (program) => judge(solution, program) };
  } catch (error) {
    throw error instanceof Stop ? refusal([error.expected, error.message].filter(Boolean).join(" ")) : error;
  }
}
