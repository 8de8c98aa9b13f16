// What a program says, apart from its numbers, its echoes of the input and the lines that it always prints.

import { stripVTControlCharacters } from "node:util";
import { cross, rollup } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { wordsIn } from "../output/lines.ts";
import { type Case, typedIn } from "./cases.ts";
import { type CaseRun, type FairRuns, hasDrawn, varies } from "./runs.ts";
import { isEveryday, sensesIn, stemsIn } from "./words.ts";

/** A line with words. */
export interface Said {
  text: string;
  /** As they are spelt, without echoes. */
  words: string[];
  /** Without what was typed or worked out, and with a mark for numbers, so that one print statement has one. */
  wording: string;
  senses: string[];
  /** Whether it holds a word that was worked out. */
  hasData: boolean;
}

/** With dice, a word that is in a larger share of the runs was picked from a list. */
const RARE = 0.1;
export const A_NUMBER = "<number>";
const SOME_DATA = "<data>";
const PROMPT = /[:?>]$/;

/** Whether a program with these words in its source must have put a word together, as it does `khoor` or `GODp2iPN`. */
export function isMadeUp(word: string, written: ReadonlySet<string>): boolean {
  const parts = wordsIn(word);
  const isMixed = parts.length > 2 && /\d/.test(word);
  return isMixed || parts.some((part) => part.length > 1 && !written.has(part) && !isEveryday(part));
}

export class Speech {
  readonly runs: readonly CaseRun[];
  /** With no dice and one output, nothing shows which of its lines would change. */
  readonly isOneOutput: boolean;
  private readonly isRandom: boolean;
  /** In how many runs each word is printed, by its stems. */
  private readonly counts: ReadonlyMap<string, number>;
  private readonly typed: ReadonlySet<string>;
  private readonly echoes: ReadonlyMap<Case, string[]>;
  private readonly fixed: ReadonlySet<string>;
  private readonly known = new Map<string, Said[]>();

  /**
   * @param written the words in the solution's source
   * @param solution decides for the words that it prints too, so that a word counts the same in both
   */
  constructor(
    private readonly fair: FairRuns,
    private readonly written: ReadonlySet<string>,
    private readonly solution?: Speech,
  ) {
    this.runs = [...fair.values()].flat();
    this.isRandom = this.runs.some(hasDrawn);
    this.isOneOutput = !this.isRandom && !varies(this.runs, ({ output }) => output);
    const stemsOf = ({ output, given }: CaseRun): string[] =>
      this.split(output, given).map((word) => String(wordsIn(word)));
    this.counts = rollup(
      this.runs.flatMap((run) => [...new Set(stemsOf(run))]),
      ({ length }) => length,
      String,
    );
    this.typed = new Set([...fair.keys()].flatMap((given) => wordsIn(typedIn(given))));
    this.echoes = this.findEchoes();
    this.fixed = new Set(this.findFixed().map(({ wording }) => wording));
  }

  /** Punctuation belongs to a word only where it may have come from the input, or from the dice. */
  private split(text: string, given: Case): string[] {
    const isKept = (sign: string): boolean => this.isRandom || typedIn(given).includes(sign);
    return text.replace(/[^\p{L}\p{M}\d\s]/gu, (sign) => (isKept(sign) ? sign : " ")).match(/\S+/g) ?? [];
  }

  isWorkedOut(word: string): boolean {
    const stems = String(wordsIn(word));
    // With dice, a typed word is picked as one from a list is: "Ann wins".
    if (this.isRandom && this.typed.has(stems)) return false;
    if (this.isRandom && this.solution?.counts.has(stems)) return this.solution.isWorkedOut(word);
    const count = this.counts.get(stems) ?? 0;
    const isUsual =
      this.isRandom && !this.solution
        ? count > Math.max(1, RARE * this.runs.length)
        : count === this.runs.length;
    return (this.isOneOutput || !isUsual) && isMadeUp(word, this.written);
  }

  typedWords(given: Case): string[] {
    return this.split(typedIn(given), given);
  }

