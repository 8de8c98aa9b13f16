import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import Papa from "papaparse";
import { WrongCall } from "../wrong-call.ts";

const DELIMITERS = [",", ";", "\t"] as const;
/** A workbook starts as a zip or, if it is old, as a compound file. */
const WORKBOOK = /^(?:504b0304|d0cf11e0)/;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** For reading only: decoded, normalised and trimmed. */
  cells: string[];
  /** Whether a stray quote may have run cells or rows together. */
  isBroken: boolean;
  /** The cells as the file has them, undecoded and with their quotes. */
  written: string[];
  lineEnd: string;
}

/** A CSV file that can be written again with other cells, while the rest keep their bytes, whatever the encoding. */
export class CsvFile {
  readonly rows: Row[] = [];
  private readonly bom: Buffer;
  private readonly encoding: ReturnType<typeof getBOMEncoding>;

  constructor(
    bytes: Buffer,
    readonly delimiter: string,
  ) {
    this.encoding = getBOMEncoding(bytes);
    this.bom = bytes.subarray(0, this.encoding === "utf-8" ? 3 : this.encoding ? 2 : 0);
    // One character for each code unit of the file.
    const units = this.swapped(bytes.subarray(this.bom.length)).toString(this.unit);
    let start = 0;
    Papa.parse<string[]>(units, {
      delimiter,
      // Ending rows at LF suits LF, CRLF and a mixture alike.
      newline: units.replace(/"[^"]*"/g, "").includes("\n") ? "\n" : "\r",
      fastMode: false,
      step: ({ data, errors, meta }) => {
        const line = units.slice(start, meta.cursor);
        const text = line.replace(/\r?\n?$/, "");
        const pieces = text.split(delimiter);
        this.rows.push({
          number: this.rows.length + 1,
          cells: data.map((cell) => this.decoded(cell).normalize("NFKC").trim()),
          isBroken: errors.length > 0,
          written: data.map((cell) => pieces.splice(0, cell.split(delimiter).length).join(delimiter)),
          lineEnd: line.slice(text.length),
        });
        start = meta.cursor;
      },
    });
  }

  private get unit(): "utf16le" | "latin1" {
    return this.bom.length === 2 ? "utf16le" : "latin1";
  }

  private swapped(bytes: Buffer): Buffer {
    return this.encoding === "utf-16be" ? Buffer.from(bytes).swap16() : bytes;
  }

  private decoded(cell: string): string {
    if (this.unit !== "latin1" || !/[\x80-\xff]/.test(cell)) return cell;
    const bytes = Buffer.from(cell, "latin1");
    return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  }

  /** The file with a number in this column of each of these rows, and without the dropped columns. */
  filled(column: number, numbers: ReadonlyMap<Row, string>, dropped: readonly number[]): Buffer {
    const lines = this.rows.map((row) => {
      const cells = [...row.written];
      const number = numbers.get(row);
      if (number !== undefined) {
        // A spreadsheet may leave out the empty cells at a row's end.
        while (cells.length <= column) cells.push("");
        const isQuoted = number.includes(this.delimiter) || cells[column]?.startsWith('"');
        cells[column] = isQuoted ? `"${number}"` : number;
      }
      return cells.filter((_, index) => !dropped.includes(index)).join(this.delimiter) + row.lineEnd;
    });
    return Buffer.concat([this.bom, this.swapped(Buffer.from(lines.join(""), this.unit))]);
  }
}

/** Reads a file with the first delimiter that gives it headings, and gives the rows under them. */
export function readTable(
  path: string,
  findHeadings: (rows: readonly Row[]) => Row | undefined,
): { file: CsvFile; headings: Row; rows: Row[] } | undefined {
  if (statSync(path).isDirectory()) throw new WrongCall(`${path} is a folder, and not a CSV file.`);
  const bytes = readFileSync(path);
  if (WORKBOOK.test(bytes.toString("hex", 0, 4)))
    throw new WrongCall(`${path} is a workbook. Save it as CSV.`);
  for (const delimiter of DELIMITERS) {
    const file = new CsvFile(bytes, delimiter);
    const headings = findHeadings(file.rows);
    if (!headings) continue;
    const broken = file.rows.find(({ isBroken }) => isBroken);
    if (broken) throw new WrongCall(`Row ${broken.number} of ${path} has a stray quotation mark.`);
    const long = file.rows.find(({ cells }) => cells.slice(headings.cells.length).some(Boolean));
    if (long) throw new WrongCall(`Row ${long.number} of ${path} has more cells than there are headings.`);
    return { file, headings, rows: file.rows.slice(headings.number) };
  }
  return undefined;
}
