import { WrittenJson } from "../text/bytes.ts";
import type { Answer, Content, Envelope, Format, Problem } from "./format.ts";

export function jsonContent(value: unknown, type: string = json.mediaType): Content {
  return { type, body: JSON.stringify(value) };
}

function envelopeJson(envelope: Envelope): Content["body"] {
  const { exercise, input, seed, rng, result, ...rest } = envelope;
  if (!(result instanceof WrittenJson)) return JSON.stringify(envelope);
  const [before, after] = [JSON.stringify({ exercise, input, seed, rng }), JSON.stringify(rest)];
  return result.between(`${before.slice(0, -1)},"result":`, `,${after.slice(1)}`);
}

export const json: Format = {
  extension: ".json",
  mediaType: "application/json",
  problemMediaType: "application/problem+json",
  goesOn: "by-hand",
  write: (answer: Answer): Content => ({ type: json.mediaType, body: envelopeJson(answer.envelope) }),
  writeProblem: (problem: Problem): Content => jsonContent(problem, json.problemMediaType),
};
