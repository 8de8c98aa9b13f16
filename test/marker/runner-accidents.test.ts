// Model-written submissions whose marks depend on how they are run.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLI, chalkdice, folderOf, markEach } from "../support/marker.ts";
import { java, PIG, processesUnder, programIn, python } from "./runner-support.ts";

const WRONG_PIG = PIG.replace("> 20", ">= 20");
const DOUBLE = 'n = int(input())\nprint("Double:", 2 * n)\nprint("Square:", n * n)\n';
const TRIPLE = DOUBLE.replace("2 * n", "3 * n");
const SHORT_PIG = `import random
rolls = [random.randint(1, 6) for _ in range(5)]
print("Rolls:", *rolls)
print("Score:", sum(rolls))
print("You win!" if sum(rolls) > 17 else "You lose.")
`;
const HELLO = java('say("Hello");');

const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, source]) => [`${folder}/${name}`, source]));
const verdictsOf = (marked) =>
  Object.fromEntries(Object.entries(marked).map(([name, { verdict }]) => [name, verdict]));

/** Marks a class against the teacher's sol.py, with in.txt as the input and the named files given. */
function markLike(teachers, students, ...given) {
  const root = folderOf({ "in.txt": "", ...teachers, ...within("class", students) });
  const flags = ["--input", join(root, "in.txt"), ...given.flatMap((name) => ["--with", join(root, name)])];
  return markEach(`--like=${join(root, "sol.py")}`, join(root, "class"), flags);
}

describe("seeds", () => {
  const REPEATED = { verdict: "fail", said: expect.stringContaining("equal seeds give equal draws") };
  const remarksOf = ({ verdict, tests }) => [verdict, tests[0].hint];
  const FIXED = ["pass", expect.stringContaining("fixed seed")];

  test("dice that share a seed all match", () => {
    const hunt = (seed) =>
      java(
        `Die[] dice = {new Die(), new Die(), new Die(), new Die(), new Die()}; int min = 1 << 30, max = 0; double total = 0;
        for (int hunt = 0; hunt < 1000; hunt++) {
          int rolls = 1;
          while (Arrays.stream(dice).map(Die::roll).distinct().count() > 1) rolls++;
          min = Math.min(min, rolls); max = Math.max(max, rolls); total += rolls;
        }
        say("Max rolls: " + max + " min rolls: " + min + " avg rolls: " + total / 1000);`,
        "",
        `class Die { Random random = new Random(${seed}); int roll() { return 1 + random.nextInt(6); } }`,
      );
    const marked = markEach(
      "yahtzee",
      folderOf({
        ...within("clock", hunt("System.currentTimeMillis()")),
        ...within("constant", hunt("42")),
        ...within("nanos", hunt("System.nanoTime()")),
      }),
    );
    expect(marked).toMatchObject({ clock: REPEATED, constant: REPEATED });
    expect(marked.nanos.tests.slice(0, 6).map(({ verdict }) => verdict)).toEqual(Array(6).fill("pass"));
  });

  test("a seed in the loop fails, and one before it passes with a remark", () => {
    const game = (before, inside) => `import random
${before}
total = 0
for i in range(1000):
    ${inside}
    total += (1, 2, 0)[((0 if i < 300 else 2 if i < 600 else 1) - random.randint(0, 2)) % 3]
print(f"Total reward: \${total}")`;
    const seed = "random.seed(42)";
    const marked = markEach(
      "rock-paper-scissors",
      folderOf({ "a.py": game("", seed), "b.py": game(seed, "") }),
    );
    expect([marked["a.py"], remarksOf(marked["b.py"])]).toMatchObject([REPEATED, FIXED]);
  });

  test("a Die may have a seed of its own, but not one for each roll", () => {
    const die = (made, rolled) => `import random
class Die:
    def __init__(self, sides=6): self.sides = sides if sides in (4, 6, 8, 10, 12, 20, 100) else 6; self.random = random.Random(${made}); self.roll()
    def roll(self): ${rolled}; self.value = self.random.randint(1, self.sides)
    def __str__(self): return str(self.value)`;
    const marked = markEach(
      "dice",
      folderOf({ "a.py": die("", "self.random.seed(42)"), "b.py": die("42", "pass") }),
    );
    expect([marked["a.py"], remarksOf(marked["b.py"])]).toMatchObject([REPEATED, FIXED]);
  });

  test("against a solution, a second seeding does not pass", () => {
    const duel = (first, second) => `import random
${first}; red = random.randint(1, 6); ${second}; blue = random.randint(1, 6)
print("Red rolls", red); print("Blue rolls", blue)
print("Red wins" if red > blue else "Blue wins" if blue > red else "Tie")`;
    const seed = "random.seed(1)";
    const marked = markLike({ "sol.py": duel(0, 0) }, { "a.py": duel(seed, seed), "b.py": duel(seed, 0) });
    expect([marked["a.py"], remarksOf(marked["b.py"])]).toMatchObject([{ said: REPEATED.said }, FIXED]);
    expect(marked["a.py"].verdict).not.toBe("pass");
  });

  test("a solution may replay a seed", () => {
    const replay = (second) => `import random
def rolls(): return [random.randint(1, 6) for _ in range(n)]
n = int(input()); random.seed(5); a = rolls(); ${second}
print("Total of the first run:", sum(a))
print("Matching rolls:", sum(x == y for x, y in zip(a, b)))`;
    const marked = markLike(
      { "sol.py": replay("random.seed(5); b = rolls()"), "in.txt": "10" },
      { "a.py": replay("b = a"), "b.py": replay("b = rolls()") },
    );
    expect(verdictsOf(marked)).toEqual({ "a.py": "pass", "b.py": expect.not.stringMatching("pass") });
  });
});

