// Times the marking of the sample classes, beside compiling and running each of their programs once for each case.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { range, sum } from "d3-array";
import {
  SAMPLE_ASSIGNMENTS,
  SAMPLE_EXERCISES,
  type Sample,
  type SampleClass,
  writeFiles,
  writeSampleClass,
} from "../scripts/sample-class.ts";
import { at } from "../src/maths/at.ts";
import { timeDownload } from "./download.ts";
import { printTable } from "./table.ts";

const MAX_RUN_MS = 10_000;
const INPUT: Record<string, string> = {
  yahtzee: "1000\n".repeat(3),
  coins: "3\n45\nq\n",
  bacon: "1.38\n3.24\n2\n1\n",
};
const CLASS_SIZES = [30, 300];
/** The command's own peak, in kilobytes, without the programs that it runs. */
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

const root = mkdtempSync(join(tmpdir(), "chalkdice-bench-"));
process.on("exit", () => rmSync(root, { recursive: true }));

function mark(words: readonly string[], folder: string): { seconds: number; megabytes: number } {
  const start = performance.now();
  const command = ["--import", REPORT_MEMORY, "dist/cli.js", "mark", ...words, "--each", folder];
  const { status, stderr } = spawnSync(process.execPath, command, {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024,
  };
}

/** The seconds that compiling and running take. A run that never ends counts as none, so as not to flatter the marker. */
function runPlainly(folder: string, { files }: Sample, cases: SampleClass["cases"]): number {
  const timed = (input: string, command: string, ...args: string[]): number => {
    const start = performance.now();
    const { error } = spawnSync(command, args, {
      cwd: folder,
      input,
      stdio: ["pipe", "ignore", "ignore"],
      timeout: MAX_RUN_MS,
    });
    return (error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT"
      ? 0
      : (performance.now() - start) / 1000;
  };
  const names = Object.keys(files).filter((name) => /\.(?:java|py)$/.test(name));
  const entry =
    names.findLast((name) => /void main|__main__/.test(files[name] ?? "")) ?? at(names, names.length - 1);
  if (entry.endsWith(".py")) return sum(cases, ({ input, args }) => timed(input, "python3", entry, ...args));
  const main = [/package ([\w.]+)/.exec(files[entry] ?? "")?.[1], basename(entry, ".java")]
    .filter(Boolean)
    .join(".");
  return (
    timed("", "javac", "-d", "classes", ...names) +
    sum(cases, ({ input, args }) => timed(input, "java", "-cp", "classes", main, ...args))
  );
}

function compare(title: string, names: readonly string[]): void {
  const rows = names.map((name) => {
    const { words, samples, folder, cases } = writeSampleClass(name, join(root, name));
    const given = cases.length > 0 ? cases : [{ input: INPUT[name] ?? "\n".repeat(9), args: [] }];
    const marking = mark(words, folder).seconds;
    const once = sum(samples, (sample, index) => runPlainly(join(folder, String(index)), sample, given));
    return { name, programs: samples.length, marking, once };
  });
  const [programs, marking, once] = (["programs", "marking", "once"] as const).map((key) =>
    sum(rows, (row) => row[key]),
  ) as [number, number, number];
  printTable(
    `${title}, beside compiling each program and running it once for each case`,
    ["class", "programs", "marking, s", "once each, s", "ratio"],
    [...rows, { name: "all", programs, marking, once }].map((row) => [
      row.name,
      String(row.programs),
      row.marking.toFixed(1),
      row.once.toFixed(1),
      (row.marking / row.once).toFixed(2),
    ]),
  );
}

/** Each larger class repeats the smaller, so that the work for each student is the same. */
async function grow(names: readonly string[]): Promise<void> {
  const rows: string[][] = [];
  for (const name of names) {
    const { words, samples } = writeSampleClass(name, join(root, name));
    for (const size of CLASS_SIZES) {
      const folder = join(root, `${name}-${size}`);
      const sources = range(size).map(
        (index) => at(samples, (index % at(CLASS_SIZES, 0)) % samples.length).files,
      );
      for (const [index, files] of sources.entries()) writeFiles(join(folder, String(index)), files);
      const { seconds, megabytes } = mark(words, folder);
      const download = (await timeDownload(sources)) / seconds;
      rows.push([
        name,
        String(size),
        seconds.toFixed(1),
        megabytes.toFixed(0),
        `${(100 * download).toFixed(1)}%`,
      ]);
    }
  }
  printTable(
    "As the class grows",
    ["class", "submissions", "marking, s", "memory, MB", "a download and its sheet add"],
    rows,
  );
}

/** With and without in turn, so that a busy spell slows both alike. */
function sandbox(names: readonly string[]): void {
  const times = names.map((name) => {
    const { words, folder } = writeSampleClass(name, join(root, name));
    return { inside: mark(words, folder).seconds, outside: mark([...words, "--no-sandbox"], folder).seconds };
  });
  const [inside, outside] = [sum(times, (time) => time.inside), sum(times, (time) => time.outside)];
  printTable(
    "What the sandbox adds",
    ["classes", "with it, s", "without, s", "ratio"],
    [[String(names.length), inside.toFixed(1), outside.toFixed(1), (inside / outside).toFixed(2)]],
  );
}

const PARTS: Record<string, () => void | Promise<void>> = {
  like: () => compare("Marking with --like", SAMPLE_ASSIGNMENTS),
  exercises: () => compare("Marking the six exercises", SAMPLE_EXERCISES),
  sandbox: () => sandbox([...SAMPLE_ASSIGNMENTS, "pig", "coins"]),
  growth: () => grow(["pig", "monty-hall"]),
};
const asked = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS))
  if (asked.length === 0 || asked.includes(name)) await part();
