import { fileURLToPath } from "node:url";
import { type Crash, outcomeOf } from "./crashes.ts";
import type { Folder } from "./folder.ts";
import { Helper, type Message } from "./helper.ts";
import type { Installed } from "./newer.ts";
import { type DieSample, KEPT_OUTPUT, type Plan, type Played, type Typist } from "./program.ts";
import type { Sandbox } from "./sandbox.ts";
import type { SourceFile } from "./sources.ts";
import { Stop } from "./stop.ts";

const START_MS = 60_000;
const WATCH_MS = 100;
const MAX_WRITTEN_MB = 100;
const DEFAULT_MAX_DRAWS = 200_000;
const DEFAULT_SEED = 1296;
const LISTED_DRAWS = 20;

export function loaderPath(name: string): string {
  return fileURLToPath(new URL(`../loaders/${name}`, import.meta.url));
}

/** A submission that is ready to be loaded. */
export interface Built {
  installed: Installed;
  sources: readonly SourceFile[];
  /** The command line of its loader, which runs in the folder. */
  argsIn(folder: string): string[];
  /** What its loader reads outside the folder. */
  readable: string[];
  /** What its loader needs to know to run an entry. */
  fieldsFor(entry: string): Message;
  mains: { entry: string; source: SourceFile }[];
  /** Sources that were left out, and why. */
  broken: { source: SourceFile; stop: Stop }[];
  die: string | undefined;
}

type Sample = Pick<DieSample, "made" | "rolled" | "flaws">;
type Result = Played & Partial<Sample>;
type Listed = [bound: number, fraction: number | string];
type Reply = Omit<Result, "error" | "excuse" | "firstDraws"> & {
  crash?: Crash;
  isSpent: boolean;
  firstSeed: string | null;
  hasReplayed: boolean;
  listed: Listed[];
};

/** Of a run that is ended from outside, nothing else is known. */
const TIMED_OUT: Result = {
  output: "",
  isCut: false,
  ending: "timed-out",
  error: "",
  excuse: null,
  draws: 0,
  firstDraws: [],
  isUnloaded: false,
  isStarved: false,
  linesRead: 0,
};

/** A seed that is not written in the source comes from the clock or the input. */
function isSeedIn(sources: readonly SourceFile[], seed: string): boolean {
  return sources.some(({ text, isGiven }) => !isGiven && text.match(/\d+|[a-z]+/gi)?.includes(seed));
}

function isOverdue(run: Played | undefined): boolean {
  return run?.ending === "timed-out" || run?.ending === "stalled";
}

function startAndEnd(output: string, kept: number): string {
  return output.length <= 2 * kept + 1 ? output : `${output.slice(0, kept)}\n${output.slice(-kept)}`;
}

function describeDraw([bound, fraction]: Listed): string {
  if (bound > 0) return `${Math.floor(bound * Number(fraction)) + 1} of ${bound}`;
  return (Math.floor(1e4 * Number(fraction)) / 1e4).toFixed(4);
}

function fieldsOf(plan: Plan): Message {
  const { script = [], bag = 0, args, input, typist, maxDraws = DEFAULT_MAX_DRAWS } = plan;
  return {
    bag,
    listed: plan.listsDraws ? LISTED_DRAWS : 0,
    kept: plan.keptOutput ?? KEPT_OUTPUT,
    args,
    input: input ?? (typist ? undefined : ""),
    maxDraws: Math.min(Math.ceil(maxDraws), Number.MAX_SAFE_INTEGER),
    partDraws: script.map(({ draws = 0 }) => draws),
    partIsBag: script.map(({ isBag = false }) => isBag),
    partFractions: script.map(({ fractions }) => fractions.join(" ")),
  };
}

/**
 * Drives a loader, which holds one student's program in a process of its own. An order names an entry, its dice and
 * its input, and the loader answers with a result for each seed. Without `input` it sends a `prompt` for each line
 * that the program reads, and is sent what is `typed`, or no field to end the input. A result that `isSpent` is the
 * last from its process.
 */
export class Loader {
  /** The entries that have used up their time. */
  readonly overdue: Set<string> = new Set();
  readonly seedings: Map<string, "fixed" | "repeated"> = new Map();
  private child: Helper | undefined;
  /** Whether the program has left anything behind, so that its runs must be sent one at a time. */
  private isUntidy = false;

  constructor(
    private readonly built: Built,
    private readonly folder: Folder,
    private readonly sandbox: Sandbox,
    private readonly timeoutMs: number,
  ) {}

