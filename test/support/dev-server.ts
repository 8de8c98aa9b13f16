import { afterAll, beforeAll } from "vitest";
import { startDevServer } from "../../scripts/wrangler.ts";

/** Runs `wrangler dev` for the length of a test file. */
export function useDevServer() {
  const server = { origin: "", stop: async () => {} };
  beforeAll(async () => {
    Object.assign(server, await startDevServer());
  });
  afterAll(() => server.stop());
  return server;
}
