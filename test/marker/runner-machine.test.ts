import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findJava } from "../../marker/runner/java/compiler.ts";
import { watchTime } from "../../marker/runner/processor-time.ts";
import { findPython } from "../../marker/runner/python.ts";
import { CLI, chalkdice, folderOf } from "../support/marker.ts";
import { PIG } from "./runner-support.ts";

test("a version manager's shims work, though they need the user's HOME", () => {
  const shim = ({ command }) => `#!/bin/sh\n[ -f "$HOME/.version" ] && exec "${command}" "$@"`;
  const home = folderOf({ ".version": "", python3: shim(findPython()), java: shim(findJava()) });
  for (const name of ["python3", "java"]) chmodSync(join(home, name), 0o755);
  const { status, stdout } = chalkdice(["mark", "pig", folderOf({ "pig.py": PIG }), "docs/java"], {
    HOME: home,
    PATH: `${home}:${process.env.PATH}`,
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining("2 pass")]);
});

/** A folder of shell scripts. */
function toolsOf(scripts) {
  const folder = folderOf(
    Object.fromEntries(Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}`])),
  );
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return folder;
}

function pretend(platform, env) {
  const real = process.platform;
  Object.defineProperty(process, "platform", { value: platform });
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => {
    Object.defineProperty(process, "platform", { value: real });
    vi.unstubAllEnvs();
  });
}

test.each([
  [17, "sun.stderr.encoding"],
  [21, "stderr.encoding"],
])("a JDK %i that speaks Windows' code page is found under a path with an accent", (version, setting) => {
  const home = join(folderOf({ "Zoë/bin/javac.exe": "" }), "Zoë");
  const java = String.raw`case "$*" in *-D${setting}=UTF-8*) e='\303\253' ;; *) e='\353' ;; esac
    printf "  java.home = ${home.slice(0, -1)}$e\r\n  java.specification.version = ${version}\r\n" >&2`;
  pretend("win32", { JAVA_HOME: "", PATH: toolsOf({ java }) });
  expect(findJava()).toMatchObject({ command: join(home, "bin", "java"), version });
});

test("on Windows, a Python that is only a .bat shim is found", () => {
  const real = findPython();
  const tools = toolsOf({
    "cmd.exe": 'eval "set -- $4"; set -- $1; shim=$1.bat; shift; exec "$shim" "$@"',
    "python.bat": `exec "${real.command}" "$@"`,
  });
  pretend("win32", { PATH: tools, comspec: "cmd.exe" });
  expect(findPython()).toEqual(real);
});

test.each([
  ["darwin", "ps", "%d %d 0:%02d.00\\n"],
  ["win32", "powershell", "%d %d %d\\r\\n"],
])("on %s, processor time is read from %s, for a process and its children", async (platform, tool, row) => {
  const counter = join(folderOf({ looks: "0" }), "looks");
  const listing = `read n < "${counter}"; echo $((n + 1)) > "${counter}"; printf '${row}' 7 1 3  8 7 $n  9 1 3`;
  pretend(platform, { PATH: toolsOf({ [tool]: listing }) });
  const endingOf = (pid) => new Promise((resolve) => watchTime(pid, 300, resolve));
  expect([await endingOf(7), await endingOf(9)]).toEqual(["timed-out", "stalled"]);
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
