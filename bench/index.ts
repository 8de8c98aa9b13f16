// Times the deployable bundle in workerd beside its yardsticks. docs/benchmark.md explains the method.

import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { group, max, sum } from "d3-array";
import { RNG_NAMES, type RngName } from "../src/random/generators.ts";
import { counted } from "../src/text/words.ts";
import { LARGEST, LARGEST_PASTES, LARGEST_REFUSALS, LONGEST_CURSOR_RUN } from "./largest.ts";
import { chalkdiceWorker, gzippedSize, peersWorker, startCpython, startWorkerd } from "./runtime.ts";
import { printTable } from "./table.ts";
import { coldMedians, wakeTime, warmMedians } from "./timing.ts";

const DEFAULT_RUN = "/v1/yahtzee?seed=42";
const FIRST_CARD = "/v1/yahtzee.svg?seed=42";
const PORT = "/port/1000";
const ROLLS = 1_296_000;
const SLOW_PEER_SCALE = 1000;
const CPYTHON_ROLLS = 50_000;
const VIEWS = [".json", ".txt", ".csv", ".svg", ".html", "/play", "/oembed"];
/** The Free plan's 10 ms are this share of the port on a 2 GHz core. */
const SLOW_CORE_SHARE = 16;

function pathFor(view: string, exercise: string, query: string, origin: string): string {
  if (view === "/play") return `/play/${exercise}?${query}`;
  // Encoded, the longest queries would pass the platform's limit on an address.
  if (view === "/oembed")
    return `/oembed?url=${encodeURIComponent(`${origin}/v1/${exercise}.html?${query.replace(/(trials=&){900}/, "")}`)}`;
  return `/v1/${exercise}${view}?${query}`;
}

/** The address of each request that a hunt takes. */
async function chunksOf(url: string): Promise<string[]> {
  const { links } = await (await fetch(url)).json();
  return [url, ...(links.next ? await chunksOf(links.next) : [])];
}

const worker = await chalkdiceWorker();
const yardsticks = await peersWorker();
const runtime = await startWorkerd([worker, yardsticks]);
const [own = "", peers = ""] = runtime.origins;
const cpython = await startCpython();

const catalogue: { exercises: { examples: string[] }[] } = await (await fetch(`${own}/v1`)).json();
const examples = catalogue.exercises.map(({ examples: [first = ""] }) => first.slice(own.length));
const hunts = await Promise.all(
  RNG_NAMES.map(async (rng) => {
    const long = await chunksOf(`${own}${DEFAULT_RUN}&rng=${rng}&trials=100000`);
    // The chunk before the finishing one is the last to use its whole budget.
    const [first = "", lastFull = ""] = [long[0], long.at(-2)];
    return { rng, chunks: await chunksOf(`${own}${DEFAULT_RUN}&rng=${rng}`), first, lastFull };
  }),
);
const job = {
  empty: `${peers}/empty`,
  floor: `${peers}/floor`,
  sums: `${own}/v1/roll?dice=2d6&times=100000&seed=42`,
  rpgSums: `${peers}/rpg-2d6/1000`,
  keeps: `${own}/v1/roll?dice=4d6kh3&times=50000&seed=42`,
  rpgKeeps: `${peers}/rpg-4d6kh3/500`,
  port: peers + PORT,
  pureRand: `${peers}/pure-rand/${ROLLS}`,
  rpg: `${peers}/rpg-dice-roller/${ROLLS / SLOW_PEER_SCALE}`,
  cpython: `${cpython.origin}/${CPYTHON_ROLLS}`,
  emptyCpython: `${cpython.origin}/0`,
};
const pythonEnd = hunts.find(({ rng }) => rng === "python")?.chunks.at(-1) ?? "";
const pythonRolls: number = (await (await fetch(pythonEnd)).json()).result.rolls;
// A page that ends a long run repeats its cursor in every link.
const finishing = (await chunksOf(`${own}/v1/yahtzee?${LONGEST_CURSOR_RUN}`)).at(-1) ?? "";
const yahtzee = { ...LARGEST.yahtzee, "python, finishing from a cursor": new URL(finishing).search.slice(1) };
const largest = Object.entries({ ...LARGEST, yahtzee }).flatMap(([exercise, queries]) =>
  Object.entries(queries).map(([name, query]) => ({
    route: exercise,
    name,
    paths: VIEWS.map((view) => pathFor(view, exercise, query, own)),
  })),
);
const pastes = Object.entries(LARGEST_PASTES).map(([name, upload], index) => ({
  route: "POST check",
  name,
  // A name that starts with _ is ignored, and gives each body an address of its own.
  paths: VIEWS.slice(0, -1).map((view) => pathFor(view, "check", `_=${index}`, own)),
  upload,
}));
const others = ["/", "/play/check", "/v1", "/openapi.json", "/health"].map((path) => [path, path] as const);
const refusals = Object.entries(LARGEST_REFUSALS);
const allowed = [...[...largest, ...pastes].flatMap(({ paths }) => paths), ...others.map(([, path]) => path)];

