import { group } from "d3-array";
import { variantLabelOf } from "../exercises/variant.ts";
import type { Answer, Theme } from "../formats/format.ts";
import { optional, type Parameter, type ParameterSet } from "../input/parameter.ts";
import { formatQuery, parseQuery, type Query } from "../input/query.ts";
import { canRead, readInput, writeInput } from "../input/read-input.ts";
import { at } from "../maths/at.ts";
import { READING_CHECKS } from "../reader/index.ts";
import { exerciseParameter, judgeOutput, type Pasted, type ReadingCheck } from "../reader/paste.ts";
import { pastedOutcome } from "../reader/pasted.ts";
import { linkHeader, parametersOf } from "./answer.ts";
import { SUFFIXES } from "./api.ts";
import { readSent } from "./body.ts";
import type { Reply } from "./respond.ts";
import { type App, route, type Visit } from "./route.ts";
import { themeParameter } from "./theme.ts";

export const PASTE_TITLE = "Output check";

/** Every parameter of every check, where those that share a name are listed together. */
export function pasteParameters(checks: readonly ReadingCheck[]): Map<string, Parameter[]> {
  const all = checks.flatMap(({ check }) => Object.entries(check.parameters));
  return new Map(
    [...group(all, ([name]) => name)].map(([name, entries]) => [
      name,
      entries.map(([, parameter]) => parameter),
    ]),
  );
}

/** Reads each given parameter as the first check that can, so that a bad one is refused whatever the output is. */
function readGiven(checks: readonly ReadingCheck[], query: Query): Record<string, unknown> {
  const parameters: ParameterSet = { exercise: exerciseParameter(checks), theme: themeParameter };
  for (const [name, rivals] of pasteParameters(checks)) {
    const texts = query.get(name);
    const fits = texts && rivals.find((parameter) => canRead(parameter, texts));
    parameters[name] = optional(fits ?? at(rivals, 0));
  }
  return readInput(parameters, query);
}

/**
 * Judges a program's output. The answer's links lead to the `GET` check of the same figures.
 * @param form given where a page's form asks the questions
 */
export async function answerForPaste(
  checks: readonly ReadingCheck[],
  { base, query }: Pick<Visit, "base" | "query">,
  text: string,
  addressOf: (path: string) => string,
  form?: { isConfirmed: boolean },
): Promise<{ answer: Answer; pasted: Pasted }> {
  const { exercise, theme, ...all } = readGiven(checks, query);
  const given = Object.entries(all).filter(([, value]) => value !== null);
  const told = new Map(given.map(([name]) => [name, query.get(name) ?? []]));
  const pasted = await judgeOutput(checks, text, told, exercise as string | null, form?.isConfirmed);
  const { result, notes = [], transcript, report } = pastedOutcome(pasted, form !== undefined);
  const check = pasted.run && pasted.chosen?.check;
  const path = check?.path ?? "check";
  const replay = check ? formatQuery(writeInput(parametersOf(check), { ...pasted.run?.input, theme })) : "";
  const url = base + addressOf(path);
  const answer: Answer = {
    title: check?.title ?? PASTE_TITLE,
    variant: check && variantLabelOf(check, parseQuery(replay)),
    envelope: {
      exercise: "check",
      input: { exercise, ...Object.fromEntries(given) },
      seed: null,
      rng: null,
      result,
      theory: null,
      notes,
      links: { replay: check ? url + replay : null },
    },
    transcript,
    report,
    theme: theme as Theme,
    base,
    api: `${base}/v1/${path}`,
    playground: `${base}/play/${path}`,
    url,
    queries: { replay, finished: check ? replay : null, again: null, asked: replay },
    repeatable: false,
  };
  return { answer, pasted };
}

export function addPaste(app: App): void {
  for (const [suffix, format] of SUFFIXES) {
    route(app, `/v1/check${suffix}`, format, {
      async POST({ base, query, request }: Visit): Promise<Reply> {
        const { output, fields } = await readSent(request);
        const visit = { base, query: new Map([...fields, ...query]) };
        const { answer } = await answerForPaste(
          READING_CHECKS,
          visit,
          output,
          (path) => `/v1/${path}${suffix}`,
        );
        return { content: format.write(answer), headers: linkHeader(answer) };
      },
    });
  }
}
