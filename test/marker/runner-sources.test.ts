import { expect, test } from "vitest";
import { findJava } from "../../marker/runner/java/compiler.ts";
import { findPython } from "../../marker/runner/python.ts";
import { java, programIn, python, threeRuns, thrice } from "./runner-support.ts";

const [JAVA, PYTHON] = [findJava().version, findPython().version];

/** What it prints, or else its verdict and the reason. */
async function outcome(files, given = {}) {
  try {
    const { ending, output, excuse, error } = await (await programIn(files, given)).run({});
    return ending === "finished" ? output.trim() : excuse ? `unmarked: ${excuse.said}` : `fail: ${error}`;
  } catch ({ verdict, message }) {
    return `${verdict}: ${message}`;
  }
}

test.each([
  [14, java("switch (1) { case 1 -> say(1); default -> {} }")],
  [15, java('say("""\n 1""");')],
  [16, java("say(new Roll(1).face());", "record Roll(int face) {}")],
  [16, java("say(List.of(1).stream().toList().get(0));")],
  [17, java("say(java.util.random.RandomGenerator.getDefault() == null ? 0 : new Random().nextInt(1, 2));")],
  [21, java("say(List.of(1).getFirst());")],
  [21, java("Object o = 1; switch (o) { case Integer i -> say(i); default -> {} }")],
  [22, java("for (int _ : new int[1]) say(1);")],
  [
    25,
    {
      "Pig.java":
        "import module java.base;\nclass Pig { public static void main(String[] a) { System.out.print(1); } }",
    },
  ],
  [25, { "pig-1.java": "int n = 1;\nvoid main() { IO.println(n++ * new Random().nextInt(1, 2)); }" }],
])("what Java %i brought runs, or is unmarked with both versions named: %#", async (version, files) => {
  const said = await outcome(files);
  if (JAVA >= version || said === "1") expect(said).toBe("1");
  else expect(said).toContain(`unmarked: It may need Java ${version} or later, and this is Java ${JAVA}.`);
});

test.each([
  [8, "def roll(die: Later) -> list[int] | None: pass\nprint(1)"],
  [9, "Rolls = list[int]\nprint(1)"],
  [9, "print('a1'.removeprefix('a'))"],
  [10, "match 1:\n  case 1: print(1)"],
  [10, "print(+isinstance(1, int | str))"],
  [11, "from enum import StrEnum\nprint(1)"],
  [12, "type Rolls = list[int]\nprint(1)"],
  [12, "def first[T](rolls: list[T]): return rolls[0]\nprint(first([1]))"],
  [12, `print(f"{"".join(["1"])}")`],
  [14, "try: print(1)\nexcept ValueError, TypeError: pass"],
])("what Python 3.%i brought runs, or is unmarked with both versions named: %s", async (version, text) => {
  const refusal = `unmarked: It may need Python 3.${version} or later, and this is Python 3.${PYTHON}.`;
  expect(await outcome(python(text))).toBe(PYTHON >= version ? "1" : refusal);
});

test.each([
  java('say("case 1 -> record Roll(") // void main()'),
  java("System.out.printline(1);"),
  java("switch (1) { case 1: say(x); }"),
  python('name = "a"\nprint(f"{name}" f"{name}"'),
  python("import random\nrandom.randInt(1, 6)"),
  python("class Game: pass\nGame().total"),
  python("print(total, cache)"),
  python("def roll(): return roll()\nroll()"),
])("a mistake on any version still fails: %#", async (files) => {
  expect(await outcome(files)).toMatch(/^fail: .*line \d/);
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const windows1252 = (text) => Buffer.from(text.replace("€", "\x80"), "latin1");
const [JAVA_EURO, PYTHON_EURO] = [java('say("é€");')["Main.java"], '# coding: utf-8\r\nprint("é€")'];

test.each([
  [{ "Main.java": `\ufeff${JAVA_EURO}` }, "é€"],
  [{ "Main.java": utf16(JAVA_EURO) }, "é€"],
  [{ "Main.java": windows1252(JAVA_EURO) }, "é€"],
  [python(`\ufeff${PYTHON_EURO}`), "é€"],
  [python(utf16(PYTHON_EURO).swap16()), "é€"],
  [python(windows1252(PYTHON_EURO)), "é€"],
  [python(Buffer.from('#!/usr/bin/python\r\n# coding: shift_jis\r\nprint("\x95\x5c")', "latin1")), "表"],
])("a source runs in the encoding that it was saved in: %#", async (files, printed) => {
  expect(await threeRuns(files)).toEqual(thrice(printed));
});

test("Java in an encoding that we cannot tell is unmarked", async () => {
  expect(await outcome({ "Main.java": windows1252(java('say("\x95\x5c");')["Main.java"]) })).toMatch(
    /^unmarked/,
  );
});

const JAVA_DRIVER = {
  "Driver.java": "class Driver { public static void main(String[] a) { System.out.print(Main.n); } }",
};
const PYTHON_DRIVER = { "driver.py": "from main import n\nprint(n)" };

test.each([
  ["a Java driver", java("say(2);", "static int n = 1;"), JAVA_DRIVER],
  [
    "a driver, and a student's package",
    { "lab/Main.java": "package lab;\nclass Main { static int n = 1; }", "a/Driver.java": "?" },
    JAVA_DRIVER,
  ],
  ["a Python driver", { "lab/src/main.py": "n = 1", "lab/driver.py": "print(2)" }, PYTHON_DRIVER],
  ["a driver in each language", python("n = 1"), { ...JAVA_DRIVER, ...PYTHON_DRIVER }],
  [
    "a library with a main",
    java("say(Lib.one());"),
    { "Lib.java": "class Lib { static int one() { return 1; } public static void main(String[] a) {} }" },
  ],
  ["a driver that runs a file", python("n = 1"), { "driver.py": "exec(open('main.py').read())\nprint(n)" }],
  ["data", { ...python("print(open('n.txt').read())"), "n.txt": "2" }, { "n.txt": "1" }],
])("the teacher's files win: %s", async (_kind, files, given) => {
  expect(await outcome(files, given)).toBe("1");
});

test("a driver is in neither the folder nor an error", async () => {
  const peek = java("", 'static int n = new File(".").list().length;');
  expect(await outcome(peek, JAVA_DRIVER)).toBe("1");
  expect(await outcome(python("import os\nn = os.listdir()"), { ...JAVA_DRIVER, ...PYTHON_DRIVER })).toBe(
    "['main.py']",
  );
  expect(await outcome(python("n = 1"), { "driver.py": "from main import n\nassert n == 2" })).toBe(
    "fail: AssertionError:  (driver.py, line 2)",
  );
});

test("one student's classes are not there when the next is compiled", async () => {
  expect(await outcome(java("say(Lent.n);", "", "class Lent { static int n = 1; }"))).toBe("1");
  expect(await outcome(java("say(Lent.n);"))).toMatch(/^fail: It does not compile/);
});

test("a driver in the other language leaves it unmarked", async () => {
  expect(await outcome(python("n = 1"), JAVA_DRIVER)).toBe(
    "unmarked: It is in Python, and the driver Driver.java is in Java.",
  );
});

test("a student whose every source is replaced is unmarked", async () => {
  expect(await outcome(python("print(2)"), python("print(1)"))).toMatch(/^unmarked: The teacher's files/);
});
