import type { Cell } from "../exercises/report.ts";
import type { Answer, Content, Format } from "./format.ts";
import { text } from "./text.ts";

function writeCell(cell: Cell): string {
  if (typeof cell !== "string") return cell === null ? "" : String(cell);
  // A spreadsheet runs text that starts like a formula, unless an apostrophe comes first.
  const inert = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** RFC 4180. */
export function writeCsv(rows: readonly (readonly Cell[])[]): string {
  return `${rows.map((row) => row.map(writeCell).join(",")).join("\r\n")}\r\n`;
}

export const csv: Format = {
  extension: ".csv",
  mediaType: "text/csv",
  problemMediaType: text.problemMediaType,
  goesOn: "by-redirect",
  write(answer: Answer): Content {
    const { columns, rows } = answer.report().table;
    return { type: csv.mediaType, body: writeCsv([columns, ...rows]) };
  },
  writeProblem: text.writeProblem,
};
