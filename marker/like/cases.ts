import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { range } from "d3-array";
import { quoted } from "../../src/text/excerpt.ts";
import { counted } from "../../src/text/words.ts";
import { WrongCall } from "../wrong-call.ts";

/** What a teacher gives one run. */
export interface Case {
  input: string;
  args: string[];
  /** Such as `the input "50"`, and empty where it gives nothing. */
  story: string;
}

const MAX_QUOTED = 30;

/** Split as a shell would, where quotes hold a word together. */
function wordsOf(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
}

async function caseOf(path: string | undefined, line: string | undefined): Promise<Case> {
  if (path && (await stat(path)).isDirectory())
    throw new WrongCall(`--input takes a file, and ${path} is a folder.`);
  const text = path === undefined ? "" : legacyHookDecode(await readFile(path), "utf-8");
  const input = text.replace(/\r\n?/g, "\n").replace(/(?<=[^\n])$/, "\n");
  const typed = input.trim().replace(/\s+/g, " ");
  const parts = [
    line?.trim() && `the arguments ${quoted(line)}`,
    path && `the input ${typed.length > MAX_QUOTED ? `in ${basename(path)}` : quoted(typed)}`,
  ];
  return { input, args: wordsOf(line ?? ""), story: parts.filter(Boolean).join(" and ") };
}

export function readCases(inputs: readonly string[], args: readonly string[]): Promise<Case[]> {
  if (inputs.length > 0 && args.length > 0 && inputs.length !== args.length) {
    const given = `${counted(inputs.length, "--input", "--input")} and ${counted(args.length, "--args", "--args")}`;
    throw new WrongCall(`--input and --args pair up in order, but there are ${given}.`);
  }
  return Promise.all(range(Math.max(1, inputs.length, args.length)).map((n) => caseOf(inputs[n], args[n])));
}

export function typedIn({ args, input }: Case): string {
  return `${args.join(" ")}\n${input}`;
}
