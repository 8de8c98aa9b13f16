import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { CsvFile } from "../../marker/gradebook/csv-file.ts";
import { openGradebook } from "../../marker/gradebook/gradebook.ts";
import { resultOf } from "../../marker/gradebook/results.ts";
import { chalkdice, folderOf } from "../support/marker.ts";
import { markedWith, studentsNamed } from "./gradebook-support.ts";

const CANVAS = studentsNamed(["a_101_5001_pig.py", "b_102_5002_pig.py"]);
const moodle = (...users) => studentsNamed(users.map((user) => `${user}_assignsubmission_file/pig.py`));
const MOODLE = moodle("Ann_101", "Bo_102");
const blackboard = (...users) =>
  studentsNamed(users.map((user) => `Lab_5_${user}_attempt_2026-10-07-21-15-00_pig.py`));

/** Fills a sheet in which the first student has 3 of 4, and the others 4 of 4. */
function filled(sheet, students, column = undefined) {
  const gradebook = openGradebook(join(folderOf({ "in.csv": sheet }), "in.csv"), column, students);
  const results = gradebook.students.map((student, index) =>
    resultOf(
      markedWith(student.name, { A: "pass", B: "pass", C: "pass", D: index ? "pass" : "fail" }),
      student,
      gradebook.maximum(),
    ),
  );
  return { ...gradebook.fill(results), results };
}

/** In these, «x» is a mark that is filled in, and ‹x› what it replaces or what is left out. */
const before = (sheet) => sheet.replace(/«.*?»|[‹›]/g, "");
const after = (sheet) => sheet.replace(/‹.*?›|[«»]/g, "");
const CANVAS_SHEET = `Student,ID,SIS User ID,Section,‹Notes,Lab 10 (71),›Lab 1 (72)‹,Final Score›
,,,,‹,Manual Posting,›Manual Posting‹,›
    Points Possible,,,,‹,5.00,›10.00‹,(read only)›
"Lée, Ann",101,102,S1,‹"ill, ""away""",,›«7.5»‹,0.00›
"Wu, ""Bo""
Jr",102,00101,=1+1,‹,4,›«10»‹,›
Roy,103,,,‹,,›‹,›
`;
const WORKSHEET = `Identifier,"Full name",Status,Group,Grade,"Maximum Grade","Grade can be changed"
"Participant 101",Ann,"Submitted for grading",Team_B,,10.00,No
"Participant 102",Bo,"Submitted for grading - 2 days 3 hours late - Graded",Team_A,«10»,10.00,Yes
`;

