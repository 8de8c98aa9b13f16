import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { group, least } from "d3-array";
import { driversAmong, withGiven } from "./drivers.ts";
import { type Content, Folder } from "./folder.ts";
import { stopAllHelpers } from "./helper.ts";
import { Compiler, findJava, QUICK_JVM } from "./java/compiler.ts";
import { buildJava } from "./java/index.ts";
import { layOut, unwrapped } from "./layout.ts";
import { type Built, Loader } from "./loader.ts";
import type { Installed } from "./newer.ts";
import type { Candidate, Files, Language, Prepared, Program, Runner, Submitted } from "./program.ts";
import { buildPython, findPython, textToRun } from "./python.ts";
import { Sandbox, type SandboxNeed } from "./sandbox.ts";
import { languageOf, type SourceFile, sourcesIn, uses, whyNoSource } from "./sources.ts";
import { NO_MAIN, Stop } from "./stop.ts";

const MAX_MAINS = 50;

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A folder that one program has locked must not cost the class its marks.
  }
}

function contentsOf(
  files: Files,
  given: Files,
  { sources }: Built,
  drivers: readonly SourceFile[],
): Map<string, Content> {
  const paths = layOut(
    files,
    given,
    sources.map(({ name }) => name),
  );
  const secrets = drivers.map(({ name }) => given.get(name));
  const contents = new Map<string, Content>();
  for (const [name, path] of paths) if (!secrets.includes(path)) contents.set(name, { path });
  for (const source of sources.filter((each) => languageOf(each) === "python" && !each.isDriver)) {
    const text = textToRun(source);
    if (text !== null) contents.set(source.name, { text });
  }
  return contents;
}

function candidateAt(
  source: SourceFile | undefined,
  sources: readonly SourceFile[],
): Omit<Candidate, "language"> {
  const own = sources.filter(({ isGiven }) => !isGiven);
  if (!source || source.isGiven) return { file: null, text: own.map(({ text }) => text).join("\n") };
  const used = own.filter((other) => uses(source, other));
  return { file: source.name, text: [source.name, source.text, ...used.map(({ text }) => text)].join("\n") };
}

function programsOf({ installed, sources, mains, die }: Built, loader: Loader): Program[] {
  const isDriven = sources.some(({ isDriver }) => isDriver);
  const runnable = mains.filter(({ source }) => (isDriven ? source.isDriver : !source.isGiven));
  if (runnable.length > MAX_MAINS)
    throw new Stop("several-programs", `It has more than ${MAX_MAINS} programs.`);
  return (runnable.length > 0 ? runnable : [{ entry: "", source: undefined }]).map(({ entry, source }) => ({
    language: installed.language,
    ...candidateAt(source, sources),
    isDriven,
    run: entry ? (plan) => loader.run(entry, plan) : null,
    runEach: (plan, seeds) =>
      entry ? loader.runEach(entry, plan, seeds) : Promise.reject(new Stop("no-program", NO_MAIN)),
    sampleDie: die ? (sides, fractions, typist) => loader.sampleDie(die, sides, fractions, typist) : null,
    seeding: () => loader.seedings.get(entry) ?? loader.seedings.get(die ?? "") ?? null,
    hasTimedOut: () => loader.overdue.has(entry),
  }));
}

/** Leaves no process and no file behind, however the marker ends. */
export function openRunner(
  timeoutMs: number,
  need: SandboxNeed = "required",
  expected: readonly Language[] = [],
): Runner {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), "chalkdice-")));
  process.once("exit", close);
  const sandbox = new Sandbox(need, workspace);
  const found: Partial<Record<Language, Installed | Stop>> = {};
  let compiler: Compiler | undefined;
  let count = 0;

  /** The compiler starts at once, and works while all else is found and tried. */
  function find(language: Language): Installed | Stop {
    const installed = found[language] ?? (language === "java" ? findJava() : findPython());
    if (!(found[language] || installed instanceof Stop)) {
      if (language === "java") compiler = new Compiler(installed, workspace);
      const idle = language === "java" ? [...QUICK_JVM, "-version"] : ["-I", "-c", "import random"];
      sandbox.prove([installed.command, ...idle], installed.readable);
    }
    found[language] = installed;
    return installed;
  }

  async function build(language: Language, sources: SourceFile[], home: string): Promise<Built> {
    const installed = find(language);
    if (installed instanceof Stop) throw installed;
    return compiler && language === "java"
      ? buildJava(compiler, sources, home)
      : buildPython(installed, sources);
  }

  async function prepare({
    files: wrapped,
    given = new Map(),
    solution = new Map(),
  }: Submitted): Promise<Prepared> {
    const files = unwrapped(wrapped);
    const [all, teachers] = [await sourcesIn(files), await sourcesIn(given, true)];
    if (all.length === 0) throw new Stop("no-program", whyNoSource(files));
    const drivers = driversAmong(teachers, [...all, ...(await sourcesIn(solution))]);
    const home = join(workspace, String(count++));
    const loaders: Loader[] = [];
    const prepared: Prepared = {
      programs: [],
      unbuilt: [],
      async stop() {
        for (const loader of loaders) await loader.close();
        remove(home);
      },
    };
    for (const [language, own] of group(all, languageOf)) {
      try {
        const built = await build(
          language,
          withGiven(language, own, teachers, drivers),
          join(home, language),
        );
        const folder = new Folder(join(home, language), contentsOf(files, given, built, drivers));
        const loader = new Loader(built, folder, sandbox, timeoutMs);
        loaders.push(loader);
        prepared.programs.push(...programsOf(built, loader));
        for (const { source, stop } of drivers.length > 0 ? [] : built.broken)
          prepared.unbuilt.push({ language, ...candidateAt(source, own), stop });
      } catch (stop) {
        if (!(stop instanceof Stop)) throw stop;
        stop.language = language;
        prepared.unbuilt.push({ language, ...candidateAt(own.length > 1 ? undefined : own[0], own), stop });
      }
    }
    if (prepared.programs.length > 0) return prepared;
    await prepared.stop();
    // Where it has both languages, an accusation must hold for both.
    throw least(prepared.unbuilt, ({ stop }) => Number(stop.verdict === "fail"))?.stop;
  }

  function close(): void {
    process.off("exit", close);
    stopAllHelpers();
    remove(workspace);
  }

  try {
    for (const language of expected) find(language);
  } catch (error) {
    close();
    throw error;
  }
  return { prepare, close };
}
