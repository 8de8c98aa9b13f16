// Compares what the two programs say. Words in common can earn a pass, and only the solution's own lines a fail.

import { groups, rollup } from "d3-array";
import { quote } from "../output/places.ts";
import { byMeasures, type Measures, type Pair, type Side } from "./comparison.ts";
import type { Counterpart } from "./counterparts.ts";
import { SHORTEST_LIST } from "./figures.ts";
import type { Pairs } from "./pairs.ts";
import { type CaseRun, varies } from "./runs.ts";
import { hasWording, type Sayings, sayingsOf } from "./sayings.ts";
import { A_NUMBER, type Said, type Speech } from "./speech.ts";
import { APART, goingWith, type Quantity, quantityOf } from "./together.ts";
import { type Finding, inOwnWords } from "./verdict.ts";

type WordsIn = (side: Side, run: CaseRun) => string[];

/** Words are counted alone, and in phrases, by how far each word is from the first: enough for two cards and who won. */
const ALONE = [[0]];
const PHRASES = [...ALONE, [0, 1, 2], ...[1, 2, 3, 4, 5].map((gap) => [0, gap])];
/** Phrases show any word that is out of place. A fail needs no more than these words beside each other. */
const MOST_TOGETHER = 6;
const REPEATS = "the number of repeated lines";
const ROW_NUMBER = /^\W*\p{L}*\W*\d+\s*[:.)]\s/u;
/** Stands for the one of two messages that has no word in common. */
const THE_OTHER = "the other message";

/** Some words of each message of a run. Where the solution says a thing once at most, saying it again changes nothing. */
function wordsBy(wordsOf: (line: Said) => string[], { saidIn }: Sayings, { fair }: Pairs): WordsIn {
  const allIn: WordsIn = (side, run) => saidIn(side, run).flatMap(wordsOf);
  const counted = new Set(
    fair.flatMap(({ ours }) => allIn("ours", ours).filter((word, n, all) => all.indexOf(word) < n)),
  );
  return (side, run) =>
    allIn(side, run).filter((word, n, all) => counted.has(word) || all.indexOf(word) === n);
}

/** How often each phrase of these shapes is said. Of a hand of cards, also how many are dealt twice. */
function measuredBy(
  wordsIn: WordsIn,
  shapes: readonly number[][],
  { saidIn, sharedIn }: Sayings,
  pairs: Pairs,
): (side: Side, run: CaseRun) => Measures {
  function repeatsIn(side: Side, run: CaseRun): number {
    const texts = saidIn(side, run).flatMap((line) =>
      sharedIn(line).length > 0 ? line.text.replace(ROW_NUMBER, "") : [],
    );
    return texts.length - new Set(texts).size;
  }
  const isDealt =
    pairs.solution.isRandom &&
    pairs.fair.every(
      ({ ours }) => saidIn("ours", ours).length >= SHORTEST_LIST && repeatsIn("ours", ours) === 0,
    );
  return (side, run) => {
    const words = wordsIn(side, run);
    const phraseAt = (start: number, shape: readonly number[]): string => {
      const said = shape.map((step) => words[start + step]);
      // A word that is said twice is one kind of phrase, whichever word it is.
      return shape.length === 1 ? String(said) : `${shape} ${new Set(said).size === 1 ? "again" : said}`;
    };
    const phrases = shapes.flatMap((shape) =>
      words.slice(shape.at(-1)).map((_, start) => phraseAt(start, shape)),
    );
    const counts = rollup(phrases, ({ length }) => length, String);
    return isDealt ? counts.set(REPEATS, repeatsIn(side, run)) : counts;
  };
}

/** Compares by the words in common, which must fix the sense of each message. Of two, one may be known as the other. */
async function bySense(sayings: Sayings, pairs: Pairs): Promise<Finding & { wordsIn?: WordsIn }> {
  const { lines, saidIn, sharedIn, tellingIn, linesOf } = sayings;
  const ourRuns = pairs.fair.map(({ ours }) => ours);
  const due = pairs.solution.speech.wordingsIn(ourRuns).filter((line) => hasWording(lines.ours, line));
  const hasTheOther = due.length === 2 && due.filter((line) => sharedIn(line).length === 0).length === 1;
  // "Grade E" stands where "Grade F" would, so it is never just a remark.
  const frameOf = ({ wording }: Said): string => wording.replace(/ \S+$/, " ");
  const frames = new Set(lines.ours.map(frameOf));
  function senseOf(line: Said): string[] {
    if (sharedIn(line).length > 0) return sharedIn(line);
    if (hasTheOther) return [THE_OTHER];
    return frames.has(frameOf(line)) && hasWording(lines.theirs, line) ? [line.wording] : [];
  }
  const [, [unproven] = []] =
    groups(due, (line) => String(senseOf(line))).find(
      ([sense, same]) => sense === "" || varies(same, (line) => String(tellingIn(line))),
    ) ?? [];
  if (unproven) {
    const lineIn = ({ ours }: Pair): string | undefined =>
      saidIn("ours", ours).find(({ wording }) => wording === unproven.wording)?.text;
    return pairs.findAny(lineIn, (pair) => [lineIn(pair), linesOf(pair)[1]]);
  }

  // Order is a result unless the dice never say a word twice, nor the same words in two orders.
  const inOrder = wordsBy(senseOf, sayings, pairs);
  const said = ourRuns.map((run) => inOrder("ours", run));
  const hasOrders = groups(said, (words) => String(words.toSorted())).some(([, same]) =>
    varies(same, String),
  );
  const isOrdered =
    !pairs.solution.isRandom || hasOrders || said.some((words) => new Set(words).size < words.length);
  const wordsIn: WordsIn = (side, run) => (isOrdered ? inOrder(side, run) : inOrder(side, run).sort());
  const agrees = ({ ours, theirs }: Pair): boolean =>
    String(wordsIn("ours", ours)) === String(wordsIn("theirs", theirs));
  const measuresOf = measuredBy(wordsIn, isOrdered ? PHRASES : ALONE, sayings, pairs);
  return { ...(await pairs.settle({ agrees, linesOf, measuresOf })), wordsIn };
}

