export type Site = "Canvas" | "Moodle" | "Blackboard" | "Brightspace";

/** What a site's name for a file says. */
export interface Named {
  site: Site;
  /** The part that one student's files share, and no other student's. */
  student: string;
  name: string;
  id: string;
  isAnonymous: boolean;
  late: boolean;
  /** When it was handed in, in the site's words; empty where a download has only the latest attempt. */
  attempt: string;
  /** Canvas's number for the file, which grows with each upload. */
  upload: number | undefined;
  /** The student's own name for it; empty for a receipt or a folder. */
  file: string;
}

const pattern = (...parts: RegExp[]): RegExp =>
  new RegExp(`^${parts.map(({ source }) => source).join("")}$`, "su");

const BLACKBOARD_STUDENT = /(?<id>[^_/]*_[^/]+?)_/;
const BLACKBOARD_FILE = /_(?<attempt>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.*))/;
const LATE = /(?<late>LATE_|late_)?/;
/** A number is no name, and a date is no pair of ids. */
const CANVAS_START = /(?![\d_]*_\d+_)(?!\D*_(?:20\d\d_\d\d?_\d\d?|\d\d?_\d\d?_20\d\d)_)/;
/** A zip that has been unzipped is a folder of that name. */
const CANVAS_UPLOAD = /(?<upload>[1-9]\d*)_(?<file>[^/].*)/;
const CANVAS_ENTRY = /(?<file>(?:text|link)\.html)/;
const CANVAS_ANONYMOUS = /(?<name>anon)_(?<anonymous>(?<id>[A-Za-z\d]+))_/;

/** The first that fits a path in the download counts, so the loosest come last. */
const NAMINGS: readonly (readonly [Site, RegExp])[] = [
  // Ann Lee_101_assignsubmission_file/Pig.java, or flat, Ann Lee_101_assignsubmission_file_Pig.java
  ["Moodle", pattern(/(?<name>[^/]*?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_?\/|_)(?<file>.*)/)],
  // Lab 5_alee_attempt_2026-10-07-21-15-00_Pig.java, in which the id still has the title
  ["Blackboard", pattern(BLACKBOARD_STUDENT, /attempt/, BLACKBOARD_FILE)],
  // 101-5001 - Ann Lee - Dec 7, 2024 915 PM - Pig.java, or a folder for each attempt
  [
    "Brightspace",
    pattern(
      /(?<id>\d+)-\d+ - (?<name>[^/]+?) - /,
      /(?<attempt>(?:(?! - )[^/])*20\d\d(?:(?! - )[^/])*)(?: - |\/)(?<file>.*)/,
    ),
  ],
  // LATE_anon_aB3xZ_5001_Pig.java
  ["Canvas", pattern(LATE, CANVAS_ANONYMOUS, CANVAS_UPLOAD)],
  ["Canvas", pattern(LATE, CANVAS_ANONYMOUS, CANVAS_ENTRY)],
  // lee_ann101_question_7_5001_Pig.java
  ["Canvas", pattern(/(?<name>(?:(?!_\d+_)[^/])*?)(?<id>[1-9]\d*)_question_\d+_/, CANVAS_UPLOAD)],
  // leeann_LATE_101_text.html
  [
    "Canvas",
    pattern(CANVAS_START, /(?<name>(?:(?!_\d+_)[^/])+?(?:_\d\d?)?)_/, LATE, /(?<id>\d+)_/, CANVAS_ENTRY),
  ],
  // leeann_LATE_101_5001_Pig.java. A short number before two more ids ends the name, as in team_3.
  [
    "Canvas",
    pattern(
      CANVAS_START,
      /(?<name>[^/]+?(?:_\d(?=_\d+_[1-9]\d+_)|_\d\d(?=_\d{2,}_[1-9]\d{2,}_))?)_/,
      LATE,
      /(?<id>[1-9]\d*)_/,
      CANVAS_UPLOAD,
    ),
  ],
  // Lab 5_alee_poging_2026-10-07-21-15-00_Pig.java, in another language
  ["Blackboard", pattern(BLACKBOARD_STUDENT, /\p{L}+/u, BLACKBOARD_FILE)],
];

export function readName(path: string): Named | undefined {
  for (const [site, naming] of NAMINGS) {
    const groups = naming.exec(path)?.groups;
    if (!groups) continue;
    const { id = "", name = "", anonymous, late, attempt = "", upload, file = "" } = groups;
    return {
      site,
      student: [site, name, id].join("/"),
      name,
      id,
      isAnonymous: anonymous !== undefined,
      late: late !== undefined,
      attempt,
      upload: upload === undefined ? undefined : Number(upload),
      file,
    };
  }
  return undefined;
}

const ENGLISH_DATE =
  /^(?<day>(?:\d+ )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?(?: \d+)?,? \d{4}|\d{4}-\d\d-\d\d)[ -](?<hour>\d\d?)\D?(?<minute>\d\d)(?:-(?<second>\d\d))?\s?(?<half>[AP]M)?$/i;

/** NaN for a date in another language. */
export function timeOf(attempt: string): number {
  const { day, hour, minute, second = "00", half = "" } = ENGLISH_DATE.exec(attempt)?.groups ?? {};
  return day ? Date.parse(`${day} ${hour}:${minute}:${second} ${half} UTC`) : Number.NaN;
}

/** Canvas numbers a file that is handed in again. An old Canvas went past 7, which no Java class can mean. */
export function beforeCanvasRenamed(file: string): string {
  return file.replace(
    /-(?:[1-7]|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d+(?=\.java))(?=(?:\.[a-z][a-z\d]*)*$)/i,
    "",
  );
}
