import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { submissionAt, submissionsIn } from "../../marker/submissions.ts";
import { WrongCall } from "../../marker/wrong-call.ts";
import { folderOf } from "../support/marker.ts";

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
const zipOf = (files, level = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytesOf(text)])), {
      level,
    }),
  );
const saved = (zip) => join(folderOf({ "class.zip": zip }), "class.zip");
const contentsOf = ({ files }) =>
  Object.fromEntries([...files].map(([name, path]) => [name, readFileSync(path, "utf8")]));
const summaryOf = ({ name, id, late, files }) =>
  `${name} | ${id}${late ? " late" : ""} | ${[...files.keys()].sort().join(" ")}`.trim();

/** Changes a field of a zip's first entry, in its table of contents. */
function withField(zip, offset, value, size) {
  const changed = Buffer.from(zip);
  changed.writeUIntLE(value, zip.indexOf("PK\x01\x02") + offset, size);
  return changed;
}

const STAMP = "attempt_2026-10-07-21-15-00";
const NAMED = {
  Canvas: [
    ["leeann_101_5001_Pig.java", "leeann_101_5002_Die-1.java", "leeann_LATE_102_5003_pig.py"],
    ["leeann | 101 | Die.java Pig.java", "leeann | 102 late | pig.py"],
  ],
  "Canvas, with numbers in names": [
    [
      "team_3_101_5001_pig.py",
      "team_3_LATE_102_5002_pig.py",
      "team_3_103_text.html",
      "team_12_45_5005_pig.py",
      "wu_104_5004_2026_pig.py",
      "xu_11_998_3_pig.py",
    ],
    [
      "team_3 | 101 | pig.py",
      "team_3 | 102 late | pig.py",
      "team_3 | 103 | text.html",
      "team_12 | 45 | pig.py",
      "wu | 104 | 2026_pig.py",
      "xu | 11 | 3_pig.py",
    ],
  ],
  "Canvas, anonymous": [
    [
      "anon_aB3xZ_5001_Pig.java",
      "anon_aB3xZ_5002_Die.java",
      "LATE_anon_ab3xz_5003_pig.py",
      "anon_Zz901_link.html",
    ],
    ["anon | ab3xz late | pig.py", "anon | aB3xZ | Die.java Pig.java", "anon | Zz901 | link.html"],
  ],
  "Canvas, from a quiz": [
    [
      "lee_ann101_question_7_5001_Pig.java",
      "lee_ann101_question_8_5002_Die.java",
      "lee_bo102_question_7_5003_pig.py",
    ],
    ["lee_ann | 101 | Die.java Pig.java", "lee_bo | 102 | pig.py"],
  ],
  "Canvas, renamed": [
    [
      "a_1_11_Pig-3f2b8c1e-aaaa-4bbb-8ccc-0123456789ab.java",
      "b_2_12_Pig-2.java.txt",
      "c_3_13_lab-10.py",
      "c_3_14_data-1.txt",
      "d_104_15_text.html",
    ],
    ["a | 1 | Pig.java", "b | 2 | Pig.java", "c | 3 | data-1.txt data.txt lab-10.py", "d | 104 | text.html"],
  ],
  "Canvas, in numbered parts": [
    ["a_1_11_lab5-1.py", "a_1_12_lab5-2.py", "b_2_13_Pig-1.java", "b_2_14_Pig-2.java"],
    ["a | 1 | lab5-1.py lab5.py", "b | 2 | Pig.java"],
  ],
  "Canvas, with each student's zip unzipped": [
    ["a_101_5001_Lab4-1/pig.py", "a_101_5001_Lab4-1/part-1.py", "b_LATE_102_5002_lab 4/src/pig.py"],
    ["a | 101 | Lab4-1/part-1.py Lab4-1/pig.py", "b | 102 late | lab 4/src/pig.py"],
  ],
  "folders that only look like Canvas's": [
    ["cs_101_5001_ann/pig.py", "cs_101_5002_bo/pig.py"],
    ["cs_101_5001_ann | null | pig.py", "cs_101_5002_bo | null | pig.py"],
  ],
  "a download in a folder that looks like Canvas's": [
    ["lab_5_2026_fall/leeann_101_5001_pig.py", "lab_5_2026_fall/wubo_102_5002_pig.py"],
    ["leeann | 101 | pig.py", "wubo | 102 | pig.py"],
  ],
  "Brightspace, in two uploads": [
    ["1-2 - A - Sep 14, 2018 914 PM - Die.java", "1-2 - A - Sep 14, 2018 915 PM - Pig.java"],
    ["A | 1 | Die.java Pig.java"],
  ],
  Moodle: [
    [
      "Ann Lee_101_assignsubmission_file/src/Pig.java",
      "Ann Lee_101_assignsubmission_onlinetext/onlinetext.html",
      "Ann Lee_102_assignsubmission_file_/pig.py",
      "Zoë Roy_103_assignsubmission_file_Pig.java",
      "Zoë Roy_103_assignsubmission_file_Die.java",
    ],
    [
      "Ann Lee | 101 | onlinetext.html src/Pig.java",
      "Ann Lee | 102 | pig.py",
      "Zoë Roy | 103 | Die.java Pig.java",
    ],
  ],
  Blackboard: [
    [
      `Lab_5_1_alee_${STAMP}.txt`,
      `Lab_5_1_alee_${STAMP}_Pig.java`,
      `Lab_5_1_alee_${STAMP}_Die.java`,
      `Lab_5_1_b_lee_${STAMP}_my_pig.py`,
      `Lab_5_1_lee_${STAMP}.txt`,
    ],
    ["alee | alee | Die.java Pig.java", "b_lee | b_lee | my_pig.py", "lee | lee |"],
  ],
  Brightspace: [
    [
      "101-77 - Ann Lee - Dec 7, 2024 915 PM - Pig.java",
      "101-77 - Ann Lee - Dec 7, 2024 915 PM - Die.java",
      "102-77 - Ann Lee - Roy - Dec 7, 2024 915 PM - lab - pig.py",
      "103-77 - Bo Wu - Dec 7, 2024 1022 AM/pig.py",
      "index.html",
    ],
    ["Ann Lee | 101 | Die.java Pig.java", "Ann Lee - Roy | 102 | lab - pig.py", "Bo Wu | 103 | pig.py"],
  ],
  "no site": [
    ["ann/Pig.java", "ann/Die.java.txt", "bo.py", "__MACOSX/._bo.py", ".DS_Store"],
    ["ann | null | Die.java Pig.java", "bo.py | null | bo.py"],
  ],
  "a download in a folder": [
    ["lab/leeann_101_5001_pig.py", "lab/wubo_102_5002_pig.py"],
    ["leeann | 101 | pig.py", "wubo | 102 | pig.py"],
  ],
};

