import { basename } from "node:path";
import { type Installed, needsNewer } from "./newer.ts";
import type { Plan, Played } from "./program.ts";
import type { SourceFile } from "./sources.ts";
import { CAUSES, type Cause } from "./stop.ts";

export interface Crash {
  message: string;
  file?: string;
  line?: number;
}

type Outcome = Pick<Played, "ending" | "error" | "excuse">;

const MAX_ERROR = 300;
/** A recursion that draws at each level has made more than this by the end of the stack. */
const DRAWS_IN_A_FULL_STACK = 100;

/** Errors that come of how we ran the program, and not of a fault in it. */
const NOT_ITS_FAULT: readonly (readonly [RegExp, Cause])[] = [
  [/Headless|\bawt\b|TclError|turtle/, "needs-window"],
  [/ModuleNotFound|ImportError|NoClassDefFound/, "needs-library"],
  [
    /InputMismatch|NumberFormat|ParseException|could not convert|invalid literal|to unpack|InvalidOperation/,
    "refuses-input",
  ],
  [/FileNotFound|NoSuchFile|Cannot run program/, "needs-file"],
  [/UnicodeDecode|MalformedInput|unknown encoding/, "needs-encoding"],
  [/Index 0 out of bounds for length 0|IndexOutOfBounds.*\bargs\[|\bargv\b/, "needs-arguments"],
  [/\bioctl\b|\btermios\b|curses|\/dev\/tty|fileno/, "needs-terminal"],
  [
    /'(?:windll|startfile)'|unsupported locale|'C' locale|Read-only file system|unreachable|name resolution|UnknownHost/,
    "needs-system",
  ],
];
const PYTHON_2 = /Missing parentheses in call|raw_input|xrange/;

/** How a run really ended, given what its loader saw. */
export function outcomeOf(
  run: Pick<Played, "ending" | "output" | "draws" | "isStarved"> & { crash?: Crash },
  plan: Plan,
  { installed, sources }: { installed: Installed; sources: readonly SourceFile[] },
): Outcome {
  const { crash, isStarved } = run;
  // A program that goes on asking until its input ends may have printed all that we need.
  const hasGivenUp = isStarved && run.output !== "" && (run.ending === "crashed" || run.ending === "flooded");
  const ending = hasGivenUp ? "finished" : run.ending;
  if (!crash) return { ending, error: "", excuse: null };

  const { message, file = "", line = 0 } = crash;
  const source = sources.find(({ name }) => basename(name) === basename(file));
  // The teacher's own lines may hold the answers.
  const code = source?.isGiven ? "" : `: ${source?.text.split(/\r\n?|\n/)[line - 1]?.trim() ?? ""}`;
  const where = source ? ` (${basename(file)}, line ${line}${code})` : "";
  const error = `${message}${where}`.slice(0, MAX_ERROR);
  // Loaded dice may never give the value that would end the recursion.
  const rollsAgain =
    /^(?:java\.lang\.StackOverflow|Recursion)Error/.test(message) && run.draws > DRAWS_IN_A_FULL_STACK;
  if (rollsAgain && (plan.script?.length || plan.bag)) return { ending: "out-of-draws", error, excuse: null };
  if (ending !== "crashed") return { ending, error, excuse: null };

  const version = PYTHON_2.test(error)
    ? "It is written in Python 2."
    : needsNewer(installed, message, message.startsWith("SyntaxError") ? (source?.text ?? "") : "");
  if (version) return { ending, error, excuse: { cause: "needs-version", said: version } };
  const cause = NOT_ITS_FAULT.find(([pattern]) => pattern.test(error))?.[1] ?? (isStarved && "wants-input");
  return { ending, error, excuse: cause ? { cause, said: `${CAUSES[cause].title}.` } : null };
}
