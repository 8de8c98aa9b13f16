import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { openRunner } from "../../marker/runner/index.ts";
import { folderOf } from "../support/marker.ts";

const runner = openRunner(20_000);
afterAll(runner.close);

function filesOf(texts) {
  const folder = folderOf(texts);
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), path]));
}

/** The likeliest program in these files, which is stopped when the test ends. */
export async function programIn(files, given = {}, by = runner) {
  const { programs, stop } = await by.prepare({ files: filesOf(files), given: filesOf(given) });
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
