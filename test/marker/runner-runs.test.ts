import { expect, test } from "vitest";
import { always, java, programIn, python, threeRuns, thrice } from "./runner-support.ts";

test.each(
  Object.entries({
    "static fields": java(
      "n++; list.add(1); say(n * list.size());",
      "static int n; static final List<Integer> list = new ArrayList<>();",
    ),
    "another class's fields": java(
      "say(++B.counts[0] * ++B.n);",
      "",
      "class B { static final int[] counts = {0}; static long n; static Random r = new Random(); }",
    ),
    "a class that starts late": java(
      "n = 1; say(B.copy++);",
      "static int n;",
      "class B { static int copy = Main.n; }",
    ),
    "a class that is never used": java("say(1);", "", "class B { static { System.out.println(2); } }"),
    "an enum with state": java("say(++Move.ROCK.uses);", "enum Move { ROCK; int uses; }"),
    "an enum that acts as it is made": java("Move.values();", "enum Move { ROCK; Move() { say(1); } }"),
    "an enum in a switch": java(
      'switch (Move.valueOf("ROCK")) { case ROCK: say(++n); }',
      "static int n; enum Move { ROCK }",
    ),
    "an interface's field": java("say(++B.counts[0]);", "", "interface B { int[] counts = {0}; }"),
    "a static Scanner": java(
      "say(keys.nextInt()); keys.close(); System.out.close();",
      "static final Scanner keys = new Scanner(System.in);",
    ),
    "Java's files": java('Files.createDirectory(Path.of("games")); say(new File(".").list().length - 1);'),
    "Python's modules": { "main.py": "import lib.count as c\nc.n += 1\nprint(c.n)", "lib/count.py": "n = 0" },
    "Python's settings": python(
      "import decimal, os\nprint(decimal.getcontext().prec - 27)\ndecimal.getcontext().prec = 2\nopen('main.py')\nos.chdir('..')",
    ),
    "Java's locale": java('say(String.format("%.1f", 0.0).indexOf(".")); Locale.setDefault(Locale.FRANCE);'),
    "a patched library": python(
      "import builtins, random\nsay, roll = print, random.randint\nbuiltins.print = lambda n: say(n - 1)\nrandom.randint = lambda a, b: 2 * roll(a, b)\nprint(random.randint(1, 1))",
    ),
    "a Python package": {
      "game/__init__.py": "",
      "game/main.py": "from . import die\nimport game.die\ndie.n += 1\nprint(game.die.n)",
      "game/die.py": "n = 0",
    },
    "Python's folders": python("import os\nos.mkdir('games')\nprint(1)"),
    "a data file that is changed": {
      ...python("n = int(open('n.txt').read()) + 1\nopen('n.txt', 'w').write(str(n))\nprint(n)"),
      "n.txt": "0",
    },
    "a data file that is deleted": {
      ...python("import os\nprint(open('data/n').read())\nos.remove('data/n')\nos.rmdir('data')"),
      "data/n": "1",
    },
    "a file in a folder that is changed": {
      ...python("n = int(open('data/n').read()) + 1\nopen('data/n', 'w').write(str(n))\nprint(n)"),
      "data/n": "0",
    },
    "data beside the source": {
      "lab/src/main.py": "print(open('n.txt').read())",
      "lab/src/n.txt": "1",
      "lab/README": "",
    },
    "data above the source": {
      "lab/src/Main.java": java('say(Files.readString(Path.of("n.txt")));')["Main.java"],
      "lab/n.txt": "1",
    },
  }),
)("each run starts afresh: %s", async (_kind, files) => {
  expect(await threeRuns(files, { input: "1\n2\n" })).toEqual(thrice("1"));
});

test.each(
  Object.entries({
    "a Java thread": java(
      "new Thread(() -> { try { Thread.sleep(300); } catch (Exception e) {} say(1); }).start();",
    ),
    "a Java thread that exits": java(
      "new Thread(() -> { say(1); System.exit(0); }).start(); while (true) {}",
    ),
    "a Java daemon": java(
      "Thread t = new Thread(() -> { while (true) {} }); t.setDaemon(true); t.start(); say(1);",
    ),
    "a Java pool": java(
      "ExecutorService pool = Executors.newFixedThreadPool(2); pool.submit(() -> say(1)); pool.shutdown();",
    ),
    "a shutdown hook": java(
      "Runtime.getRuntime().addShutdownHook(new Thread(() -> say(1))); try { System.exit(0); } finally { say(2); }",
    ),
    "Java's descriptor": java("try (Writer out = new FileWriter(FileDescriptor.out)) { out.write('1'); }"),
    "Java's console": java('Console console = System.console(); console.printf("%d", 1);'),
    "Java's logger":
      java(`var log = java.util.logging.Logger.getLogger("pig"); var handler = new java.util.logging.ConsoleHandler();
      handler.setFormatter(new java.util.logging.Formatter() { public String format(java.util.logging.LogRecord r) { return r.getMessage(); } });
      log.setUseParentHandlers(false); log.addHandler(handler); log.info("1");`),
    "a Python thread": python(
      "import threading, time\nthreading.Thread(target=lambda: (time.sleep(1), print(1))).start()",
    ),
    "a Python daemon": python(
      "import threading\nthreading.Thread(target=threading.Event().wait, daemon=True).start()\nprint(1)",
    ),
    "a Python pool": python(
      "from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor()\npool.submit(print, 1)",
    ),
    asyncio: python("import asyncio\nprint(asyncio.run(asyncio.sleep(0.05, 1)))"),
    atexit: python("import atexit\natexit.register(print, 1)"),
    "a finaliser": python("N = 1\nclass Game:\n  def __del__(self): print(N)\ngame = Game()"),
    "an exit message": python("raise SystemExit('1')"),
    "Python's descriptor": python("import sys\nout = open(sys.stdout.fileno(), 'w')\nout.write('1')"),
    "Python's first stream": python("import sys\nsys.__stdout__.write('1')"),
    "a rewrapped stream": python(
      "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), 'utf-8')\nprint(1)",
    ),
    "a child process": python("import os\nos.system('cls')\nos.system('echo 1')"),
    "Python's logger": python(
      "import logging\nlogging.basicConfig(format='%(asctime).0s%(message)s')\nlogging.warning(1)",
    ),
  }),
)("every route to the screen is heard: %s", async (_kind, files) => {
  expect(await threeRuns(files)).toEqual(thrice("1"));
});

