// Which lines of the two programs are messages, and which words they share.

import { sort, sum } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { numbersAt } from "../output/places.ts";
import type { Pair, Side } from "./comparison.ts";
import { type Figure, SHORTEST_LIST } from "./figures.ts";
import type { Pairs } from "./pairs.ts";
import { type CaseRun, varies } from "./runs.ts";
import type { Said, Speech } from "./speech.ts";
import { oppositeOf } from "./words.ts";

/** The wordings of the solution's lines that are no result, since they never change or only go with a figure. */
export function labelsIn(speech: Speech, figures: readonly Figure[]): Set<string> {
  const { runs } = speech;
  const lines = speech.wordingsIn(runs);
  function isLabel(line: Said): boolean {
    const countIn = (run: CaseRun): number =>
      speech.linesIn(run).filter(({ senses }) => String(senses) === String(line.senses)).length;
    if (!varies(runs, countIn)) return varies(runs, (run) => speech.countIn(run, line.wording));
    return figures.some(({ place }) => !varies(runs, (run) => countIn(run) - numbersAt(place, run).length));
  }
  // Of one output, the results are the replies to the input, or a list of words.
  const run = at(runs, 0);
  const numbered = new Set(
    figures.flatMap(({ place }) => numbersAt(place, run).map(({ line }) => line.text)),
  );
  const wordy = lines.filter((line) => !speech.isFixed(line) && !numbered.has(line.text));
  const isList = sum(wordy, ({ wording }) => speech.countIn(run, wording)) >= SHORTEST_LIST;
  const isReply = (line: Said): boolean =>
    run.given.story !== "" && (figures.length === 0 || line !== lines[0]);
  const isResult = (line: Said): boolean =>
    speech.isOneOutput
      ? wordy.includes(line) && (isList || isReply(line))
      : !speech.isFixed(line) && !isLabel(line);
  return new Set(["", ...lines.filter((line) => !isResult(line)).map(({ wording }) => wording)]);
}

export interface Sayings {
  /** One line of each wording. */
  lines: Record<Side, Said[]>;
  saidIn(side: Side, run: CaseRun): Said[];
  /** A line's words that tell the solution's messages apart, and those of them that both programs use. */
  tellingIn(line: Said): string[];
  sharedIn(line: Said): string[];
  /** The first lines of two runs that differ in those. */
  linesOf(pair: Pair): (string | undefined)[];
}

export function hasWording(lines: readonly Said[], { wording }: Said): boolean {
  return lines.some((line) => line.wording === wording);
}

function isInAll(word: string, lines: readonly Said[]): boolean {
  return lines.length > 1 && lines.every(({ senses }) => senses.includes(word));
}

export function sayingsOf(pairs: Pairs, theirSpeech: Speech): Sayings {
  const { speech, labels, loadedRuns, isRandom } = pairs.solution;
  const ourRuns = [...pairs.fair.map(({ ours }) => ours), ...loadedRuns];
  const ours = speech.wordingsIn(ourRuns).filter(({ wording }) => !labels.has(wording));
  const timesSaid = (word: string, run: CaseRun): number =>
    speech.linesIn(run).filter(({ wording, senses }) => !labels.has(wording) && senses.includes(word)).length;
  const ourWords = [...new Set(ours.flatMap(({ senses }) => senses))];
  const telling = new Set(
    ourWords.filter(
      (word) => !isInAll(word, ours) && (!isRandom || varies(ourRuns, (run) => timesSaid(word, run))),
    ),
  );
  const tellingIn = ({ senses }: Said): string[] => senses.filter((word) => telling.has(word));

  const isSaid: Record<Side, (line: Said) => boolean> = {
    // With no telling word, a line with data only labels that.
    ours: (line) => !labels.has(line.wording) && !(line.hasData && tellingIn(line).length === 0),
    theirs: (line) =>
      wordings.has(line.wording)
        ? isSaid.ours(line)
        : !labels.has(line.wording) && !theirSpeech.isFixed(line),
  };
  const wordings = new Set(ours.map(({ wording }) => wording));
  const saidIn = (side: Side, run: CaseRun): Said[] =>
    (side === "ours" ? speech : theirSpeech).linesIn(run).filter(isSaid[side]);
  const theirs = theirSpeech.wordingsIn([...theirSpeech.runs, ...pairs.theirsLoaded]).filter(isSaid.theirs);

  const theirWords = new Set(theirs.flatMap(({ senses }) => senses));
  const isTheirLabel = (word: string): boolean =>
    isInAll(word, theirs) && ours.every(({ senses }) => String(senses) !== word);
  // "Ann loses" is not "Ann wins".
  const opposites = ourWords.filter((word) => !theirWords.has(word)).map(oppositeOf);
  const shared = new Set(
    [...telling]
      .filter((word) => !isTheirLabel(word))
      .concat(opposites)
      .filter((word) => theirWords.has(word)),
  );
  // The one word that is in most messages, and never alone, may stand anywhere in its line: "The triangle is scalene".
  const isLoose = (word: string): boolean =>
    2 * ours.filter(({ senses }) => senses.includes(word)).length > ours.length &&
    ours.every((line) => String(tellingIn(line)) !== word);
  const loose = [...shared].filter(isLoose);
  const floating = loose.length === 1 ? loose : [];
  const sharedIn = ({ senses }: Said): string[] =>
    sort(
      senses.filter((word) => shared.has(word)),
      (word) => !floating.includes(word),
    );

  function linesOf(pair: Pair): (string | undefined)[] {
    const [our, all] = [saidIn("ours", pair.ours), saidIn("theirs", pair.theirs)];
    const known = all.filter((line) => sharedIn(line).length > 0);
    const their = known.length > 0 ? known : all;
    const senseAt = (lines: Said[], n: number): string | undefined => lines[n] && String(sharedIn(lines[n]));
    const first = [...our, ...their].findIndex((_, n) => senseAt(our, n) !== senseAt(their, n));
    return [our, their].map((lines) => lines[Math.max(0, first)]?.text);
  }
  return { lines: { ours: ours.filter(isSaid.ours), theirs }, saidIn, tellingIn, sharedIn, linesOf };
}
