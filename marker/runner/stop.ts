/** Why a test did not pass. Each gives its verdict, and the title under which a class's report groups it. */
export const CAUSES = {
  differs: { verdict: "fail", title: "A result is wrong" },
  "no-compile": { verdict: "fail", title: "It does not compile" },
  crash: { verdict: "fail", title: "It crashed" },
  endless: { verdict: "fail", title: "It never ends" },
  silent: { verdict: "fail", title: "It printed nothing" },

  "not-found": { verdict: "unmarked", title: "A result was not found in its output" },
  "other-reading": { verdict: "unmarked", title: "It may tell the same result another way" },
  "other-words": { verdict: "unmarked", title: "It answers in words of its own" },
  unsure: { verdict: "unmarked", title: "Its runs did not settle it" },
  "not-kept": { verdict: "unmarked", title: "Its output is too long to compare" },
  "no-draw": { verdict: "unmarked", title: "It makes no draw that we can load" },
  unloadable: { verdict: "unmarked", title: "It works in a way that we cannot follow" },
  stalled: { verdict: "unmarked", title: "It waited too long" },

  "wants-input": { verdict: "unmarked", title: "It wants more input than we typed" },
  "refuses-input": { verdict: "unmarked", title: "It did not accept the input that we typed" },
  "needs-arguments": { verdict: "unmarked", title: "It seems to need other arguments" },
  "needs-file": { verdict: "unmarked", title: "It needs a file that we do not have" },
  "needs-library": { verdict: "unmarked", title: "It needs a library that is not installed" },
  "needs-window": { verdict: "unmarked", title: "It opens a window" },
  "needs-terminal": { verdict: "unmarked", title: "It needs a real terminal" },
  "needs-encoding": { verdict: "unmarked", title: "It needs another text encoding than ours" },
  "needs-system": { verdict: "unmarked", title: "It needs another system than ours" },
  "needs-version": { verdict: "unmarked", title: "It may need another version of its language" },
  "needs-language": { verdict: "unmarked", title: "Its language is not installed" },

  unopened: { verdict: "unmarked", title: "The submission could not be opened" },
  "no-program": { verdict: "unmarked", title: "It has no program to run" },
  "several-programs": { verdict: "unmarked", title: "It holds several programs" },
  "not-run": { verdict: "unmarked", title: "It could not be run here" },
} as const satisfies Record<string, { verdict: "fail" | "unmarked"; title: string }>;

export type Cause = keyof typeof CAUSES;

/** One run that shows why a test did not pass. `expected` and `got` are the two outputs. */
export interface Example {
  input: string;
  args: string[];
  draws: string[];
  expected: string;
  got: string;
}

/** Ends the marking of a program, and gives the tests that are left its cause's verdict. */
export class Stop extends Error {
  example: Example | null = null;
  /** Set where a submission could not be prepared, but its language is known. */
  language: "java" | "python" | null = null;

  constructor(
    override readonly cause: Cause,
    got: string,
    readonly expected: string | null = null,
  ) {
    super(got);
  }

  get verdict(): "fail" | "unmarked" {
    return CAUSES[this.cause].verdict;
  }
}

export const NO_MAIN = "There is no main program to run.";