describe("the right program", () => {
  test("one of the six is found among others, but not beside a rival", () => {
    const marked = markEach(
      "pig",
      folderOf({
        "helper/pig.py": `import resource\n${PIG.replace("20", "resource.WIN")}`,
        "helper/resource.py": "WIN = 20",
        "shadow/random.py": PIG,
        "unfinished/pig.py": PIG,
        "unfinished/Lab1.java": "class Lab1 {",
        "unfinished/lab2.py": "print(",
        "wrong/pig.py": WRONG_PIG,
        "wrong/examples/teacher_pig.py": PIG,
        "crashes/pig.py": `${PIG})`,
        "crashes/example.py": PIG,
        "broken/Pig.java": 'class Pig { String said = "Your score: you win"',
        ...within("broken", HELLO),
        "broken/example.py": PIG,
      }),
    );
    const rival = (file) => ({
      verdict: "unmarked",
      file: null,
      said: expect.stringContaining(`${file} (fail)`),
    });
    expect(marked).toMatchObject({
      helper: { verdict: "pass" },
      shadow: { verdict: "fail", said: expect.stringContaining("AttributeError") },
      unfinished: { verdict: "pass", file: "pig.py" },
      wrong: rival("pig.py"),
      crashes: rival("pig.py"),
      broken: rival("Pig.java"),
    });
  });

  test("every main is tried, in either language", () => {
    const lab = (n) => [
      `a/lab${n}.py`,
      `import random\nprint("You rolled", random.randint(1, ${5 + n}))\nprint("Score:", random.randint(1, 9))`,
    ];
    const tool = (n) => [`b/env/Scripts/rst${n}.py`, 'if __name__ == "__main__": print("tool")'];
    const others = Object.fromEntries([1, 2, 3, 4].flatMap((n) => [lab(n), tool(n)]));
    const students = {
      ...others,
      ...within("c", HELLO),
      "a/lab5.py": SHORT_PIG,
      "b/pig.py": SHORT_PIG,
      "c/pig.py": SHORT_PIG,
    };
    expect(markLike({ "sol.py": SHORT_PIG }, students)).toMatchObject({
      a: { verdict: "pass", file: "lab5.py" },
      b: { verdict: "pass", file: "pig.py" },
      c: { verdict: "pass", file: "pig.py", language: "python" },
    });
  });

  test.each([
    ["two versions", { "a_101_5001_lab5.py": DOUBLE, "a_101_5009_lab5_final.py": TRIPLE }],
    ["a section's folder", { "section1/a/a.py": DOUBLE, "section1/b/a.py": TRIPLE }],
    ["loose names", { "lab_5_1_a.py": DOUBLE, "lab_5_2_b.py": TRIPLE, "lab_5_3_c.py": "def (" }],
    [
      "a version that is wrong throughout",
      { "a/old.py": DOUBLE, "a/new.py": TRIPLE.replace("n * n", "n + n") },
    ],
  ])("no pass covers a wrong program: %s", (_kind, students) => {
    const marked = Object.values(markLike({ "sol.py": DOUBLE, "in.txt": "7" }, students));
    expect(
      marked.length === Object.keys(students).length || marked.every(({ verdict }) => verdict !== "pass"),
    ).toBe(true);
  });

  test("the solution is no student's program, but may be marked against itself", () => {
    const folder = folderOf({ "sol.py": DOUBLE, "in.txt": "7", "mine.py": 'print("todo")' });
    const solution = join(folder, "sol.py");
    const statusOf = (path) =>
      chalkdice(["mark", "--like", solution, "--input", join(folder, "in.txt"), path]).status;
    expect([statusOf(folder), statusOf(solution)]).toEqual([1, 0]);
  });

  test("a teacher's main that uses no student's code is no driver", () => {
    const total = 'print("Total:", sum(map(int, open("data/n.txt"))))';
    const data = { "data/n.txt": "3\n4\n8\n", "data/make.py": 'print("Wrote", 3, "numbers")' };
    const students = { "a.py": 'print("Total: 1")', "b.py": "def broken(:", "c.py": total };
    expect(verdictsOf(markLike({ "sol.py": total, ...data }, students, "data"))).toEqual({
      "a.py": "fail",
      "b.py": "fail",
      "c.py": "pass",
    });

    const dice =
      'import random\ndef roll(): return random.randint(1, 6)\nif __name__ == "__main__": print("Demo:", roll())';
    const borrows = 'import dice\nprint("Total:", dice.roll() + dice.roll())';
    const own = 'import random\nprint("Total:", random.randint(1, 6) + random.randint(1, 6))';
    expect(
      verdictsOf(
        markLike({ "sol.py": borrows, "dice.py": dice }, { "a.py": own, "b.py": borrows }, "dice.py"),
      ),
    ).toEqual({
      "a.py": "pass",
      "b.py": "pass",
    });
  });

  test("no line of a driver is in a report or in feedback", () => {
    const right = 'def letter(s): return "A" if s >= 90 else "B"\n';
    const root = folderOf({
      "driver.py":
        'from grade import letter  # SECRET\nassert letter(90) == "A"  # SECRET\nprint("Length:", len(letter(85)))',
      "sol/grade.py": right,
      "class/a/grade.py": right.replace(">=", ">"),
      "class/b/grade.py": `${right}raise Exception(open("driver.py").read())`,
      "class/c/grade.py": `${right}print(open("driver.py").read())`,
      "class/d/grades.py": `${right}print(open("driver.py").read())`,
      "class/e/grade.py": right,
    });
    const [like, driver, each, feedback] = ["sol", "driver.py", "class", "feedback"].map((name) =>
      join(root, name),
    );
    const { stdout } = chalkdice([
      "mark",
      "--like",
      like,
      "--with",
      driver,
      "--each",
      each,
      "--feedback",
      feedback,
    ]);
    const letters = readdirSync(feedback).map((name) => readFileSync(join(feedback, name), "utf8"));
    expect([letters.length, stdout]).toEqual([5, expect.stringContaining("1 pass, 1 fail, 3 unmarked")]);
    expect([stdout, ...letters].join()).not.toContain("SECRET");
  });
});

