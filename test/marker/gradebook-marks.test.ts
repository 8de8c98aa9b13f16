import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { prepareDelivery } from "../../marker/gradebook/delivery.ts";
import { chalkdice, folderOf } from "../support/marker.ts";
import { markedWith, studentsNamed } from "./gradebook-support.ts";

const STUDENTS = studentsNamed(["a_101_5001_a.py", "b_102_5002_a.py", "zoë_103_5003_a.py"]);
const VERDICTS = [
  ["pass", "pass"],
  ["fail", "pass"],
  ["unmarked", "unmarked"],
];
/** As release 0.1 wrote it, but for the comments. */
const WRITTEN = `\ufeffname,language,verdict,points,of,Double,Square,comment,id,late\r
a,python,pass,2,2,1,1,,101,false\r
b,python,fail,1,2,0,1,"It prints ""15"", which is too high.",102,false\r
zoë,python,unmarked,,2,,,It needs a library.,103,false\r
`;
const TYPED = WRITTEN.replace(",2,,,", ",2,1,0.5,");

/** Gets ready to deliver a class whose marks are given, as the command does before it runs anyone. */
function prepare({
  typed,
  tests = ["Double", "Square"],
  optional = [],
  verdicts = VERDICTS,
  students = STUDENTS,
  ...options
}) {
  const folder = folderOf({ "typed.csv": typed ?? "" });
  const out = join(folder, "out.csv");
  const named = (names) => names.map((name) => ({ name }));
  const marks = typed === undefined ? undefined : join(folder, "typed.csv");
  const marking = { name: "lab", tests: named(tests), optionalTests: named(optional) };
  const deliver = prepareDelivery({ ...options, marks, format: "csv", out }, students, [])(marking);
  const marked = students.map(({ name }, student) =>
    markedWith(
      name,
      Object.fromEntries(verdicts[student].map((each, index) => [[...tests, ...optional][index], each])),
    ),
  );
  return async () => {
    const printed = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    try {
      const results = await deliver(marked);
      const totals = results.map(({ verdict, points, of, tests }) => {
        const changed = tests.filter(({ byTeacher }) => byTeacher).map(({ name }) => `, ${name}`);
        return `${verdict} ${points}/${of}${changed.join("")}`;
      });
      return { totals, csv: readFileSync(out, "utf8"), notes: printed.mock.calls.join("") };
    } finally {
      printed.mockRestore();
    }
  };
}
const delivered = (setting) => prepare(setting)();

test.each([
  [{ points: ["Double=3", " square = 1,5"] }, ["pass 4.5/4.5", "fail 1.5/4.5", "unmarked 0/4.5"]],
  [{ points: ["Double=0"] }, ["pass 1/1", "pass 1/1", "unmarked 0/1"]],
  [{ points: ["Double=0.1", "Square=0.2"] }, ["pass 0.3/0.3", "fail 0.2/0.3", "unmarked 0/0.3"]],
  [{ points: ["Double=3"], "out-of": "10" }, ["pass 10/10", "fail 2.5/10", "unmarked 0/10"]],
  [{ points: ["x=y=2", "X=Y=5"], tests: ["X=Y", "x=y"] }, ["pass 7/7", "fail 2/7", "unmarked 0/7"]],
])("the rubric %j", async (setting, totals) => {
  expect((await delivered(setting)).totals).toEqual(totals);
});

test.each([
  [["Cube=1"], 'no test "Cube". The tests are "Double" and "Square"'],
  [["Double"], "a test and its worth"],
  [["Double=-1"], "a test and its worth"],
  [["Double=1,000"], "a test and its worth"],
  [["Double=1", "double=2"], "twice"],
  [["Double=0", "Square=0"], "no test to mark"],
])("--points %j is refused before marking", (points, cause) => {
  expect(() => prepare({ points })).toThrow(cause);
});

