import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findPython } from "../../marker/runner/python.ts";
import { CLI, chalkdice, folderOf } from "../support/marker.ts";
import { java, PIG, processesUnder, programIn, python, threeRuns, thrice } from "./runner-support.ts";

const ATTEMPTS = [
  java(
    `attempt("read", () -> Files.readString(Path.of(args[0], "sol.py")));
    attempt("list", () -> Files.list(Path.of(args[0])));
    attempt("write", () -> Files.writeString(Path.of(args[0], "marks.csv"), "10"));
    attempt("parent", () -> Files.writeString(Path.of("../note"), ""));
    attempt("connect", () -> new java.net.Socket("127.0.0.1", Integer.parseInt(args[1])));
    attempt("own", () -> Files.writeString(Path.of("note"), ""));`,
    "static void attempt(String name, Callable<?> step) { try { step.call(); say(name); } catch (Exception refused) {} }",
  ),
  python(`import os, socket, sys
folder, port = sys.argv[1:]
for name, step in dict(read=lambda: open(f"{folder}/sol.py"), list=lambda: os.listdir(folder), write=lambda: open(f"{folder}/marks.csv", "w"),
        parent=lambda: open("../note", "w"), connect=lambda: socket.create_connection(("127.0.0.1", int(port))), own=lambda: open("note", "w")).items():
    try: step(); print(name)
    except OSError: pass`),
];

test.each(ATTEMPTS)("a program reaches only its own folder: %#", async (files) => {
  const teachers = folderOf({ "sol.py": "print(1)", "marks.csv": "0" });
  const server = createServer((socket) => socket.on("error", () => {}).end()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const plan = { args: [teachers, String(server.address().port)] };
  expect(await threeRuns(files, plan)).toEqual(thrice("own"));
  expect(readFileSync(join(teachers, "marks.csv"), "utf8")).toBe("0");
  const { output } = await (await programIn(files, {}, "off")).run(plan);
  expect(output).toBe("read\nlist\nwrite\nparent\nconnect\nown\n");
});

test("a program sees neither the folder nor the process of one that runs beside it", async () => {
  const solution = await programIn(python("import os\nprint(os.getcwd())"));
  const folder = (await solution.run({})).output.trim();
  const student = python(`import glob, os, sys
print(os.path.exists(sys.argv[1]), sum(open(path).read().startswith("python") for path in glob.glob("/proc/[0-9]*/comm")))`);
  expect(await threeRuns(student, { args: [folder] })).toEqual(thrice("False 1"));
});

test("a link that a program leaves is not followed when its folder is restored", async () => {
  const teachers = folderOf({ n: "theirs" });
  const program = python(`import os, shutil, sys
print(open("data/n").read(), open("m").read())
os.remove("m"); os.symlink(sys.argv[1] + "/n", "m")
if sys.argv[2:]: shutil.rmtree("data"); os.symlink(sys.argv[1], "data")`);
  for (const args of [[teachers], [teachers, "deep"]])
    expect(await threeRuns({ ...program, "data/n": "1", m: "2" }, { args })).toEqual(thrice("1 2"));
  expect([readdirSync(teachers), readFileSync(join(teachers, "n"), "utf8")]).toEqual([["n"], "theirs"]);
});

test("a virtual environment among the teacher's files runs, and shows none of them", () => {
  const course = folderOf({ "sol.py": "" });
  expect(spawnSync(findPython().command, ["-m", "venv", "--without-pip", course]).status).toBe(0);
  const checks = `import os, sys\nassert sys.prefix == "${course}" and not os.path.exists("${course}/sol.py")\n`;
  const env = { ...process.env, PATH: `${course}/bin:${process.env.PATH}` };
  expect(chalkdice(["mark", "pig", folderOf({ "pig.py": checks + PIG })], env)).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test.each([
  ["is not installed", null, "bwrap is not on the PATH"],
  ["is forbidden", "echo 'bwrap: No permissions' >&2; exit 1", "bwrap: No permissions"],
  ["confines nothing", 'while [ "$1" != -- ]; do shift; done; shift; exec "$@"', "failed its self-test"],
  ["cannot start Python", 'case "$*" in *"import random") exit 1; esac', "failed its self-test"],
])("where the sandbox %s, a class needs --no-sandbox and one submission does not", (_kind, script, fault) => {
  const tools = folderOf(script ? { bwrap: `#!/bin/sh\n${script}` } : {});
  if (script) chmodSync(join(tools, "bwrap"), 0o755);
  symlinkSync(findPython().command, join(tools, "python3"));
  const folder = folderOf({ "a.py": PIG, "b.py": PIG });
  const mark = (...words) => chalkdice(["mark", "pig", ...words], { PATH: tools });
  expect(mark("--each", folder)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(`${fault}.*Install bubblewrap.*--no-sandbox`),
  });
  expect(mark("--each", folder, "--no-sandbox")).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining("sandbox"),
  });
  expect(mark(join(folder, "a.py"))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^No sandbox works.*\n$/),
  });
});

test.each([[[]], [["--no-sandbox"]]])(
  "a program dies with the command, even after SIGKILL: %j",
  async (flags) => {
    const folder = folderOf({
      "pig.py": 'import subprocess\nsubprocess.Popen(["sleep", "99"])\nwhile True: pass',
    });
    const marker = spawn(process.execPath, [CLI, "mark", "pig", folder, ...flags], {
      env: { ...process.env, TMPDIR: folderOf({}) },
    });
    const names = () => processesUnder(marker.pid).map(({ name }) => name);
    await expect.poll(names, { timeout: 60_000 }).toContain("sleep");
    const started = processesUnder(marker.pid);
    marker.kill("SIGKILL");
    await expect.poll(() => started.filter(({ isAlive }) => isAlive()), { timeout: 5000 }).toEqual([]);
  },
);
