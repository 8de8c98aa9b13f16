import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile, rm } from "node:fs/promises";
import { Agent, request } from "node:http";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { Miniflare, type WorkerOptions } from "miniflare";
import { unstable_readConfig } from "wrangler";
import { buildDeployable } from "../scripts/wrangler.ts";
import type { Upload } from "./largest.ts";

const OUTDIR = resolve(".wrangler/bench");
const { compatibility_date: compatibilityDate, ratelimits } = unstable_readConfig({
  config: "wrangler.toml",
});

/** The bundle that a deploy would upload, with its rate limiter in place but never reached. */
export async function chalkdiceWorker(): Promise<WorkerOptions> {
  await rm(OUTDIR, { recursive: true, force: true });
  await buildDeployable(OUTDIR);
  const wasm = (await readdir(OUTDIR)).filter((name) => name.endsWith(".wasm"));
  return {
    compatibilityDate,
    modulesRoot: OUTDIR,
    modules: [
      {
        type: "ESModule",
        path: `${OUTDIR}/index.js`,
        contents: await readFile(`${OUTDIR}/index.js`, "utf8"),
      },
      ...wasm.map((name) => ({ type: "CompiledWasm" as const, path: `${OUTDIR}/${name}` })),
    ],
    ratelimits: Object.fromEntries(
      ratelimits.map(({ name }: { name: string }) => [name, { simple: { limit: 1e9, period: 10 } }]),
    ),
  };
}

/** The size in bytes of the last bundle built, with its Wasm. */
export async function gzippedSize(): Promise<number> {
  const names = (await readdir(OUTDIR)).filter((name) => /\.(js|wasm)$/.test(name));
  return gzipSync(Buffer.concat(await Promise.all(names.map((name) => readFile(`${OUTDIR}/${name}`)))))
    .length;
}

export async function peersWorker(): Promise<WorkerOptions> {
  const { outputFiles } = await build({
    entryPoints: ["bench/peers.ts"],
    bundle: true,
    format: "esm",
    write: false,
    external: ["crypto"],
  });
  return {
    compatibilityDate,
    modules: [{ type: "ESModule", path: "peers.js", contents: outputFiles[0]?.text }],
  };
}

export interface Runtime {
  /** One for each Worker, which has an isolate and a socket of its own, with no proxy in front. */
  origins: string[];
  stop(): Promise<void>;
}

export async function startWorkerd(workers: readonly WorkerOptions[]): Promise<Runtime> {
  const named = workers.map((worker, index) => ({
    ...worker,
    name: `worker-${index}`,
    unsafeDirectSockets: [{}],
  }));
  const miniflare = new Miniflare({ cf: false, workers: named });
  const urls = await Promise.all(named.map(({ name }) => miniflare.unsafeGetDirectURL(name)));
  return { origins: urls.map((url) => url.origin), stop: () => miniflare.dispose() };
}

/** Serves hunt.py until this process ends. */
export async function startCpython(): Promise<{ version: string; origin: string }> {
  const child = spawn("python3", ["bench/hunt.py"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const [version = "", port] = String(await once(createInterface(child.stdout), "line")).split(" ");
  child.stdout.destroy();
  child.unref();
  return { version, origin: `http://127.0.0.1:${port}` };
}

// workerd closes a connection that has idled for 5 s, and a request sent just then would be lost.
const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** Milliseconds from sending a request to the last byte of its answer. */
export function timeRequest(
  url: string,
  statuses: readonly number[] = [200, 307],
  upload?: Upload,
): Promise<number> {
  return new Promise((done, fail) => {
    const start = performance.now();
    request(
      url,
      {
        method: upload ? "POST" : "GET",
        agent,
        maxHeaderSize: 65536,
        headers: { "CF-Connecting-IP": "127.0.0.1", ...upload?.headers },
      },
      (response) => {
        if (!statuses.includes(response.statusCode ?? 0)) {
          fail(new Error(`${response.statusCode} from ${url.slice(0, 200)}`));
        }
        response.resume().on("end", () => done(performance.now() - start));
      },
    )
      .on("error", fail)
      .end(upload?.body);
  });
}
