// Times the marking of the sample class, beside compiling and running each of its programs once.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { sum } from "d3-array";
import { SAMPLE_EXERCISES, sampleClass } from "../scripts/sample-class.ts";
import { at } from "../src/maths/at.ts";
import { printTable } from "./table.ts";

const MAX_RUN_MS = 10_000;
const INPUT: Record<string, string> = {
  yahtzee: "1000\n".repeat(3),
  coins: "3\n45\nq\n",
  bacon: "1.38\n3.24\n2\n1\n",
};

function seconds(job: () => void): number {
  const start = performance.now();
  job();
  return (performance.now() - start) / 1000;
}

/** The seconds that compiling and running take. A run that never ends counts as none, so as not to flatter the marker. */
function runOnce(folder: string, files: Record<string, string>, input: string): number {
  const timed = (command: string, ...args: string[]): number => {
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
  const names = Object.keys(files);
  const entry =
    names.findLast((name) => /void main|__main__/.test(files[name] ?? "")) ?? at(names, names.length - 1);
  if (entry.endsWith(".py")) return timed("python3", entry);
  const main = [/package ([\w.]+)/.exec(files[entry] ?? "")?.[1], basename(entry, ".java")]
    .filter(Boolean)
    .join(".");
  return timed("javac", "-d", "classes", ...names) + timed("java", "-cp", "classes", main);
}

const rows = SAMPLE_EXERCISES.map((exercise) => {
  const folder = mkdtempSync(join(tmpdir(), "chalkdice-bench-"));
  const samples = sampleClass(exercise);
  for (const [index, { files }] of samples.entries()) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, String(index), name)), { recursive: true });
      writeFileSync(join(folder, String(index), name), text);
    }
  }
  const marking = seconds(() =>
    spawnSync(process.execPath, ["dist/cli.js", "mark", exercise, "--each", folder]),
  );
  const once = sum(samples, ({ files }, index) =>
    runOnce(join(folder, String(index)), files, INPUT[exercise] ?? "\n".repeat(9)),
  );
  rmSync(folder, { recursive: true });
  return { exercise, programs: samples.length, marking, once };
});

const all = {
  exercise: "all",
  programs: sum(rows, (row) => row.programs),
  marking: sum(rows, (row) => row.marking),
  once: sum(rows, (row) => row.once),
};
printTable(
  "Marking a class, beside compiling and running each program once",
  ["exercise", "programs", "marking, s", "once each, s", "ratio"],
  [...rows, all].map(({ exercise, programs, marking, once }) => [
    exercise,
    String(programs),
    marking.toFixed(1),
    once.toFixed(1),
    (marking / once).toFixed(2),
  ]),
);
