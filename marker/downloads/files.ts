import { readdir } from "node:fs/promises";
import { join } from "node:path";

/** Each file's path on disk, by its name. A name that ends in a slash is a folder's, which may be empty. */
export type Files = Map<string, string>;

export const MAX_ENTRIES = 20_000;
const MAX_DEPTH = 10;

export function isClutter(name: string): boolean {
  return /^(?:\..*|__MACOSX|__pycache__|node_modules|venv|site-packages|Thumbs\.db|desktop\.ini)$/s.test(
    name,
  );
}

export function isSource(name: string): boolean {
  return /\.(?:java|py)(?:\.txt)?$/i.test(name);
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** Links are not followed, so nothing outside the folder is read. */
export async function filesInFolder(folder: string): Promise<Files> {
  const files: Files = new Map();
  const add = async (within: string[]): Promise<void> => {
    for (const entry of await readdir(join(folder, ...within), { withFileTypes: true })) {
      if (isClutter(entry.name) || files.size >= MAX_ENTRIES) continue;
      const path = [...within, entry.name];
      if (entry.isFile()) files.set(path.join("/"), join(folder, ...path));
      else if (entry.isDirectory() && path.length < MAX_DEPTH) await add(path);
    }
  };
  await add([]);
  return files;
}
