// Compares the words that the solution worked out, such as a cipher's or a password.

import { intersection, median } from "d3-array";
import type { Measures, Pair, Side } from "./comparison.ts";
import type { Pairs } from "./pairs.ts";
import type { CaseRun, FairRuns } from "./runs.ts";
import { matchesIn, type Said, type Speech } from "./speech.ts";
import { doubted, type Finding } from "./verdict.ts";

/** A word as it is spelt. */
interface Spelt {
  word: string;
  line: Said;
}

function wordsIn(speech: Speech, run: CaseRun): Spelt[] {
  return speech.linesIn(run).flatMap((line) => line.words.map((word) => ({ word, line })));
}

export function workedIn(speech: Speech, run: CaseRun): Spelt[] {
  return wordsIn(speech, run).filter(({ word }) => speech.isWorkedOut(word));
}

function textIn(speech: Speech, run: CaseRun): string {
  return workedIn(speech, run)
    .map(({ word }) => word)
    .join("");
}

const KINDS = {
  "the length": /./gu,
  "the count of small letters": /\p{Ll}/gu,
  "the count of capitals": /\p{Lu}/gu,
  "the count of digits": /\d/g,
  "the count of other signs": /[^\p{L}\d]/gu,
};

/** Of text that the dice made, without the label or the quotes that it has in every run. */
function kindsIn(speech: Speech): (run: CaseRun) => Measures {
  const [first = "", ...others] = speech.runs.map((run) => textIn(speech, run)).filter(Boolean);
  const [start, end] = [(n: number) => n, (n: number) => -1 - n].map((spot) =>
    Math.max(
      0,
      [...first].findIndex((_, n) => others.some((text) => text.at(spot(n)) !== first.at(spot(n)))),
    ),
  );
  return (run) => {
    const text = textIn(speech, run).slice(start, end ? -end : undefined);
    return new Map(Object.entries(KINDS).map(([kind, pattern]) => [kind, text.match(pattern)?.length ?? 0]));
  };
}

/** Finds where a word of the answer that is in the solution's source too, such as "the" in a title, is spelt otherwise. */
function lackingATypedWord(ourSpeech: Speech, speech: Speech): (pair: Pair) => boolean {
  const lines = ourSpeech.runs.flatMap((run) => ourSpeech.linesIn(run)).filter(({ hasData }) => hasData);
  const leads = lines.map(({ words }) =>
    words.slice(
      0,
      words.findIndex((word) => ourSpeech.isWorkedOut(word)),
    ),
  );
  const label = intersection(...leads);
  return ({ ours, theirs }) => {
    const typed = new Set(ourSpeech.typedWords(ours.given).map((word) => word.toLowerCase()));
    const isAnswer = ({ word, line }: Spelt): boolean =>
      ourSpeech.isWorkedOut(word) || (line.hasData && typed.has(word.toLowerCase()) && !label.has(word));
    const wanted = wordsIn(ourSpeech, ours)
      .filter(isAnswer)
      .map(({ word }) => word);
    return matchesIn(wordsIn(speech, theirs), wanted, ({ word }) => word).length < wanted.length;
  };
}

export async function findText(pairs: Pairs, speech: Speech): Promise<Finding> {
  const { speech: ourSpeech, ours: oursByCase, isRandom } = pairs.solution;
  /** The first of the solution's words that the student's output lacks, in their order, and what it has in their stead or beside them. */
  function match({ ours, theirs }: Pair): { missing?: Spelt; stray?: Spelt } {
    const wanted = workedIn(ourSpeech, ours);
    const printed = wordsIn(speech, theirs);
    const found = matchesIn(
      printed,
      wanted.map(({ word }) => word),
      ({ word }) => word,
    );
    const [missing, typed] = [wanted[found.length], ourSpeech.typedWords(ours.given)];
    const isStray = ({ word, line }: Spelt): boolean => {
      // A typed word may be left out, as a name is. In one output, any of the student's own words looks worked out.
      if (missing) return typed.includes(word) || !typed.includes(missing.word);
      return (
        found.some((each) => each.line.wording === line.wording) &&
        (typed.includes(word) || !speech.isOneOutput)
      );
    };
    return {
      missing,
      stray: printed.findLast(
        (each) => speech.isWorkedOut(each.word) && !found.includes(each) && isStray(each),
      ),
    };
  }
  const linesOf = (pair: Pair): (string | undefined)[] => {
    const { missing = workedIn(ourSpeech, pair.ours)[0], stray } = match(pair);
    return [missing?.line.text, stray?.line.text];
  };
  const exact = pairs.findAny((pair) => match(pair).missing, linesOf);
  const wrong = exact.look.differing;
  if (exact.is === "alike") {
    const lacksOne = lackingATypedWord(ourSpeech, speech);
    const more = pairs.findAny((pair) => match(pair).stray ?? (!isRandom && lacksOne(pair)), linesOf);
    return more.is === "alike"
      ? exact
      : doubted(more, "It has the words that were worked out, but others beside them differ.");
  }
  if (isRandom) {
    const countsIn = (own: Speech, fair: FairRuns): string =>
      String([...fair.values()].map((runs) => median(runs, (run) => workedIn(own, run).length)));
    if (countsIn(ourSpeech, oursByCase) !== countsIn(speech, pairs.theirs))
      return { ...exact, is: "missing" };
    const kinds = { ours: kindsIn(ourSpeech), theirs: kindsIn(speech) };
    return pairs.settle({ ...exact.comparison, measuresOf: (side: Side, run) => kinds[side](run) });
  }
  if (pairs.fair.some((pair) => workedIn(ourSpeech, pair.ours).length > 0 && !wrong.includes(pair)))
    return exact;
  const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const isOnlyRespelt = ({ ours, theirs }: Pair): boolean =>
    bare(theirs.output).includes(bare(textIn(ourSpeech, ours)));
  if (wrong.every(isOnlyRespelt)) return doubted(exact, "Only its capitals, spaces or signs differ.");
  return wrong.some((pair) => match(pair).stray) ? exact : { ...exact, is: "missing" };
}
