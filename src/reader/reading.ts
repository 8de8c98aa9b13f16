import type { Exercise } from "../exercises/exercise.ts";
import type { Query } from "../input/query.ts";
import { grouped } from "../text/numbers.ts";
import { isResult, type Labelled, type Labeller, named } from "./labels.ts";
import { inOrder, type OutputLine, type Printed, standsAmong } from "./line.ts";
import { gridsIn } from "./tables.ts";

/** Something that was read, under its check's parameter name. */
export interface Taken extends Pick<Printed, "line" | "start" | "end"> {
  name: string;
  value: number | string;
  /** Which item of a list it is, where the order of the figures does not say: a coin's name. */
  detail?: string;
}

/** One plain question, and the parameters of which any would answer it. */
export interface Question {
  why: string;
  ask: string[];
  /** Another way to read the output, as the parameters that differ. Without one, no check can settle the question. */
  rival?: Query;
  /** The one verdict that it stands in the way of. Most stand in the way of both. */
  barsOnly?: "pass" | "fault";
}

/** What may be one run of a program. */
export interface Passage {
  lines: readonly OutputLine[];
  /** All the lines in lower case, to look for what they are about. */
  words: string;
  figures: readonly Labelled[];
}

/** One exercise's reader. */
export interface Reader {
  /** As the parameter `exercise` names it. */
  name: string;
  check: Exercise;
  /** Words that name the exercise. */
  named?: RegExp;
  labeller: Labeller;
  /** What to ask where none of some parameters was read. There is then nothing to judge. */
  needs: readonly (readonly [why: string, ...ask: string[]])[];
  /** Words of other rules than the check's, what to ask then, and the parameters that would answer. */
  doubts: readonly (readonly [words: RegExp, why: string, ...ask: string[]])[];
  /** The results that the assignment asks for, in words. The answer says which of them it did not check. */
  results: Readonly<Record<string, string>>;
  /** The figures of each game or amount, where one program prints several. */
  runsIn?(passage: Passage): (readonly Labelled[])[];
  /** Fills in the likeliest reading, and says whether it is so like the exercise's that no word need name it. */
  read(reading: Reading): boolean;
}

type Figure = Printed & { detail?: string; isWeak?: boolean };

/** Each try runs the check. An output with more readings than this is asked about. */
export const MAX_TRIES = 12;
/** How many lines away a figure may still belong with those that were read. */
const NEAR = 2;

function textsOf<Item extends Figure>(figures: readonly Item[]): string[] {
  return figures.map(({ text }) => text);
}

/** What a parameter's field calls it, to follow "your". */
export function wordsFor({ parameters }: Exercise, name: string): string {
  return (parameters[name]?.label ?? name).toLowerCase().replace("your ", "");
}

/** The likeliest reading of one run, as a query for its check, with the other readings that it allows. */
export class Reading {
  readonly query: Map<string, readonly string[]>;
  readonly taken: Taken[] = [];
  /** What may stand between the check's verdict and the answer. */
  readonly questions: Question[] = [];
  /** Those that were taken, and those in whose place the user gave another. */
  readonly found: Taken[] = [];
  /** The figures that are neither read, nor tried as a rival, nor set aside. Those with a name look like results. */
  unread: readonly Labelled[];
  readonly lacks: Question[];
  private knownGrids: Labelled[][][] | undefined;
  /** Whether words or typical figures say that it is this exercise's. */
  readonly isRecognised: boolean;

  /** @param told what the user says, which wins over what the output shows */
  constructor(
    readonly reader: Reader,
    readonly passage: Passage,
    readonly told: Query,
    readonly isNamed: boolean,
  ) {
    this.query = new Map(told);
    this.unread = passage.figures.filter(({ name }) => name !== "other");
    this.isRecognised = reader.read(this) || isNamed;
    this.taken.sort(inOrder);
    this.lacks = reader.needs.flatMap(([why, ...ask]) => (this.has(...ask) ? [] : { why, ask }));
  }

  /** Several steps look at them, and finding them is much of a reading's work. */
  get grids(): Labelled[][][] {
    this.knownGrids ??= gridsIn(this.passage.figures);
    return this.knownGrids;
  }

  all(...names: (string | null)[]): Labelled[] {
    return named(this.passage.figures, ...names);
  }

  /** The figures that were read, or that look as if they should have been. */
  resultFigures(): Labelled[] {
    const isRead = standsAmong(this.found);
    return this.passage.figures.filter(
      (figure) => isRead(figure) || (figure.name !== null && this.unread.includes(figure)),
    );
  }

  isNear(near: number): boolean {
    return this.taken.some(({ line }) => Math.abs(line - near) <= NEAR);
  }

