import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

export interface Sample {
  about: string;
  /** "unmarked|pass" is for a correct program that only a newer Java or Python runs. */
  verdict: string;
  /** A pattern for what the marker must say of a program that fails. */
  says: string;
  files: Record<string, string>;
}

const FOLDER = "test/marker/submissions";

export const SAMPLE_EXERCISES: string[] = readdirSync(FOLDER).map((name) => basename(name, ".txt"));

/**
 * The model-written and model-labelled programs for one exercise. "=== verdict: about" starts a submission and
 * "--- name" a file. "~~~ what is said ~ old ~ new" makes a copy of that submission with one bug in it.
 */
export function sampleClass(exercise: string): Sample[] {
  return readFileSync(`${FOLDER}/${exercise}.txt`, "utf8")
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