const jobTimes = await warmMedians([
  ...Object.values(job),
  ...hunts.flatMap(({ chunks, first, lastFull }) => [...chunks, first, lastFull]),
]);
const sweepTimes = await warmMedians(
  [job.port, ...allowed.map((path) => own + path), ...refusals.map(([, path]) => own + path)],
  refusals.map(([, path]) => own + path),
  new Map(pastes.flatMap(({ paths, upload }) => paths.map((path) => [own + path, upload]))),
);
await runtime.stop();
// Without a JDK, its rows show NaN.
const [jdk = Number.NaN, jdkDouble = Number.NaN] =
  spawnSync("java", ["bench/WarmHunt.java"], { encoding: "utf8" }).stdout?.trim().split("\n").map(Number) ??
  [];

const jobTime = (url: string): number => jobTimes.get(url) ?? Number.NaN;
const huntTime = (name: RngName): number => sum(hunts.find(({ rng }) => rng === name)?.chunks ?? [], jobTime);
const cpythonTime = ((jobTime(job.cpython) - jobTime(job.emptyCpython)) * pythonRolls) / CPYTHON_ROLLS;
const sweepTime = (path: string): number => sweepTimes.get(own + path) ?? Number.NaN;
const sweepPort = sweepTimes.get(job.port) ?? Number.NaN;
/** With a decimal where it is near a target. */
const roundedDown = (ratio: number): number => (ratio < 20 ? Math.floor(10 * ratio) / 10 : Math.floor(ratio));
const ofPort = (time: number, port: number): string =>
  2 * time <= port ? `1/${roundedDown(port / time)}` : `${(time / port).toFixed(1)}×`;
const jobRow = (name: string, time: number, port: number = jobTime(job.port)): string[] => [
  name,
  time.toFixed(2),
  ofPort(time, port),
];

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
printTable(
  "1,000 Yahtzees, warm",
  ["way", "ms", "of the port"],
  [
    jobRow("an empty Worker", jobTime(job.empty)),
    jobRow("the keystream alone (the floor)", jobTime(job.floor)),
    ...hunts.flatMap(({ rng, chunks }) => [
      jobRow(`Chalkdice, rng=${rng}`, huntTime(rng)),
      ...(chunks.length > 1
        ? chunks.map((url, index) => jobRow(`its request ${index + 1} of ${chunks.length}`, jobTime(url)))
        : []),
    ]),
    jobRow("a warm JDK, nextInt", jdk),
    jobRow("a warm JDK, nextDouble", jdkDouble),
    jobRow(`CPython ${cpython.version}, randint, scaled`, cpythonTime),
    jobRow("five Die objects on Math.random (the port)", jobTime(job.port)),
    jobRow("pure-rand", jobTime(job.pureRand)),
    jobRow("rpg-dice-roller, scaled", (jobTime(job.rpg) - jobTime(job.empty)) * SLOW_PEER_SCALE),
  ],
);
const notations = [
  { name: "100,000 rolls of 2d6", own: job.sums, peer: job.rpgSums },
  { name: "50,000 rolls of 4d6kh3", own: job.keeps, peer: job.rpgKeeps },
].map((row) => ({
  name: row.name,
  time: jobTime(row.own),
  peerTime: 100 * (jobTime(row.peer) - jobTime(job.empty)),
}));
printTable(
  "Dice notation, warm",
  ["job", "Chalkdice, ms", "rpg-dice-roller, scaled, ms", "times as fast"],
  notations.map(({ name, time, peerTime }) => [
    name,
    time.toFixed(2),
    peerTime.toFixed(0),
    (peerTime / time).toFixed(0),
  ]),
);

