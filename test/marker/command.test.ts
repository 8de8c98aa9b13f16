import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { ASSIGNMENT_OPTIONS } from "../../marker/assignment.ts";
import { DELIVERY_OPTIONS } from "../../marker/gradebook/delivery.ts";
import { RUNNER_OPTIONS } from "../../marker/runner/options.ts";
import { samplesFor } from "../../scripts/sample-class.ts";
import { CLI, chalkdice, folderOf, markEach } from "../support/marker.ts";

const [JAVA_PIG] = Object.values(samplesFor("pig")[0].files);
const PYTHON_PIG =
  'import random\nd = [random.randint(1, 6) for _ in range(6)]\nprint(d, "score", sum(d), "win" if 1 not in d and sum(d) > 20 else "lose")\n';
const java = (body) =>
  `public class Pig { public static void main(String[] a) throws Exception { ${body} } }`;

/** A number to sleep for that no other process on the machine has in its command line. */
const NAP = `86${process.pid}`;
const nappers = () =>
  spawnSync("sh", ["-c", `grep -las 'slee[p].${NAP}' /proc/[0-9]*/cmdline`], {
    encoding: "utf8",
  }).stdout.trim();
const STARTS_CHILD = `import subprocess\nsubprocess.Popen(["sleep", "${NAP}"], start_new_session=True)\n`;

test("awkward submissions each get a clear verdict, and nothing is left behind", () => {
  const temporary = folderOf({});
  const cases = {
    "hangs.java": [java("while (true) {}"), "fail", "never ends"],
    "hangs.py": ["while True: pass", "fail", "never ends"],
    "floods.java": [java('while (true) System.out.println("oink ".repeat(99));'), "fail", "without stopping"],
    "floods.py": ['while True: print("oink " * 99)', "fail", "without stopping"],
    "hoards.py": [`hoard = bytes(2 * 10**9)\n${PYTHON_PIG}`, "fail", "MemoryError"],
    "waits.py": [`${PYTHON_PIG}while True: input()`, "pass", ""],
    "exits.java": [java("System.exit(1);"), "fail", "printed nothing"],
    "halts.py": ["import os\nos._exit(0)", "unmarked", "ended its own process"],
    "child.py": [STARTS_CHILD + PYTHON_PIG, "pass", ""],
    "child.java": [
      JAVA_PIG.replace("args) {", `args) throws Exception { new ProcessBuilder("sleep", "${NAP}").start();`),
      "pass",
      "",
    ],
    "secrets.py": [`import os\nassert "TOKEN" not in os.environ\n${PYTHON_PIG}`, "pass", ""],
    "library.py": ["import not_installed", "unmarked", "not installed"],
    "python2.py": ['print "pig"', "unmarked", "Python 2"],
    "a BOM and CRLF.java": [`\ufeff${JAVA_PIG.replaceAll("\n", "\r\n")}`, "pass", ""],
    "latin-1.py": [Buffer.from(`# caf\xe9\n${PYTHON_PIG}`, "latin1"), "pass", ""],
    "empty/": ["", "unmarked", "empty"],
    "work.rar": ["Rar!", "unmarked", "archive"],
    "pig.cpp": ["int main() {}", "unmarked", "no Java or Python"],
  };
  const folder = folderOf(Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [name, text])));
  const marked = markEach("pig", folder, ["--timeout", "4"], {
    ...process.env,
    TOKEN: "1",
    TMPDIR: temporary,
  });
  for (const [name, [, verdict, says]] of Object.entries(cases)) {
    expect(marked[name.replace("/", "")], name).toMatchObject({
      verdict,
      said: expect.stringContaining(says),
    });
  }
  expect([nappers(), readdirSync(temporary), readdirSync(folder).length]).toEqual([
    "",
    [],
    Object.keys(cases).length,
  ]);
});

test("Ctrl-C ends the programs and their children", async () => {
  const temporary = folderOf({});
  const marker = spawn(
    process.execPath,
    [CLI, "mark", "pig", folderOf({ "pig.py": `${STARTS_CHILD}while True: pass` })],
    { env: { ...process.env, TMPDIR: temporary } },
  );
  await expect.poll(nappers, { timeout: 20_000 }).not.toBe("");
  marker.kill("SIGINT");
  expect(await once(marker, "exit")).toEqual([130, null]);
  await expect.poll(nappers).toBe("");
  expect(readdirSync(temporary)).toEqual([]);
});

