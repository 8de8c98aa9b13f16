import { statSync } from "node:fs";
import { basename, dirname } from "node:path/posix";
import type { Files } from "./program.ts";

/** A larger file is left out, since it is far likelier a recording than a program's data. */
const MAX_FILE_BYTES = 50_000_000;

/** The student's files, without the folders that wrap them all. A Python package needs its name. */
export function unwrapped(files: Files): Files {
  const names = [...files.keys()];
  const wrapper = names[0]?.match(/^[^/]+\//)?.[0];
  if (!wrapper || !names.every((name) => name.startsWith(wrapper))) return files;
  if (files.has(`${wrapper}__init__.py`)) return files;
  return unwrapped(new Map([...files].map(([name, path]) => [name.slice(wrapper.length), path])));
}

/**
 * The files that a run starts with. It runs at the top, but a student may have run it beside its source, so data
 * that is there is at the top as well.
 */
export function layOut(files: Files, given: Files, sourceNames: readonly string[]): Map<string, string> {
  const givenByBasename = new Map([...given].map(([name, path]) => [basename(name), path]));
  const own = [...files]
    .filter(([, path]) => statSync(path).size <= MAX_FILE_BYTES)
    .map(([name, path]) => [name, givenByBasename.get(basename(name)) ?? path] as const);
  const tops = new Set(own.map(([name]) => name.split("/")[0]));
  const lifted = [...new Set(sourceNames.map((name) => `${dirname(name)}/`))].flatMap((folder) =>
    own
      .filter(([name]) => name.startsWith(folder) && !/\.(?:java|class|py)$/i.test(name))
      .map(([name, path]) => [name.slice(folder.length), path] as const)
      .filter(([name]) => !tops.has(name.split("/")[0])),
  );
  return new Map([...lifted, ...own, ...given]);
}
