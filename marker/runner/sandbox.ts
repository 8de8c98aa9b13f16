import { spawnSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { WrongCall } from "../wrong-call.ts";
import { bareEnvironment } from "./helper.ts";

/** A command, the one folder that it may write, and what it may read besides the system's own libraries. */
export interface Launch {
  command: readonly string[];
  folder: string;
  readable: readonly string[];
}

/** What happens where no sandbox works: a `required` one stops the command, and a `wanted` one is done without. */
export type SandboxNeed = "required" | "wanted" | "off";

/** Not all of /usr, since a container's work is often in /usr/src. */
const SYSTEM = [
  ...["/", "/usr", "/usr/local"].flatMap((root) => ["bin", "lib", "lib64"].map((name) => join(root, name))),
  ...["/usr/libexec", "/usr/share", "/nix/store", "/gnu/store"],
  ...["/opt/homebrew", "/usr/local/Cellar", "/usr/local/opt", "/home/linuxbrew/.linuxbrew"],
];
const SETTINGS = /^(?:ld\.so|ld-musl|alternatives|java|python|crypto-policies)/;
const SELF_TEST = "echo > written && ! (read line < ../hidden) && ! (echo > ../hidden)";
const SELF_TEST_MS = 60_000;

/** Those that exist, and all that their links lead through. */
function visiblePaths(readable: readonly string[]): string[] {
  const settings = readdirSync("/etc").flatMap((name) => (SETTINGS.test(name) ? `/etc/${name}` : []));
  const libraries = process.env.LD_LIBRARY_PATH?.split(":").filter(isAbsolute) ?? [];
  const paths = new Set(
    [...SYSTEM, ...settings, ...libraries, ...readable].filter(existsSync).map((path) => resolve(path)),
  );
  for (const path of paths) if (lstatSync(path).isSymbolicLink()) paths.add(targetOf(path));
  return [...paths];
}

function targetOf(link: string): string {
  return resolve(realpathSync(dirname(link)), readlinkSync(link));
}

function inBubblewrap({ command, folder, readable }: Launch): string[] {
  const mounts = visiblePaths(readable)
    .filter((path, _, all) => !all.some((other) => path.startsWith(`${other}/`)))
    .flatMap((path) =>
      lstatSync(path).isSymbolicLink() ? ["--symlink", targetOf(path), path] : ["--ro-bind", path, path],
    );
  return [
    ...["bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
    ...[...mounts, "--proc", "/proc", "--dev", "/dev"],
    // Shared memory is in the folder too, so that all it writes is counted and undone.
    ...["--bind", folder, folder, "--bind", folder, "/dev/shm", "--chdir", folder],
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--", ...command],
  ];
}

function inSeatbelt({ command, folder, readable }: Launch): string[] {
  const under = (path: string): string => `(subpath ${JSON.stringify(realpathSync(path))})`;
  const profile = `(version 1) (deny default) (import "system.sb")
    (allow process-fork process-exec sysctl-read file-read-metadata ipc-posix-sem)
    (allow signal (target same-sandbox))
    (allow file-read* file-map-executable ${visiblePaths(readable).map(under).join(" ")})
    (allow file-read* file-write* ${under(folder)})
    (deny file-write-unlink (literal ${JSON.stringify(folder)}))`;
  return ["sandbox-exec", "-p", profile, ...command];
}

/** Descriptor 3 closes when the marker ends, however it ends, and a shell that waits on it then kills the group. */
function tethered(command: readonly string[]): string[] {
  // Windows ends a process's children with it.
  if (process.platform === "win32") return [...command];
  return ["/bin/sh", "-c", '(read _ <&3; kill -9 0) >&- 2>&- & exec "$@" 3<&-', "sh", ...command];
}

const KINDS: Partial<Record<NodeJS.Platform, { confine(launch: Launch): string[]; advice: string }>> = {
  linux: { confine: inBubblewrap, advice: "Install bubblewrap, and let it use user namespaces" },
  darwin: { confine: inSeatbelt, advice: "Mark on Linux, with bubblewrap installed" },
};

/** The system's own sandbox. An installed one may still not work, so it is trusted only once it has been tried. */
export class Sandbox {
  private readonly kind = KINDS[process.platform];

  constructor(
    private need: SandboxNeed,
    private readonly workspace: string,
  ) {
    writeFileSync(join(workspace, "hidden"), "hidden\n");
    this.prove(["/bin/sh", "-c", `(${SELF_TEST}) 2>/dev/null`], []);
  }

  /** Runs a command of ours that must succeed in it. */
  prove(command: readonly string[], readable: readonly string[]): void {
    if (this.need === "off") return;
    const fault = this.kind ? this.faultIn(command, readable) : "this system has none";
    if (!fault) return;
    const advice = this.kind?.advice ?? "Mark on Linux, as in WSL, with bubblewrap installed";
    if (this.need === "required")
      throw new WrongCall(
        `No sandbox works here (${fault}), so one program could read or change the others' files and yours. ${advice}; or, on a throwaway machine, give --no-sandbox.`,
      );
    console.error(`No sandbox works here (${fault}), so the program runs with your own rights.`);
    this.need = "off";
  }

  private faultIn(command: readonly string[], readable: readonly string[]): string | null {
    const folder = mkdtempSync(join(this.workspace, "trial-"));
    const [program = "", ...args] = this.kind?.confine({ command, folder, readable }) ?? [];
    const { status, stderr, error } = spawnSync(program, args, {
      cwd: folder,
      env: bareEnvironment(folder),
      encoding: "utf8",
      timeout: SELF_TEST_MS,
    });
    if (error)
      return "code" in error && error.code === "ENOENT" ? `${program} is not on the PATH` : error.message;
    return status === 0 ? null : stderr.split("\n")[0] || "it failed its self-test";
  }

  commandFor(launch: Launch): string[] {
    const command = this.kind && this.need !== "off" ? this.kind.confine(launch) : launch.command;
    return command[0] === "bwrap" ? [...command] : tethered(command);
  }
}
