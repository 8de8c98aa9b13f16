import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Message } from "../helper.ts";
import type { Built } from "../loader.ts";
import { needsNewer } from "../newer.ts";
import { type SourceFile, uses } from "../sources.ts";
import { Stop } from "../stop.ts";
import { ABSTRACT, type ClassFile, entryOf, PRIVATE, readClassFile, STATIC } from "./class-file.ts";
import { type CompileError, type Compiler, compiledName, QUICK_JVM } from "./compiler.ts";
import { inDriversPackage, rewritten, withoutTextAndComments } from "./rewrites.ts";
import { madeResettable, resettableFor } from "./statics.ts";

const STUDENT_JVM = ["-Xmx256m", "-Djava.awt.headless=true", "-Duser.name=student", "-Dfile.encoding=UTF-8"];

/** Errors that come of our libraries or our layout. */
const NOT_ITS_FAULT =
  /package [\w.]+ does not exist(?<!package system does not exist)|duplicate class|preview feature/;

/** Why sources do not compile: through the student's fault only if they gave this error as they were handed in. */
function refusal(compiler: Compiler, error: CompileError | undefined): Stop {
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

/** Compiles all that it can. Another exercise in the same folder may be unfinished, so a file that none uses is left out. */
async function compileSound(
  compiler: Compiler,
  files: readonly SourceFile[],
  folder: string,
): Promise<Pick<Built, "sources" | "broken">> {
  const errors = await compiler.compile(rewritten(files), folder);
  if (errors.length === 0) return { sources: files, broken: [] };
  const ownErrors = await compiler.compile(files, folder);
  const isIn = (source: SourceFile) => (error: CompileError) => error.file?.name === source.name;
  const unsound = new Set(files.filter((source) => errors.some(isIn(source))));
  for (const source of unsound) for (const user of files) if (uses(user, source)) unsound.add(user);
  const rest = files.filter((source) => !unsound.has(source));
  const isNeeded = [...unsound].some(({ isGiven }) => isGiven) || rest.every(({ isGiven }) => isGiven);
  if (unsound.size === 0 || isNeeded) throw refusal(compiler, ownErrors[0]);
  const { sources, broken } = await compileSound(compiler, rest, folder);
  for (const source of unsound)
    broken.push({ source, stop: refusal(compiler, ownErrors.find(isIn(source)) ?? ownErrors[0]) });
  return { sources, broken };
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
): Promise<Built> {
  const files = inDriversPackage(all).filter(
    ({ name, text }) => !name.endsWith("-info.java") && !/import (?:static )?(?:org\.)?junit/.test(text),
  );
  if (files.length === 0) throw new Stop("no-program", "It has only tests or declarations, and no program.");
  const { sources, broken } = await compileSound(compiler, files, folder);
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
    broken,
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
