// Reads our own CSV back, with the points that a teacher has typed into its test cells.

import { at } from "../../src/maths/at.ts";
import { quoted } from "../../src/text/excerpt.ts";
import { readName } from "../downloads/namings.ts";
import type { Student } from "../downloads/students.ts";
import type { Marking } from "../output/marks.ts";
import { CSV_HEADINGS, inert } from "../reports.ts";
import { WrongCall } from "../wrong-call.ts";
import { type Row, readTable } from "./csv-file.ts";
import { labelOf } from "./results.ts";
import { allTestsOf, noSuchTest } from "./rubric.ts";
import { nameMeant, plain, plainId, readPoints } from "./typed.ts";

/** Release 0.1 had this test under another name, and for fewer solutions. */
export const MESSAGES = { name: "Messages", was: "Closing message" };

export interface TypedRow {
  where: string;
  name: string;
  id: string;
  total: number | undefined;
  of: number | undefined;
  /** The filled cells, by their tests' names. */
  points: Map<string, number>;
}

/** Without the apostrophe that kept a spreadsheet from running it. */
function textOf(cell: string | undefined = ""): string {
  return cell.replace(/^'(?=\s*[=+\-@])/, "");
}

export function readMarksFile(path: string, marking: Marking): { rows: TypedRow[]; tests: string[] } {
  const hasHeadings = ({ cells }: Row): boolean =>
    ["name", "of"].every((each) => cells.map(plain).includes(each));
  const table = readTable(path, (rows) => rows.find(hasHeadings));
  if (!table)
    throw new WrongCall(`${path} lacks the headings "name" and "of". --marks takes what --format csv wrote.`);
  const { before, after } = CSV_HEADINGS;
  const names = allTestsOf(marking).map(({ name }) => name);
  const headings = table.headings.cells.map(textOf).map((heading) => {
    const newName =
      plain(heading) === plain(MESSAGES.was) && names.includes(MESSAGES.name) ? MESSAGES.name : heading;
    return nameMeant(heading, [...names, ...before, ...after]) ?? newName;
  });
  // A test may have the name of one of our own columns, which stand outermost.
  const columnOf = (own: string): number =>
    before.includes(own) ? headings.indexOf(own) : headings.lastIndexOf(own);
  const columns = [...headings.entries()].filter(
    ([index]) => ![...before, ...after].map(columnOf).includes(index),
  );

  const filled = table.rows.filter(({ cells }) => cells.some(Boolean));
  const rows = filled.map(({ number, cells }): TypedRow => {
    const where = `Row ${number} of ${path}`;
    const own = (heading: string): string => textOf(cells[columnOf(heading)]);
    const points = new Map<string, number>();
    for (const [index, test] of columns) {
      const cell = cells[index] ?? "";
      const typed = readPoints(cell);
      // A column of the teacher's own words does no harm.
      if (cell === "" || (typed === undefined && !names.includes(test))) continue;
      if (!names.includes(test))
        throw new WrongCall(`${where} has points that fit no test. ${noSuchTest(test, marking)}`);
      if (points.has(test)) throw new WrongCall(`${path} has two columns for "${test}".`);
      if (typed === undefined)
        throw new WrongCall(
          `${where} has ${quoted(cell)} for "${test}". Type a number of points, such as 2 or 0.5.`,
        );
      points.set(test, typed);
    }
    return {
      where,
      name: own("name"),
      id: own("id"),
      total: readPoints(own("points")),
      of: readPoints(own("of")),
      points,
    };
  });
  return { rows, tests: columns.map(([, test]) => test) };
}

export function studentOf({ where, name, id }: TypedRow, students: readonly Student[]): Student {
  const named = students.filter((student) => plainId(inert(student.name)) === plainId(name));
  // A spreadsheet may spoil a name's accents. Release 0.1 gave an unzipped folder its whole name, with the id in it.
  const wanted = plainId(id || (readName(name)?.id ?? ""));
  const hasId = (student: Student): boolean => student.id !== null && plainId(student.id) === wanted;
  const likely = named.length > 0 ? named.filter((each) => id === "" || hasId(each)) : students.filter(hasId);
  const found =
    likely.length > 1 ? likely.filter((each) => each.name === name && (each.id ?? "") === id) : likely;
  if (found.length === 1) return at(found, 0);
  const label = labelOf({ name, id: id || null });
  throw new WrongCall(
    `${where} is for "${label}", which fits ${likely.length > 0 ? "more than one" : "no"} submission.`,
  );
}