test("without a JDK or Python, their programs are unmarked", () => {
  const marked = markEach("pig", folderOf({ "Pig.java": JAVA_PIG, "pig.py": PYTHON_PIG }), ["--no-sandbox"], {
    PATH: folderOf({}),
  });
  expect(marked).toMatchObject({
    "Pig.java": { verdict: "unmarked", said: expect.stringContaining("needs a JDK") },
    "pig.py": { verdict: "unmarked", said: expect.stringContaining("needs Python 3") },
  });
});

test("a Canvas download is grouped by student, and a later upload wins", () => {
  const folder = folderOf({
    "first_LATE_11_998_Pig.java": "broken",
    "first_LATE_11_1002_Pig-1.java": JAVA_PIG,
    "second_12_1003_game.py": "from dice import *",
    "second_12_1004_dice-2.py": PYTHON_PIG,
  });
  expect(Object.values(markEach("pig", folder)).map(({ name, verdict }) => `${name} ${verdict}`)).toEqual([
    "first pass",
    "second pass",
  ]);
});

test("a student's text stays text in the CSV and the terminal", () => {
  const folder = folderOf({ "=SUM(1,2)/pig.py": 'raise Exception("\\x1b[2J\\nfaked: pass")' });
  const [, row] = chalkdice(["mark", "pig", "--each", folder, "--format", "csv"]).stdout.split("\r\n");
  expect(row).toMatch(/^"'=SUM\(1,2\)",python,fail,0,4,0,0,0,0,/);
  const { stdout, status } = chalkdice(["mark", "pig", "--each", folder]);
  expect([status, stdout.includes("\x1b"), /^faked/m.test(stdout)]).toEqual([1, false, false]);
});

test("Gradescope gets the rubric's points", () => {
  const { stdout } = chalkdice([
    "mark",
    "rock-paper-scissors",
    folderOf(samplesFor("rock-paper-scissors")[1].files),
    "--format",
    "gradescope",
  ]);
  expect(JSON.parse(stdout).tests.map(({ score, max_score }) => `${score}/${max_score}`)).toEqual([
    "0/2",
    "1.5/1.5",
    "1.5/1.5",
    "4/4",
    "1/1",
  ]);
});

test.each([
  ["", "The one command is mark"],
  ["mark chess .", 'not "chess"'],
  ["mark pig", "Name a submission"],
  ["mark pig nowhere", "no file or folder"],
  ["mark pig --each README.md", "takes a folder"],
  ["mark pig docs --format xml", "--format is"],
  ["mark pig docs --timeout soon", "--timeout is"],
  ["mark pig docs --colour", "--colour"],
  ["mark pig docs --out-of 0", "--out-of is"],
  ["mark pig docs --out-of 1,000", "--out-of is"],
  ["mark pig docs --column Grade", "needs --gradebook"],
  ["mark pig docs --gradebook README.md --format csv", "in place of a --format"],
  ["mark pig docs --gradebook nowhere.csv", "no file or folder"],
  ["mark pig docs --out nowhere/marks.csv", "no folder nowhere"],
  ["mark pig docs --out src", "not a file"],
  ["mark pig docs --out=", "--out is empty"],
  ["mark pig docs src --format gradescope", "one submission"],
])("chalkdice %s is a wrong call", (line, cause) => {
  const { status, stderr } = chalkdice(line.split(" ").filter(Boolean));
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test("the help has a line for every flag", () => {
  const flags = Object.keys({ ...ASSIGNMENT_OPTIONS, ...DELIVERY_OPTIONS, ...RUNNER_OPTIONS });
  const { status, stdout } = chalkdice(["--help"]);
  expect([status, flags.filter((flag) => !stdout.includes(`\n  --${flag} `))]).toEqual([0, []]);
});

test.each([
  ["between two amounts", 'float(input("Owed: ")) * -1 + float(input("Paid: "))', ""],
  ["with bills", 'float(input("Amount: "))', '("Twenties", 2000), ("Fives", 500), '],
])("change %s is not judged, and earns no points", (_kind, amount, bills) => {
  const till = `left = round(100 * (${amount}))
for name, worth in [${bills}("Quarters", 25), ("Dimes", 10), ("Nickels", 5), ("Pennies", 1)]:
    print(name + ":", left // worth)
    left %= worth
`;
  const { verdict, points } = markEach("coins", folderOf({ "till/till.py": till })).till;
  expect([verdict, points]).toEqual(["unmarked", 0]);
});
