import { execFileSync } from "node:child_process";
import { range, sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { always, java, programIn, python, threeRuns, thrice } from "./runner-support.ts";

const facesIn = ({ output }) => output.trim().split("\n").map(Number);
/** Pearson's statistic, for values from 0 that should come with these chances. */
const chiSquared = (values, chances) =>
  sum(chances, (chance, value) => {
    const expected = chance * values.length;
    return (values.filter((each) => each === value).length - expected) ** 2 / expected;
  });
/** Exceeded once in 10,000, with 5 degrees of freedom. */
const CHI_SQUARED_LIMIT = 25.7;

describe.each([
  [
    "Java",
    java("Random r = new Random(7); for (int i = Integer.parseInt(args[0]); i > 0; i--) say(r.nextInt(6));"),
  ],
  [
    "Python",
    python(
      "import random, sys\nrandom.seed(7)\nfor _ in range(int(sys.argv[1])): print(random.randint(0, 5))",
    ),
  ],
])("in %s", (_language, roller) => {
  test("a script is followed part by part, up to the limit on draws", async () => {
    const { run } = await programIn(roller);
    const script = [{ fractions: [0.1, 0.9], draws: 3 }, { fractions: [0.4] }];
    expect(facesIn(await run({ script, args: ["5"], maxDraws: 5 }))).toEqual([0, 5, 0, 2, 2]);
    expect(await run({ script, args: ["6"], maxDraws: 5 })).toMatchObject({
      ending: "out-of-draws",
      draws: 5,
    });
  });

  test("a bag's draws are independent, and weighted by its repeats", async () => {
    const { run } = await programIn(roller);
    const faces = facesIn(
      await run({ script: [{ fractions: [0.1, 0.2, 0.2], isBag: true }], args: ["6000"] }),
    );
    const pairs = range(0, 6000, 2).map((index) => 2 * faces[index] + faces[index + 1]);
    expect(chiSquared(pairs, [1 / 9, 2 / 9, 2 / 9, 4 / 9])).toBeLessThan(CHI_SQUARED_LIMIT);
  });

  test("neighbouring seeds start unalike, and a seed repeats its run", async () => {
    const { run, runEach } = await programIn(roller);
    const runs = await runEach({ args: ["9"] }, range(600));
    const firsts = runs.map((played) => facesIn(played)[0]);
    expect(chiSquared(firsts, Array(6).fill(1 / 6))).toBeLessThan(CHI_SQUARED_LIMIT);
    expect(await run({ args: ["9"], seed: 41 })).toEqual(runs[41]);
  });
});

test.each([
  [
    "Java",
    java(`Random r = new Random();
      say((int) (Math.random() * 10)); say(r.nextInt(10)); say((int) (r.nextFloat() * 10)); say(r.ints(1, 0, 10).sum());
      say(r.longs(1, 0, 10).sum()); say(ThreadLocalRandom.current().nextInt(0, 10)); say(new java.security.SecureRandom().nextInt(10));
      say(new SplittableRandom().nextInt(10)); say(r.nextBoolean() ? 7 : 0); say(r.nextInt(1000) / 100);`),
  ],
  [
    "Python",
    python(`import random, secrets
from random import *
ten = range(10)
for value in (int(random() * 10), randint(0, 9), randint(0, 9), randrange(10), randrange(0, 10), randrange(1, 9, 2) + 2, choice(ten),
        choices(ten)[0], choices(ten, [1] * 10)[0], sample(ten, 1)[0], int(uniform(0, 10)), 7 * getrandbits(1),
        Random(1).randint(0, 9), SystemRandom().choice(ten), secrets.randbelow(10), secrets.choice(ten)):
    print(value)`),
  ],
])("every generator of %s that a fraction can steer is loaded", async (_language, files) => {
  const played = await (await programIn(files)).run({ script: always(0.73) });
  expect(played).toMatchObject({ error: "", isUnloaded: false });
  expect(new Set(facesIn(played))).toEqual(new Set([7]));
});

test.each([
  java("say(R.nextGaussian());", "static Random R = new Random();"),
  java("say(new Random().nextInt());"),
  python("import random\nprint(random.gauss(0, 1), random.normalvariate(0, 1), random.betavariate(2, 3))"),
  python("import random\nprint(random.randrange(2**70) % 1000, random.getrandbits(64))"),
  python("import os, secrets\nprint(os.urandom(4), secrets.token_hex(4))"),
])("what no fraction can steer is fair and seeded: %j", async (files) => {
  const [first, other, again] = await (await programIn(files)).runEach({ script: always(0.5) }, [1, 2, 1]);
  expect(first).toMatchObject({ ending: "finished", isUnloaded: true });
  expect([again.output === first.output, other.output === first.output]).toEqual([true, false]);
});

test.each([
  java(
    "for (int i = 0; i < 2; i++) { Thread t = new Thread(() -> say(Math.random())); t.start(); t.join(); }",
  ),
  python(
    "import random, threading\nfor _ in 'ab':\n  t = threading.Thread(target=random.random)\n  t.start()\n  t.join()",
  ),
])("draws in several threads are not loaded: %j", async (files) => {
  expect(await (await programIn(files)).run({})).toMatchObject({ draws: 2, isUnloaded: true });
});

test.each([
  java(
    "say(roll());",
    "static int roll() { int face = new Random().nextInt(7); return face == 0 ? roll() : face; }",
  ),
  python("import random\ndef roll(): return random.randrange(7) or roll()\nprint(roll())"),
])("a die may roll again on a value that it rejects: %j", async (files) => {
  const { run } = await programIn(files);
  expect((await run({ script: always(0.01) })).ending).toBe("out-of-draws");
  expect((await run({ script: always(0.99) })).output).toBe("6\n");
});

test.each([
  java("while (true) try { Math.random(); } catch (Throwable all) {}"),
  python("import random\nwhile True:\n  try: random.random()\n  except: pass"),
])("a loop that catches everything still runs out of draws: %j", async (files) => {
  expect(await threeRuns(files, { maxDraws: 10 })).toEqual(thrice("out-of-draws "));
});

test("a Python draw that is wrong on the student's machine is wrong here", async () => {
  const [first] = await threeRuns(python("import random\nrandom.random()\nrandom.randint(1, 0)"));
  expect(first).toMatch(/^crashed ValueError/);
});

test("Java's text and comments are left alone", async () => {
  const files = java(`/* " */ say("Math.random() '" + '"' + (int) (Math.random() * 10));`);
  expect(await threeRuns(files, { script: always(0.73) })).toEqual(thrice(`Math.random() '"7`));
});

test("a seed gives both languages the same dice, which are Python's own", async () => {
  const programs = [
    await programIn(
      java(`for (int i = 0; i < 700; i++) say((long) (Math.random() * 1e15));
        List<Integer> deck = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9)); Collections.shuffle(deck); say(deck);`),
    ),
    await programIn(
      python(`import random
for _ in range(700): print(int(random.random() * 1e15))
deck = list(range(1, 10)); random.shuffle(deck); print(deck)`),
    ),
  ];
  const outputsOf = async (program, plan) =>
    (await program.runEach(plan, [0, 7, 2 ** 32 - 1])).map(({ output }) => output.trim().split("\n"));
  const [fair, bagged] = [await outputsOf(programs[0], {}), await outputsOf(programs[0], { bag: 3 })];
  expect([await outputsOf(programs[1], {}), await outputsOf(programs[1], { bag: 3 })]).toEqual([
    fair,
    bagged,
  ]);
  const own = "import random\nrandom.seed(7)\nfor _ in range(700): print(int(random.random() * 1e15))";
  expect(fair[1].slice(0, -1)).toEqual(
    String(execFileSync("python3", ["-c", own]))
      .trim()
      .split("\n"),
  );
  expect(new Set(bagged[1].slice(0, -1))).toEqual(new Set(fair[1].slice(0, 3)));
});

test.each([
  java("for (int i = 0; i < 30; i++) { new Random().nextInt(6); Math.random(); }"),
  python("import random\nfor _ in range(30): random.randint(1, 6), random.random()"),
])("the first draws are listed on request: %#", async (files) => {
  const { run } = await programIn(files);
  const script = always(0.41729);
  expect((await run({ script, listsDraws: true })).firstDraws).toEqual(
    range(10).flatMap(() => ["3 of 6", "0.4172"]),
  );
  expect((await run({ script })).firstDraws).toEqual([]);
});
