import { posix } from "node:path";
import { group } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { type Files, isSource, isZip } from "./files.ts";
import { beforeCanvasRenamed, type Named, readName, type Site, timeOf } from "./namings.ts";

/** One student's part of a download, before their own zips are opened. */
export interface Student {
  name: string;
  /** The site's own. */
  id: string | null;
  late: boolean;
  /** What may stand for them in their site's sheet. */
  inSheet?: { site: Site; ids: string[] };
  files: Files;
  /** The names of their files that do not count. */
  setAside: string[];
  problem?: string;
}

type Upload = Named & { entry: string; path: string };

export function byName(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}

export function unnamedStudent(name: string, files: Files): Student {
  return { name, id: null, late: false, files, setAside: [] };
}

function topOf(entry: string): string {
  return at(entry.split("/"), 0);
}

/**
 * Canvas gives no two files one number, so lab_5_1_ann.py and lab_5_1_bob.py only look like its names. So do two such
 * folders, which may be two students', and one that holds the whole download.
 */
function isOneStudent(own: readonly Upload[], download: Files): boolean {
  const numbered = own.filter(({ upload }) => upload !== undefined);
  const names = new Set(numbered.map(({ entry }) => topOf(entry).replace(/\.zip$/i, "")));
  const inFolders = numbered.filter(({ entry }) => entry.includes("/"));
  return (
    names.size === new Set(numbered.map(({ upload }) => upload)).size &&
    new Set(inFolders.map(({ entry }) => topOf(entry))).size <= 1 &&
    inFolders.length < download.size
  );
}

/**
 * Blackboard joins title and username with an underscore, and either may hold more. The title is at most what
 * the whole class shares, so this gives the shortest username first, and then the longer ones that it may be.
 */
function usernamesIn(joined: string, wholeClass: readonly string[]): string[] {
  const starts = [...joined.matchAll(/_(?!$)/g)].map(({ index }) => index + 1);
  return starts
    .filter(
      (start, index) => index === 0 || wholeClass.every((each) => each.startsWith(joined.slice(0, start))),
    )
    .map((start) => joined.slice(start))
    .reverse();
}

function isProgram(name: string): boolean {
  return isSource(name) || isZip(name);
}

/** An attempt is whole, but in Brightspace a later upload may only add the file that was forgotten. */
function replaces(later: Upload, earlier: Upload): boolean {
  const isSameWork = isZip(later.file) || posix.basename(later.file) === posix.basename(earlier.file);
  return (later.site !== "Brightspace" || isSameWork) && timeOf(later.attempt) > timeOf(earlier.attempt);
}

function latestFilesOf(uploads: readonly Upload[]): Pick<Student, "files" | "setAside" | "problem"> {
  const attempts = [...new Set(uploads.map(({ attempt }) => attempt))];
  if (attempts.length > 1 && attempts.map(timeOf).some(Number.isNaN))
    return { files: new Map(), setAside: [], problem: "The dates do not tell which attempt is the latest." };
  const files: Files = new Map();
  const setAside: string[] = [];
  const latestFirst = uploads
    .filter(({ file }) => file !== "" && !file.endsWith("/"))
    .sort((a, b) => (b.upload ?? 0) - (a.upload ?? 0));
  for (const upload of latestFirst) {
    const { site, attempt, file, path } = upload;
    const name = site === "Canvas" && !file.includes("/") ? beforeCanvasRenamed(file) : file;
    if (attempts.length > 1 && uploads.some((other) => replaces(other, upload)))
      setAside.push(`${file} of ${attempt}`);
    else if (!files.has(name)) files.set(name, path);
    // lab5-1.py may be another part than lab5-2.py, and no earlier copy of it.
    else if (name !== file && /\.py$/i.test(name)) files.set(file, path);
    else if (name === file || isProgram(name)) setAside.push(file);
    // A program may really read data-1.txt, so that keeps both names.
    if (name !== file && !isProgram(name)) files.set(file, path);
  }
  return { files, setAside };
}

/** Sorts a download's files by student. An entry that no site named is a student of its own. */
export function studentsIn(download: Files): Student[] {
  const uploads = [...download].flatMap(([entry, path]): Upload[] => {
    const named = readName(entry);
    return named ? [{ ...named, entry, path }] : [];
  });
  const owned = [...group(uploads, ({ student }) => student).values()].filter((own) =>
    isOneStudent(own, download),
  );
  const joined = owned.map((own) => at(own, 0)).flatMap(({ site, id }) => (site === "Blackboard" ? id : []));
  const named = owned.map((own): Student => {
    const { site, name, id, isAnonymous } = at(own, 0);
    const ids = site === "Blackboard" ? usernamesIn(id, joined) : [id];
    return {
      name: name || at(ids, 0),
      id: at(ids, 0),
      late: own.some(({ late }) => late),
      inSheet: { site, ids: isAnonymous ? [] : ids },
      ...latestFilesOf(own),
    };
  });

  const taken = new Set(owned.flat().map(({ entry }) => entry));
  if (uploads.some(({ site }) => site === "Brightspace")) taken.add("index.html");
  const others = group(
    [...download].filter(([entry]) => !taken.has(entry)),
    ([entry]) => topOf(entry),
  );
  const unnamed = [...others].map(([name, files]) => unnamedStudent(name, withoutFolder(files)));
  return [...named, ...unnamed].sort((a, b) => byName(a.name, b.name) || byName(a.id ?? "", b.id ?? ""));
}

/** The same files, each without the first folder in its name. */
export function withoutFolder(files: Iterable<readonly [string, string]>): Files {
  const inner: Files = new Map([...files].map(([name, path]) => [name.slice(name.indexOf("/") + 1), path]));
  inner.delete("");
  return inner;
}
