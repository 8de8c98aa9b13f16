import { structuredPatch } from "diff";
import type { Example } from "./runner/stop.ts";

const CONTEXT = 2;
const MAX_TYPED = 100;

/** The run that a test did not pass: what was typed and drawn, and both outputs around the lines that differ. */
export function linesOfExample({ input, args, draws, expected, got }: Example): string[] {
  const typed = input.trimEnd().replaceAll("\n", " ↵ ");
  const setting = {
    arguments: args.join(" "),
    input: typed.length > MAX_TYPED ? `${typed.slice(0, MAX_TYPED)}…` : typed,
    draws: draws.join(", "),
  };
  const ended = (output: string): string =>
    output.trim() === "" ? "" : `${output.trimEnd().replaceAll("\t", "  ")}\n`;
  const { hunks } = structuredPatch("", "", ended(expected), ended(got), "", "", { context: CONTEXT });
  return [
    ...Object.entries(setting).flatMap(([name, text]) => (text ? `${name}: ${text}` : [])),
    ...(hunks.length > 0 ? ["- expected, + yours"] : []),
    ...hunks.flatMap(({ lines }, index) => [
      ...(index > 0 ? ["  …"] : []),
      ...lines.map((line) => `${line[0]} ${line.slice(1)}`.trimEnd()),
    ]),
  ];
}