/**
 * The solution's message that each of the student's lines stands for: itself, or the one whose words it alone shares.
 * @param twins pairs that must say the same. Own words must have been right in one, or they may mean the opposite
 */
function meaningsOf({ lines, saidIn, sharedIn }: Sayings, twins: readonly Pair[]): Map<string, string> {
  const senseIn = (side: Side, pair: Pair): string => String(saidIn(side, pair[side]).flatMap(sharedIn));
  const right = twins.flatMap((pair) =>
    senseIn("ours", pair) === senseIn("theirs", pair) ? saidIn("theirs", pair.theirs) : [],
  );
  const alike = (side: Side, line: Said): Said[] =>
    lines[side].filter((each) => String(sharedIn(each)) === String(sharedIn(line)));
  const meanings = new Map<string, string>();
  for (const line of lines.theirs) {
    const [meant, another] = alike("ours", line);
    const isOneForOne = !another && sharedIn(line).length > 0 && alike("theirs", line).length === 1;
    if (hasWording(lines.ours, line)) meanings.set(line.wording, line.wording);
    else if (meant && isOneForOne && hasWording(right, line)) meanings.set(line.wording, meant.wording);
  }
  return meanings;
}

/** Whether the student has no other words in which to say what seems to be left out. */
function hasOnlyOurLines(
  { saidIn, sharedIn }: Sayings,
  meanings: ReadonlyMap<string, string>,
  speech: Speech,
): boolean {
  const others = speech.runs.map((run) => {
    const said = saidIn("theirs", run);
    const isFigure = (line: Said): boolean =>
      line.wording.includes(A_NUMBER) && !(said.includes(line) && sharedIn(line).length > 0);
    return speech.linesIn(run).filter((line) => !meanings.has(line.wording) && !isFigure(line));
  });
  return (
    meanings.size > 0 &&
    !varies(others, (lines) => String([...new Set(lines.map(({ text }) => text))].sort()))
  );
}

async function compare(
  sayings: Sayings,
  pairs: Pairs,
  speech: Speech,
  figures: readonly Counterpart[],
): Promise<Finding> {
  const { isRandom } = pairs.solution;
  const { lines, saidIn, linesOf } = sayings;
  const inSense = await bySense(sayings, pairs);

  const exact = figures.filter(({ agreement }) => agreement === 1);
  const areTwins = !isRandom || (exact.length > 0 && exact.length === pairs.solution.figures.length);
  const meanings = meaningsOf(sayings, areTwins ? pairs.fair : []);
  const meant = new Set(meanings.values());
  const meantIn = wordsBy(
    ({ wording }) => [meanings.get(wording) ?? wording].filter((each) => meant.has(each)),
    sayings,
    pairs,
  );
  const isPlain = hasOnlyOurLines(sayings, meanings, speech);
  const isSilent = ({ ours, theirs }: Pair): boolean =>
    saidIn("theirs", theirs).length === 0 && saidIn("ours", ours).length > 0;
  if (inSense.is !== "alike") {
    const measuresOf = measuredBy(meantIn, ALONE, sayings, pairs);
    const inLines = await pairs.settle(byMeasures({ measuresOf, linesOf, mayBeLower: !isPlain }));
    if (inLines.is === "differs") return inLines;
    if (isPlain && !isRandom && pairs.fair.some(isSilent)) return pairs.findAny(isSilent, linesOf);
  }

  const wordsIn = inSense.wordsIn ?? (isPlain ? meantIn : undefined);
  if (isRandom && wordsIn && (isPlain || inSense.is === "alike")) {
    const countOf = (word: string): Quantity => ({
      slack: 0,
      of: (side, run) => wordsIn(side, run).filter((each) => each === word).length,
    });
    const words = [...new Set(pairs.fair.flatMap(({ ours }) => wordsIn("ours", ours)))].map(countOf);
    const joint = await goingWith(
      words,
      [...figures.map(quantityOf), ...words.slice(0, MOST_TOGETHER)],
      linesOf,
      pairs,
    );
    // Figures without our labels may have been taken for each other.
    const isSure = isPlain && figures.filter(({ naming }) => naming === 0).length < 2;
    if (joint.is !== "alike")
      return { ...joint, hint: APART, doubt: isSure ? undefined : { cause: "other-words", hint: APART } };
  }
  if (inSense.is === "alike") return inSense;
  return inOwnWords(lines.theirs.length === 0 ? { ...inSense, is: "missing" } : inSense);
}

export async function findMessages(
  pairs: Pairs,
  speech: Speech,
  figures: readonly Counterpart[],
): Promise<Finding> {
  const sayings = sayingsOf(pairs, speech);
  const finding = await compare(sayings, pairs, speech, figures);
  // A stem would puzzle a student, so a measure goes by a line that has it.
  const { measure } = finding.look;
  const line = sayings.lines.ours.find(
    ({ wording, senses }) => wording === measure || senses.includes(measure),
  );
  return {
    ...finding,
    name: line ? `the count of lines like ${quote(line.text)}` : measure === REPEATS ? REPEATS : "",
  };
}
