import { quoted } from "../../src/text/excerpt.ts";
import { WrongCall } from "../wrong-call.ts";
import { openRunner } from "./index.ts";
import type { Runner } from "./program.ts";

const DEFAULT_TIMEOUT = 10;

export const RUNNER_OPTIONS = {
  timeout: { type: "string", default: String(DEFAULT_TIMEOUT) },
  "no-sandbox": { type: "boolean" },
} as const;

export const RUNNER_HELP: string = `  --timeout <seconds>  of processor time for one run of a program; ${DEFAULT_TIMEOUT} by default
  --no-sandbox         runs the programs with your own rights, where no sandbox works`;

export async function runnerFor(
  options: { timeout: string; "no-sandbox"?: boolean },
  submissions: number,
): Promise<Runner> {
  const { timeout } = options;
  const seconds = Number(timeout);
  if (!(seconds > 0 && seconds <= 3600))
    throw new WrongCall(`--timeout is a number of seconds up to 3600, not ${quoted(timeout)}.`);
  // One submission is a student's own, or is marked on a machine that is made for it.
  const need = submissions > 1 ? "required" : "wanted";
  return openRunner(1000 * seconds, options["no-sandbox"] ? "off" : need);
}
