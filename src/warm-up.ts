import type { Exercise } from "./exercises/exercise.ts";
import { FORMATS } from "./formats/index.ts";
import type { App } from "./http/route.ts";

/** Runs that are long enough for the engine to optimise the loops which the largest inputs spend their time in. */
const LONG_RUNS: readonly string[] = [
  "/v1/dice?sides=10d100&times=1000&seed=1",
  "/play/dice?sides=10d100&times=1000&rng=java-double&seed=1",
  "/v1/yahtzee.txt?rng=java&seed=1",
  "/v1/yahtzee.txt?rng=java-double&seed=1",
  "/v1/rock-paper-scissors?plan=rock:20000&seed=1",
  "/v1/rock-paper-scissors?plan=rock:20000&rng=java&seed=1",
  "/v1/rock-paper-scissors?plan=rock:20000&rng=java-double&seed=1",
  "/v1/pig?games=5000&seed=1",
  "/v1/pig?games=5000&rng=java-double&seed=1",
  `/play/pig/game?players=optimal,hold-2&rolls=${"2,1,2,2,1,1,".repeat(300)}`,
  `/play/pig/game?players=you,optimal&moves=r&rolls=${"1,".repeat(2000)}`,
  "/v1/pig/game.csv?players=hold-100,hold-100&seed=28",
  "/v1/rock-paper-scissors/check?plan=rock:100000&win=1000&tie=-37&loss=-1000&total=0",
  "/v1/rock-paper-scissors/check?plan=rock:100000&win=1000&tie=999&loss=-1000&total=0",
  "/v1/yahtzee/check?trials=100000&min=9&max=1000000&average=7776",
];

/** Every exercise in every format. All are seeded, since start-up may not make random values. */
export function warmUpPaths(exercises: readonly Exercise[]): string[] {
  const examples = exercises.flatMap(({ path, examples: [{ query }] }) => [
    ...FORMATS.map(({ extension }) => `/v1/${path}${extension}?${query}`),
    `/play/${path}?${query}`,
  ]);
  return [...examples, ...LONG_RUNS, "/"];
}

/**
 * Moves the engine's one-time compiling from first requests, which have 10 ms, to start-up, which has a second.
 * Start-up may not make a response body, so each request claims to hold its answer already, and gets a 304.
 */
export async function warmUp(app: App, paths: readonly string[]): Promise<Response[]> {
  const responses: Response[] = [];
  for (const path of paths) responses.push(await app.request(path, { headers: { "If-None-Match": "*" } }));
  return responses;
}