const SETTLED = ["pass 2/2", "fail 1/2", "fail 1.5/2, Double, Square"];
test.each([
  ["as it was written", TYPED],
  ["with semicolons and decimal commas", TYPED.replaceAll(",", ";").replace("0.5", "0,50")],
  ["in UTF-16 with tabs", Buffer.from(TYPED.replaceAll(",", "\t"), "utf16le")],
  ["with an accent spoilt", TYPED.replace("ë", "?")],
  ["with a title, gaps and capitals", `Lab 5\n\n${TYPED.slice(1).toUpperCase()},,,\n`],
  ["with a column of notes", TYPED.replace("late", "late,Notes").replace("103,false", "103,false,see me")],
  ["with only what is needed", "of,Square,name,Double\n2,.5,zoë,1\n"],
  [
    "with an unzipped folder's name, as release 0.1 gave it",
    TYPED.replace("zoë", "zoë_103_5003_lab").replace(",103,", ",,"),
  ],
  ["scaled to another total", "name,of,Double,Square\na,20,10,10\nb,20,0,10\nzoë,20,10,5\n"],
])("a file %s settles the unmarked", async (_kind, typed) => {
  const { totals, notes } = await delivered({ typed });
  expect([totals, notes]).toEqual([
    SETTLED,
    expect.stringMatching(/^Has marks of yours.*\n {2}zoë \(103\)\n$/),
  ]);
});

test.each([
  [
    "a changed cell wins, and a blank one is the marker's",
    { typed: WRITTEN.replace("2,2,1,1", "2,2,,0").replace("2,0,1", "2,1,1").replace("2,,,", "2,0,,") },
    ["fail 1/2, Square", "pass 2/2, Double", "fail 0/2, Double"],
  ],
  [
    "the rubric came later",
    { typed: TYPED, points: ["Square=4"] },
    ["pass 5/5", "fail 4/5", "fail 3/5, Double, Square"],
  ],
  [
    "a test was dropped later",
    { typed: TYPED, points: ["Double=0"] },
    ["pass 1/1", "pass 1/1", "fail 0.5/1, Square"],
  ],
  [
    "a test was dropped from a scaled file",
    { typed: "name,of,Double,Square\nb,10,0,5\n", points: ["Double=0"], "out-of": "10" },
    ["pass 10/10", "pass 10/10", "unmarked 0/10"],
  ],
  [
    "a column was deleted from a scaled file",
    { typed: "name,of,Double\na,10,5\nzoë,10,2\n", "out-of": "10" },
    ["pass 10/10", "fail 5/10", "fail 2/10, Double"],
  ],
  [
    "release 0.1 had another name for the messages",
    { typed: TYPED.replace("Square", "Closing message"), tests: ["Double", "Messages"] },
    SETTLED.with(2, "fail 1.5/2, Double, Messages"),
  ],
  [
    "a test is newer than the file",
    { typed: "name,of,Double\na,1,1\nzoë,1,1\n" },
    ["pass 2/2", "fail 1/2", "unmarked 1/2, Double"],
  ],
  [
    "release 0.1 scaled its marks, and had no test of the messages",
    { typed: "name,of,Double\na,10,10\nzoë,10,10\n", tests: ["Double", "Messages"] },
    ["pass 2/2", "fail 1/2", "unmarked 1/2, Double"],
  ],
  [
    "a student takes an optional test only now",
    { typed: TYPED, optional: ["Die"], verdicts: VERDICTS.with(2, ["unmarked", "unmarked", "pass"]) },
    SETTLED.with(2, "fail 2.5/3, Double, Square"),
  ],
  [
    "tests are named as our own columns are",
    { typed: TYPED.replace("Double,Square", "points,id"), tests: ["points", "id"] },
    SETTLED.with(2, "fail 1.5/2, points, id"),
  ],
])("%s", async (_kind, setting, totals) => {
  expect((await delivered(setting)).totals).toEqual(totals);
});

test("a total that was typed in place of the tests' points is not passed over in silence", async () => {
  const { notes } = await delivered({
    typed: WRITTEN.replace("unmarked,,2", "unmarked,2,2").replace("fail,1", "fail,2"),
  });
  expect(notes).toMatch(
    /Needs a person:\n {2}zoë.*\nA typed total is not read.*\n {2}b \(102\)\n {2}zoë \(103\)\n$/,
  );
});

test.each([
  [TYPED.replace("0.5", "1.5"), /Row 4 .* 1.5 points for "Square", which is worth 1/],
  ...["half", "-1", "50%", "1/2", "01.Mai", "1,000"].map((cell) => [
    TYPED.replace("0.5", `"${cell}"`),
    /Row 4 .* Type a number/,
  ]),
  [TYPED.replace("0.5", "0,5"), /Row 4 .* more cells/],
  [TYPED.replace("Square", "Cube"), /no test "Cube". The tests are "Double" and "Square"/],
  [TYPED.replace("Square", "Double"), /two columns for "Double"/],
  [TYPED.replace("103", "104"), /Row 4 .* "zoë \(104\)", which fits no submission/],
  [TYPED.replace("zoë", "b"), /Row 4 .* fits no submission/],
  [`${TYPED}Average,,,1.5,2,1,1\n`, /Row 5 .* fits no submission/],
  [`${TYPED}b,,,,2,1,1\n`, /Row 5 .* second row for b/],
  ["name,of,Double,Square\nb,5,0,2\n", /Row 2 .* come to 2. Give the --points/],
  ["Student,ID,Lab 5\nA,101,2\n", /takes what --format csv wrote/],
  ["PK\x03\x04", /workbook/],
])("wrong marks %# are refused before marking", (typed, cause) => {
  expect(() => prepare({ typed })).toThrow(cause);
});

