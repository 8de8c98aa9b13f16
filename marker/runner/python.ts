import { spawnSync } from "node:child_process";
import { basename, dirname } from "node:path/posix";
import { type Built, loaderPath } from "./loader.ts";
import type { Installed } from "./newer.ts";
import { isUsedIn, type SourceFile } from "./sources.ts";
import { Stop } from "./stop.ts";

const OLDEST = 8;
const DECLARATION = /^((?:.*\r?\n)?[ \t]*)#.*coding[:=].*/;

/** Asks with the user's own environment, which a version manager's shim needs. */
export function findPython(): Installed | Stop {
  const question =
    "import sys; print(sys.version_info[0] == 3 and sys.version_info[1]); print(sys.executable)";
  for (const name of ["python3", "python", "py"]) {
    const { stdout } = spawnSync(name, ["-I", "-Xutf8", "-c", question], { encoding: "utf8" });
    const [version, command] = (stdout ?? "").split(/\r?\n/);
    if (command && Number(version) >= OLDEST)
      return { language: "python", command, version: Number(version) };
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
  const scripts = sources.filter(
    (source) =>
      source.text.includes("__main__") ||
      (basename(source.name) !== "__init__.py" && !isUsedIn(sources, source)),
  );
  const fields = {
    folders: [...new Set(sources.map(({ name }) => dirname(name)))],
    // Telling which thread draws would slow every other program.
    mayUseThreads: sources.some(({ text }) => /thread/i.test(text)) || undefined,
  };
  return {
    installed,
    sources,
    argsIn: () => ["-s", "-B", "-Xutf8", "-Wignore", loaderPath("loader.py")],
    fieldsFor: () => fields,
    mains: (scripts.length > 0 ? scripts : sources).map((source) => ({ entry: source.name, source })),
    die: sources.find(({ text, isGiven }) => !isGiven && /^class Dic?e\b/m.test(text))?.name,
  };
}
