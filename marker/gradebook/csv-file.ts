import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import Papa from "papaparse";

export const DELIMITERS = [",", ";", "\t"] as const;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** For reading only: decoded, normalised and trimmed. */
  cells: string[];
  /** Whether a stray quote may have run cells or rows together. */
  isBroken: boolean;
  start: number;
  undecoded: string[];
}

/** A CSV file in which cells can be changed, while every other byte stays as it is, whatever the encoding. */
export class CsvFile {
  readonly rows: Row[] = [];
  private readonly bom: Buffer;
  private readonly encoding: ReturnType<typeof getBOMEncoding>;
  /** One character for each code unit of the file. */
  private readonly units: string;

  constructor(
    bytes: Buffer,
    readonly delimiter: string,
  ) {
    this.encoding = getBOMEncoding(bytes);
    this.bom = bytes.subarray(0, this.encoding === "utf-8" ? 3 : this.encoding ? 2 : 0);
    this.units = this.swapped(bytes.subarray(this.bom.length)).toString(this.unit);
    let start = 0;
    Papa.parse<string[]>(this.units, {
      delimiter,
      // Ending rows at LF suits LF, CRLF and a mixture alike.
      newline: this.units.replace(/"[^"]*"/g, "").includes("\n") ? "\n" : "\r",
      fastMode: false,
      step: ({ data, errors, meta }) => {
        const cells = data.map((cell) => this.decoded(cell).normalize("NFKC").trim());
        this.rows.push({
          number: this.rows.length + 1,
          cells,
          isBroken: errors.length > 0,
          start,
          undecoded: data,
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

  private endOfCell(start: number, cell: string): number {
    return (
      start + (this.units[start] === '"' ? `"${cell.replaceAll('"', '""')}"` : cell.replace(/\r$/, "")).length
    );
  }

  /** The file with a number in this column of each of these rows. */
  filled(column: number, numbers: ReadonlyMap<Row, string>): Buffer {
    let units = "";
    let copied = 0;
    for (const row of this.rows) {
      const number = numbers.get(row);
      if (number === undefined) continue;
      const [first = "", ...others] = row.undecoded.slice(0, column + 1);
      let start = row.start;
      let end = this.endOfCell(start, first);
      for (const cell of others) {
        start = this.units.indexOf(this.delimiter, end) + 1;
        end = this.endOfCell(start, cell);
      }
      // A spreadsheet may leave out the empty cells at a row's end.
      const missing = column - others.length;
      const isQuoted = number.includes(this.delimiter) || (missing === 0 && this.units[start] === '"');
      units += this.units.slice(copied, missing > 0 ? end : start) + this.delimiter.repeat(missing);
      units += isQuoted ? `"${number}"` : number;
      copied = end;
    }
    return Buffer.concat([this.bom, this.swapped(Buffer.from(units + this.units.slice(copied), this.unit))]);
  }
}
