import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkOutput, feedbackNames, writeAll } from "../../marker/gradebook/outputs.ts";
import { CLI, chalkdice, folderOf } from "../support/marker.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, openSync: vi.fn(real.openSync), writeFileSync: vi.fn(real.writeFileSync) };
});

const failure = (code) => () => {
  throw Object.assign(new Error(`${code}: its cause, open 'a draft'`), { code });
};
const contentsOf = (folder) =>
  Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]),
  );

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

test("a file that would change is kept beside it each time, and one that would not is left", () => {
  const [work, folder] = [folderOf({ "ann/notes.txt": "" }), folderOf({})];
  const mark = () =>
    chalkdice([
      "mark",
      "pig",
      join(work, "ann"),
      "--format",
      "csv",
      "--out",
      join(folder, "marks.csv"),
      "--feedback",
      folder,
    ]);
  mark();
  const written = contentsOf(folder);
  expect(written["marks.csv"]).toMatch(/^\ufeffname,/);
  for (const edit of [1, 2]) {
    for (const name of Object.keys(written)) fs.writeFileSync(join(folder, name), `edit ${edit}`);
    expect(mark().stderr).toContain(
      `${join(folder, `marks.${edit}.csv`)}\n  ${join(folder, `ann.${edit}.txt`)}`,
    );
  }
  expect(mark().stderr).not.toContain("kept");
  expect(contentsOf(folder)).toEqual({
    ...written,
    ...{ "marks.1.csv": "edit 1", "marks.2.csv": "edit 2", "ann.1.txt": "edit 1", "ann.2.txt": "edit 2" },
  });
});

test.each([
  [
    "a file that is open in Excel",
    fs.openSync,
    "EBUSY",
    /marks.csv cannot be written.*EBUSY.*open in another program/,
  ],
  ["a full disk", fs.writeFileSync, "ENOSPC", /marks.csv cannot be written \(ENOSPC: its cause\)/],
])("%s is found before marking", (_kind, call, code, cause) => {
  const folder = folderOf({ "marks.csv": "old" });
  call.mockImplementationOnce(failure(code));
  expect(() => checkOutput(join(folder, "marks.csv"), [])).toThrow(cause);
  expect(contentsOf(folder)).toEqual({ "marks.csv": "old" });
});

test("with no room anywhere, the marks are printed and the old file stands", async () => {
  const folder = folderOf({ "marks.csv": "old" });
  vi.stubEnv("TMPDIR", folderOf({}));
  const printed = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => {
    printed.mockRestore();
    vi.unstubAllEnvs();
  });
  fs.writeFileSync.mockImplementationOnce(failure("ENOSPC")).mockImplementationOnce(failure("ENOSPC"));
  const { fault } = await writeAll([{ path: join(folder, "marks.csv"), content: Buffer.from("new") }]);
  expect([fault, printed.mock.calls.join(), contentsOf(folder)]).toEqual([
    expect.stringMatching(/ENOSPC.*printed above/),
    "new",
    { "marks.csv": "old" },
  ]);
});

test.runIf(fs.existsSync("/dev/full"))(
  "a full standard output is exit 2, and no mark or feedback is lost",
  () => {
    const [work, feedback] = [folderOf({ "ann/notes.txt": "" }), folderOf({})];
    const { status, stderr } = spawnSync(
      "sh",
      [
        "-c",
        '"$@" >/dev/full',
        "sh",
        process.execPath,
        CLI,
        "mark",
        "pig",
        join(work, "ann"),
        "--feedback",
        feedback,
      ],
      { encoding: "utf8", env: { ...process.env, TMPDIR: folderOf({}) } },
    );
    const [, rescued] = /Standard output cannot be written \(ENOSPC.* is in (.*)\.\n/.exec(stderr);
    expect([status, Object.values(contentsOf(rescued)), fs.readdirSync(feedback)]).toEqual([
      2,
      [expect.stringMatching(/^ann: unmarked/)],
      ["ann.txt"],
    ]);
  },
);
