import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { basename, dirname } from "node:path/posix";
import { type Built, loaderPath } from "./loader.ts";
import type { Installed } from "./newer.ts";
import { type SourceFile, uses } from "./sources.ts";
import { Stop } from "./stop.ts";

const OLDEST = 8;
const DECLARATION = /^((?:.*\r?\n)?[ \t]*)#.*coding[:=].*/;

const QUESTION =
  "import json, sys; print(json.dumps([sys.version_info[1], sys.executable, sys.prefix, sys.base_prefix]))";
/** Not all of a prefix, since a virtual environment may be made among the teacher's own files. */
const IN_A_PREFIX = ["bin", "lib", "lib64", "pyvenv.cfg", "Python", "Python3", "Resources"];

/** Asks in the user's own environment and shell, which a version manager's shim needs: on Windows it is a .bat file. */
export function findPython(): Installed | Stop {
  // Windows would first look in the current folder, which may be a student's.
  const env = { ...process.env, NoDefaultCurrentDirectoryInExePath: "1" };
  for (const name of ["python3", "python", "py"]) {
    const { stdout } = spawnSync(`${name} -I -`, { shell: true, env, input: QUESTION, encoding: "utf8" });
    const [version, command, ...prefixes] = JSON.parse(/^\[\d+, ".*\]/m.exec(stdout)?.[0] ?? "[0]");
    const parts = prefixes.flatMap((prefix: string) => IN_A_PREFIX.map((part) => join(prefix, part)));
    if (version >= OLDEST) return { language: "python", command, readable: [command, ...parts], version };
  }
  return new Stop("needs-language", `Marking Python needs Python 3.${OLDEST} or later on the PATH.`);
}

/** The source in UTF-8, or null where it is in another encoding that it declares, which the interpreter then reads. */
export function textToRun({ text, isLegacy }: SourceFile): string | null {
  const declared = DECLARATION.exec(text)?.[0];
  return isLegacy && declared && !/utf-?8|mbcs|ansi/i.test(declared)
    ? null
    : text.replace(DECLARATION, "$1#");
}

export function buildPython(installed: Installed, sources: readonly SourceFile[]): Built {
  const scripts = sources.filter((source) =>
    source.isGiven
      ? source.isDriver
      : source.text.includes("__main__") ||
        (basename(source.name) !== "__init__.py" &&
          !sources.some((other) => !other.isGiven && uses(other, source))),
  );
  const fields = {
    folders: [...new Set(sources.map(({ name }) => dirname(name)))],
    // Either of these would slow every other program's draws.
    maySeed: sources.some(({ text }) => text.includes("seed")) || undefined,
    mayUseThreads: sources.some(({ text }) => /thread/i.test(text)) || undefined,
  };
  return {
    installed,
    sources,
    argsIn: () => ["-s", "-B", "-Xutf8", "-Wignore", loaderPath("loader.py")],
    readable: [loaderPath(".")],
    // A driver is not in the folder, where the student's code could read it.
    fieldsFor: (entry) => ({
      ...fields,
      driver: sources.find(({ name, isDriver }) => isDriver && name === entry)?.text,
    }),
    broken: [],
    mains: (scripts.length > 0 ? scripts : sources).map((source) => ({ entry: source.name, source })),
    die: sources.find(({ text, isGiven }) => !isGiven && /^class Dic?e\b/m.test(text))?.name,
  };
}
