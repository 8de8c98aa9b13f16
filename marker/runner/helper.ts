import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

/** All that a run may print, however it is escaped. */
const MAX_MESSAGE = 130_000_000;
const TICK_MS = 100;
const LAST_WORDS_MS = 1000;
const MARK = "chalkdice\t";
const running = new Set<Helper>();

/** What a child needs to start, and none of the marker's secrets. */
function bareEnvironment(folder: string, tag: string): NodeJS.ProcessEnv {
  const { PATH, SystemRoot, LD_LIBRARY_PATH } = process.env;
  return {
    PATH,
    SystemRoot,
    LD_LIBRARY_PATH,
    HOME: folder,
    TMPDIR: folder,
    TEMP: folder,
    USER: "student",
    TZ: "UTC",
    PYTHONHASHSEED: "0",
    LC_ALL: "C.UTF-8",
    CHALKDICE_RUN: tag,
  };
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** On Linux, even a process that has left its parent's group still carries the tag that it inherited. */
function killTagged(tag: string): void {
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      if (readFileSync(`/proc/${pid}/environ`, "latin1").includes(tag)) kill(Number(pid));
    } catch {
      // It has ended, or is another user's.
    }
  }
}

type Field = string | number | boolean;
/** A list is sent as a repeated field. */
export type Message = Record<string, Field | readonly Field[] | undefined>;

/**
 * A program of ours. It takes lines that are encoded as forms, which Java can read, and answers in marked lines of JSON
 * on its standard error.
 */
export class Helper {
  private readonly process: ChildProcess;
  private readonly tag = randomUUID();
  private readonly messages: string[] = [];
  private hasEnded = false;
  private wake = (): void => {};

  constructor(
    command: string,
    args: readonly string[],
    folder: string,
    output: number | "ignore" = "ignore",
  ) {
    const detached = process.platform !== "win32";
    this.process = spawn(command, args, {
      cwd: folder,
      env: bareEnvironment(folder, this.tag),
      stdio: ["pipe", output, "pipe"],
      detached,
      windowsHide: true,
    });
    running.add(this);
    let unfinished = "";
    this.process.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
      const lines = chunk.split("\n");
      lines[0] = unfinished.length < MAX_MESSAGE ? unfinished + lines[0] : "";
      unfinished = lines.pop() ?? "";
      for (const line of lines.filter((each) => each.startsWith(MARK))) {
        this.messages.push(line.slice(MARK.length));
        this.wake();
      }
    });
    const ended = (): void => {
      this.hasEnded = true;
      this.wake();
    };
    // Its last message may still be in the pipe when it exits, and its children may hold the pipe open.
    this.process.on("error", ended).on("close", ended);
    this.process.on("exit", () => setTimeout(ended, LAST_WORDS_MS).unref());
    this.process.stdin?.on("error", () => {});
  }

  send(message: Message): void {
    const form = new URLSearchParams();
    for (const [name, values = []] of Object.entries(message))
      for (const value of [values].flat()) form.append(name, String(value));
    this.process.stdin?.write(`${form}\n`);
  }

  /** The next message, or why there is none. The wait is taken from the allowance. */
  async next<Reply extends object>(allowance: { ms: number }): Promise<Reply | "ended" | "late"> {
    while (this.messages.length === 0 && !this.hasEnded && allowance.ms > 0) {
      const start = performance.now();
      await new Promise<void>((resume) => {
        const timer = setTimeout(resume, TICK_MS);
        this.wake = (): void => {
          clearTimeout(timer);
          resume();
        };
      });
      // A tick that took far longer was spent suspended, as by Ctrl-Z or a closed lid.
      allowance.ms -= Math.min(performance.now() - start, 2 * TICK_MS);
    }
    const message = this.messages.shift();
    if (message !== undefined) return JSON.parse(message);
    return this.hasEnded ? "ended" : "late";
  }

  /** Ends it, with all that it started. */
  stop(): void {
    const { pid } = this.process;
    if (!running.delete(this) || pid === undefined) return;
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"]);
    else kill(-pid);
    if (process.platform === "linux") killTagged(this.tag);
    this.process.stderr?.destroy();
    this.process.stdin?.destroy();
  }
}

export function stopAllHelpers(): void {
  for (const child of running) child.stop();
}
