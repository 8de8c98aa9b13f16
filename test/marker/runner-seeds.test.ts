import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { folderOf } from "../support/marker.ts";
import { java, programIn, python, threeRuns, thrice } from "./runner-support.ts";

/** The last line that the real language prints, or the name of what it throws. */
function really(files) {
  const [name] = Object.keys(files);
  // A machine's own packages may import more as Python starts.
  const [command, ...args] = name.endsWith(".py") ? ["python3", "-S", name] : ["java", name];
  const { stdout, stderr, status } = spawnSync(command, args, { cwd: folderOf(files), encoding: "utf8" });
  return status === 0 ? stdout.trim() : stderr.match(/\w+(?:Error|Exception)\b/g).at(-1);
}

test.each(
  Object.entries({
    "two generators with one seed, in turn": java(
      "Random a = new Random(4), b = new Random(4); boolean same = true; for (int i = 0; i < 99; i++) same &= a.nextInt(6) == b.nextInt(6); say(same);",
    ),
    "other seeds, and none": java(
      "say(new Random(1).nextDouble() == new Random(2).nextDouble() || new Random().nextLong() == new Random().nextLong());",
    ),
    setSeed: java(
      "Random r = new Random(3); double first = r.nextGaussian() + r.nextLong(); r.setSeed(3); say(first == r.nextGaussian() + r.nextLong());",
    ),
    "a seeded shuffle": java(
      "List<Integer> a = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9)), b = new ArrayList<>(a); Collections.shuffle(a, new Random(1)); Collections.shuffle(b, new Random(1)); say(a.equals(b));",
    ),
    "SecureRandom, which only adds a seed": java(
      "Random r = new java.security.SecureRandom(); r.setSeed(1); double a = r.nextDouble(); r.setSeed(1); say(a == r.nextDouble());",
    ),
    "seeds from nanoseconds": java(
      "say(new Random(System.nanoTime()).nextDouble() == new Random(System.nanoTime()).nextDouble());",
    ),
    "ThreadLocalRandom's seed": java("ThreadLocalRandom.current().setSeed(7);"),
    "a backward range": java("ThreadLocalRandom.current().nextDouble(7, 1);"),
    "the widest range": java(
      "say(ThreadLocalRandom.current().nextLong(Long.MIN_VALUE, Long.MAX_VALUE) != 0);",
    ),
    "a negative sleep in Java": java("Thread.sleep(-1);"),
    "equal seeds in Python": python(`from random import *
def draws(): return random(), randint(1, 999), gauss(0, 1), sample(range(99), 9)
seed(4); a = draws(); seed(4.0); b = draws(); seed(5); c = draws(); seed(); d = draws()
print(a == b, a == c, a == d, a[0] == Random(4).random(), SystemRandom(1).random() == SystemRandom(1).random())`),
    "a seed of the wrong type": python("import random\nrandom.seed([1])"),
    "a negative sleep in Python": python("import time\ntime.sleep(-1)"),
    "a program named random.py": { "random.py": "import random\nprint(random.randint(1, 1))" },
    "a module named as one that we import": { "main.py": "import json\nprint(json.N)", "json.py": "N = 1" },
    "a module named as one that Python starts with": {
      "main.py": "import time\nprint(hasattr(time, 'N'))",
      "time.py": "N = 1",
    },
  }),
)("it does what it really does: %s", async (_kind, files) => {
  const due = really(files);
  for (const said of await threeRuns(files))
    expect(/Error|Exception/.test(due) ? said.match(/\w+(?:Error|Exception)\b/)?.[0] : said).toBe(due);
});

test.each([
  java(`Set<Double> seen = new HashSet<>();
    for (int i = 0; i < 20_000; i++) seen.add(new Random(System.currentTimeMillis()).nextDouble());
    say(seen.size());`),
  python(`import random, time
print(len({random.Random(int(time.time() * 1000)).random() for _ in range(20_000)}))`),
])("a millisecond lasts a thousand seedings: %#", async (files) => {
  expect(await threeRuns(files)).toEqual(thrice("21"));
});

test.each([
  java("long end = System.currentTimeMillis() + 30_000; while (System.currentTimeMillis() < end) {} say(1);"),
  python("import time\nend = time.time() + 30\nwhile time.time() < end: pass\nprint(1)"),
  java(
    "long start = System.currentTimeMillis(); for (int i = 0; i < 9999; i++) Math.random(); say(1 / (System.currentTimeMillis() - start));",
  ),
  java(
    "long start = System.currentTimeMillis(); System.in.read(); say((System.currentTimeMillis() - start) / 1000);",
  ),
  python("import time\nstart = int(time.time())\ninput()\nprint(int(time.time()) - start)"),
])("time passes in a wait, in work and in typing: %#", async (files) => {
  expect(await threeRuns(files, { input: "\n" })).toEqual(thrice("1"));
});

test.each([
  java("while (new Random(1).nextInt(6) < 9) {}"),
  python("import random\nwhile random.Random(1).random() < 9: pass"),
])("replayed draws count towards the limit: %#", async (files) => {
  const program = await programIn(files);
  expect(await program.run({ maxDraws: 50 })).toMatchObject({ ending: "out-of-draws", draws: 50 });
  expect(program.seeding()).toBe("repeated");
});

test.each([
  [java("new Random(42L).nextInt(6);"), "fixed"],
  [python("import random\nrandom.seed(42)"), "fixed"],
  [java("new Random(System.currentTimeMillis()).nextInt(6);"), null],
  [python("import random\nrandom.seed(int(input()))"), null],
])("a seed is fixed only if the source holds it: %#", async (files, seeding) => {
  const program = await programIn(files);
  await program.run({ input: "42\n" });
  expect(program.seeding()).toBe(seeding);
});

test("a line may break around a dot, and later lines keep their numbers", async () => {
  const files =
    java(`say(Math\n.random() + java\n.util.concurrent.ThreadLocalRandom\n  .current().\nnextDouble());
    System\n.\ncurrentTimeMillis(); throw new Error();`);
  const { output, error } = await (await programIn(files)).run({ script: [{ fractions: [0.25] }] });
  const line = files["Main.java"].split("\n").findIndex((text) => text.includes("throw new")) + 1;
  expect([output, error]).toEqual(["0.5\n", expect.stringContaining(`line ${line}:`)]);
});