  /** A typed word is an echo if every case prints the word in its position, in order. One case shows that only of them all. */
  private findEchoes(): Map<Case, string[]> {
    const runs = this.runs.map(({ given, output }) => ({
      given,
      typed: this.typedWords(given),
      printed: this.split(output, given),
    }));
    const isLeftOut = (word: string, printed: string[]): boolean =>
      isMadeUp(word, this.written) && !printed.includes(word);
    const leftOut = new Set(
      runs.flatMap(({ typed, printed }) => typed.flatMap((word, n) => (isLeftOut(word, printed) ? n : []))),
    );
    const cases = [...this.fair.keys()].map((given) => ({ given, typed: this.typedWords(given) }));
    const isEcho = (word: string, n: number): boolean =>
      isMadeUp(word, this.written) &&
      (leftOut.size === 0 || (!leftOut.has(n) && cases.filter(({ typed }) => n < typed.length).length > 1));
    const echoes = new Map(cases.map(({ given, typed }) => [given, typed.filter(isEcho)]));
    const hasInOrder = (printed: string[], words: string[] = []): boolean =>
      matchesIn(printed, words, String).length === words.length;
    return runs.every(({ given, printed }) => hasInOrder(printed, echoes.get(given))) ? echoes : new Map();
  }

  private read({ output, given }: CaseRun): Said[] {
    const echoes = [...(this.echoes.get(given) ?? [])];
    const texts = stripVTControlCharacters(output)
      .split(/\r\n?|\n/)
      .map((line) => line.trim());
    return texts
      .filter((text) => /[\p{L}\p{Extended_Pictographic}]/u.test(text))
      .map((text) => {
        const all = this.split(text, given);
        const words = all.filter((word) => word !== echoes[0] || !echoes.shift());
        const data = all.filter((word) => this.isWorkedOut(word) || !words.includes(word));
        const own = data.reduce((rest, word) => rest.replace(word, " "), text.replace(/n['’]t\b/gi, " not"));
        const wording = own
          .split(/\d[^\p{L}]*/u)
          .map((part) => stemsIn(part).join(" "))
          .join(data.length > 0 ? " " : ` ${A_NUMBER} `);
        const hasData = words.some((word) => this.isWorkedOut(word));
        // "Casino wins" is not the solution's "Wins", though its first word is none of the solution's.
        return {
          text,
          words,
          wording: `${hasData ? SOME_DATA : ""} ${wording}`.replace(/\s+/g, " ").trim(),
          senses: sensesIn(own),
          hasData,
        };
      });
  }

  linesIn(run: CaseRun): Said[] {
    const key = `${run.given.story}\n${run.output}`;
    const lines = this.known.get(key) ?? this.read(run);
    this.known.set(key, lines);
    return lines;
  }

  countIn(run: CaseRun, wording: string): number {
    return this.linesIn(run).filter((line) => line.wording === wording).length;
  }

  /** One line of each wording. */
  wordingsIn(runs: readonly CaseRun[]): Said[] {
    const outputs = new Set(runs.map((run) => this.linesIn(run)));
    return [...new Map([...outputs].flat().map((line) => [line.wording, line])).values()];
  }

  /** Prompts, lines that keep their count and their order, and with dice those that tell the player's own move. */
  private findFixed(): Said[] {
    const { runs } = this;
    const lines = this.wordingsIn(runs);
    const isSteady = ({ wording }: Said, some: readonly CaseRun[]): boolean =>
      !varies(some, (run) => this.countIn(run, wording));
    const isPrompt = ({ text, wording }: Said): boolean =>
      runs.every((run) => this.countIn(run, wording) > 0) &&
      (PROMPT.test(text) ||
        (varies(runs, ({ linesRead }) => linesRead) &&
          !varies(runs, (run) => this.countIn(run, wording) - run.linesRead)));
    const isTypedBack = (line: Said): boolean =>
      [...this.fair].every(
        ([given, some]) =>
          isSteady(line, some) &&
          (this.countIn(at(some, 0), line.wording) === 0 ||
            wordsIn(typedIn(given)).some((word) => line.senses.includes(word))),
      );
    const steady = this.isOneOutput ? [] : lines.filter((line) => isSteady(line, runs));
    const placeOf = ({ wording }: Said, run: CaseRun): number =>
      this.linesIn(run).findIndex((line) => line.wording === wording);
    const moving = cross(steady, steady).flatMap(([one, other]) =>
      varies(runs, (run) => placeOf(one, run) < placeOf(other, run)) ? [one] : [],
    );
    return lines.filter(
      (line) =>
        isPrompt(line) ||
        (steady.includes(line) ? !moving.includes(line) : this.isRandom && isTypedBack(line)),
    );
  }

  isFixed({ wording }: Said): boolean {
    return wording === "" || this.fixed.has(wording);
  }
}

/** The items that have the wanted words, in their order, for as long as there are such. */
export function matchesIn<Item>(
  items: readonly Item[],
  wanted: readonly string[],
  wordOf: (item: Item) => string,
): Item[] {
  const found: Item[] = [];
  for (const item of items) if (wordOf(item) === wanted[found.length]) found.push(item);
  return found;
}