describe.each([
  ["a zip", (files) => saved(zipOf(files))],
  ["a folder", folderOf],
])("in %s", (_kind, save) => {
  const read = (names) => submissionsIn(save(Object.fromEntries(names.map((name) => [name, name]))));

  test.each(Object.entries(NAMED))("%s", async (_site, [names, students]) => {
    expect((await read(names)).map(summaryOf)).toEqual(students);
  });

  test.each([
    [["2026_10_07_ann.py", "2026_10_17_bo.py"]],
    [["pig_2026_10_17_ann.py", "pig_2026_11_17_bo.py"]],
    [["lab_5_1_ann.py", "lab_5_1_bo.py"]],
  ])("%s only look like Canvas's names", async (names) => {
    expect((await read(names)).map(summaryOf)).toEqual(names.map((name) => `${name} | null | ${name}`));
  });

  test.each([
    ["a_1_1002_Pig-1.java", "a_1_998_Pig.java"],
    ["L_a_attempt_2026-10-08-09-00-00_Pig.java", "L_a_attempt_2026-10-07-21-00-00_Old.java"],
    ["1-2 - A - Dec 7, 2024 1005 PM - Pig.java", "1-2 - A - Dec 7, 2024 915 PM - Pig.java"],
    ["1-2 - A - Dec 7, 2024 105 AM - Pig.java", "1-2 - A - Dec 7, 2024 1230 AM - Pig.java"],
    ["1-2 - A - 2 January 2025 0915 - Pig.java", "1-2 - A - 30 December 2024 2115 - Pig.java"],
  ])("%s is later than %s", async (later, earlier) => {
    const [student, ...others] = await read([later, earlier]);
    expect([contentsOf(student), student.setAside.length, others]).toEqual([{ "Pig.java": later }, 1, []]);
  });

  test("a zip replaces Brightspace's earlier uploads, and gives way to its own unzipped folder in Canvas", async () => {
    const zip = zipOf({ "Pig.java": "zipped" });
    const students = await submissionsIn(
      save({
        "1-2 - A - Dec 7, 2024 915 PM - Pig.java": "old",
        "1-2 - A - Dec 7, 2024 916 PM - lab.zip": zip,
        "b_2_12_lab.zip": zip,
        "b_2_12_lab/Pig.java": "unzipped",
      }),
    );
    expect(students.map(contentsOf)).toEqual([{ "Pig.java": "zipped" }, { "lab/Pig.java": "unzipped" }]);
  });

  test("dates in another language do for one attempt, and are not guessed at for two", async () => {
    const [one, two] = await read([
      "1-9 - A - 7 déc. 2024 2115 - pig.py",
      "2-9 - B - 7 déc. 2024 2115 - pig.py",
      "2-9 - B - 2 janv. 2025 0915 - pig.py",
    ]);
    expect([one.problem, one.files.size, two.problem]).toEqual([
      undefined,
      1,
      expect.stringContaining("latest"),
    ]);
  });

  test("a student's zips are opened, and a broken one is that student's problem alone", async () => {
    const [ann, bo, cy] = await submissionsIn(
      save({
        "ann_1_11_lab.zip": zipOf({
          "lab/Pig.java.txt": "pig",
          "lab/more.zip": zipOf({ "Die.java": "die" }),
        }),
        "bo_2_12_lab.zip": "PK",
        "cy_3_13_Pig.java": "new",
        "cy_3_14_backup.zip": zipOf({ "old/Pig.java": "old", "Die.java": "die" }),
      }),
    );
    expect(contentsOf(ann)).toEqual({ "lab/Pig.java": "pig", "lab/Die.java": "die" });
    expect(bo).toMatchObject({ id: "2", problem: expect.stringContaining("lab.zip is broken") });
    expect([contentsOf(cy), cy.setAside]).toEqual([
      { "Pig.java": "new", "Die.java": "die" },
      ["old/Pig.java in backup.zip"],
    ]);
  });
});