test.each([
  ["Canvas", CANVAS_SHEET, CANVAS, "lab  1"],
  ["a whole heading", CANVAS_SHEET, CANVAS, "Lab 1 (72)"],
  ["CRLF and a BOM", `\ufeff${CANVAS_SHEET.replaceAll("\n", "\r\n")}`, CANVAS, "Lab 1"],
  ["CR", CANVAS_SHEET.replaceAll("\n", "\r"), CANVAS, "Lab 1"],
  ["mixed line ends", 'ID,Lab\r\n101,«3»\n"102","«4»"\r\n', CANVAS, "Lab"],
  [
    "a title, gaps and short rows",
    "sep=,\nCS 101\n\nStudent,ID,‹A,›Lab\r\n,,‹,›\r\nA, 101«,3»\r\nB,102.0,«4»",
    CANVAS,
    "Lab",
  ],
  [
    "no-break spaces and translation",
    "Student,ID,Lab\u00a0（7）\n,,Manuell\nPunkte,,20\nA,101,«15»\n",
    CANVAS,
    "Lab",
  ],
  ["an average that is no maximum", "Student,ID,Lab\nA,101,«3»\nAverage,,9\n", CANVAS, "Lab"],
  ["semicolons", "Student;ID;Lab (7)\nPoints Possible;;10\nLee, A;101;«7,5»\n", CANVAS, "Lab"],
  ["semicolons and points", "Student;ID;Lab (7)\nPoints Possible;;10.00\nLee, A;101;«7.5»\n", CANVAS, "Lab"],
  [
    "commas and decimal commas",
    'Student,ID,Lab (7)\nPoints Possible,,"2,50"\nA,101,«"1,88"»\n',
    CANVAS,
    "Lab",
  ],
  [
    "Moodle",
    'Identifier,"Full name",Grade,"Maximum grade"\n"Participant 102",Bo,«100»,100.00\n"Participant 101",Ann,«75»,100.00\n',
    MOODLE,
  ],
  [
    "Moodle in German",
    "Kurs 1\nID;Name;Bewertung;Bestwertung\nTeilnehmer/in101;Ann;«1,5»;2,00\n",
    MOODLE,
    "bewertung",
  ],
  [
    "Blackboard",
    '"Last Name","Username","Lab [A] [Total Pts: 20 Score] |7"‹,"Lab [B] [Total Pts: 5 Score] |8"›\n"A","123","‹Needs Grading›«15»"‹,"4"›\n"B","B_Lee","«20»"‹,""›\n"C","lee",""‹,""›\n',
    blackboard("00123", "b_lee"),
    "Lab [A]",
  ],
  ["two columns of names", "LastName,FirstName,ID,Lab\nLee,A,101,«3»\n", CANVAS, "Lab"],
  ["quoted headings", '"Student";"ID";"Lab (7)"\n"Lee, A";101;«3»\n', CANVAS, "Lab"],
  [
    "Moodle with a group's name in front",
    "Id,Name,Grade\nParticipant 1,Ann Lee,«3»\n",
    moodle("Red-Ann Lee_1"),
  ],
  ["anonymous Moodle", "Id,Status,Grade\nParticipant 1,Submitted,«3»\n", moodle("Participant_1")],
  ["usernames that all start alike", "Username,Lab\ns_1,«3»\ns_2,«4»\n", blackboard("s_1", "s_2"), "Lab"],
])("%s: the marks change, and only other marks are left out", (_kind, sheet, students, column) => {
  expect(filled(before(sheet), students, column).sheet.toString()).toBe(after(sheet));
});

