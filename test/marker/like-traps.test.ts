import { expect, test } from "vitest";
import { chalkdice, folderOf, markEach } from "../support/marker.ts";
import { like, python, verdicts } from "./like-support.ts";

test("no fraction falls on a program's boundary", () => {
  const hits = (test) => `print("Hits:", sum(${test} for _ in range(200)))`;
  const marked = like(hits("random.random() < 0.25"), {
    inclusive: hits("random.random() <= 0.25"),
    fromTheTop: hits("random.random() >= 0.75"),
    oneInFour: hits("random.randrange(4) == 2"),
    oneInThree: hits("random.random() < 0.33"),
  });
  expect(verdicts(marked)).toEqual({
    inclusive: "pass",
    fromTheTop: "pass",
    oneInFour: "pass",
    oneInThree: "fail",
  });
});

const net = (stake) => `net = sum(random.choice([${stake}, -100]) for _ in range(31))\n`;
const IN_WORDS = 'print("You lost $%d" % -net if net < 0 else "You won $%d" % net)';
const AS_A_SIGN = 'print("Net:", net)';

test.each([
  [AS_A_SIGN, IN_WORDS],
  [IN_WORDS, AS_A_SIGN],
])("a figure's sign may be in words: %s", (ours, theirs) => {
  const marked = like(net(100) + ours, { right: net(100) + theirs, wrong: net(50) + theirs });
  expect([marked.right.tests[0].verdict, marked.wrong.verdict]).toEqual(["pass", "fail"]);
});

test("a figure in words is unmarked", () => {
  const marked = like('print("You rolled", random.randint(1, 6))', {
    words: 'print("Lab 3\\nYou rolled a", random.choice("one two three four five six".split()))',
  });
  expect(marked.words).toMatchObject({ verdict: "unmarked", points: 0 });
});

test("a place that would fit anything fits nothing", () => {
  const share = "share = sum(random.random() < 0.49 for _ in range(1000)) / 1000\n";
  const marked = like(`${share}print("Share:", share)`, {
    percentage: `${share}print(f"{share:.1%}")`,
    rounded: `${share}print("Share:", round(share))`,
    neverPrinted: `${share}print("Done")\nif share > 0.99: print("Share:", share)`,
  });
  expect(verdicts(marked)).toEqual({ percentage: "pass", rounded: "unmarked", neverPrinted: "unmarked" });
});

test("a table is compared by its rows' first column", () => {
  const streaks = (start) =>
    `from collections import Counter\ndef wait():\n    n = ${start}\n    while random.random() < 0.5: n += 1\n    return n\nseen = Counter(wait() for _ in range(300))\n`;
  const inOrder = 'for n in sorted(seen): print(n, "flips:", seen[n])';
  const marked = like(streaks(1) + inOrder, {
    padded: `${streaks(1)}for n in range(0, 40): print(f"{n:3} | {seen[n]:4}")`,
    commonestFirst: `${streaks(1)}for n, count in seen.most_common(): print(n, count)`,
    bars: `${streaks(1)}for n in sorted(seen): print(f"{n}:", "*" * seen[n])`,
    shifted: streaks(2) + inOrder,
  });
  expect(verdicts(marked)).toEqual({ padded: "pass", commonestFirst: "pass", bars: "pass", shifted: "fail" });
});

test("where both use the same words, the words must agree", () => {
  const games = "a = sum(random.randint(1, 6) > 4 for _ in range(300)); b = 300 - a\n";
  const marked = like(`${games}print("Wins:", a, "Losses:", b)`, {
    reordered: `${games}print(b, "losses,", a, "wins")`,
    otherWords: `${games}print("Perdu", b, "et gagné", a)`,
    swapped: `${games}print("Wins:", b, "Losses:", a)`,
  });
  expect(verdicts(marked)).toEqual({ reordered: "pass", otherWords: "pass", swapped: "fail" });
});

