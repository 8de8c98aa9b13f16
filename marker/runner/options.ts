import { quoted } from "../../src/text/excerpt.ts";
import { WrongCall } from "../wrong-call.ts";

import { openRunner } from "./index.ts";
import type { Files, Runner } from "./program.ts";

const DEFAULT_TIMEOUT = 10;
const ENDINGS = { java: ".java", python: ".py" };

export const RUNNER_OPTIONS = {
  timeout: { type: "string", default: String(DEFAULT_TIMEOUT) },
  "no-sandbox": { type: "boolean" },
} as const;

export const RUNNER_HELP: string = `  --timeout <seconds>  of processor time for one run of a program; ${DEFAULT_TIMEOUT} by default
  --no-sandbox         runs the programs with your own rights, where no sandbox works`;

export async function runnerFor(
  options: { timeout: string; "no-sandbox"?: boolean },
  submissions: readonly { files: Files }[],
): Promise<Runner> {
  const { timeout } = options;
  const seconds = Number(timeout);
  if (!(seconds > 0 && seconds <= 3600))
    throw new WrongCall(`--timeout is a number of seconds up to 3600, not ${quoted(timeout)}.`);
  // One submission is a student's own, or is marked on a machine that is made for it.
  const need = submissions.length > 1 ? "required" : "wanted";
  const names = submissions.flatMap(({ files }) => [...files.keys()]);
  const expected = (["java", "python"] as const).filter((language) =>
    names.some((name) => name.endsWith(ENDINGS[language])),
  );
  return openRunner(1000 * seconds, options["no-sandbox"] ? "off" : need, expected);
}