  private async ready(): Promise<Helper> {
    if (this.child) return this.child;
    const { installed, argsIn, readable } = this.built;
    const { work, strayOutput } = this.folder;
    const command = this.sandbox.commandFor({
      command: [installed.command, ...argsIn(work)],
      folder: work,
      readable: [...installed.readable, ...readable],
    });
    this.child = new Helper(command, work, strayOutput);
    if (typeof (await this.child.reply(START_MS)) === "object") return this.child;
    await this.stop();
    throw new Stop("not-run", `${installed.command} did not start.`);
  }

  /** Null if the process ended. */
  private async result(child: Helper, entry: string, plan: Plan, isAlone: boolean): Promise<Result | null> {
    const stray = (): string => (isAlone ? this.folder.takeStrayOutput() : "");
    let transcript = "";
    const reply = await child.reply<Reply>((plan.patience ?? 1) * this.timeoutMs, (message) => {
      if (!("prompt" in message)) return null;
      const prompt = stray() + message.prompt;
      const typed = plan.typist?.(prompt) ?? undefined;
      transcript += prompt + (typed === undefined ? "" : `${typed}\n`);
      return { typed };
    });
    if (typeof reply === "string" || reply.isSpent) await this.stop();
    if (typeof reply === "string") return reply === "ended" ? null : { ...TIMED_OUT, ending: reply };
    const whole = transcript + stray() + reply.output;
    reply.output = startAndEnd(whole, plan.keptOutput ?? KEPT_OUTPUT);
    reply.isCut ||= reply.output.length < whole.length;
    const { crash: _crash, isSpent: _isSpent, listed, firstSeed, hasReplayed, ...played } = reply;
    if (hasReplayed) this.seedings.set(entry, "repeated");
    else if (firstSeed && !this.seedings.has(entry) && isSeedIn(this.built.sources, firstSeed))
      this.seedings.set(entry, "fixed");
    return { ...played, firstDraws: listed.map(describeDraw), ...outcomeOf(reply, plan, this.built) };
  }

  /** Runs the seeds for as long as one process lasts. Gives nothing if one run may have spoiled the next. */
  private async attempt(
    order: Message & { entry: string },
    plan: Plan,
    seeds: readonly number[],
  ): Promise<Result[]> {
    const child = await this.ready();
    let isOverfull = false;
    const watch = setInterval(() => {
      isOverfull ||= this.folder.bytesWritten() > MAX_WRITTEN_MB * 1e6;
      if (isOverfull) void child.stop();
    }, WATCH_MS);
    const results: (Result | null)[] = [];
    try {
      child.send({ ...order, seeds });
      while (this.child && results.length < seeds.length)
        results.push(await this.result(child, order.entry, plan, seeds.length === 1));
    } finally {
      clearInterval(watch);
    }
    const wasWritten = await this.folder.restore(() => this.stop());
    this.isUntidy ||= wasWritten;
    if (wasWritten && seeds.length > 1) return [];
    if (isOverfull) throw new Stop("not-run", `It writes more than ${MAX_WRITTEN_MB} MB of files.`);
    if (results.includes(null))
      throw new Stop("unloadable", "It ended its own process, so its output was lost.");
    return results.filter((result) => result !== null);
  }

  async runEach(entry: string, plan: Plan, seeds: readonly number[], task: Message = {}): Promise<Result[]> {
    const order = { entry, ...this.built.fieldsFor(entry), ...fieldsOf(plan), ...task };
    const results: Result[] = [];
    while (results.length < seeds.length && !isOverdue(results.at(-1))) {
      const end = this.isUntidy ? results.length + 1 : seeds.length;
      results.push(...(await this.attempt(order, plan, seeds.slice(results.length, end))));
    }
    if (isOverdue(results.at(-1))) this.overdue.add(entry);
    return results;
  }

  async run(entry: string, plan: Plan, task?: Message): Promise<Result> {
    const [result = TIMED_OUT] = await this.runEach(entry, plan, [plan.seed ?? DEFAULT_SEED], task);
    return result;
  }

  async sampleDie(
    entry: string,
    sides: number | null,
    faces: readonly number[],
    typist?: Typist,
  ): Promise<DieSample> {
    const plan = { typist, maxDraws: 10 * DEFAULT_MAX_DRAWS };
    const {
      made = [],
      rolled = [],
      flaws = [],
      ...played
    } = await this.run(entry, plan, { sides: sides ?? undefined, faces });
    // A die's value may be of any type, so the loaders send some as text.
    return { ...played, made: made.map(Number), rolled: rolled.map(Number), flaws };
  }

  async close(): Promise<void> {
    await this.stop();
    this.folder.close();
  }

  private async stop(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    await child?.stop();
  }
}