test("a trace is one test, of its length, start and end", () => {
  const walk = (steps, line) =>
    `x = 0\nfor step in range(1, ${steps + 1}):\n    x += random.choice([-1, 1])\n    print(${line})`;
  const marked = like(walk(400, '"at", x'), {
    numbered: walk(400, 'f"Step {step}: {x}"'),
    short: walk(399, '"at", x'),
  });
  expect(verdicts(marked)).toEqual({ numbered: "pass", short: "fail" });
  expect(marked.short).toMatchObject({ of: 1, said: expect.stringContaining("too short") });
});

test("a rule that only loaded dice show is shown with those dice", () => {
  const game = (bar) =>
    `total = sum(random.randint(1, 6) for _ in range(4))\nprint("Total", total)\nprint("You win" if total > ${bar} else "You lose")`;
  const marked = like(game(22), {
    right: game(22),
    fromTheTop: game(22).replace("random.randint(1, 6)", "6 - random.randrange(6)"),
    atTheBar: game(21),
  });
  expect(verdicts(marked)).toEqual({ right: "pass", fromTheTop: "pass", atTheBar: "fail" });
  const { example } = marked.atTheBar.tests.at(-1);
  expect(example).toMatchObject({ expected: "Total 22\nYou lose", got: "Total 22\nYou win" });
  expect(example.draws.reduce((total, draw) => total + Number(/^(\d) of 6$/.exec(draw)[1]), 0)).toBe(22);
});

test("another model of the game is judged on fair dice alone", () => {
  const sevens = (roll) => `print("Sevens:", sum(${roll} == 7 for _ in range(600)))`;
  const marked = like(sevens("random.randint(1, 6) + random.randint(1, 6)"), {
    oneDraw: sevens("sum(divmod(int(36 * random.random()), 6)) + 2"),
    otherSymbols: sevens("random.choice([3, 1, 6, 2, 5, 4]) + random.choice([3, 1, 6, 2, 5, 4])"),
  });
  expect(verdicts(marked)).toEqual({ oneDraw: "pass", otherSymbols: "pass" });
});

test("a program with no randomness is compared case by case", () => {
  const grade = (bar, d) =>
    `n = float(input("Score? "))\nprint(f"Half is {n / 2:.2f}")\nprint("Grade", "A" if n ${bar} 90 else "B" if n >= 80 else "C" if n >= 70 else "${d}")`;
  const marked = like(
    grade(">=", "F"),
    {
      right:
        'n = float(input())\nprint("You got:", "FCBA"[(n >= 70) + (n >= 80) + (n >= 90)], "- halved:", round(n / 2, 1))\ninput("Again? ")',
      boundary: grade(">", "F"),
      otherLetter: grade(">=", "E"),
      wantsAName: `input("Name? ")\n${grade(">=", "F")}`,
    },
    { inputs: ["90", "\ufeff85.5\r\n", "71\n", "12\n"] },
  );
  expect(verdicts(marked)).toEqual({
    right: "pass",
    boundary: "fail",
    otherLetter: "unmarked",
    wantsAName: "unmarked",
  });
});

test("a teacher's driver and data win over the student's", () => {
  const folder = folderOf({
    "solution/stats.py": "def mean(xs): return sum(xs) / len(xs)",
    "driver.py":
      'from stats import mean\nimport sys\nprint("Mean", mean([int(x) for x in open("data.txt")][: int(sys.argv[1])]))',
    "data.txt": "3\n4\n10\n",
    "class/right/stats.py": 'from statistics import mean\nif __name__ == "__main__": print(mean([1]))',
    "class/right/data.txt": "1\n1\n1\n",
    "class/wrong/stats.py": "def mean(xs): return max(xs) / len(xs)",
  });
  const given = [
    "--with",
    `${folder}/driver.py`,
    "--with",
    `${folder}/data.txt`,
    "--args",
    "2",
    "--args",
    "3",
  ];
  expect(verdicts(markEach(`--like=${folder}/solution`, `${folder}/class`, given))).toEqual({
    right: "pass",
    wrong: "fail",
  });
});

