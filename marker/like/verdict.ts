// The one place that decides a verdict.

import type { MarkVerdict } from "../output/marks.ts";
import { CAUSES, type Cause } from "../runner/stop.ts";
import type { Comparison, Look, Pair } from "./comparison.ts";
import { WANTS_INPUT } from "./runs.ts";

export interface Reason {
  cause: Cause;
  hint?: string;
}

/** What is known of one result's counterpart, and the look that shows it best. */
export interface Finding {
  is: "alike" | "differs" | "unsure" | "missing";
  comparison: Comparison;
  look: Look;
  /** The look's measure as a student is told it, where that is not its own name. */
  name?: string;
  /** Why that may not mean what it seems to. */
  doubt?: Reason;
  hint?: string;
}

/** A finding that is not alike, with why it may be no fault. */
export function doubted(finding: Finding, hint: string, cause: Cause = "other-reading"): Finding {
  return finding.is === "alike" ? finding : { ...finding, doubt: { cause, hint } };
}

export function inOwnWords(finding: Finding): Finding {
  return doubted(finding, "Does that say the same?", "other-words");
}

/**
 * A result passes if its counterpart was found and agrees, and nothing contradicts it. It fails if its counterpart
 * differs beyond chance, and no other reading fits. All else is unmarked.
 */
export function verdictOf(
  { is, comparison, doubt, hint }: Finding,
  fair: readonly Pair[],
): Partial<Reason> & { verdict: MarkVerdict } {
  const because = (reason: Reason): Reason & { verdict: MarkVerdict } => ({
    ...reason,
    verdict: CAUSES[reason.cause].verdict,
  });
  if (!comparison.isSingle && fair.some(({ ours, theirs }) => ours.isCut || theirs.isCut))
    return because({ cause: "not-kept", hint: "The output is too long for all of it to be compared." });
  if (is === "alike" && !doubt) return { verdict: "pass" };
  if (fair.some(({ theirs }) => theirs.isStarved && theirs.error !== ""))
    return because({ cause: "wants-input", hint: WANTS_INPUT });
  if (is === "missing") return because({ cause: "not-found" });
  if (doubt) return because(doubt);
  if (is === "differs") return because({ cause: "differs", hint });
  return because({
    cause: "unsure",
    hint: "It seems to differ, but we could not make enough runs to be sure.",
  });
}
