import { readdir, stat } from "node:fs/promises";
import { basename, join, posix, resolve } from "node:path";
import { type Files, filesInFolder, isClutter, isSource, isZip } from "./downloads/files.ts";
import { readName } from "./downloads/namings.ts";
import { type Student, studentsIn, unnamedStudent, withoutFolder } from "./downloads/students.ts";
import { BadZip, filesInZip, type Unpacked } from "./downloads/zip.ts";
import { WrongCall } from "./wrong-call.ts";

/** All that marking needs to know of a student. */
export interface Submission {
  name: string;
  /** Each file's path, by its name within the submission. The path says nothing of the name. */
  files: Map<string, string>;
  /** Why it cannot be marked, such as a broken zip, as a sentence. */
  problem?: string;
}

const MAX_FILES = 500;
const MAX_ZIP_DEPTH = 3;

/** Gives files their real names, and puts a zip's files in its place. A source outside a zip wins over its copy inside. */
async function opened(given: Files, setAside: string[], unpacked: Unpacked, depth: number): Promise<Files> {
  const files: Files = new Map();
  const zips: Files = new Map();
  for (const [name, path] of given) {
    if (name.split("/").some((part) => part === "" || isClutter(part))) continue;
    const realName = isSource(name) ? name.replace(/\.txt$/i, "") : name;
    if (isZip(name) && depth < MAX_ZIP_DEPTH) zips.set(name, path);
    else if (realName !== name && given.has(realName)) setAside.push(name);
    else files.set(realName, path);
  }
  for (const [zip, zipPath] of zips) {
    const outside = new Set([...files.keys()].filter(isSource).map((name) => posix.basename(name)));
    const inside = await opened(await filesInZip(zipPath, zip, unpacked), setAside, unpacked, depth + 1);
    for (const [inner, path] of inside) {
      const name = posix.join(posix.dirname(zip), inner);
      if (files.has(name) || outside.has(posix.basename(name))) setAside.push(`${inner} in ${zip}`);
      else files.set(name, path);
    }
  }
  return files;
}

/** Marked as one submission, a class would pass on the work of any one student. */
function isWholeClass(files: Files): boolean {
  const names = [...files.keys()].filter(isSource).map((name) => {
    const parts = name.split("/");
    const readings = parts.flatMap((_, index) => readName(parts.slice(index).join("/")) ?? []);
    return readings.map(({ name, id }) => name || id).join("/");
  });
  return names.every(Boolean) && new Set(names).size > 1;
}

async function submissionOf(student: Student): Promise<Student> {
  const unmarked = (problem: string): Student => ({ ...student, files: new Map(), problem });
  const setAside = [...student.setAside];
  try {
    const files = await opened(student.files, setAside, { entries: 0, bytes: 0 }, 0);
    if (student.id === null && isWholeClass(files))
      return unmarked("It holds the work of several students. Give it to --each.");
    const sourcesFirst = [...files].sort(([a], [b]) => Number(isSource(b)) - Number(isSource(a)));
    setAside.push(...sourcesFirst.slice(MAX_FILES).map(([name]) => name));
    return { ...student, files: new Map(sourcesFirst.slice(0, MAX_FILES)), setAside };
  } catch (error) {
    return unmarked(error instanceof BadZip ? error.message : `It could not be opened: ${error}`);
  }
}

export async function submissionAt(path: string): Promise<Student> {
  const name = basename(resolve(path));
  const files = (await stat(path)).isDirectory() ? await filesInFolder(path) : new Map([[name, path]]);
  return submissionOf(unnamedStudent(name, files));
}

async function downloadInFolder(folder: string): Promise<Files> {
  const download: Files = new Map();
  for (const entry of (await readdir(folder)).filter((name) => !isClutter(name))) {
    const path = join(folder, entry);
    if ((await stat(path).catch(() => undefined))?.isFile()) {
      download.set(entry, path);
      continue;
    }
    download.set(`${entry}/`, path);
    for (const [name, inner] of await filesInFolder(path).catch(() => []))
      download.set(`${entry}/${name}`, inner);
  }
  return download;
}

/** Every entry of a folder or a zip, with the files of a site's download sorted by student. */
export async function submissionsIn(path: string): Promise<Student[]> {
  const isFolder = (await stat(path)).isDirectory();
  if (!isFolder && !isZip(path))
    throw new WrongCall(`--each takes a folder or a zip, and ${path} is neither.`);
  const download = await (isFolder ? downloadInFolder(path) : filesInZip(path, path)).catch((error) => {
    throw error instanceof BadZip ? new WrongCall(error.message) : error;
  });
  let students = studentsIn(download);
  // Zipping a folder, or unzipping a download, puts the whole class in one folder.
  if (students.length === 1 && students[0]?.id === null) {
    const inner = studentsIn(withoutFolder(download));
    const isClass = isFolder ? isWholeClass(download) : inner.length > 1 || inner.some(({ id }) => id);
    if (isClass) students = inner;
  }
  const submissions: Student[] = [];
  for (const student of students) submissions.push(await submissionOf(student));
  return submissions;
}
