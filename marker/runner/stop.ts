import type { Language } from "./program.ts";

/** Ends the marking of a program, and gives the tests that are left this verdict. */
export class Stop extends Error {
  /** Set where a submission could not be prepared, but its language is known. */
  language: Language | null = null;

  constructor(
    readonly verdict: "fail" | "unmarked",
    got: string,
    readonly expected: string | null = null,
  ) {
    super(got);
  }
}

export const NO_MAIN = "There is no main program to run.";