test("a failed test of one of the six shows its run", () => {
  const marked = markEach("pig", folderOf({ "a.py": WRONG_PIG, "b.py": `input("Name? ")\n${PIG}1 / 0` }));
  const exampleIn = ({ tests }) => tests.find(({ verdict }) => verdict === "fail").example;
  const { draws, got } = exampleIn(marked["a.py"]);
  expect(got).toBe(`[${draws.map((draw) => draw.replace(" of 6", "")).join(", ")}] score 20 win`);
  expect(exampleIn(marked["b.py"])).toMatchObject({ input: "Student", draws: { length: 6 } });
});

describe("time", () => {
  function start(...words) {
    const marker = spawn(process.execPath, [CLI, "mark", ...words, "--format", "json"]);
    onTestFinished(() => void marker.kill());
    const loaders = () =>
      processesUnder(marker.pid).filter(({ name, parent }) => /^python/.test(name) && parent !== marker.pid);
    return { marker, loaders, report: text(marker.stdout) };
  }

  function signal(processes, name) {
    for (const { pid } of processes) {
      try {
        process.kill(pid, name);
      } catch {
        // The marker has ended it.
      }
    }
  }

  test.each([
    python("import threading\nthreading.Event().wait()"),
    java("Executors.newFixedThreadPool(1).submit(() -> say(1));"),
  ])("a program that only waits has stalled: %#", async (files) => {
    expect((await (await programIn(files)).run({ patience: 0.05 })).ending).toBe("stalled");
  });

  test("a child's work counts", async () => {
    const { run } = await programIn(python("import os\nos.system('while :; do :; done')"));
    expect((await run({ patience: 0.05 })).ending).toBe("timed-out");
  });

  test("a program that gets a fifth of the processor is not failed for it", async () => {
    // It works for a second, whatever the machine's speed.
    const works = "import os\nend = os.times().user + 1\nwhile os.times().user < end: sum(range(9999))\n";
    const root = folderOf({ "sol.py": DOUBLE, "in.txt": "7", "slow.py": works + DOUBLE });
    const [like, input, slow] = ["sol.py", "in.txt", "slow.py"].map((name) => join(root, name));
    const { marker, loaders, report } = start("--like", like, "--input", input, "--timeout", "2", slow);
    while (marker.exitCode === null) {
      const paused = loaders();
      signal(paused, "SIGSTOP");
      await setTimeout(160);
      signal(paused, "SIGCONT");
      await setTimeout(40);
    }
    expect(JSON.parse(await report).submissions[0].verdict).toMatch(/pass|unmarked/);
  });

  test("nobody passes because the solution has stalled", async () => {
    const wrong = SHORT_PIG.replace("> 17", ">= 17");
    const root = folderOf({
      "sol.py": SHORT_PIG,
      ...within("class", { "a.py": SHORT_PIG, "b.py": wrong, "c.py": SHORT_PIG, "d.py": wrong }),
    });
    const { loaders, report } = start(
      "--like",
      join(root, "sol.py"),
      "--each",
      join(root, "class"),
      "--timeout",
      "1",
    );
    while (loaders().length < 2) await setTimeout(5);
    signal(loaders().slice(0, 1), "SIGSTOP");
    const verdicts = JSON.parse(await report).submissions.map(({ verdict }) => verdict === "pass");
    expect(verdicts).toEqual([true, false, true, false]);
  });

  test("time that the command spends suspended is not counted", async () => {
    const waits = "import os\nwhile os.times().user < 0.5: sum(range(9999))\n";
    const { marker, loaders } = start("pig", folderOf({ "pig.py": waits + PIG }), "--timeout", "2");
    const exit = once(marker, "exit");
    await expect.poll(loaders, { timeout: 60_000 }).not.toEqual([]);
    const paused = [marker, ...loaders()];
    signal(paused, "SIGSTOP");
    await setTimeout(3000);
    signal(paused, "SIGCONT");
    expect(await exit).toEqual([0, null]);
  });
});
