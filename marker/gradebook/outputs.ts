import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import type { Student } from "../downloads/students.ts";
import { WrongCall } from "../wrong-call.ts";

const BOM = Buffer.from("\ufeff");
/** Two such parts fit the 255 bytes of a file's name, in any script. */
const MAX_NAME_PART = 30;

/** Refuses a file that cannot be written, or that is among the inputs, before the time is spent on marking. */
export function checkOutput(path: string, inputs: readonly string[]): void {
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw new WrongCall(`There is no folder ${dirname(path)} to write ${path} in.`);
  accessSync(dirname(path), constants.W_OK);
  if (!existsSync(path)) return;
  if (!statSync(path).isFile()) throw new WrongCall(`${path} is not a file, so it cannot be written.`);
  const real = join(realpathSync.native(path), sep);
  if (inputs.some((input) => real.startsWith(join(realpathSync.native(input), sep))))
    throw new WrongCall(`${path} is among the files to be read, which are never changed. Write elsewhere.`);
}

/** It is synchronous, so that no signal's handler can end the process halfway. */
export function writeWhole(path: string, content: string | Buffer): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${randomUUID()}`);
  try {
    writeFileSync(draft, content, { mode: old?.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Excel reads UTF-8 only after a BOM. A sheet in another encoding must not get one. */
export function forExcel(csv: string | Buffer): Buffer {
  const bytes = Buffer.from(csv);
  return isUtf8(bytes) && !bytes.subarray(0, BOM.length).equals(BOM) ? Buffer.concat([BOM, bytes]) : bytes;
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
