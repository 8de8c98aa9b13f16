// Compares what the solution draws in signs alone, such as a triangle of stars.

import type { Pair } from "./comparison.ts";
import type { Pairs } from "./pairs.ts";
import { type CaseRun, varies } from "./runs.ts";
import { doubted, type Finding } from "./verdict.ts";

/** Two or more lines with neither letters nor digits. One alone is a rule under a heading. */
const PICTURE = /(?:^[^\p{L}\d\n]*[^\p{L}\d\s][^\p{L}\d\n]*\n){2,}/gmu;

function pictureIn({ output }: CaseRun): string[] {
  const pictures = `${output}\n`.match(PICTURE) ?? [];
  return pictures.flatMap((picture) => picture.trimEnd().split("\n")).map((line) => line.trimEnd());
}

/** One that never changes is a banner, unless there is only one output. */
export function drawsAResult(runs: readonly CaseRun[], isOneOutput: boolean): boolean {
  return isOneOutput
    ? runs.some((run) => pictureIn(run).length > 2)
    : varies(runs, (run) => String(pictureIn(run)));
}

export function findPicture(pairs: Pairs): Finding {
  function linesOf({ ours, theirs }: Pair): (string | undefined)[] {
    const [our, their] = [pictureIn(ours), pictureIn(theirs)];
    const first = [...our, ...their].findIndex((_, n) => our[n] !== their[n]);
    return first < 0 ? [] : [our[first]?.trim(), their[first]?.trim()];
  }
  const finding = pairs.findAny((pair) => linesOf(pair).length > 0, linesOf);
  // Other signs or spacing may be allowed, so only a program that has drawn just as the solution does can be wrong.
  const hasBeenRight = pairs.fair.some(
    (pair) => pictureIn(pair.ours).length > 0 && linesOf(pair).length === 0,
  );
  return hasBeenRight && !pairs.solution.isRandom ? finding : doubted(finding, "Does that show the same?");
}
