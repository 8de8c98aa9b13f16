import type { Answer, Content, Format, Problem } from "./format.ts";

export function jsonContent(value: unknown, type: string = json.mediaType): Content {
  return { type, body: JSON.stringify(value) };
}

export const json: Format = {
  extension: ".json",
  mediaType: "application/json",
  problemMediaType: "application/problem+json",
  goesOn: "by-hand",
  write: (answer: Answer): Content => jsonContent(answer.envelope),
  writeProblem: (problem: Problem): Content => jsonContent(problem, json.problemMediaType),
};
