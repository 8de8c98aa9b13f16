import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { startDevServer } from "../../scripts/wrangler.ts";
import { useDevServer } from "../support/dev-server.ts";
import { times } from "../support/reference.ts";

const server = useDevServer();

async function getJson(url) {
  const response = await fetch(url);
  expect(response.status).toBe(200);
  return response.json();
}

async function resultsOf(url) {
  const { result, links } = await getJson(url);
  return [result, ...(links.next ? await resultsOf(links.next) : [])];
}

async function startOwnServer(args) {
  const own = await startDevServer(args);
  onTestFinished(own.stop);
  return own;
}

const smoke = (origin) => spawnSync("npm", ["run", "--silent", "smoke", "--", origin], { encoding: "utf8" });

test("concurrent seeded runs never disturb each other", async () => {
  // About 500 requests in all. Each hunt spans several pieces of keystream, which all pass through one Wasm memory.
  const kinds = [
    "yahtzee?",
    "yahtzee?budget=500000",
    "yahtzee?trials=150&rng=java",
    "yahtzee?trials=150&rng=java-double",
    "yahtzee?trials=150&rng=python",
    "dice?times=500",
  ];
  const urls = times(40, (index) => `${server.origin}/v1/${kinds[index % kinds.length]}&seed=${index}`);
  const alone = [];
  for (const url of urls) alone.push(await resultsOf(url));
  expect(new Set(alone.map((results) => JSON.stringify(results))).size).toBe(urls.length);
  for (let round = 0; round < 4; round++) expect(await Promise.all(urls.map(resultsOf))).toEqual(alone);
});

test("a run goes on from its cursor after the server restarts", async () => {
  const before = await startOwnServer();
  const { links } = await getJson(`${before.origin}/v1/yahtzee?seed=42&budget=700000`);
  await before.stop();
  await expect(fetch(links.next)).rejects.toThrow();

  const after = await startOwnServer();
  const [result] = await resultsOf(links.next.replace(before.origin, after.origin));
  expect(result).toMatchObject({ done: true, rolls: 1277968, min: 1, max: 7800 });
});

test("the smoke check passes against wrangler dev", () => {
  const { status, stdout } = smoke(server.origin);
  expect([status, stdout]).toEqual([0, expect.stringContaining("10 passed, 0 failed")]);
});

test("the smoke check fails against a bad deployment, and shows why", async () => {
  const { status, stdout } = smoke((await startOwnServer(["--var", "BUDGET_SCALE:lots"])).origin);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/FAIL .* answered 500[\s\S]*BUDGET_SCALE is "lots"/),
  ]);
});
