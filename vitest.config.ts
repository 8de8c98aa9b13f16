import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { OFFLINE } from "./scripts/offline.ts";

Object.assign(process.env, OFFLINE);

/** A suite that drives other programs from Node. Each has its own npm script. */
const inNode = (name: string) => ({
  test: {
    name,
    include: [`test/${name}/*.test.ts`],
    testTimeout: 120_000,
    hookTimeout: 300_000,
    fileParallelism: false,
  },
});
const NODE_SUITES = ["java", "python", "marker", "browser", "server", "package"];

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" } })],
        test: {
          name: "worker",
          include: ["test/**/*.test.ts"],
          exclude: NODE_SUITES.map((name) => `test/${name}/**`),
          setupFiles: ["test/support/setup.ts"],
          testTimeout: 60_000,
        },
      },
      ...NODE_SUITES.map(inNode),
    ],
  },
});
