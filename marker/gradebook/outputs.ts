import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse, sep } from "node:path";
import type { Student } from "../downloads/students.ts";
import { WrongCall } from "../wrong-call.ts";
import type { Note } from "./results.ts";

/** Two such parts fit the 255 bytes of a file's name, in any script. */
const MAX_NAME_PART = 30;

export interface Output {
  /** Without one, it goes to standard output. */
  path: string | undefined;
  content: Buffer;
}

function cannotWrite(path: string | undefined, error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  const advice = code === "EBUSY" ? " Is it open in another program?" : "";
  return `${path ?? "Standard output"} cannot be written (${message.split(",")[0]}).${advice}`;
}

/** Writes a hidden file beside a path, which is gone again after its use. */
function withDraft(path: string, content: Buffer, use?: (draft: string) => void): void {
  const draft = join(dirname(path), `.${randomUUID()}`);
  try {
    fs.writeFileSync(draft, content, { mode: fs.statSync(path, { throwIfNoEntry: false })?.mode });
    use?.(draft);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Refuses a file that cannot be written, or that is among the inputs, before the time is spent on marking. */
export function checkOutput(path: string, inputs: readonly string[]): void {
  if (!fs.statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw new WrongCall(`There is no folder ${dirname(path)} to write ${path} in.`);
  const exists = fs.existsSync(path);
  if (exists && !fs.statSync(path).isFile())
    throw new WrongCall(`${path} is not a file, so it cannot be written.`);
  const real = (each: string): string => join(fs.realpathSync.native(each), sep);
  if (exists && inputs.some((input) => real(path).startsWith(real(input))))
    throw new WrongCall(`${path} is among the files to be read, which are never changed. Write elsewhere.`);
  try {
    if (exists) fs.closeSync(fs.openSync(path, "r+"));
    // An empty file would fit on a full disk.
    withDraft(path, Buffer.alloc(1));
  } catch (error) {
    throw new WrongCall(cannotWrite(path, error));
  }
}

/** Copies marks.csv to marks.1.csv, or to the first such name that is free. */
function keep(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const copy = join(dir, `${name}.${number}${ext}`);
    if (fs.existsSync(copy)) continue;
    fs.copyFileSync(path, copy, fs.constants.COPYFILE_EXCL);
    return copy;
  }
}

/** It is synchronous, so that no signal's handler can end the process halfway. */
function writeWhole(path: string, content: Buffer, notes: Note[]): void {
  const exists = fs.existsSync(path);
  if (exists && fs.readFileSync(path).equals(content)) return;
  const target = exists ? fs.realpathSync(path) : path;
  withDraft(target, content, (draft) => {
    if (exists) notes.push(["Replaced, and the earlier file kept as", keep(path)]);
    fs.renameSync(draft, target);
  });
}

export async function print(content: Buffer | string): Promise<void> {
  // Node's stream takes a short write to a file for a whole one.
  if (fs.fstatSync(process.stdout.fd).isFile()) return fs.writeFileSync(process.stdout.fd, content);
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
    process.stdout.write(content, done),
  );
  // A reader such as head has had all that it wants.
  if (error && error.code !== "EPIPE") throw error;
}

/** Finds another place for what could not be written, and says where that is. */
function rescue(outputs: readonly Output[]): string {
  try {
    const folder = fs.mkdtempSync(join(tmpdir(), "chalkdice-marks-"));
    for (const { path, content } of outputs)
      fs.writeFileSync(join(folder, basename(path ?? "marks.txt")), content);
    return `What was not written is in ${folder}.`;
  } catch {
    for (const { content } of outputs) process.stderr.write(content);
    return "What was not written is printed above.";
  }
}

/** Writes all that it can. The fault, if there is one, says why the rest could not be, and where it went. */
export async function writeAll(
  outputs: readonly Output[],
): Promise<{ notes: Note[]; fault: string | undefined }> {
  const notes: Note[] = [];
  const unwritten: Output[] = [];
  let cause: string | undefined;
  for (const { path, content } of outputs) {
    try {
      if (path === undefined) await print(content);
      else writeWhole(path, content, notes);
    } catch (error) {
      cause ??= cannotWrite(path, error);
      unwritten.push({ path, content });
    }
  }
  return { notes, fault: cause && `${cause} ${rescue(unwritten)}` };
}

function safePart(text: string): string {
  const words = text.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["student"];
  return [...words.join("-")].slice(0, MAX_NAME_PART).join("");
}

/** A file name for each student that any system takes, and that differs from the others in more than case. */
export function feedbackNames(students: readonly Pick<Student, "name" | "id">[]): string[] {
  const taken = new Set<string>();
  const isFree = (name: string): boolean =>
    !taken.has(name.toUpperCase()) && !/^(?:con|prn|aux|nul|com\d|lpt\d)$/i.test(name);
  return students.map(({ name, id }) => {
    const stem = (id === null || id === name ? [name] : [name, id]).map(safePart).join("_");
    let free = stem;
    for (let count = 2; !isFree(free); count++) free = `${stem}~${count}`;
    taken.add(free.toUpperCase());
    return `${free}.txt`;
  });
}
