// The outputs are model-written and model-labelled, in the styles of public student programs.
// Each is marked with its verdict, or with "asks" if it is correct and yet gets a question.

import { READING_CHECKS } from "../../src/reader/index.ts";
import { judgeOutput } from "../../src/reader/paste.ts";
import { parseSamples } from "../support/outputs.ts";

const files = import.meta.glob("./outputs/*.txt", { query: "?raw", import: "default", eager: true });
export const SAMPLES = Object.entries(files).flatMap(([path, text]) =>
  parseSamples(text, path.match(/([\w-]+)\.txt/)[1]),
);

export async function judge(output, query = "") {
  const told = new Map([...new URLSearchParams(query)].map(([name, text]) => [name, [text]]));
  const [exercise = null] = told.get("exercise") ?? [];
  told.delete("exercise");
  return judgeOutput(READING_CHECKS, output, told, exercise);
}

export const verdictOf = ({ run }) => run?.outcome.result.verdict ?? "unreadable";
