import {
  chmodSync,
  closeSync,
  copyFileSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** A file to copy, or text to write. */
export type Content = { path: string } | { text: string };

/** Copies are dated long ago, so that any write shows, however soon it comes. */
const COPIED_AT = new Date("2025-01-01");
const BLOCK_BYTES = 4096;

/** All that is in a folder, by path. Links are not followed. */
function entriesIn(folder: string, entries: Map<string, Stats> = new Map()): Map<string, Stats> {
  try {
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      const stats = lstatSync(path);
      entries.set(path, stats);
      if (stats.isDirectory()) entriesIn(path, entries);
    }
  } catch {
    // The running program has just removed it.
  }
  return entries;
}

function stampOf(stats: Stats): string {
  return stats.isDirectory() ? "folder" : `${stats.size} ${stats.mtimeMs} ${stats.mode}`;
}

/** Where a program runs: a copy of the submission, and a file for what it prints past the loader's screen. */
export class Folder {
  readonly work: string;
  /** The descriptor that the process has as its standard output. */
  readonly strayOutput: number;
  private readonly strayPath: string;
  private readonly stamps: Map<string, string>;
  private readonly startingBytes: number;
  private hadStrayOutput = false;
  private isOpen = true;

  constructor(
    parent: string,
    private readonly contents: ReadonlyMap<string, Content>,
  ) {
    this.work = join(parent, "work");
    mkdirSync(this.work, { recursive: true });
    this.copy(() => true);
    this.stamps = new Map([...entriesIn(this.work)].map(([path, stats]) => [path, stampOf(stats)]));
    this.strayPath = join(parent, "output");
    this.strayOutput = openSync(this.strayPath, "a+");
    this.startingBytes = this.bytes();
  }

  private copy(isWanted: (path: string) => boolean): void {
    for (const [name, content] of this.contents) {
      const path = join(this.work, name);
      if (!isWanted(path)) continue;
      mkdirSync(dirname(path), { recursive: true });
      if ("text" in content) writeFileSync(path, content.text);
      else copyFileSync(content.path, path);
      chmodSync(path, 0o644);
      utimesSync(path, COPIED_AT, COPIED_AT);
    }
  }

  private bytes(): number {
    let total = fstatSync(this.strayOutput).size;
    for (const { size } of entriesIn(this.work).values()) total += Math.max(size, BLOCK_BYTES);
    return total;
  }

  bytesWritten(): number {
    return this.bytes() - this.startingBytes;
  }

  /** The stray output since the last time. */
  takeStrayOutput(): string {
    if (fstatSync(this.strayOutput).size === 0) return "";
    const text = readFileSync(this.strayPath, "utf8");
    truncateSync(this.strayPath);
    this.hadStrayOutput = true;
    return text;
  }

  /** Undoes whatever was written since the last time, and says whether anything was. */
  restore(): boolean {
    this.hadStrayOutput ||= fstatSync(this.strayOutput).size > 0;
    if (this.hadStrayOutput) truncateSync(this.strayPath);
    const entries = entriesIn(this.work);
    const changed = [...entries].filter(([path, stats]) => this.stamps.get(path) !== stampOf(stats));
    const isAltered = changed.length > 0 || entries.size !== this.stamps.size;
    for (const [path] of changed.reverse()) {
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
      entries.delete(path);
    }
    if (isAltered) this.copy((path) => !entries.has(path));
    const wasWritten = isAltered || this.hadStrayOutput;
    this.hadStrayOutput = false;
    return wasWritten;
  }

  close(): void {
    if (this.isOpen) closeSync(this.strayOutput);
    this.isOpen = false;
  }
}
