import { join } from "node:path";
import type { Built } from "../loader.ts";
import { needsNewer } from "../newer.ts";
import { type SourceFile, uses } from "../sources.ts";
import { Stop } from "../stop.ts";
import { type CompiledClass, type CompileError, type Compiler, QUICK_JVM } from "./compiler.ts";
import { inDriversPackage, rewritten, withoutTextAndComments } from "./rewrites.ts";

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
): Promise<Pick<Built, "sources" | "broken"> & { classes: CompiledClass[] }> {
  const { errors, classes } = await compiler.compile(rewritten(files), folder);
  if (errors.length === 0) return { sources: files, broken: [], classes };
  const { errors: ownErrors } = await compiler.compile(files, folder);
  const isIn = (source: SourceFile) => (error: CompileError) => error.file?.name === source.name;
  const unsound = new Set(files.filter((source) => errors.some(isIn(source))));
  for (const source of unsound) for (const user of files) if (uses(user, source)) unsound.add(user);
  const rest = files.filter((source) => !unsound.has(source));
  const isNeeded = [...unsound].some(({ isGiven }) => isGiven) || rest.every(({ isGiven }) => isGiven);
  if (unsound.size === 0 || isNeeded) throw refusal(compiler, ownErrors[0]);
  const sound = await compileSound(compiler, rest, folder);
  for (const source of unsound)
    sound.broken.push({ source, stop: refusal(compiler, ownErrors.find(isIn(source)) ?? ownErrors[0]) });
  return sound;
}

/** As Java 25 finds one: static or on a new instance, and with no parameter only if it is not private. */
function hasMain({ modifiers, members }: CompiledClass): boolean {
  const canBeMade = !modifiers.includes("abstract") && members.some((member) => member.endsWith("<init>()"));
  return members
    .filter((member) => member.includes("static ") || canBeMade)
    .some((member) => / main\(java.lang.String\[\]\)$|^(?!private).* main\(\)$/.test(member));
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
  const { sources, broken, classes } = await compileSound(compiler, files, folder);
  const classFolder = join(folder, "classes");
  const own = classes.filter(({ source }) => !source.isGiven);
  const die =
    own.find(({ entry }) => /(?:^|[.$])Die$/.test(entry)) ??
    own.find(({ entry, members }) => /(?:^|[.$])Dice$/.test(entry) && members.join().includes(" getValue("));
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
    readable: [compiler.loaderClasses, classFolder],
    fieldsFor: () => ({ classes: classFolder }),
    mains: classes.filter(hasMain),
    die: die?.entry,
  };
}
