import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export interface Sample {
  about: string;
  /** "unmarked|pass" allows either, as for a program that only a person can judge. */
  verdict: string;
  /** A pattern for what the marker must say of a program that fails. */
  says: string;
  files: Record<string, string>;
}

export interface SampleClass {
  /** What names the assignment to `chalkdice mark`. */
  words: string[];
  /** Each is in a folder that is named by its index. */
  samples: Sample[];
  folder: string;
  cases: { input: string; args: string[] }[];
}

const BUILT_IN = "test/marker/submissions";
const WITH_SOLUTIONS = "test/marker/classes";
const TRAPS = "test/marker/traps";

const namesIn = (folder: string): string[] => readdirSync(folder).map((name) => basename(name, ".txt"));
export const SAMPLE_EXERCISES: string[] = namesIn(BUILT_IN);
export const SAMPLE_ASSIGNMENTS: string[] = namesIn(WITH_SOLUTIONS);
/** Small assignments on which a wrong verdict is easily given. */
export const SAMPLE_TRAPS: string[] = namesIn(TRAPS);

/**
 * Model-written and model-labelled programs. "=== verdict: about" starts a submission and "--- name" a file.
 * "~~~ what is said ~ old ~ new" makes a copy of that submission with one bug in it.
 */
function samplesIn(path: string): Sample[] {
  return readFileSync(path, "utf8")
    .split(/^=== /m)
    .slice(1)
    .flatMap((text) => {
      const [program = "", ...bugs] = text.split(/^~~~ /m);
      const [heading = "", ...parts] = program.split(/^--- /m);
      const [verdict = "", about = ""] = heading.trim().split(/: (.*)/);
      const files = parts.map((part) => part.split(/\n(.*)/s, 2) as [string, string]);
      const mutants = bugs.map((bug) => {
        const [says = "", old = "", changed = ""] = bug.trimEnd().split(" ~ ");
        const mutated = files.map(([name, source]) => [name, source.replace(old, () => changed)]);
        return {
          about: `${about}, with ${changed.trim()}`,
          verdict: "fail",
          says,
          files: Object.fromEntries(mutated),
        };
      });
      return [
        { about, verdict, says: verdict === "fail" ? about : "", files: Object.fromEntries(files) },
        ...mutants,
      ];
    });
}

export function samplesFor(exercise: string): Sample[] {
  return samplesIn(`${BUILT_IN}/${exercise}.txt`);
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** Writes out the class for an exercise, or for an assignment whose file also has its solution, driver, input and args. */
export function writeSampleClass(name: string, root: string): SampleClass {
  const isBuiltIn = SAMPLE_EXERCISES.includes(name);
  const entries = samplesIn(
    `${isBuiltIn ? BUILT_IN : SAMPLE_TRAPS.includes(name) ? TRAPS : WITH_SOLUTIONS}/${name}.txt`,
  );
  const part = (kind: string): Record<string, string> =>
    entries.find(({ verdict }) => verdict === kind)?.files ?? {};
  const samples = entries.filter(({ verdict }) => /pass|fail|unmarked/.test(verdict));
  const folder = join(root, "class");
  for (const [index, { files }] of samples.entries()) writeFiles(join(folder, String(index)), files);
  if (isBuiltIn) return { words: [name], samples, folder, cases: [] };

  writeFiles(join(root, "solution"), part("solution"));
  writeFiles(root, { ...part("input"), ...part("with") });
  const lines = part("args").args?.trim().split("\n") ?? [];
  const words = [
    `--like=${join(root, "solution")}`,
    ...Object.keys(part("input")).map((file) => `--input=${join(root, file)}`),
    ...lines.map((line) => `--args=${line}`),
    ...Object.keys(part("with")).map((file) => `--with=${join(root, file)}`),
  ];
  const cases = [
    ...Object.values(part("input")).map((input) => ({ input, args: [] })),
    ...lines.map((line) => ({ input: "", args: line.split(" ") })),
  ];
  return { words, samples, folder, cases };
}