test.each([
  ["public void main() { System.out.print(1); }"],
  ["static void main() { System.out.print(1); }"],
  ["int n = 1; void main(String... args) { System.out.print(n++); } void main() {}"],
  ["static class A { A(int n) {} void main() {} } static void main() { System.out.print(1); }"],
])("Java is launched as version 25 does: %s", async (members) => {
  expect(await threeRuns({ "Pig-1.java": `class Pig { ${members} }` })).toEqual(thrice("1"));
});

test.each([
  [
    java(`say(LocalDateTime.now()); long start = System.currentTimeMillis(); Thread.sleep(60_000); TimeUnit.HOURS.sleep(1);
      say(new Date().getTime() - start); say(Calendar.getInstance().get(Calendar.YEAR)); say(System.nanoTime() - System.nanoTime());
      say(LocalTime.now(ZoneId.of("+02")).getHour()); say(Year.now(Clock.systemUTC()));`),
    "2025-01-01T12:00:00.000001\n3660000\n2025\n-1005\n15\n2025",
  ],
  [
    python(`import datetime, getpass, os, shutil, time
print(datetime.datetime.now(), datetime.date.today(), time.strftime("%H"), isinstance(datetime.datetime.now().date(), datetime.date))
start = time.monotonic()
time.sleep(60)
print(round(time.perf_counter() - start, 3), os.get_terminal_size().columns, shutil.get_terminal_size().lines, os.getlogin(), getpass.getuser())`),
    "2025-01-01 12:00:00.000001 2025-01-01 12 True\n60.0 80 24 student student",
  ],
])("the clock, the terminal and the login are alike in every run: %#", async (files, printed) => {
  expect(await threeRuns(files)).toEqual(thrice(printed));
});

const ADDERS = [
  java(
    'Scanner keys = new Scanner(System.in); int sum = 0; while (true) { System.out.print(sum + "? "); sum += keys.nextInt(); }',
  ),
  python('total = 0\nwhile True: total += int(input(f"{total}? "))'),
];

test.each(ADDERS)("input is typed ahead, or by a typist: %#", async (files) => {
  const { run } = await programIn(files);
  const ending = { ending: "finished", isStarved: true, linesRead: 2 };
  expect(await run({ input: "3\r\n4" })).toMatchObject({ ...ending, output: "0? \n3? \n7? " });
  const typist = (prompt) => ({ "0? ": "3", "3? ": "4" })[prompt] ?? null;
  expect(await run({ typist })).toMatchObject({ ...ending, output: "0? 3\n3? 4\n7? " });
});

test.each([
  java(
    'Scanner keys = new Scanner(System.in); while (true) try { keys.nextInt(); } catch (Exception e) { say("Try again, with a whole number."); }',
  ),
  python("while True:\n  try: input()\n  except: print('Try again.')"),
])("a program that asks for ever ends with its input: %#", async (files) => {
  expect(await (await programIn(files)).run({ input: "" })).toMatchObject({
    ending: "finished",
    isStarved: true,
  });
});

test.each([java("for (int i = 0; i < 99_999; i++) say(i);"), python("for i in range(99_999): print(i)")])(
  "a long output keeps its start and its end: %#",
  async (files) => {
    const { run } = await programIn(files);
    const { output, isCut } = await run({});
    const whole = await run({ keptOutput: 300_000 });
    expect([isCut, whole.isCut, whole.output.split("\n").length]).toEqual([true, false, 100_000]);
    expect([output.slice(0, 4), output.slice(-12), output.length]).toEqual([
      "0\n1\n",
      "99997\n99998\n",
      32_001,
    ]);
  },
);

test.each([
  java(
    'Path file = Files.createTempFile("a", "b"); say(file.toRealPath().startsWith(Path.of("").toAbsolutePath()));',
  ),
  python(
    "import os, tempfile\ntempfile.mkstemp()\nprint(str(tempfile.mkstemp()[1].startswith(os.getcwd())).lower())",
  ),
])("temporary files are in the workspace: %#", async (files) => {
  expect(await threeRuns(files, { script: always(0.5) })).toEqual(thrice("true"));
});

test.each([
  java('OutputStream log = new FileOutputStream("log"); while (true) log.write(new byte[9999]);'),
  python("import os\nwhile True: os.write(1, bytes(9999))"),
])("what a program writes is limited: %#", async (files) => {
  await expect(threeRuns(files)).rejects.toMatchObject({
    verdict: "unmarked",
    message: expect.stringContaining("100 MB"),
  });
});

test("a batch ends at its first time-out", async () => {
  const program = await programIn(python("import random\nwhile random.random() < 0.9 or True: pass"));
  const runs = await program.runEach({ maxDraws: Number.POSITIVE_INFINITY, patience: 0.02 }, [1, 2, 3]);
  expect([runs.map(({ ending }) => ending), program.hasTimedOut()]).toEqual([["timed-out"], true]);
});
