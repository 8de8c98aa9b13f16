import {
  closeSync,
  fstatSync,
  lstatSync,
  lutimesSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
  truncateSync,
  unlinkSync,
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

function stampOf(stats: Stats | undefined): string | undefined {
  if (!stats) return undefined;
  return stats.isDirectory() ? "folder" : `${stats.size} ${stats.mtimeMs} ${stats.mode}`;
}

/** Where a program runs: a copy of the submission, and a file for what it prints past the loader's screen. */
export class Folder {
  readonly work: string;
  /** The descriptor that the process has as its standard output. */
  readonly strayOutput: number;
  private readonly strayPath: string;
  private readonly stamps: Map<string, string | undefined>;
  private readonly startingBytes: number;
  private hadStrayOutput = false;

  constructor(
    parent: string,
    private readonly contents: ReadonlyMap<string, Content>,
  ) {
    this.work = join(parent, "work");
    this.copy(() => true);
    this.stamps = new Map([...entriesIn(this.work)].map(([path, stats]) => [path, stampOf(stats)]));
    this.strayPath = join(parent, "output");
    this.strayOutput = openSync(this.strayPath, "a+");
    this.startingBytes = this.bytes();
  }

  private copy(isWanted: (path: string) => boolean): void {
    mkdirSync(this.work, { recursive: true });
    for (const [name, content] of this.contents) {
      const path = join(this.work, name);
      if (!isWanted(path)) continue;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, "text" in content ? content.text : readFileSync(content.path), { flag: "wx" });
      lutimesSync(path, COPIED_AT, COPIED_AT);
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

  /**
   * Undoes whatever was written since the last time, and says whether anything was. A live program could swap a folder
   * for a link that leads us out of its sandbox, so it is ended before anything but a file at the top is touched.
   */
  async restore(endProgram: () => Promise<void>): Promise<boolean> {
    const entries = entriesIn(this.work);
    const changed = [...new Set([...entries.keys(), ...this.stamps.keys()])].filter(
      (path) => this.stamps.get(path) !== stampOf(entries.get(path)),
    );
    if (changed.some((path) => dirname(path) !== this.work || entries.get(path)?.isDirectory())) {
      await endProgram();
      rmSync(this.work, { recursive: true, force: true, maxRetries: 3 });
      this.copy(() => true);
    } else if (changed.length > 0) {
      for (const path of changed) if (entries.has(path)) unlinkSync(path);
      this.copy((path) => changed.includes(path));
    }
    const hadStrayOutput = this.hadStrayOutput || fstatSync(this.strayOutput).size > 0;
    if (hadStrayOutput) truncateSync(this.strayPath);
    this.hadStrayOutput = false;
    return changed.length > 0 || hadStrayOutput;
  }

  close(): void {
    closeSync(this.strayOutput);
  }
}