test("the report opens with the tests and ends with those who fail alike, the same each time", () => {
  const rolls = (sides) =>
    python(
      `d = [random.randint(1, ${sides}) for _ in range(50)]\nprint("Sum:", sum(d))\nprint(d.count(1), "ones")`,
    );
  const folder = folderOf({
    "Dice.py": rolls(6),
    "class/a.py": rolls(6),
    "class/b.py": rolls(12),
    "class/c.py": rolls(12),
  });
  const mark = (...more) =>
    chalkdice(["mark", "--like", `${folder}/Dice.py`, "--each", `${folder}/class`, ...more]).stdout;
  const report = mark();
  expect(report).toMatch(
    /^Compared with Dice.py, for a point each:\n {2}Sum\n {2}# ones\n\na.py: pass, 2 of 2\n/,
  );
  expect(report).toMatch(/Failing alike:\n {2}2: Sum.*\n {4}b.py, c.py\n.*\n\nMost of the class fails alike/);
  expect(mark()).toBe(report);
  expect(JSON.parse(mark("--format", "json")).exercise).toBe("Dice.py");
});

test.each([
  ["print(1 / 0)", [], "It crashed: ZeroDivisionError"],
  ["print(int(input()) * 2)", [], "wants more input"],
  ['print("Hello")', [], "nothing to compare"],
  ["import random\nprint(*[random.random() for _ in range(5000)])", [], "over 50,000 characters"],
  [
    'import os\nprint("Key", int.from_bytes(open("/dev/urandom", "rb").read(4), "big"))',
    [],
    "changes from run to run",
  ],
  ["print(1)", ["--input", "README.md", "--args", "1", "--args", "2"], "pair up in order"],
  ["print(1)", ["--input", "nowhere.txt"], "no file or folder nowhere.txt"],
  ["print(1)", ["--input", "docs"], "docs is a folder"],
])("the solution %s with %s is a wrong call, and no student is marked", (solution, more, cause) => {
  const folder = folderOf({ "solution.py": solution, "student.py": "print(1)" });

  const { status, stdout, stderr } = chalkdice([
    "mark",
    "--like",
    `${folder}/solution.py`,
    ...more,
    `${folder}/student.py`,
  ]);
  expect([status, stderr, stdout]).toEqual([2, expect.stringContaining(cause), ""]);
});

test("a picture in signs is a result", () => {
  const stars = (row, rows = "n") =>
    `n = int(input())\nfor i in range(1, ${rows} + 1): print(${row})\nprint("Stars:", n * (n + 1) // 2)`;
  const students = {
    right: stars('i * "*" + " "'),
    spaced: stars('"* " * i'),
    upsideDown: stars('"*" * (n + 1 - i)'),
    capped: stars('"*" * i', "min(n, 5)"),
  };
  const marked = like(stars('"*" * i'), students, { inputs: ["3", "5", "8"] });
  expect(verdicts(marked)).toEqual({
    right: "pass",
    spaced: "unmarked",
    upsideDown: "unmarked",
    capped: "fail",
  });
});

test("a solution saved as UTF-16 has the same words, and no two tests share a name", () => {
  const parity = (odd) => `n = int(input())\nprint("Messages:", 3 * n)\nprint("${odd}" if n % 2 else "Even")`;
  const folder = folderOf({
    "solution.py": Buffer.from(`\ufeff${parity("Odd")}`, "utf16le"),
    "class/a.py": parity("It is odd"),
    1: "1",
    2: "2",
  });
  const { "a.py": a } = markEach(`--like=${folder}/solution.py`, `${folder}/class`, [
    "--input",
    `${folder}/1`,
    "--input",
    `${folder}/2`,
  ]);
  expect(a.tests.map(({ name, verdict }) => `${name}: ${verdict}`)).toEqual([
    "Messages (2): pass",
    "Messages: pass",
  ]);
});