printTable(
  `The largest inputs, warm, as a share of the port's ${sweepPort.toFixed(1)} ms`,
  ["input", ...VIEWS],
  [...largest, ...pastes].map(({ route, name, paths }) => [
    `${route}: ${name}`,
    ...paths.map((path) => ofPort(sweepTime(path), sweepPort)),
  ]),
);
printTable(
  "Each route's costliest input, warm",
  ["route", ...VIEWS, "over 10 ms on a 2 GHz core"],
  [...group([...largest, ...pastes], ({ route }) => route)].map(([route, inputs]) => {
    const times = VIEWS.map((_, view) => max(inputs, ({ paths }) => sweepTime(paths[view] ?? "")));
    const over = VIEWS.filter((_, view) => (times[view] ?? 0) > sweepPort / SLOW_CORE_SHARE);
    return [`\`${route}\``, ...times.map((time) => (time ? ofPort(time, sweepPort) : "")), over.join(" ")];
  }),
);
printTable(
  "The costliest requests, warm",
  ["request", "ms", "of the port"],
  [...largest, ...pastes]
    .flatMap(({ route, name, paths }) =>
      paths.map((path, view) => ({ name: `${route}: ${name}, ${VIEWS[view]}`, time: sweepTime(path) })),
    )
    .sort((one, other) => other.time - one.time)
    .slice(0, 10)
    .map(({ name, time }) => jobRow(name, time, sweepPort)),
);
printTable(
  "Other routes, and the largest refusals",
  ["request", "of the port"],
  [...others, ...refusals].map(([name, path]) => [name, ofPort(sweepTime(path), sweepPort)]),
);

const firsts = [
  "/health",
  FIRST_CARD,
  ...RNG_NAMES.map((rng) => `${DEFAULT_RUN}&rng=${rng}`),
  ...examples.filter((path) => path !== DEFAULT_RUN),
];
const cold = await coldMedians(worker, firsts, { worker: yardsticks, path: PORT });
const wake = await wakeTime(worker, FIRST_CARD, { worker: yardsticks, path: PORT });
printTable(
  "Cold: each exercise's first example as the first request in a new isolate",
  ["request", "ms", "of the port"],
  [
    jobRow(
      "from starting the process to the first Yahtzee card, less an empty Worker",
      wake.time,
      wake.portTime,
    ),
    ...firsts.map((path, index) => jobRow(path.slice(0, 60), cold.times[index] ?? Number.NaN, cold.portTime)),
  ],
);

const overFloor = huntTime("aes") / jobTime(job.floor);
const slowest = Math.max(...[...allowed, ...refusals.map(([, path]) => path)].map(sweepTime));
const slowestWithPython = Math.max(...allowed.filter((path) => /rng(=|%3D)python/.test(path)).map(sweepTime));
const overCpython = cpythonTime / huntTime("python");
const kilobytes = (await gzippedSize()) / 1000;
const target = (name: string, measured: string, isMet: boolean): string[] => [
  name,
  measured,
  isMet ? "met" : "MISSED",
];
printTable(
  "Targets",
  ["target", "measured", ""],
  [
    ...hunts.map(({ rng, chunks }) => {
      const [most, costliest] = [rng === "python" ? 4 : 1, Math.max(...chunks.map(jobTime))];
      return target(
        `1,000 Yahtzees with ${rng} take at most ${counted(most, "request")}, of 1/${SLOW_CORE_SHARE} of the port`,
        `${chunks.length}, of ${ofPort(costliest, jobTime(job.port))}`,
        chunks.length <= most && costliest <= jobTime(job.port) / SLOW_CORE_SHARE,
      );
    }),
    target(
      "with python they are at least 150× as fast as CPython",
      `${overCpython.toFixed(0)}×`,
      overCpython >= 150,
    ),
    target("with aes they take at most 1.2× the floor", `${overFloor.toFixed(2)}×`, overFloor <= 1.2),
    target("no request takes over 1/12 of the port", ofPort(slowest, sweepPort), slowest <= sweepPort / 12),
    target(
      "nor does one with python",
      ofPort(slowestWithPython, sweepPort),
      slowestWithPython <= sweepPort / 12,
    ),
    target(
      "waking to the first card takes at most 1.5× the port",
      `${(wake.time / wake.portTime).toFixed(2)}×`,
      wake.time <= 1.5 * wake.portTime,
    ),
    ...notations.map(({ name, time, peerTime }) =>
      target(
        `${name} are at least 25× faster than rpg-dice-roller`,
        `${(peerTime / time).toFixed(0)}×`,
        peerTime >= 25 * time,
      ),
    ),
    ...hunts.map(({ rng, first, lastFull }) =>
      target(
        `with ${rng}, the last full chunk of 100,000 trials is within 10% of the first`,
        `${(jobTime(lastFull) / jobTime(first)).toFixed(2)}×`,
        jobTime(lastFull) <= 1.1 * jobTime(first),
      ),
    ),
    target("the bundle is at most 235 KB gzipped", `${kilobytes.toFixed(0)} KB`, kilobytes <= 235),
  ],
);