test("points for an optional test that the student does not take are refused", async () => {
  const typed = "name,of,Double,Square,Die\na,2,1,1,0\n";
  await expect(async () => delivered({ typed, optional: ["Die"] })).rejects.toThrow(
    "only the tests that the student takes",
  );
});

test("whatever CSV is written comes back with no mark changed", async () => {
  const students = studentsNamed(["=a/a.py", "007/a.py", "7/a.py", "anon_aB_1_a.py", "anon_Ab_2_a.py"]);
  const verdicts = fc.array(fc.constantFrom("pass", "fail", "unmarked"), { minLength: 2, maxLength: 3 });
  const property = fc.asyncProperty(
    fc.array(verdicts, { minLength: students.length, maxLength: students.length }),
    fc.subarray(["-A=0.335", "Name=3", "Die=0"]),
    fc.constantFrom(undefined, "2", "3", "10", "2.5"),
    async (verdicts, points, outOf) => {
      const setting = {
        students,
        verdicts,
        points,
        "out-of": outOf,
        tests: ["-A", "Name"],
        optional: ["Die"],
      };
      const first = await delivered(setting);
      expect(await delivered({ ...setting, typed: first.csv })).toEqual(first);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a week: mark by a rubric, settle, and get the sheet and the feedback", () => {
  const solution = 'n = int(input())\nprint("Double:", 2 * n)\nprint("Square:", n * n)\n';
  const folder = folderOf({
    "sol.py": solution,
    "in.txt": "7\n",
    "export.csv": "Student,ID,Lab 5 (12)\nPoints Possible,,10.00\nA,101,\nB,102,\nC,103,\n",
    "class/a_101_5001_a.py": solution,
    "class/b_102_5002_a.py": solution.replace("2 * n", "2 * n + 1"),
    "class/c_103_5003_a.py": "import not_installed",
  });
  const at = (name) => join(folder, name);
  const read = (name) => readFileSync(at(name), "utf8");
  const mark = (...more) =>
    chalkdice([
      ...["mark", "--like", at("sol.py"), "--input", at("in.txt"), "--each", at("class")],
      ...["--points", "Double=3", "--points", "Square=2", ...more],
    ]);
  expect(mark("--format", "csv", "--out", at("typed.csv")).stderr).toContain("Needs a person:\n  c (103)");
  expect(read("typed.csv")).toContain("b,python,fail,2,5,0,2,");

  writeFileSync(
    at("typed.csv"),
    read("typed.csv").replace("2,5,0,2", "2,5,1.5,2").replace(",5,,,", ",5,3,2,"),
  );
  const settling = ["--marks", at("typed.csv"), "--gradebook", at("export.csv"), "--column", "Lab 5"];
  const { stdout, stderr } = mark(...settling, "--feedback", at("feedback"));
  expect([stdout.split("\n").slice(2), stderr.includes("Needs a person")]).toEqual([
    ["A,101,10", "B,102,7", "C,103,10", ""],
    false,
  ]);
  expect(read("feedback/a_101.txt")).not.toContain("teacher");
  expect(read("feedback/b_102.txt")).toMatch(
    /fail, 7 of 10\n.*Double: 15.*teacher's mark for "Double" is 3 of 6.\n$/s,
  );
  expect(read("feedback/c_103.txt")).toMatch(/pass, 10 of 10\n( {2}The teacher's mark.*\n){2}$/);
  expect(mark(...settling, "--out", at("typed.csv"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("never changed"),
  });
});

test("a test of Yahtzee's Die class can be given points, and an unknown name runs nobody", () => {
  const { status, stderr } = chalkdice([
    "mark",
    "yahtzee",
    "docs/java",
    "--points",
    "A die can be printed=2",
    "--points",
    "Luck=1",
  ]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^chalkdice: There is no test "Luck".*"A die can be printed"/m),
  ]);
});
