// Reads back what the form of answers sent.

import { sha256 } from "hono/utils/crypto";
import type { Query } from "../input/query.ts";

/** The form's own fields, which are no parameters. */
const CONTROLS = ["about", "asker", "asked", "pressed"];

export interface AnswersSent {
  answers: Query;
  /** Whether the user says that the figures were read rightly. */
  isConfirmed: boolean;
  /** Whether the user meant to answer, and left every field of the question blank. */
  isBlank: boolean;
}

/** Of the visible ASCII alone, since a text box changes line ends and drops what it cannot show. */
export async function fingerprintOf(text: string): Promise<string> {
  return (await sha256(text.replace(/[^!-~]+/g, ""))) ?? "";
}

export function withoutBlankEnds(query: Query): Query {
  const trimmed = [...query].map(
    ([name, texts]) => [name, texts.slice(0, texts.findLastIndex(Boolean) + 1)] as const,
  );
  return new Map(trimmed.filter(([, texts]) => texts.length > 0));
}

/** Nothing unseen outlives its paste. What is in the fields goes with another paste only by their own button. */
export function answersSent(fields: Query, fingerprint: string): AnswersSent {
  const [about, asker, asked = "", pressed] = CONTROLS.map((name) => fields.get(name)?.[0]);
  const typed = withoutBlankEnds(new Map([...fields].filter(([name]) => !CONTROLS.includes(name))));
  if (about !== fingerprint) {
    const isMeant = about === undefined || pressed === "answer";
    return { answers: isMeant ? typed : new Map(), isConfirmed: false, isBlank: false };
  }
  // An answer changes the reading, so it confirms none.
  const isAnswered = asked.split(",").some((name) => typed.has(name));
  return {
    answers: asker ? new Map([["exercise", [asker]], ...typed]) : typed,
    isConfirmed: pressed === "confirm" && !isAnswered,
    isBlank: pressed === "answer" && asked !== "" && !isAnswered,
  };
}