  has(...names: string[]): boolean {
    return names.some((name) => this.query.has(name));
  }

  /** The number that a parameter has so far. */
  numberOf(name: string): number | undefined {
    return this.has(name) ? Number(this.query.get(name)?.[0]?.replace(/[$,]/g, "")) : undefined;
  }

  /** What the parameter's field calls it. */
  wordsFor(name: string): string {
    return wordsFor(this.reader.check, name);
  }

  /** Accounts for figures that are no results of their own: rules, input, or steps on the way to one. */
  setAside(figures: readonly Printed[]): void {
    const isAmong = standsAmong(figures);
    this.unread = this.unread.filter((figure) => !isAmong(figure));
  }

  /** Gives a parameter the figures' own texts, or `texts` where it takes them in another form. */
  take(name: string, figures: readonly Figure[], texts: string | string[] = textsOf(figures)): void {
    if (figures.length === 0) return;
    this.setAside(figures);
    const found = figures.map(({ text, value, line, start, end, detail }) => {
      return { name, value: Number.isFinite(value) ? value : text, line, start, end, detail };
    });
    this.found.push(...found);
    if (this.told.has(name)) return;
    this.query.set(name, [texts].flat());
    this.taken.push(...found);
    const weak = figures.find(({ isWeak }) => isWeak);
    const what = `${figures.length > 1 ? "part of " : ""}your ${this.wordsFor(name)}`;
    if (weak) this.excuse(`Does line ${weak.line} give ${weak.text} as ${what}?`, name, []);
  }

  /**
   * Takes one of the figures that share a name: by default the last, and of a list its result or else its first.
   * The rest are its rivals, unless they are its working.
   * @param steps those that are known to lead up to it
   */
  pick(
    name: string,
    figures = this.all(name),
    chosen = figures.findLast(isResult),
    steps: readonly Labelled[] = [],
  ): Labelled | undefined {
    if (!chosen) return undefined;
    this.take(name, [chosen]);
    this.setAside(figures);
    const isWorking = (figure: Labelled): boolean =>
      (figure.line === chosen.line && figure.place + chosen.place > 0) || steps.includes(figure);
    // Working is hardly a result, but where it has other words or opens the list, it may excuse a fault.
    const mayExcuse = ({ label, line, place }: Labelled): boolean =>
      label !== chosen.label || (line === chosen.line && place * chosen.place === 0);
    const offer = (others: Labelled[], barsOnly?: Question["barsOnly"]): void => {
      const texts = [...new Set(textsOf(others).reverse())].filter((text) => text !== chosen.text);
      const opening = `Is your ${this.wordsFor(name)} ${grouped(chosen.text)}`;
      for (const text of texts.slice(0, MAX_TRIES + 1))
        this.rival(`${opening} or ${grouped(text)}?`, name, text, barsOnly);
    };
    offer(
      figures.filter((figure) => isWorking(figure) && mayExcuse(figure)),
      "fault",
    );
    offer(figures.filter((figure) => !isWorking(figure)));
    return chosen;
  }

  /** Takes the first of several lists of figures. The next few may excuse a fault, and are else left unread. */
  choose<Item extends Figure>(name: string, ways: Item[][], write = textsOf<Item>): Item[] {
    const [first = [], ...others] = ways;
    this.take(name, first, write(first));
    for (const way of others.slice(0, 3))
      this.excuse(`Which figures are your ${this.wordsFor(name)}?`, name, write(way));
    return first;
  }

  /** Gives a parameter what follows from the output, though no figure says it. */
  infer(name: string, value: string | number): void {
    if (!this.told.has(name)) this.query.set(name, [String(value)]);
  }

  /** Another likely reading, in which a parameter has other texts, or none. */
  rival(why: string, name: string, texts: string | string[], barsOnly?: Question["barsOnly"]): void {
    if (!this.told.has(name) && String(texts) !== String(this.query.get(name) ?? []))
      this.questions.push({ why, ask: [name], rival: new Map([[name, [texts].flat()]]), barsOnly });
  }

  /** Another likely reading, which no check can judge. */
  doubt(why: string, ...ask: string[]): void {
    this.raise({ why, ask });
  }

  /** A reading that is worth a thought only if it would mend a fault. Without texts, no check can judge it. */
  excuse(why: string, name: string, texts?: string | string[]): void {
    if (texts) this.rival(why, name, texts, "fault");
    else this.raise({ why, ask: [name], barsOnly: "fault" });
  }

  /** Asks a question, unless the user has answered it. */
  raise(question: Question): void {
    if (!question.ask.some((name) => this.told.has(name))) this.questions.push(question);
  }
}
