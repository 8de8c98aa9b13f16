import type { Cause, Stop } from "./stop.ts";

/** Fractions in [0, 1) that are drawn over and over, for `draws` draws or else for ever. */
export interface ScriptPart {
  fractions: readonly number[];
  draws?: number;
  /** Each draw is an independent, uniform pick from the fractions, and not the next in turn. */
  isBag?: boolean;
}

/** The dice of one run. With no part left, they are fair. */
export type Script = readonly ScriptPart[];

/** Gives the line to type after a prompt, or null to end the input. */
export type Typist = (prompt: string) => string | null;

export interface Plan {
  script?: Script;
  /** In place of a script: every draw is an independent pick from this many fractions, which the seed picks. */
  bag?: number;
  /** Below 2^32. Fair draws are what Python's own generator gives for it, in either language. */
  seed?: number;
  args?: readonly string[];
  /** All that is typed, in place of a typist. Only a newline is echoed for each line that is read. */
  input?: string;
  typist?: Typist;
  maxDraws?: number;
  /** Multiplies the time that the run may take. */
  patience?: number;
  listsDraws?: boolean;
  /** How many bytes are kept at each end of a long output. */
  keptOutput?: number;
}

/** How much of each end of a long output is kept, unless the plan says. */
export const KEPT_OUTPUT = 16_000;

export interface Played {
  /** With the typed input in it, as on a console. Of a long one, the start and the end. */
  output: string;
  /** Whether part of the output was not kept. */
  isCut: boolean;
  /** A run that used up its processor time is `timed-out`. One that only waited too long is `stalled`. */
  ending: "finished" | "crashed" | "out-of-draws" | "flooded" | "timed-out" | "stalled";
  /** What a crash said, and where. */
  error: string;
  /** Why a crash may be no fault of the program's. */
  excuse: { cause: Cause; said: string } | null;
  draws: number;
  /** Where the plan lists them, the first 20 as a person reads them: "3 of 6", or "0.4172". */
  firstDraws: string[];
  /** Whether it drew in a way that a script cannot steer, such as a shuffle. */
  isUnloaded: boolean;
  /** Whether it read past the end of its input. If it had printed by then, a crash counts as finished. */
  isStarved: boolean;
  linesRead: number;
}

/** A Die class at work: what each new die showed, and what it showed after a roll on one of the fractions. */
export interface DieSample extends Played {
  made: number[];
  rolled: number[];
  /** What the class lacks or does wrong, as the loader saw it. */
  flaws: ("no-constructor" | "no-methods" | "no-text" | "unsteady")[];
}

export type Language = "java" | "python";

/** A part of a submission that may be the program that was set. */
export interface Candidate {
  language: Language;
  /** The source that holds its main, or null where that is a driver or there is none. */
  file: string | null;
  /** Its source, and the student's others that it uses. */
  text: string;
}

/** A student's program, ready to be run many times. */
export interface Program extends Candidate {
  /** Whether its main is the teacher's driver. */
  isDriven: boolean;
  /** Null where there is no main method. */
  run: ((plan: Plan) => Promise<Played>) | null;
  /** One run for each seed, up to the first that times out or stalls. Each has its own time limit. */
  runEach(plan: Plan, seeds: readonly number[]): Promise<Played[]>;
  /** Null where there is no Die class. Null sides call the constructor that takes none. */
  sampleDie:
    | ((sides: number | null, fractions: readonly number[], typist?: Typist) => Promise<DieSample>)
    | null;
  /** What its runs have shown of its own seeds: one that is written in its source, or one that was used twice. */
  seeding(): "fixed" | "repeated" | null;
  /** Whether any of its runs has used up its time, as another would again. */
  hasTimedOut(): boolean;
}

/** Each file's path, by its name within the submission. */
export type Files = ReadonlyMap<string, string>;

export interface Submitted {
  files: Files;
  /** The teacher's files. Their names win over the student's, and a driver among them over the student's mains. */
  given?: Files;
  /** It is never run here. It shows which of the teacher's files are drivers. */
  solution?: Files;
}

export interface Prepared {
  /** One for each main, or else one that cannot run. They may share a process: run one at a time. */
  programs: Program[];
  /** Sources that could not be made ready, and why. */
  unbuilt: (Candidate & { stop: Stop })[];
  /** Ends the process and deletes its folders. */
  stop(): Promise<void>;
}

export interface Runner {
  /** Throws a `Stop` if nothing in the submission can be run. */
  prepare(submitted: Submitted): Promise<Prepared>;
  close(): void;
}
