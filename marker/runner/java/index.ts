import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Message } from "../helper.ts";
import type { Built } from "../loader.ts";
import { needsNewer } from "../newer.ts";
import { mentions, type SourceFile } from "../sources.ts";
import { Stop } from "../stop.ts";
import { ABSTRACT, type ClassFile, entryOf, PRIVATE, readClassFile, STATIC } from "./class-file.ts";
import { type Compiler, compiledName, QUICK_JVM } from "./compiler.ts";
import { inDriversPackage, rewritten, withoutTextAndComments } from "./rewrites.ts";
import { madeResettable, resettableFor } from "./statics.ts";

const STUDENT_JVM = ["-Xmx256m", "-Djava.awt.headless=true", "-Duser.name=student", "-Dfile.encoding=UTF-8"];

/** Errors that come of our libraries or our layout. */
const NOT_ITS_FAULT =
  /package [\w.]+ does not exist(?<!package system does not exist)|duplicate class|preview feature/;

/** Why the sources do not compile: through the student's fault only if they fail as they were handed in. */
async function refusal(compiler: Compiler, files: readonly SourceFile[], folder: string): Promise<Stop> {
  const [error] = await compiler.compile(files, folder);
  if (!error)
    return new Stop(
      "unloadable",
      "It uses a generator, the clock or the console in a way that we cannot load.",
    );
  const { file, line, message } = error;
  const said = `${file?.name}, line ${line}: ${message}`;
  const newer = needsNewer(compiler.installed, message, withoutTextAndComments(file?.text ?? ""));
  if (newer) return new Stop("needs-version", `${newer} ${said}`);
  const isMisread = file?.isLegacy && /[^\0-~]/.test(file.text.split("\n")[line - 1] ?? "");
  return isMisread || NOT_ITS_FAULT.test(message)
    ? new Stop("not-run", `It does not compile here, perhaps through no fault of its own. ${said}`)
    : new Stop("no-compile", `It does not compile. ${said}`);
}

/** Compiles the sources that the exercise needs, and gives those. */
async function compileNeeded(
  compiler: Compiler,
  all: readonly SourceFile[],
  folder: string,
  cue: RegExp | undefined,
): Promise<SourceFile[]> {
  const files = all.filter(
    ({ name, text }) => !name.endsWith("-info.java") && !/import (?:static )?(?:org\.)?junit/.test(text),
  );
  if (files.length === 0) throw new Stop("no-program", "It has only tests or declarations, and no program.");
  const errors = await compiler.compile(rewritten(files), folder);
  if (errors.length === 0) return files;
  // Another exercise in the same folder may be unfinished.
  const isUsed = ({ name }: SourceFile): boolean =>
    files.some((other) => other.name !== name && other.text.includes(basename(name, ".java")));
  const needed = files.filter(
    (file) =>
      file.isGiven ||
      mentions(file.text, cue) > 0 ||
      isUsed(file) ||
      !errors.some((error) => error.file?.name === file.name),
  );
  if (needed.every(({ isGiven }) => isGiven) || needed.length === files.length)
    throw await refusal(compiler, files, folder);
  if ((await compiler.compile(rewritten(needed), folder)).length > 0)
    throw await refusal(compiler, needed, folder);
  return needed;
}

/** Reads the classes, and writes a resettable copy of each. */
async function readClasses(classes: string, resettable: string): Promise<ClassFile[]> {
  const paths = (await readdir(classes, { recursive: true }))
    .filter((path) => path.endsWith(".class"))
    .sort();
  return Promise.all(
    paths.map(async (path) => {
      const file = readClassFile(await readFile(join(classes, path)));
      await mkdir(dirname(join(resettable, path)), { recursive: true });
      await writeFile(join(resettable, path), madeResettable(file));
      return file;
    }),
  );
}

function hasMain(file: ClassFile): boolean {
  const canBeMade =
    !(file.flags & ABSTRACT) && file.methods.some(({ name, type }) => name === "<init>" && type === "()V");
  return file.methods
    .filter(({ name, flags }) => name === "main" && (flags & STATIC || canBeMade))
    .some(({ type, flags }) => type === "([Ljava/lang/String;)V" || (type === "()V" && !(flags & PRIVATE)));
}

export async function buildJava(
  compiler: Compiler,
  all: readonly SourceFile[],
  folder: string,
  cue: RegExp | undefined,
): Promise<Built> {
  const sources = await compileNeeded(compiler, inDriversPackage(all), folder, cue);
  const [plainFolder, resettableFolder] = [join(folder, "classes"), join(folder, "resettable")];
  const classes = await readClasses(plainFolder, resettableFolder);
  const sourceOf = ({ sourceName }: ClassFile): SourceFile | undefined =>
    sources.find((source) => compiledName(source) === sourceName);
  const own = classes.filter((file) => !sourceOf(file)?.isGiven);
  const die =
    own.find(({ name }) => /(?:^|[/$])Die$/.test(name)) ??
    own.find(
      ({ name, methods }) =>
        /(?:^|[/$])Dice$/.test(name) && methods.some((method) => method.name === "getValue"),
    );
  const fieldsFor = (entry: string): Message => {
    const resettable = resettableFor(classes, entry);
    return resettable ? { classes: resettableFolder, canReset: true, resettable } : { classes: plainFolder };
  };
  return {
    installed: compiler.installed,
    sources,
    argsIn: (work) => [
      ...QUICK_JVM,
      ...STUDENT_JVM,
      `-Djava.io.tmpdir=${work}`,
      `-Duser.home=${work}`,
      "-cp",
      compiler.loaderClasses,
      "chalkdice.Loader",
    ],
    readable: [compiler.loaderClasses, plainFolder, resettableFolder],
    fieldsFor,
    mains: classes.filter(hasMain).flatMap((file) => {
      const source = sourceOf(file);
      return source ? { entry: entryOf(file), source } : [];
    }),
    die: die && entryOf(die),
  };
}
