import type { Site } from "../downloads/namings.ts";
import type { Row } from "./csv-file.ts";

/** A site's export, and the column of it that is to be filled. */
export interface Sheet {
  headings: readonly string[];
  rows: readonly Row[];
  idColumn: number;
  column: number;
}

/** How a site lays out the sheet that it exports, and what its importer does with it. */
export interface Layout {
  /** What a sheet must have, to end "It has no …". */
  needs: string;
  /** The heading over the ids. Without one, they come first. */
  idHeading?: RegExp;
  /** What comes before the id in its cell. */
  idPrefix?: RegExp;
  /** The columns that say who a row is. The others are left out, since an importer would post their old marks. */
  identity?: RegExp;
  /** What the site adds to a column's name. */
  suffix?: RegExp;
  defaultColumn?: string;
  /** What the site writes where there is no mark yet. */
  placeholder?: RegExp;
  /** The importer passes over a column with this in its heading. */
  ignoredHeading?: RegExp;
  /** Whether a name in the download is that of the row's student, and so no team's. */
  isNameOf?(name: string, row: Row, sheet: Sheet): boolean;
  /** Whether a team's download has the team's own id, which may also be some student's, and not a member's. */
  hasTeamIds?: boolean;
  isLocked?(row: Row, sheet: Sheet): boolean;
  isLate?(row: Row, sheet: Sheet): boolean;
  /** Whether the column takes the words of a scale, and no points. */
  isScale?(sheet: Sheet): boolean;
  /** The most that the column's marks can be, as the sheet writes it. */
  maximum(sheet: Sheet): string | undefined;
}

const isParticipant = (row: Row | undefined): boolean => /^\D+\d+$/.test(row?.cells[0] ?? "");

export function findHeadings({ idHeading }: Layout, rows: readonly Row[]): Row | undefined {
  if (idHeading) return rows.find(({ cells }) => cells.some((cell) => idHeading.test(cell)));
  const full = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  return full.find((row, index) => !isParticipant(row) && isParticipant(full[index + 1]));
}

function cellUnder(heading: RegExp, { cells }: Row, { headings }: Sheet): string | undefined {
  return cells[headings.findIndex((each) => heading.test(each))];
}

/** All that is sure to be left of a name in a file's name. */
function lettersOf(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export const LAYOUTS: Partial<Record<Site, Layout>> = {
  Canvas: {
    needs: "ID column",
    idHeading: /^ID$/i,
    identity:
      /^(?:(?:Student|Last|First) ?Name|Student|(?:SIS User|SIS Login|Integration) ID|Root Account|Section)$/i,
    suffix: /\(\d+\)$/,
    ignoredHeading: /(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade)/,
    isNameOf(name, { cells }, { idColumn }) {
      // Either may have the last name first.
      const sorted = (text: string): string => [...lettersOf(text)].sort().join("");
      return idColumn === 0 || sorted(name) === sorted(cells.slice(0, idColumn).join(""));
    },
    maximum({ rows, idColumn, column }) {
      const labelled = rows.find(({ cells }) => cells.some((cell) => /^Points Possible$/i.test(cell)));
      // In any language, it is the row of numbers above the first student.
      const above = rows.slice(
        0,
        rows.findIndex(({ cells }) => cells[idColumn]),
      );
      return (labelled ?? above.find(({ cells }) => /\d/.test(cells[column] ?? "")))?.cells[column];
    },
  },
  // Its words are translated, so they are known by their places where those are fixed.
  Moodle: {
    needs: 'first column of ids such as "Participant 101"',
    idPrefix: /^\D+/,
    defaultColumn: "Grade",
    isNameOf(name, { cells: [id = "", fullName = ""] }) {
      // A group's name may come before the student's, and an anonymous student is "Participant".
      const isFullName = fullName !== "" && lettersOf(name).endsWith(lettersOf(fullName));
      return isFullName || lettersOf(name) === lettersOf(id.replace(/\d+$/, ""));
    },
    hasTeamIds: true,
    isLocked: (row, sheet) => /^No$/i.test(cellUnder(/^Grade can be changed$/i, row, sheet) ?? ""),
    isLate: (row, sheet) => /\blate\b/i.test(cellUnder(/^Status$/i, row, sheet) ?? ""),
    // A scale stands where the maximum would, with a line for each of its words.
    isScale: ({ headings, rows, column }) =>
      headings.includes("Scale") || rows.some(({ cells }) => /[\r\n]/.test(cells[column + 1] ?? "")),
    maximum(sheet) {
      const values = sheet.rows
        .filter(isParticipant)
        .map((row) => cellUnder(/^Maximum Grade$/i, row, sheet) ?? row.cells[sheet.column + 1]);
      return [...new Set(values)].filter(Boolean).join(" or ");
    },
  },
  Blackboard: {
    needs: "Username column",
    idHeading: /^User ?name$/i,
    identity: /^(?:(?:Last|First) Name|(?:Student|Child Course) ID)$/i,
    suffix: /(?:\[[^[]*:[^[]*\])?\s*(?:\|\d+)?$/,
    placeholder: /^Needs (?:Grading|Marking)$/i,
    maximum: ({ headings, column }) => /\[[^[]*:\D*(\d[\d.,]*)[^[]*$/.exec(headings[column] ?? "")?.[1],
  },
};
