import type { Site } from "../downloads/namings.ts";
import type { Row } from "./csv-file.ts";

/** Where a sheet's headings and ids are. */
export interface Head {
  headings: Row;
  idColumn: number;
}

/** How a site lays out the sheet that it exports. */
export interface Layout {
  /** What a sheet must have, to end "It has no …". */
  needs: string;
  findHead(rows: readonly Row[]): Head | undefined;
  /** What comes before the id in its cell. */
  idPrefix?: RegExp;
  /** What the site adds to a column's name. */
  suffix?: RegExp;
  defaultColumn?: string;
  /** What the site writes where there is no mark yet. */
  placeholder?: RegExp;
  /** Whether a team's download has the team's id, which may also be some student's. */
  hasTeamIds?: boolean;
  /** The most that the column's marks can be, as the sheet writes it. */
  maximum(head: Head, rows: readonly Row[], column: number): string | undefined;
}

function headWith(idHeading: RegExp): Layout["findHead"] {
  return (rows) =>
    rows
      .map((headings) => ({ headings, idColumn: headings.cells.findIndex((cell) => idHeading.test(cell)) }))
      .find(({ idColumn }) => idColumn >= 0);
}

const isParticipant = (row: Row | undefined): boolean => /^\D+\d+$/.test(row?.cells[0] ?? "");

export const LAYOUTS: Partial<Record<Site, Layout>> = {
  Canvas: {
    needs: "ID column",
    findHead: headWith(/^ID$/i),
    suffix: /\(\d+\)$/,
    maximum({ idColumn }, rows, column) {
      const labelled = rows.find(({ cells }) => cells.some((cell) => /^Points Possible$/i.test(cell)));
      // In any language, it is the row of numbers above the first student.
      const above = rows.slice(
        0,
        rows.findIndex(({ cells }) => cells[idColumn]),
      );
      return (labelled ?? above.find(({ cells }) => /\d/.test(cells[column] ?? "")))?.cells[column];
    },
  },
  // Its words are translated, so they are known by their places.
  Moodle: {
    needs: 'first column of ids such as "Participant 101"',
    findHead(rows) {
      const full = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
      const headings = full.find((row, index) => !isParticipant(row) && isParticipant(full[index + 1]));
      return headings && { headings, idColumn: 0 };
    },
    idPrefix: /^\D+/,
    defaultColumn: "Grade",
    hasTeamIds: true,
    maximum({ headings }, rows, column) {
      const named = headings.cells.findIndex((heading) => /^Maximum Grade$/i.test(heading));
      const values = new Set(
        rows.filter(isParticipant).map(({ cells }) => cells[named < 0 ? column + 1 : named]),
      );
      return [...values].filter(Boolean).join(" or ");
    },
  },
  Blackboard: {
    needs: "Username column",
    findHead: headWith(/^User ?name$/i),
    suffix: /(?:\[[^[]*:[^[]*\])?\s*(?:\|\d+)?$/,
    placeholder: /^Needs (?:Grading|Marking)$/i,
    maximum: ({ headings }, _rows, column) =>
      /\[[^[]*:\D*(\d[\d.,]*)[^[]*$/.exec(headings.cells[column] ?? "")?.[1],
  },
};
