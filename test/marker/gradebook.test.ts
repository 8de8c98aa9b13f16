import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { studentsIn } from "../../marker/downloads/students.ts";
import { CsvFile } from "../../marker/gradebook/csv-file.ts";
import { openGradebook } from "../../marker/gradebook/gradebook.ts";
import { feedbackNames, forExcel } from "../../marker/gradebook/outputs.ts";
import { resultOf } from "../../marker/gradebook/results.ts";
import { REPORTS } from "../../marker/reports.ts";
import { chalkdice, folderOf } from "../support/marker.ts";

const studentsNamed = (names) => studentsIn(new Map(names.map((name) => [name, name])));
const CANVAS = studentsNamed(["a_101_5001_pig.py", "b_102_5002_pig.py"]);
const MOODLE = studentsNamed(["Ann_101_assignsubmission_file/pig.py", "Bo_102_assignsubmission_file/pig.py"]);
const blackboard = (...users) =>
  studentsNamed(users.map((user) => `Lab_5_${user}_attempt_2026-10-07-21-15-00_pig.py`));

function markedWith(name, verdicts) {
  const tests = verdicts.map((verdict, index) => ({
    name: `=test ${index}`,
    verdict,
    points: Number(verdict === "pass"),
    of: 1,
  }));
  const points = verdicts.filter((verdict) => verdict === "pass").length;
  return { name, language: "python", verdict: verdicts.at(-1), points, of: tests.length, tests };
}

/** Fills a sheet in which the first student has 3 of 4, and the others 4 of 4. */
async function filled(sheet, students, column = undefined) {
  const gradebook = await openGradebook(join(folderOf({ "in.csv": sheet }), "in.csv"), column, students);
  const results = students.map((student, index) =>
    resultOf(
      markedWith(student.name, ["pass", "pass", "pass", index ? "pass" : "fail"]),
      student,
      gradebook.maximum(),
    ),
  );
  return gradebook.fill(results);
}

/** In these, «x» is a mark that is filled in, and ‹x› what it replaces. */
const before = (sheet) => sheet.replace(/«.*?»|[‹›]/g, "");
const after = (sheet) => sheet.replace(/‹.*?›|[«»]/g, "");
const CANVAS_SHEET = `Student,ID,SIS User ID,Lab 10 (71),Lab 1 (72),Final Score
,,,Manual Posting,Manual Posting,
    Points Possible,,,5.00,10.00,(read only)
"Lée, Ann",101,102,,«7.5»,0.00
"Wu, ""Bo""
Jr",102,00101,=1+1,«10»,
Roy,103,,,,
`;

test.each([
  ["Canvas", CANVAS_SHEET, CANVAS, "lab  1"],
  ["a whole heading", CANVAS_SHEET, CANVAS, "Lab 1 (72)"],
  ["CRLF and a BOM", `\ufeff${CANVAS_SHEET.replaceAll("\n", "\r\n")}`, CANVAS, "Lab 1"],
  ["CR", CANVAS_SHEET.replaceAll("\n", "\r"), CANVAS, "Lab 1"],
  ["mixed line ends", 'ID,Lab\r\n101,«3»\n"102","«4»"\r\n', CANVAS, "Lab"],
  [
    "a title, gaps and short rows",
    "sep=,\nCS 101\n\nStudent,ID,A,Lab\r\n,,,\r\nA, 101«,,3»\r\nB,102.0,«,4»",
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
    '"Username","Lab [A] [Total Pts: 20 Score] |7","Lab [B] [Total Pts: 5 Score] |8"\n"123","‹Needs Grading›«15»",""\n"B_Lee","«20»",""\n"lee","",""\n',
    blackboard("00123", "b_lee"),
    "Lab [A]",
  ],
  ["usernames that all start alike", "Username,Lab\ns_1,«3»\ns_2,«4»\n", blackboard("s_1", "s_2"), "Lab"],
])("%s: only the marks change", async (_kind, sheet, students, column) => {
  expect((await filled(before(sheet), students, column)).sheet.toString()).toBe(after(sheet));
});

test.each([
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["Shift_JIS", (text) => Buffer.from(text.replace("Roy", "\x95\x5c\x83\x7c"), "latin1")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("a sheet in %s keeps its bytes, and gets no UTF-8 BOM", async (_name, encode) => {
  const sheet = CANVAS_SHEET.replace("Lab 1 ", "Übung ");
  expect(forExcel((await filled(encode(before(sheet)), CANVAS, "übung")).sheet)).toEqual(
    encode(after(sheet)),
  );
});

test("filling a cell is the same as writing the sheet with it, however the others are quoted", () => {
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
    const withCell = (text) =>
      write(
        sheet.map((row) => row.with(column, [text, row[column][1]])),
        end,
      );
    const file = new CsvFile(Buffer.from(withCell("")), ",");
    const marks = new Map(file.rows.slice(0, sheet.length).map((row) => [row, "7"]));
    expect(file.filled(column, marks).toString()).toBe(withCell("7"));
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
  [
    "a team's id",
    "Id,Group,Lab\nParticipant 101,Cy,\nParticipant 7,Ann,\nParticipant 102,Bo,«4»\n",
    MOODLE,
    /^No row.*Ann \(101\)/,
  ],
])("with %s, the cell is left and the student is named", async (_kind, sheet, students, note) => {
  const result = await filled(before(sheet), students, "Lab");
  const notes = Object.entries(result.notes).filter(([, named]) => named.length > 0);
  expect([result.sheet.toString(), notes.join()]).toEqual([after(sheet), expect.stringMatching(note)]);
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
])("wrong sheet %# names its cause", async (sheet, students, column, cause) => {
  await expect(filled(sheet, students, column)).rejects.toThrow(cause);
});

test("an incomplete total is blank in the CSV, a number in JSON, and declared to Gradescope", () => {
  const results = [resultOf(markedWith("a", ["pass", "pass", "unmarked"]), CANVAS[0], 10)];
  expect(REPORTS.csv("pig", results).split("\r\n")).toEqual([
    "name,language,verdict,points,of,'=test 0,'=test 1,'=test 2,comment,id,late",
    "a,python,unmarked,,10,3.33,3.33,,,101,false",
    "",
  ]);
  expect(JSON.parse(REPORTS.json("pig", results)).submissions).toMatchObject([
    { points: 6.67, id: "101", late: false },
  ]);
  expect(JSON.parse(REPORTS.gradescope("pig", results))).toMatchObject({
    score: 6.67,
    output: expect.stringContaining("incomplete"),
  });
});

test("feedback files have safe names, and no two share one", () => {
  const names = ["../Ann", "ann", "CON", "", "李".repeat(200)].map((name) => ({ name, id: null }));
  expect(feedbackNames([...names, { name: "Zoë O'Neil", id: "7" }])).toEqual([
    "Ann.txt",
    "ann~2.txt",
    "CON~2.txt",
    "student.txt",
    `${"李".repeat(30)}.txt`,
    "Zoë-O-Neil_7.txt",
  ]);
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
    `\ufeff${after(SHEET)}`,
    before(SHEET),
  ]);
  expect(stderr).toMatch(
    /Needs a person:\n {2}cy \(103\)\nNo row.*\n {2}ed \(105\): 10 of 10\nKept.*\n {2}di \(104\)/,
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
