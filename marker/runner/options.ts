import { quoted } from "../../src/text/excerpt.ts";
import { WrongCall } from "../wrong-call.ts";
import { openRunner } from "./index.ts";
import type { Runner } from "./program.ts";

const DEFAULT_TIMEOUT = 10;

export const RUNNER_OPTIONS = {
  timeout: { type: "string", default: String(DEFAULT_TIMEOUT) },
} as const;

export const RUNNER_HELP: string = `  --timeout <seconds>  for one run of a program; ${DEFAULT_TIMEOUT} by default`;

export async function runnerFor({ timeout }: { timeout: string }, _submissions: number): Promise<Runner> {
  const seconds = Number(timeout);
  if (!(seconds > 0 && seconds <= 3600))
    throw new WrongCall(`--timeout is a number of seconds up to 3600, not ${quoted(timeout)}.`);
  return openRunner(1000 * seconds);
}
