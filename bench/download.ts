// Times what the command does around the marking: unpacking a site's zip, and filling in its sheet.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, type Zippable, zipSync } from "fflate";
import { openGradebook } from "../marker/gradebook/gradebook.ts";
import { resultOf } from "../marker/gradebook/results.ts";
import type { Marked } from "../marker/mark.ts";
import { markOf } from "../marker/output/marks.ts";
import { submissionsIn } from "../marker/submissions.ts";
import { writeCsv } from "../src/formats/csv.ts";

/** One student's sources, by name. */
type Sources = Record<string, string>;

const OTHER_COLUMNS = Array.from({ length: 40 }, (_, index) => `Quiz ${index} (${100 + index})`);
const MARKED: Omit<Marked, "name"> = {
  language: null,
  file: null,
  hadChoice: false,
  tests: [markOf({ name: "test" }, "pass")],
};

/** A Canvas download in which every student handed in a zip, which is the slowest to read, and its sheet. */
export function writeDownload(
  folder: string,
  submissions: readonly Sources[],
): { zip: string; sheet: string } {
  const entries: Zippable = {};
  const rows = [
    ["Student", "ID", ...OTHER_COLUMNS, "Lab (1)"],
    ["Points Possible", "", ...OTHER_COLUMNS.map(() => "10.00"), "10.00"],
  ];
  for (const [index, sources] of submissions.entries()) {
    const id = 1000 + index;
    const files = Object.entries(sources).map(([name, text]) => [name, strToU8(text)]);
    entries[`student${index}_${id}_${50_000 + index}_lab.zip`] = zipSync(Object.fromEntries(files));
    rows.push([`Student, ${index}`, String(id), ...OTHER_COLUMNS.map(() => "7.50"), ""]);
  }
  const paths = { zip: join(folder, "submissions.zip"), sheet: join(folder, "export.csv") };
  writeFileSync(paths.zip, zipSync(entries));
  writeFileSync(paths.sheet, writeCsv(rows));
  return paths;
}

/** The seconds that reading and matching these submissions take. */
export async function timeDownload(submissions: readonly Sources[]): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "chalkdice-bench-"));
  try {
    const { zip, sheet } = writeDownload(folder, submissions);
    const start = performance.now();
    const students = await submissionsIn(zip);
    const gradebook = openGradebook(sheet, "Lab", students);
    const { notes } = gradebook.fill(
      students.map((student) => resultOf({ ...MARKED, name: student.name }, student, gradebook.maximum())),
    );
    const seconds = (performance.now() - start) / 1000;
    const read = students.filter(({ problem }) => problem === undefined);
    if (read.length !== submissions.length || notes.length > 0)
      throw new Error(`Not every student of the download was read and matched. ${notes.join("; ")}`);
    return seconds;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
