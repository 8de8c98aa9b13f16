import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { OFFLINE } from "./offline.ts";

const WRANGLER = createRequire(import.meta.url).resolve("wrangler");

function spawnWrangler(args: readonly string[], cwd?: string): { child: ChildProcess; output: () => string } {
  const child = spawn(process.execPath, [WRANGLER, ...args], {
    cwd,
    env: { ...process.env, ...OFFLINE, NO_COLOR: "1", FORCE_COLOR: "0" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk: Buffer) => {
      output += chunk;
    });
  }
  return { child, output: () => output };
}

/** Writes exactly what a deploy would upload. */
export async function buildDeployable(outdir: string): Promise<void> {
  const { child, output } = spawnWrangler(["deploy", "--dry-run", "--outdir", outdir]);
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`wrangler deploy --dry-run failed:\n${output()}`);
}

export interface DevServer {
  origin: string;
  stop(): Promise<void>;
}

/** Starts `wrangler dev` on a free loopback port. */
export async function startDevServer(extraArgs: readonly string[] = [], cwd?: string): Promise<DevServer> {
  const ports = ["--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0"];
  const { child, output } = spawnWrangler(["dev", ...ports, ...extraArgs], cwd);
  const exited = once(child, "exit");
  const origin = await new Promise<string>((resolve, reject) => {
    child.stdout?.on("data", () => {
      const ready = /Ready on (http:\S+)/.exec(output());
      if (ready?.[1]) resolve(ready[1]);
    });
    exited.then(() => reject(new Error(`wrangler dev stopped:\n${output()}`)), reject);
  });
  return {
    origin,
    async stop(): Promise<void> {
      child.kill();
      await exited;
    },
  };
}
