import { greatest, group } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { quoted } from "../../src/text/excerpt.ts";
import { listed } from "../../src/text/words.ts";
import type { Site } from "../downloads/namings.ts";
import type { Student } from "../downloads/students.ts";
import { WrongCall } from "../wrong-call.ts";
import { type CsvFile, type Row, readTable } from "./csv-file.ts";
import { findHeadings, LAYOUTS, type Layout, type Sheet } from "./layouts.ts";
import { isComplete, labelOf, type Note, type Result } from "./results.ts";
import { plain, plainId, readPoints } from "./typed.ts";

/** A site's sheet, with a row found for each student before any is marked. */
export interface Gradebook {
  /** The same students, with the lateness that only the sheet tells. */
  students: Student[];
  /** The sheet's own maximum, where it has one. It throws where that cannot be read. */
  maximum(): number | undefined;
  /** Takes a result for each student, in order. The notes name those whose mark may not arrive, and why. */
  fill(results: readonly Result[]): { sheet: Buffer; notes: Note[] };
}

const NO_ROW = "No row in the sheet";
const UNSURE_ROW = "Not entered, as rows and submissions do not pair off";
const TEAM = "Not entered, as these seem to be teams: the row with that id has another name";
const ONE_MEMBER = "Named otherwise in the sheet. If these are teams, only one member of each gets the mark";
const LOCKED = "Not entered, as the site has locked the grade";
const KEPT = "Kept the mark that was there";
const IGNORED = "Canvas will drop this column for the words in its heading. Reword it, and keep its number";

function commonestSite(students: readonly Student[]): Site | undefined {
  const bySite = group(
    students.flatMap(({ inSheet }) => inSheet ?? []),
    ({ site }) => site,
  );
  return greatest(bySite, ([, same]) => same.length)?.[0];
}

function findColumn(
  path: string,
  headings: readonly string[],
  idColumn: number,
  layout: Layout,
  asked: string | undefined,
): number {
  const name = asked ?? layout.defaultColumn;
  const columns = headings
    .map((heading, index) => ({ heading, index }))
    .filter(({ heading, index }) => heading !== "" && index !== idColumn);
  const named = (suffix: RegExp | string): typeof columns =>
    columns.filter(({ heading }) => name !== undefined && plain(heading.replace(suffix, "")) === plain(name));
  const found = named("").length > 0 ? named("") : named(layout.suffix ?? "");
  if (found.length === 1) return at(found, 0).index;
  const choices = listed(
    (found.length > 0 ? found : columns).map(({ heading }) => `"${heading}"`),
    "or",
  );
  const fault =
    name === undefined
      ? `Say which column of ${path} to fill`
      : `${path} has ${found.length > 0 ? "more than one" : "no"} column ${quoted(name)} for marks`;
  throw new WrongCall(`${fault}. --column is ${choices}.`);
}

/** Each student's row, or why they have none. */
function findRows(students: readonly Student[], sheet: Sheet, layout: Layout): (Row | string)[] {
  const byId = group(sheet.rows, ({ cells }) =>
    plainId((cells[sheet.idColumn] ?? "").replace(layout.idPrefix ?? "", "")),
  );
  const found = students.map(({ inSheet }): Row[] =>
    inSheet && LAYOUTS[inSheet.site] === layout
      ? inSheet.ids.flatMap((id) => byId.get(plainId(id)) ?? [])
      : [],
  );
  const claims = group(found.flat(), (row) => row);
  return found.map(([row, another], index) => {
    if (!row) return NO_ROW;
    if (another || claims.get(row)?.length !== 1) return UNSURE_ROW;
    if (layout.hasTeamIds && !layout.isNameOf?.(at(students, index).name, row, sheet)) return TEAM;
    return row;
  });
}

/** As the sheet's own numbers have it, and failing those, as is usual with its delimiter. */
function decimalMarkOf({ rows, delimiter }: CsvFile, maximum: string): string {
  const numbers = [maximum, ...rows.flatMap(({ cells }) => cells)];
  return (
    numbers.find((cell) => /^\d+[.,]\d\d?$/.test(cell))?.replace(/\d/g, "") ?? (delimiter === ";" ? "," : ".")
  );
}

function readSheet(
  path: string,
  heading: string | undefined,
  layout: Layout,
  site: Site,
): Sheet & { file: CsvFile } {
  const table = readTable(path, (rows) => findHeadings(layout, rows));
  if (!table) throw new WrongCall(`The download is from ${site}, but ${path} has no ${layout.needs}.`);
  const headings = table.headings.cells;
  const idColumn = headings.findIndex((each) => layout.idHeading?.test(each) ?? true);
  const sheet = {
    ...table,
    headings,
    idColumn,
    column: findColumn(path, headings, idColumn, layout, heading),
  };
  if (layout.isScale?.(sheet))
    throw new WrongCall(
      `${path} is graded on a scale, and ${site} would skip every number. Grade the assignment in points, or use --format csv.`,
    );
  return sheet;
}

export function openGradebook(
  path: string,
  heading: string | undefined,
  students: readonly Student[],
): Gradebook {
  const site = commonestSite(students);
  const layout = site && LAYOUTS[site];
  if (!layout)
    throw new WrongCall(
      `Nobody can be matched with ${path}: --gradebook needs a download from ${listed(Object.keys(LAYOUTS), "or")}. Use --format csv.`,
    );
  const sheet = readSheet(path, heading, layout, site);
  const { file, headings, idColumn, column } = sheet;
  const places = findRows(students, sheet, layout);
  if (places.every((place) => place === NO_ROW))
    throw new WrongCall(
      `Nobody in ${path} matches the download, which has ${listed(students.slice(0, 3).map(labelOf))}. Is it of another course, anonymous or by teams?`,
    );
  const maximum = layout.maximum(sheet) ?? "";
  const dropped = headings.flatMap((each, index) =>
    index === column || index === idColumn || (layout.identity?.test(each) ?? true) ? [] : index,
  );

  return {
    students: students.map((student, index) => {
      const place = at(places, index);
      return typeof place !== "string" && layout.isLate?.(place, sheet)
        ? { ...student, late: true }
        : student;
    }),
    maximum() {
      const points = readPoints(maximum);
      if (points || maximum === "") return points;
      throw new WrongCall(
        `${path} gives the column's maximum as ${quoted(maximum)}. Check --column, or give --out-of.`,
      );
    },
    fill(results) {
      const decimalMark = decimalMarkOf(file, maximum);
      const marks = new Map<Row, string>();
      const notes: Note[] = [];
      for (const [index, result] of results.entries()) {
        const place = at(places, index);
        const about = `${labelOf(result)}: ${isComplete(result) ? `${result.points} of ${result.of}` : "unmarked"}`;
        if (typeof place === "string") {
          notes.push([place, about]);
          continue;
        }
        const existing = (place.cells[column] ?? "").replace(layout.placeholder ?? "", "");
        if (existing !== "") notes.push([KEPT, `${about}, and the sheet has ${quoted(existing)}`]);
        else if (layout.isLocked?.(place, sheet)) notes.push([LOCKED, about]);
        else if (isComplete(result)) marks.set(place, String(result.points).replace(".", decimalMark));
        if (layout.isNameOf?.(result.name, place, sheet) === false) notes.push([ONE_MEMBER, about]);
      }
      if (layout.ignoredHeading?.test(at(headings, column))) notes.push([IGNORED, at(headings, column)]);
      return { sheet: file.filled(column, marks, dropped), notes };
    },
  };
}
