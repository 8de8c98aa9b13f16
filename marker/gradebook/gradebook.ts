import { readFile, stat } from "node:fs/promises";
import { greatest, group } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { quoted } from "../../src/text/excerpt.ts";
import { listed } from "../../src/text/words.ts";
import type { Site } from "../downloads/namings.ts";
import type { Student } from "../downloads/students.ts";
import { WrongCall } from "../wrong-call.ts";
import { CsvFile, DELIMITERS, type Row } from "./csv-file.ts";
import { type Head, LAYOUTS, type Layout } from "./layouts.ts";
import { isComplete, labelOf, type Result } from "./results.ts";

/** A site's sheet, with a row found for each student before any is marked. */
export interface Gradebook {
  /** The sheet's own maximum, where it has one. It throws where that cannot be read. */
  maximum(): number | undefined;
  /** Takes a result for each student, in order. A note names the students whose cell was left, and why. */
  fill(results: readonly Result[]): { sheet: Buffer; notes: Record<string, string[]> };
}

const NO_ROW = "No row in the sheet";
const UNSURE_ROW = "Not entered, as rows and submissions do not pair off";
const KEPT = "Kept the mark that was there";

/** A workbook starts as a zip or, if it is old, as a compound file. */
const WORKBOOK = /^(?:504b0304|d0cf11e0)/;

function plain(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

/** A spreadsheet takes 00123 for a number, and saves it as 123 or 123.00. */
function plainId(id: string): string {
  return plain(id).replace(/^0*(\d+)(?:[.,]0{1,2})?$/, "$1");
}

function commonestSite(students: readonly Student[]): Site | undefined {
  const bySite = group(
    students.flatMap(({ inSheet }) => inSheet ?? []),
    ({ site }) => site,
  );
  return greatest(bySite, ([, same]) => same.length)?.[0];
}

async function readSheet(path: string, site: string, layout: Layout): Promise<Head & { file: CsvFile }> {
  if ((await stat(path)).isDirectory())
    throw new WrongCall(`--gradebook takes a CSV file, and ${path} is a folder.`);
  const bytes = await readFile(path);
  if (WORKBOOK.test(bytes.toString("hex", 0, 4)))
    throw new WrongCall(`${path} is a workbook. Save it as CSV.`);
  for (const delimiter of DELIMITERS) {
    const file = new CsvFile(bytes, delimiter);
    const head = layout.findHead(file.rows);
    if (!head) continue;
    const broken = file.rows.find(({ isBroken }) => isBroken);
    if (broken) throw new WrongCall(`Row ${broken.number} of ${path} has a stray quotation mark.`);
    const long = file.rows.find(({ cells }) => cells.slice(head.headings.cells.length).some(Boolean));
    if (long) throw new WrongCall(`Row ${long.number} of ${path} has more cells than there are headings.`);
    return { file, ...head };
  }
  throw new WrongCall(`The download is from ${site}, but ${path} has no ${layout.needs}.`);
}

function findColumn(
  path: string,
  { headings, idColumn }: Head,
  layout: Layout,
  asked: string | undefined,
): number {
  const name = asked ?? layout.defaultColumn;
  const columns = headings.cells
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
function findRows(
  students: readonly Student[],
  rows: readonly Row[],
  idColumn: number,
  layout: Layout,
): (Row | string)[] {
  const byId = group(rows, ({ cells }) =>
    plainId((cells[idColumn] ?? "").replace(layout.idPrefix ?? "", "")),
  );
  const found = students.map(({ name, inSheet }): Row[] => {
    if (!inSheet || LAYOUTS[inSheet.site] !== layout) return [];
    const own = inSheet.ids.flatMap((id) => byId.get(plainId(id)) ?? []);
    const hasName = ({ cells }: Row): boolean => cells.includes(name.normalize("NFKC"));
    return layout.hasTeamIds && !own.some(hasName) && rows.some(hasName) ? [] : own;
  });
  const claims = group(found.flat(), (row) => row);
  return found.map(([row, another]) => {
    if (!row) return NO_ROW;
    return another || claims.get(row)?.length !== 1 ? UNSURE_ROW : row;
  });
}

/** As the sheet's own numbers have it, and failing those, as is usual with its delimiter. */
function decimalMarkOf({ rows, delimiter }: CsvFile, maximum: string): string {
  const numbers = [maximum, ...rows.flatMap(({ cells }) => cells)];
  return (
    numbers.find((cell) => /^\d+[.,]\d\d?$/.test(cell))?.replace(/\d/g, "") ?? (delimiter === ";" ? "," : ".")
  );
}

export async function openGradebook(
  path: string,
  heading: string | undefined,
  students: readonly Student[],
): Promise<Gradebook> {
  const site = commonestSite(students);
  const layout = site && LAYOUTS[site];
  if (!layout)
    throw new WrongCall(
      `Nobody can be matched with ${path}: --gradebook needs a download from ${listed(Object.keys(LAYOUTS), "or")}. Use --format csv.`,
    );
  const { file, ...head } = await readSheet(path, site, layout);
  const column = findColumn(path, head, layout, heading);
  const rows = file.rows.slice(head.headings.number);
  const places = findRows(students, rows, head.idColumn, layout);
  if (places.every((place) => place === NO_ROW))
    throw new WrongCall(
      `Nobody in ${path} matches the download, which has ${listed(students.slice(0, 3).map(labelOf))}. Is it of another course, anonymous or by teams?`,
    );
  const maximum = layout.maximum(head, rows, column) ?? "";

  return {
    maximum() {
      if (maximum === "") return undefined;
      // 1,000 may be one or a thousand.
      const points = /^\d+(?:[.,](?!\d{3}$)\d+)?$/.test(maximum) ? Number(maximum.replace(",", ".")) : 0;
      if (points > 0) return points;
      throw new WrongCall(
        `${path} gives the column's maximum as ${quoted(maximum)}. Check --column, or give --out-of.`,
      );
    },
    fill(results) {
      const decimalMark = decimalMarkOf(file, maximum);
      const marks = new Map<Row, string>();
      const notes: Record<string, string[]> = { [NO_ROW]: [], [UNSURE_ROW]: [], [KEPT]: [] };
      for (const [index, result] of results.entries()) {
        const place = at(places, index);
        const mark = isComplete(result) ? `${result.points} of ${result.of}` : "unmarked";
        const note = `${labelOf(result)}: ${mark}`;
        if (typeof place === "string") {
          notes[place]?.push(note);
          continue;
        }
        const existing = (place.cells[column] ?? "").replace(layout.placeholder ?? "", "");
        if (existing !== "") notes[KEPT]?.push(`${note}, and the sheet has ${quoted(existing)}`);
        else if (isComplete(result)) marks.set(place, String(result.points).replace(".", decimalMark));
      }
      return { sheet: file.filled(column, marks), notes };
    },
  };
}
