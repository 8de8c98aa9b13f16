import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { at } from "../../../src/maths/at.ts";
import { Helper } from "../helper.ts";
import { loaderPath } from "../loader.ts";
import type { Installed } from "../newer.ts";
import type { SourceFile } from "../sources.ts";
import { Stop } from "../stop.ts";

const OLDEST = 11;
const COMPILE_MS = 120_000;
/** These runs are short, so a JVM that starts quickly beats one that optimises well. */
export const QUICK_JVM: readonly string[] = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Xshare:auto",
  "-Xms32m",
];

/** Java would otherwise speak in Windows' own code page. Each range of versions heeds one of these. */
const IN_UTF_8 = ["file", "sun.stderr", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`);

export interface CompileError {
  file: SourceFile | undefined;
  line: number;
  message: string;
}

export interface CompiledClass {
  entry: string;
  source: SourceFile;
  modifiers: string;
  /** Its methods and constructors, such as "public static main(java.lang.String[])". */
  members: string[];
}

/** A source is told by its place among those that were sent. */
interface Reply {
  errors: (Omit<CompileError, "file"> & { source: number })[];
  classes: (Omit<CompiledClass, "source"> & { source: number })[];
}

/** Asks with the user's own environment, which a version manager's shim needs. */
export function findJava(): Installed | Stop {
  const { JAVA_HOME } = process.env;
  for (const name of [...(JAVA_HOME ? [join(JAVA_HOME, "bin", "java")] : []), "java"]) {
    const { stderr } = spawnSync(name, [...QUICK_JVM, ...IN_UTF_8, "-XshowSettings:properties", "-version"], {
      encoding: "utf8",
    });
    const home = /java\.home = (.*)/.exec(stderr)?.[1] ?? "";
    const version = Number(/java\.specification\.version = (\d+)/.exec(stderr)?.[1]);
    const hasCompiler = ["javac", "javac.exe"].some((file) => existsSync(join(home, "bin", file)));
    // Conda keeps its JDK among the libraries that it needs.
    const readable = [basename(dirname(home)) === "lib" ? dirname(home) : home];
    if (version >= OLDEST && hasCompiler)
      return { language: "java", command: join(home, "bin", "java"), readable, version };
  }
  return new Stop(
    "needs-language",
    `Marking Java needs a JDK, version ${OLDEST} or later, on the PATH or in JAVA_HOME.`,
  );
}

/** A file with no class gives its name to one, and a download may have renamed it. */
function compiledName({ name }: SourceFile): string {
  return `${basename(name)
    .slice(0, -".java".length)
    .replace(/\W|^(?=\d)/g, "_")}.java`;
}

/** One JVM compiles every submission, each apart from the rest. It runs none of their code, so it needs no sandbox. */
export class Compiler {
  readonly loaderClasses: string;
  private process: Helper | undefined;
  private readonly loading: Promise<void>;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly installed: Installed,
    private readonly workspace: string,
  ) {
    this.loaderClasses = join(workspace, "loader");
    this.loading = this.compileLoader();
    // Whoever compiles first is told.
    this.loading.catch(() => {});
  }

  private async ask(classes: string, sources: readonly string[]): Promise<Reply> {
    mkdirSync(classes, { recursive: true });
    const args = [...QUICK_JVM, "-Xmx512m", ...IN_UTF_8, loaderPath("Compiler.java")];
    this.process ??= new Helper([this.installed.command, ...args], this.workspace);
    this.process.send({ classes, classPath: this.loaderClasses, sources });
    const reply = await this.process.reply<Reply>(COMPILE_MS);
    if (typeof reply === "object") return reply;
    await this.process.stop();
    this.process = undefined;
    throw new Stop("not-run", "The compiler gave up on it.");
  }

  private async compileLoader(): Promise<void> {
    const names = readdirSync(loaderPath("")).filter(
      (name) => name.endsWith(".java") && name !== "Compiler.java",
    );
    const [error] = (await this.ask(this.loaderClasses, names.map(loaderPath))).errors;
    if (error) throw new Stop("not-run", `Our loader does not compile on this Java: ${error.message}`);
  }

  /** Leaves the classes in the folder's `classes`. */
  async compile(
    files: readonly SourceFile[],
    folder: string,
  ): Promise<{ errors: CompileError[]; classes: CompiledClass[] }> {
    const paths = files.map((file, index) => join(folder, "sources", String(index), compiledName(file)));
    await rm(join(folder, "classes"), { recursive: true, force: true });
    for (const [index, path] of paths.entries()) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, at(files, index).text);
    }

    await this.loading;
    const turn = this.queue.then(() => this.ask(join(folder, "classes"), paths));
    this.queue = turn.catch(() => {});
    const { errors, classes } = await turn;
    return {
      errors: errors.map(({ source, line, message }) => ({ file: files[source], line, message })),
      classes: classes.map((compiled) => ({ ...compiled, source: at(files, compiled.source) })),
    };
  }
}