test("a whole class is never marked as one submission", async () => {
  const zip = saved(zipOf({ "leeann_101_5001_pig.py": "", "wubo_102_5002_pig.py": "" }));
  expect((await submissionAt(zip)).problem).toContain("several students");
});

test("no name leads out of its submission", async () => {
  const zip = zipOf({
    "../../a.py": "",
    "/b.py": "",
    "c\\..\\..\\c.py": "",
    "A_1_assignsubmission_file_../d.py": "",
  });
  const names = (await submissionsIn(saved(zip))).flatMap(({ files }) => [...files.keys()]);
  expect(names).toEqual(["a.py", "b.py", "c.py"]);
});

test("a zip from another program, which does not say that its names are UTF-8", async () => {
  const folder = folderOf({ "class/Zoë/pig.py": "pig", "class/empty/": "" });
  spawnSync("python3", ["-m", "zipfile", "-c", "class.zip", "class"], { cwd: folder });
  const zip = readFileSync(join(folder, "class.zip"));
  for (let at = zip.indexOf("PK\x01\x02"); at >= 0; at = zip.indexOf("PK\x01\x02", at + 1))
    zip.writeUInt16LE(0, at + 8);
  expect((await submissionsIn(saved(zip))).map(summaryOf)).toEqual(["empty | null |", "Zoë | null | pig.py"]);
});

test("sources are never among the files left out of a large submission", async () => {
  const data = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`data/${index}.txt`, ""]));
  const { files, setAside } = await submissionAt(folderOf({ ...data, "pig.py": "" }));
  expect([files.size, files.has("pig.py"), setAside.length]).toEqual([500, true, 1]);
});

const SOUND = zipOf({ "ann.py": "print(1)".repeat(20) });
test.each([
  ["cut short", () => SOUND.subarray(0, -30), "is broken"],
  ["empty", () => "", "is broken"],
  [
    "with a changed byte",
    () => Buffer.from(zipOf({ "ann.py": "print(1)" }, 0).toString("latin1").replace("(1)", "(2)"), "latin1"),
    "checksum",
  ],
  ["larger than it says", () => withField(SOUND, 24, 5, 4), "is broken"],
  ["encrypted", () => withField(SOUND, 8, 1, 2), "is encrypted"],
  ["of over 1 GB", () => withField(SOUND, 24, 1e9 + 1, 4), "over 1 GB"],
  [
    "of too many entries",
    () => zipOf(Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [index, ""])), 0),
    "over 20,000 entries",
  ],
  ["with one name twice", () => zipOf({ "ann.py": "1", "./ann.py": "2" }), "two different files"],
])("a zip that is %s is a wrong call", async (_kind, make, cause) => {
  const error = await submissionsIn(saved(make())).catch((thrown) => thrown);
  expect([error instanceof WrongCall, error.message]).toEqual([true, expect.stringContaining(cause)]);
});
