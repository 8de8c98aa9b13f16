// Checks a running deployment with a few seeded requests: npm run smoke -- <origin>

interface Probe {
  path: string;
  status?: number;
  contains: string;
}

const PROBES: readonly Probe[] = [
  { path: "/health", contains: '"status":"ok"' },
  {
    path: "/v1/yahtzee.txt?seed=42",
    contains: "Max rolls to find one: 7800 min rolls: 1 avg rolls: 1277.97",
  },
  // Reached through four redirects, each with a cursor.
  { path: "/v1/yahtzee.txt?seed=42&trials=2&budget=700", contains: "avg rolls: 1715.50" },
  { path: "/v1/yahtzee?seed=42&trials=3&rng=java", contains: '"waits":[164,1383,152]' },
  { path: "/v1/rock-paper-scissors.svg?seed=42", contains: "This run: $971" },
  { path: "/v1/pig/advice?score=41&opponent=49&turn=22", contains: '"action":"hold"' },
  { path: "/v1/bacon.csv?price=1.38&weight=3.24", contains: "1,1.38,3.24,4.47" },
  { path: "/v1/yahtzee/check.html?min=131", contains: "compared with the maximum" },
  { path: "/play/coins", contains: "4 + 3 + 15 = 22" },
  { path: "/v1/dice?sede=42", status: 400, contains: '"parameter":"sede"' },
];

async function faultOf(base: string, { path, status = 200, contains }: Probe): Promise<string | null> {
  try {
    const response = await fetch(base + path, { signal: AbortSignal.timeout(15_000) });
    const body = await response.text();
    if (response.status !== status)
      return `answered ${response.status}, not ${status}: ${body.slice(0, 300)}`;
    if (response.headers.get("Access-Control-Allow-Origin") !== "*")
      return "cannot be read from other origins";
    return body.includes(contains) ? null : `lacks ${contains}`;
  } catch (error) {
    return `could not be fetched: ${(error instanceof Error && error.cause) || error}`;
  }
}

const base = process.argv[2]?.replace(/\/+$/, "") ?? "";
if (!/^https?:\/\//.test(base)) {
  console.error("Give the deployment's origin, such as: npm run smoke -- http://localhost:8787");
  process.exit(2);
}

let failed = 0;
for (const probe of PROBES) {
  const fault = await faultOf(base, probe);
  console.log(fault === null ? `ok    ${probe.path}` : `FAIL  ${probe.path} ${fault}`);
  if (fault !== null) failed++;
}
console.log(`${PROBES.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

export {};