test.each([
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["Shift_JIS", (text) => Buffer.from(text.replace("Roy", "\x95\x5c\x83\x7c"), "latin1")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("a sheet in %s keeps its bytes, and gets no UTF-8 BOM", (_name, encode) => {
  const sheet = CANVAS_SHEET.replace("Lab 1 ", "Übung ");
  expect(filled(encode(before(sheet)), CANVAS, "übung").sheet).toEqual(encode(after(sheet)));
});

test("filling one column and dropping another is the same as writing that sheet, however it is quoted", () => {
  const cell = fc.tuple(fc.string({ unit: fc.constantFrom(...'a1 ,;"\né') }), fc.boolean());
  const write = (rows, end) =>
    rows
      .map(
        (row) =>
          row
            .map(([text, quotes]) =>
              quotes || /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text,
            )
            .join(",") + end,
      )
      .join("");
  const rows = fc.array(fc.array(cell, { minLength: 3, maxLength: 3 }), { minLength: 1 });
  const property = fc.property(rows, fc.nat(2), fc.constantFrom("\n", "\r\n"), (sheet, column, end) => {
    const withCell = (text) => sheet.map((row) => row.with(column, [text, row[column][1]]));
    const dropped = (column + 1) % 3;
    const file = new CsvFile(Buffer.from(write(withCell(""), end)), ",");
    const marks = new Map(file.rows.slice(0, sheet.length).map((row) => [row, "7"]));
    const due = withCell("7").map((row) => row.toSpliced(dropped, 1));
    expect(file.filled(column, marks, [dropped]).toString()).toBe(write(due, end));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ["a mark", "ID,Lab\n101,0\n102,«4»\n", CANVAS, /^Kept.*a \(101\): 3 of 4.*"0"/],
  ["an excuse", "ID,Lab\n101,EX\n102,«4»\n", CANVAS, /^Kept.*"EX"/],
  ["no row", "ID,Lab\n1010,\n102,«4»\n", CANVAS, /^No row.*a \(101\): 3 of 4/],
  ["two rows", "ID,Lab\n101,\n101,\n102,«4»\n", CANVAS, /^Not entered.*a \(101\)/],
  [
    "two submissions",
    "ID,Lab\n101,\n",
    studentsNamed(["a_101_1_pig.py", "b_101_2_pig.py"]),
    /^Not entered.*a \(101\).*b \(101\)/,
  ],
  ["a username that may be two", "Username,Lab\nlee,\nb_lee,\n", blackboard("b_lee"), /^Not entered/],
  ["a locked grade", WORKSHEET, MOODLE, /^Not entered.*locked.*Ann \(101\): 7.5 of 10$/, "Grade"],
  [
    "teams whose ids are also students'",
    WORKSHEET.replace("«10»", "").replace("No", "Yes"),
    moodle("Team A_101", "Team B_102"),
    /teams.*Team A \(101\): 7.5 of 10.*teams.*Team B \(102\): 10 of 10/,
    "Grade",
  ],
  ["a team with its member's id", WORKSHEET.replace("«10»", ""), moodle("Team A_102"), /teams/, "Grade"],
  [
    "a team in Canvas",
    'Student,ID,Lab\n"Lee, Ann",101,\n"Wu, Bo",102,«4»\n"Roy, Zoë",103,«3»\n',
    studentsNamed(["team1_102_5001_pig.py", "royzoe_103_5002_pig.py"]),
    /^[^(]*teams[^(]*team1 \(102\): 4 of 4$/,
  ],
  [
    "a heading that Canvas drops",
    "ID,Pig Final Score (7)\n101,«3»\n102,«4»\n",
    CANVAS,
    /^Canvas will drop.*Pig Final Score/,
    "Pig Final Score",
  ],
])("with %s, the mark that may not arrive is named", (_kind, sheet, students, note, column = "Lab") => {
  const result = filled(before(sheet), students, column);
  expect([result.sheet.toString(), result.notes.join()]).toEqual([after(sheet), expect.stringMatching(note)]);
});

test("Moodle's sheet tells who is late", () => {
  expect(filled(before(WORKSHEET), MOODLE).results.map(({ late }) => late)).toEqual([false, true]);
});

test.each([
  'Identifier,"Full name",Grade,Scale\n"Participant 101",Ann,,Like\n',
  'ID,Name,Grade,Skala\nTeilnehmer/in101,Ann,,"1\n2\n3"\n',
])("scale %# is refused before any maximum is asked for, so --out-of cannot fill it", (sheet) => {
  const path = join(folderOf({ "in.csv": sheet }), "in.csv");
  expect(() => openGradebook(path, undefined, MOODLE)).toThrow(/on a scale(?!.*--out-of)/);
});

test.each([
  [before(CANVAS_SHEET), CANVAS, "Lab", /no column "Lab".*"Lab 10 \(71\)", "Lab 1 \(72\)"/],
  [before(CANVAS_SHEET), CANVAS, undefined, /which column.*"Lab 1 \(72\)"/],
  [before(CANVAS_SHEET), CANVAS, "Final Score", /maximum as "\(read only\)"/],
  [before(CANVAS_SHEET), MOODLE, "Lab 1", /from Moodle/],
  [before(CANVAS_SHEET), studentsNamed(["ann.py"]), "Lab 1", /Nobody can be matched/],
  [before(CANVAS_SHEET), studentsNamed(["anon_101_5001_pig.py"]), "Lab 1", /Nobody in/],
  ["ID,Lab (1),Lab (2)\n101,,\n", CANVAS, "Lab", /more than one column/],
  ["ID,Lab\n7,\n", CANVAS, "Lab", /Nobody in/],
  ["Student,ID,Lab\nPoints Possible,,0.00\nA,101,\n", CANVAS, "Lab", /maximum as "0.00"/],
  ['Student,ID,Lab\nPoints Possible,,"1,000"\nA,101,\n', CANVAS, "Lab", /maximum as "1,000"/],
  ['Student,ID,Lab\n"A,101,\nB,102,\n', CANVAS, "Lab", /Row 2 .* quotation/],
  ["Student,ID,Lab\nLee, A,101,5\nB,102,\n", CANVAS, "Lab", /Row 2 .* more cells/],
  ["PK\x03\x04", CANVAS, "Lab", /workbook/],
  ["", CANVAS, "Lab", /no ID column/],
])("wrong sheet %# names its cause", (sheet, students, column, cause) => {
  expect(() => filled(sheet, students, column)).toThrow(cause);
});

const PIG = strToU8(
  'import random\nd = [random.randint(1, 6) for _ in range(6)]\nprint(d, "score", sum(d), "win" if 1 not in d and sum(d) > 20 else "lose")\n',
);
const SHEET = "Student,ID,Lab 5 (72)\nPoints Possible,,10.00\nAnn,101,«10»\nAnn,102,«0»\nCy,103,\nDi,104,9\n";
const CLASS = {
  "export.csv": before(SHEET),
  "class.zip": zipSync({
    "ann_LATE_101_5001_lab.zip": zipSync({ "lab/pig.py": PIG }),
    "ann_102_5002_pig.py": strToU8("raise Exception('oink')"),
    "cy_103_5003_lab.zip": strToU8("PK"),
    "di_104_5004_pig.py": PIG,
    "ed_105_5005_pig.py": PIG,
  }),
};
const callIn = (folder, ...more) => [
  ...["mark", "pig", "--each", join(folder, "class.zip")],
  ...["--gradebook", join(folder, "export.csv"), "--column", "Lab 5", ...more],
];

test("one command goes from the download to the sheet and the feedback", () => {
  const [folder, temporary] = [folderOf(CLASS), folderOf({})];
  const { status, stdout, stderr } = chalkdice(
    callIn(folder, "--out", join(folder, "marks.csv"), "--feedback", join(folder, "feedback")),
    { ...process.env, TMPDIR: temporary },
  );
  const read = (name) => readFileSync(join(folder, name), "utf8");
  expect([status, stdout, read("marks.csv"), read("export.csv")]).toEqual([
    1,
    "",
    after(SHEET),
    before(SHEET),
  ]);
  expect(stderr).toMatch(
    /Needs a person:\n {2}cy \(103\)\nLate:\n {2}ann \(101\)\nKept.*\n {2}di \(104\).*\nNo row.*\n {2}ed \(105\): 10 of 10\n$/,
  );
  expect(read("feedback/ann_101.txt")).toBe("pig\n\nann (101): pass, 10 of 10, late\n");
  expect(read("feedback/ann_102.txt")).toContain("oink");
  expect(read("feedback/cy_103.txt")).toContain("lab.zip is broken");
  expect([
    readdirSync(folder).length,
    readdirSync(join(folder, "feedback")).length,
    readdirSync(temporary),
  ]).toEqual([4, 5, []]);
});

test("a teacher's solution fills in the sheet too", () => {
  const folder = folderOf({ ...CLASS, "solution.py": PIG });
  const [mark, , ...rest] = callIn(folder);
  const { stdout } = chalkdice([mark, "--like", join(folder, "solution.py"), ...rest]);
  expect(stdout).toContain(after(SHEET));
});

test.each(["export.csv", "class.zip", "link.csv"])("--out cannot be %s, which is read", (name) => {
  const folder = folderOf(CLASS);
  symlinkSync("export.csv", join(folder, "link.csv"));
  const { status, stderr } = chalkdice(callIn(folder, "--out", join(folder, name)));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^chalkdice: .*never changed/)]);
});
