import type { Answer, Content, Format, Problem } from "./format.ts";

export function jsonContent(value: unknown, type: string = "application/json"): Content {
  return { type, body: JSON.stringify(value) };
}

export const json: Format = {
  extension: ".json",
  goesOn: "by-hand",
  write: (answer: Answer): Content => jsonContent(answer.envelope),
  writeProblem: (problem: Problem): Content => jsonContent(problem, "application/problem+json"),
};
