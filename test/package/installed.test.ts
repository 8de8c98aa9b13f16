import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startDevServer } from "../../scripts/wrangler.ts";

const project = mkdtempSync(join(tmpdir(), "chalkdice-user-"));
const run = (command, args, cwd = project) => execFileSync(command, args, { cwd, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(project, name), text);

// CHALKDICE_SOURCE installs from somewhere else, such as a git URL.
beforeAll(() => {
  write("package.json", '{ "type": "module", "private": true }');
  if (!process.env.CHALKDICE_SOURCE) run("npm", ["pack", "--silent", "--pack-destination", project], ".");
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));
  run("npm", ["install", "--silent", process.env.CHALKDICE_SOURCE ?? `./${tarball}`, "hono@4"]);
});
afterAll(() => rmSync(project, { recursive: true }));

test("runs in plain Node, with no bindings", () => {
  write(
    "main.js",
    `import app from "chalkdice";
    const { result } = await (await app.request("/v1/yahtzee?seed=42")).json();
    const page = await app.request("/play/pig/game?seed=1");
    console.log(result.rolls + " " + page.status);`,
  );
  expect(run(process.execPath, ["main.js"])).toBe("1277968 200\n");
});

test.each(["nodenext", "preserve"])("has types under module=%s", (module) => {
  write(
    "typed.ts",
    `import app, { type Bindings } from "chalkdice";
    import { Hono } from "hono";
    const bindings: Bindings = { BUDGET_SCALE: "2" };
    export const response: Response = await app.request("/health", {}, bindings);
    export const host = new Hono().route("/dice", app);
    // @ts-expect-error the app is a Hono, not any
    app.roll();
    // @ts-expect-error and the bindings are typed
    export const bad: Bindings = { BUDGET_SCALE: true };`,
  );
  const tsc = resolve("node_modules/typescript/bin/tsc");
  expect(
    run(process.execPath, [
      tsc,
      "--strict",
      "--noEmit",
      "--target",
      "esnext",
      "--module",
      module,
      "typed.ts",
    ]),
  ).toBe("");
});

test.each([
  ["as another Worker's default export", 'export { default } from "chalkdice";', ""],
  [
    "mounted under a path",
    'import app from "chalkdice"; import { Hono } from "hono"; export default new Hono().route("/tools/dice", app);',
    "/tools/dice",
  ],
])("runs %s", async (_how, source, prefix) => {
  write("worker.js", source);
  write("wrangler.toml", 'name = "host"\nmain = "worker.js"\ncompatibility_date = "2026-04-01"\n');
  const { origin, stop } = await startDevServer([], project);
  onTestFinished(stop);
  expect(run("npm", ["run", "--silent", "smoke", "--", origin + prefix], ".")).toContain(" 0 failed");
  expect(await (await fetch(`${origin}${prefix}/`)).text()).toContain(`href="${origin}${prefix}/play/dice"`);
});

test("the command marks Java from the installed package", () => {
  const bin = join(project, "node_modules/.bin/chalkdice");
  expect(run(bin, ["mark", "pig", "node_modules/chalkdice/docs/java"])).toMatch(
    /^java: pass, 4 of 4\n {2}Marked: Pig.java\n/,
  );
});
