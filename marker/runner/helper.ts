import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { watchTime } from "./processor-time.ts";

/** All that a run may print, however it is escaped. */
const MAX_MESSAGE = 130_000_000;
const LAST_WORDS_MS = 1000;
const MARK = "chalkdice\t";
const running = new Set<Helper>();

/** What a child needs to start, and none of the marker's secrets. */
export function bareEnvironment(folder: string): NodeJS.ProcessEnv {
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
  };
}

type Field = string | number | boolean;
/** A list is sent as a repeated field. */
export type Message = Record<string, Field | readonly Field[] | undefined>;

/** Why no more messages will come. */
export type Silence = "ended" | "timed-out" | "stalled";

/**
 * A program of ours. It takes lines that are encoded as forms, which Java can read, and answers in marked lines of JSON
 * on its standard error.
 */
export class Helper {
  private readonly process: ChildProcess;
  private readonly messages: string[] = [];
  private readonly ended: Promise<void>;
  private silence: Silence | undefined;
  private wake = (): void => {};

  constructor(
    [command = "", ...args]: readonly string[],
    folder: string,
    output: number | "ignore" = "ignore",
  ) {
    this.process = spawn(command, args, {
      cwd: folder,
      env: bareEnvironment(folder),
      // The last is the tether that sandbox.ts describes.
      stdio: ["pipe", output, "pipe", "pipe"],
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    running.add(this);
    let unfinished = "";
    this.process.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
      const lines = chunk.split("\n");
      lines[0] = unfinished.length < MAX_MESSAGE ? unfinished + lines[0] : "";
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith(MARK)) this.messages.push(line.slice(MARK.length));
      this.wake();
    });
    this.process.stdin?.on("error", () => {});
    this.ended = new Promise<unknown>((resolve) => {
      // Its last message may still be in the pipe when it exits, and its children may hold the pipe open.
      this.process.stderr?.on("close", resolve);
      this.process.on("error", resolve).on("exit", () => setTimeout(resolve, LAST_WORDS_MS).unref());
    }).then(() => {
      this.silence ??= "ended";
      for (const pipe of this.process.stdio) pipe?.destroy();
      this.wake();
    });
  }

  send(message: Message): void {
    const form = new URLSearchParams();
    for (const [name, values = []] of Object.entries(message))
      for (const value of [values].flat()) form.append(name, String(value));
    this.process.stdin?.write(`${form}\n`);
  }

  /** The first message that `answer` does not answer, unless the process uses up its time before that. */
  async reply<Reply extends object>(
    limitMs: number,
    answer: (message: object) => Message | null = () => null,
  ): Promise<Reply | Silence> {
    const endWatch = watchTime(this.process.pid ?? Number.NaN, limitMs, (ending) => {
      this.silence = ending;
      this.wake();
    });
    try {
      for (;;) {
        const line = this.messages.shift();
        if (line === undefined) {
          if (this.silence) return this.silence;
          await new Promise<void>((resume) => {
            this.wake = resume;
          });
          continue;
        }
        const message = JSON.parse(line);
        const response = answer(message);
        if (!response) return message;
        this.send(response);
      }
    } finally {
      endWatch();
    }
  }

  /** Ends it, with all that it started. */
  stop(): Promise<void> {
    const { pid } = this.process;
    if (!running.delete(this) || pid === undefined) return this.ended;
    try {
      if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"]);
      else process.kill(-pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
    return this.ended;
  }
}

export function stopAllHelpers(): void {
  for (const child of running) void child.stop();
}
