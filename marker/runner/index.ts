import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withGiven } from "./drivers.ts";
import { type Content, Folder } from "./folder.ts";
import { stopAllHelpers } from "./helper.ts";
import { Compiler, findJava, QUICK_JVM } from "./java/compiler.ts";
import { buildJava } from "./java/index.ts";
import { layOut, unwrapped } from "./layout.ts";
import { type Built, Loader } from "./loader.ts";
import type { Installed } from "./newer.ts";
import type { Files, Language, Prepared, Program, Runner, Submitted } from "./program.ts";
import { buildPython, findPython, textToRun } from "./python.ts";
import { Sandbox, type SandboxNeed } from "./sandbox.ts";
import { likeliestSources, mentions, type SourceFile } from "./sources.ts";
import { NO_MAIN, Stop } from "./stop.ts";

const MAX_MAINS = 4;

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A folder that one program has locked must not cost the class its marks.
  }
}

function contentsOf(files: Files, given: Files, { installed, sources }: Built): Map<string, Content> {
  const paths = layOut(
    files,
    given,
    sources.map(({ name }) => name),
  );
  const contents = new Map<string, Content>([...paths].map(([name, path]) => [name, { path }]));
  for (const source of installed.language === "python" ? sources : []) {
    const text = textToRun(source);
    if (text !== null) contents.set(source.name, { text });
  }
  return contents;
}

function likeliestEntries(
  { mains }: Built,
  runnable: readonly SourceFile[],
  cue: RegExp | undefined,
): Built["mains"] {
  return mains
    .filter(({ source }) => runnable.some(({ name }) => name === source.name))
    .map(({ entry, source }) => ({ entry, source, likelihood: mentions(`${entry} ${source.text}`, cue) }))
    .sort((a, b) => b.likelihood - a.likelihood)
    .slice(0, MAX_MAINS);
}

function programOf(
  { installed, die }: Built,
  loader: Loader,
  main: Built["mains"][number] | undefined,
): Program {
  const entry = main?.entry;
  return {
    language: installed.language,
    file: main && !main.source.isGiven ? main.source.name : null,
    isDriven: main?.source.isGiven ?? false,
    run: entry ? (plan) => loader.run(entry, plan) : null,
    runEach: (plan, seeds) =>
      entry ? loader.runEach(entry, plan, seeds) : Promise.reject(new Stop("no-program", NO_MAIN)),
    sampleDie: die ? (sides, fractions, typist) => loader.sampleDie(die, sides, fractions, typist) : null,
    seeding: () => loader.seedings.get(entry ?? "") ?? loader.seedings.get(die ?? "") ?? null,
    hasTimedOut: () => loader.overdue.has(entry ?? ""),
  };
}

/** Leaves no process and no file behind, however the marker ends. */
export function openRunner(timeoutMs: number, need: SandboxNeed = "required"): Runner {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), "chalkdice-")));
  process.once("exit", close);
  const sandbox = new Sandbox(need, workspace);
  const found: Partial<Record<Language, Installed | Stop>> = {};
  let compiler: Compiler | undefined;
  let count = 0;

  function find(language: Language): Installed | Stop {
    const installed = language === "java" ? findJava() : findPython();
    const idle = language === "java" ? [...QUICK_JVM, "-version"] : ["-I", "-c", "import random"];
    if (!(installed instanceof Stop)) sandbox.prove([installed.command, ...idle], installed.readable);
    return installed;
  }

  async function build(
    language: Language,
    sources: SourceFile[],
    home: string,
    cue: RegExp | undefined,
  ): Promise<Built> {
    found[language] ??= find(language);
    const installed = found[language];
    if (installed instanceof Stop) throw installed;
    if (language === "python") return buildPython(installed, sources);
    compiler ??= new Compiler(installed, workspace);
    return buildJava(compiler, sources, home, cue);
  }

  async function prepare({ files: wrapped, given = new Map(), cue }: Submitted): Promise<Prepared> {
    const files = unwrapped(wrapped);
    const { language, sources: own } = await likeliestSources(files, cue);
    const home = join(workspace, String(count++));
    try {
      const { sources, runnable } = await withGiven(own, given, language);
      const built = await build(language, sources, home, cue);
      const folder = new Folder(home, contentsOf(files, given, built));
      const loader = new Loader(built, folder, sandbox, timeoutMs);
      const [likeliest, ...others] = likeliestEntries(built, runnable, cue);
      const stop = async (): Promise<void> => {
        await loader.stop();
        folder.close();
        remove(home);
      };
      return {
        language,
        programs: [likeliest, ...others].map((entry) => programOf(built, loader, entry)),
        stop,
      };
    } catch (error) {
      remove(home);
      if (error instanceof Stop) error.language = language;
      throw error;
    }
  }

  function close(): void {
    process.off("exit", close);
    stopAllHelpers();
    remove(workspace);
  }

  return { prepare, close };
}
