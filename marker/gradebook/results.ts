import type { Student } from "../downloads/students.ts";
import type { Marked } from "../mark.ts";

/** A student's marks, with what the download says of them. */
export type Result = Marked & Pick<Student, "id" | "late" | "setAside">;

function scaled<Marks extends { points: number; of: number }>(marks: Marks, factor: number): Marks {
  // Twelve digits drop the floating-point error that would round an exact half down.
  const scale = (points: number): number => Math.round(Number((100 * points * factor).toPrecision(12))) / 100;
  return { ...marks, points: scale(marks.points), of: scale(marks.of) };
}

export function resultOf(marked: Marked, { id, late, setAside }: Student, outOf: number | undefined): Result {
  const result = { ...marked, id, late, setAside };
  if (outOf === undefined || marked.of === 0) return result;
  const factor = outOf / marked.of;
  return { ...scaled(result, factor), tests: marked.tests.map((test) => scaled(test, factor)) };
}

/** Whether the total is a mark. With a test unmarked, it is only the least that the student has earned. */
export function isComplete({ tests }: Result): boolean {
  return tests.length > 0 && tests.every(({ verdict }) => verdict !== "unmarked");
}

export function labelOf({ name, id }: Pick<Student, "name" | "id">): string {
  return id === null || id === name ? name : `${name} (${id})`;
}
