import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { quoted } from "../src/text/excerpt.ts";
import { listed } from "../src/text/words.ts";
import { cueIn } from "./choice.ts";
import { filesInFolder } from "./downloads/files.ts";
import { readCases } from "./like/cases.ts";
import { markingLike } from "./like/index.ts";
import type { Desk } from "./mark.ts";
import { MARKINGS } from "./markings/index.ts";
import { inert } from "./reports.ts";
import type { Files, Runner } from "./runner/program.ts";
import { submissionAt } from "./submissions.ts";
import { WrongCall } from "./wrong-call.ts";

export const ASSIGNMENT_OPTIONS = {
  like: { type: "string" },
  input: { type: "string", multiple: true },
  args: { type: "string", multiple: true },
  with: { type: "string", multiple: true },
} as const;

interface Options {
  like?: string;
  input?: string[];
  args?: string[];
  with?: string[];
}

interface Assignment {
  /** What is left of the command's words, which name the submissions. */
  paths: string[];
  teachersFiles: string[];
  prepareDesk(runner: Runner): Promise<Desk>;
}

/** A folder keeps its name, as the programs will look for it. */
async function givenFiles(paths: readonly string[]): Promise<Files> {
  const given = new Map<string, string>();
  for (const path of paths) {
    if (!(await stat(path)).isDirectory()) given.set(basename(path), path);
    else for (const [name, inner] of await filesInFolder(path)) given.set(`${basename(path)}/${name}`, inner);
  }
  return given;
}

/** Reads what is to be marked: one of our exercises, or whatever a teacher's solution does. */
export function chooseAssignment(options: Options, words: string[]): Assignment {
  const { like, input = [], args = [], with: withPaths = [] } = options;
  const [exercise = "", ...rest] = words;
  const builtIn = MARKINGS.find(({ name }) => name === exercise.toLowerCase());
  if (like !== undefined) {
    return {
      paths: words,
      teachersFiles: [like, ...input, ...withPaths],
      async prepareDesk(runner) {
        const [solution, cases, given] = [
          await submissionAt(like),
          await readCases(input, args),
          await givenFiles(withPaths),
        ];
        console.error(`Running the solution, ${inert(solution.name)}`);
        const marking = {
          ...(await markingLike(solution, cases, given, runner)),
          cue: await cueIn(solution.files),
        };
        return { marking, given, solution: solution.files, runner };
      },
    };
  }
  if (!builtIn) {
    const names = listed(
      MARKINGS.map(({ name }) => name),
      "or",
    );
    throw new WrongCall(
      `The exercise is ${names}, not ${quoted(exercise)}. For any other, give --like and your solution.`,
    );
  }
  if (input.length + args.length > 0)
    throw new WrongCall(
      `--input and --args go with --like. For ${builtIn.name}, the marker answers the prompts itself.`,
    );
  return {
    paths: rest,
    teachersFiles: withPaths,
    prepareDesk: async (runner) => ({
      marking: builtIn,
      given: await givenFiles(withPaths),
      solution: new Map(),
      runner,
    }),
  };
}
