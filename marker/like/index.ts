import { at } from "../../src/maths/at.ts";
import { type Marking, worstOf } from "../output/marks.ts";
import type { Files, Runner } from "../runner/program.ts";
import { Stop } from "../runner/stop.ts";
import type { Submission } from "../submissions.ts";
import { WrongCall } from "../wrong-call.ts";
import type { Case } from "./cases.ts";
import { judge } from "./judge.ts";
import { Samples } from "./samples.ts";
import { study } from "./solution.ts";

/** Chance is reckoned for independent runs, so students never get the solution's seeds. */
const FIRST_SEEDS = { solution: 1, student: 1_000_001 };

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
    const program = at(programs, 0);
    const solution = await study(new Samples(program, FIRST_SEEDS.solution), cases);
    if (solution.figures.length === 0)
      throw refusal(
        "It prints nothing to compare: no number of its own, and no closing message that changes.",
      );
    const marking: Marking = {
      name,
      tests: [...new Set(solution.figures.map(({ test }) => test))],
      isFromSolution: true,
      mark: (student) => judge(solution, new Samples(student, FIRST_SEEDS.student)),
    };
    const fault = worstOf(await marking.mark(program));
    if (fault)
      throw refusal(`It does not pass against itself, in "${fault.name}". ${fault.expected} ${fault.got}`);
    return marking;
  } catch (error) {
    throw error instanceof Stop ? refusal([error.expected, error.message].filter(Boolean).join(" ")) : error;
  }
}
