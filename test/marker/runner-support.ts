import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { openRunner } from "../../marker/runner/index.ts";
import { folderOf } from "../support/marker.ts";

const runners = { required: openRunner(20_000), off: openRunner(20_000, "off") };
for (const runner of Object.values(runners)) afterAll(runner.close);

function filesOf(texts) {
  const folder = folderOf(texts);
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), path]));
}

/** The likeliest program in these files, which is stopped when the test ends. */
export async function programIn(files, given = {}, sandbox = "required") {
  const { programs, stop } = await runners[sandbox].prepare({ files: filesOf(files), given: filesOf(given) });
  onTestFinished(stop);
  return programs[0];
}

export const python = (text) => ({ "main.py": text });

export const java = (body, members = "", rest = "") => ({
  "Main.java": `import java.io.*; import java.nio.file.*; import java.time.*; import java.util.*; import java.util.concurrent.*;
public class Main {
  static void say(Object value) { System.out.println(value); }
  ${members}
  public static void main(String[] args) throws Exception { ${body} }
}
${rest}`,
});

/** What three runs in one batch print, or else what went wrong. */
export async function threeRuns(files, plan = {}) {
  const runs = await (await programIn(files)).runEach(plan, [1, 2, 3]);
  return runs.map(({ ending, output, error }) =>
    ending === "finished" ? output.trim() : `${ending} ${error}`,
  );
}

export const thrice = (value) => [value, value, value];

export const always = (fraction) => [{ fractions: [fraction] }];

export const PIG = `import random
d = [random.randint(1, 6) for _ in range(6)]
print(d, "score", sum(d), "win" if 1 not in d and sum(d) > 20 else "lose")
`;

function statusOf(pid) {
  try {
    const [, name, state, parent] = /\((.*)\) (\w) (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, "utf8"));
    return { pid, name, state, parent: Number(parent) };
  } catch {
    return { state: "Z" };
  }
}

/** All that a process has started, the oldest first. */
export function processesUnder(root) {
  const all = readdirSync("/proc").map(Number).filter(Boolean).map(statusOf);
  const under = (pid) =>
    all.filter(({ parent }) => parent === pid).flatMap((each) => [each, ...under(each.pid)]);
  return under(root).map((each) => ({ ...each, isAlive: () => statusOf(each.pid).state !== "Z" }));
}
