import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { findJava } from "../../marker/runner/java/compiler.ts";
import { findPython } from "../../marker/runner/python.ts";
import { CLI, chalkdice, folderOf } from "../support/marker.ts";

const PIG =
  'import random\nd = [random.randint(1, 6) for _ in range(6)]\nprint(d, "score", sum(d), "win" if 1 not in d and sum(d) > 20 else "lose")\n';

test("a version manager's shims work, though they need the user's HOME", () => {
  const shim = ({ command }) => `#!/bin/sh\n[ -f "$HOME/.version" ] && exec "${command}" "$@"`;
  const home = folderOf({ ".version": "", python3: shim(findPython()), java: shim(findJava()) });
  for (const name of ["python3", "java"]) chmodSync(join(home, name), 0o755);
  const { status, stdout } = chalkdice(["mark", "pig", folderOf({ "pig.py": PIG }), "docs/java"], {
    HOME: home,
    PATH: home,
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining("2 pass")]);
});

test("time that the marker spends suspended is not counted", async () => {
  const signals = folderOf({});
  const [started, resumed] = ["started", "resumed"].map((name) => join(signals, name));
  const waits = `import os\nopen(${JSON.stringify(started)}, "w")\nwhile not os.path.exists(${JSON.stringify(resumed)}): pass\n`;
  const marker = spawn(process.execPath, [
    CLI,
    "mark",
    "pig",
    folderOf({ "pig.py": waits + PIG }),
    "--timeout",
    "3",
  ]);
  const exit = once(marker, "exit");
  await expect.poll(() => existsSync(started), { timeout: 60_000 }).toBe(true);
  marker.kill("SIGSTOP");
  await setTimeout(3500);
  marker.kill("SIGCONT");
  await setTimeout(300);
  writeFileSync(resumed, "");
  expect(await exit).toEqual([0, null]);
});

test.each([
  ["12.22.9", 2],
  ["20.18.0", 2],
  ["21.7.3", 2],
  ["22.12.0", 0],
  ["24.0.0", 0],
])("Node %s is told if it is too old", (version, status) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  expect(
    spawnSync(process.execPath, ["--import", pretend, CLI, "--version"], { encoding: "utf8" }),
  ).toMatchObject({
    status,
    stderr:
      status === 0
        ? ""
        : expect.stringContaining(`This is Node ${version}, and the command needs Node ^20.19`),
  });
});
