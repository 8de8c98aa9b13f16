import type { Child } from "hono/jsx";
import type { JSXElement } from "../formats/page.tsx";
import { pasteParameters } from "../http/paste.ts";
import type { InputIssue } from "../input/errors.ts";
import type { Query } from "../input/query.ts";
import { READING_CHECKS } from "../reader/index.ts";
import { exerciseParameter } from "../reader/paste.ts";
import { checkNamedIn } from "./class-link.ts";
import { type Field, fieldOf } from "./fields.ts";
import { Fields } from "./form.tsx";
import { ANSWERS_FORM, PasteForm } from "./paste-box.tsx";

/** Fields for those of the names that the paste box takes, as the check that `query` names would have them. */
export function answerFields(names: Iterable<string>, query: Query): Field[] {
  const own = checkNamedIn(query)?.check.parameters;
  const known = pasteParameters(READING_CHECKS).set("exercise", [exerciseParameter(READING_CHECKS)]);
  return [...new Set(names)].flatMap((name) => {
    const [first] = known.get(name) ?? [];
    if (!first) return [];
    const field = fieldOf(name, { ...(own?.[name] ?? first), isExtra: undefined });
    // A default is not filled in, since it would be sent as if the user had said it.
    return { ...field, fallback: undefined, placeholder: field.fallback, isOptional: false };
  });
}

/** One paste, and what came with it. */
export interface Paste {
  base: string;
  /** Where the page's forms go, with a class link's variant. */
  action: string;
  text: string;
  /** Tells this text from any that may be put in its place. */
  fingerprint: string;
  query: Query;
  /** The part of `query` that is about this paste alone. */
  answers: Query;
  /** The parameters that a class link settles. */
  settled: readonly string[];
}

interface AnswersProps {
  paste: Paste;
  /** The check that the answers are for. */
  exercise: string | undefined;
  fields: readonly Field[];
  /** What the fields hold. */
  query: Query;
  issues?: readonly InputIssue[];
  /** The fields that wait for an answer. */
  asked?: readonly string[];
  canConfirm?: boolean;
  children?: Child;
}

/** Every result has this form, if only an empty one, and the text box belongs to it. So what is sent is what is seen. */
export function Answers({
  paste,
  exercise,
  fields,
  query,
  issues = [],
  asked = [],
  canConfirm,
  children,
}: AnswersProps): JSXElement {
  const canAnswer = fields.length > 0;
  return (
    <PasteForm id={ANSWERS_FORM} action={paste.action} isHidden={!canAnswer && !canConfirm && !children}>
      <Fields fields={fields} query={query} issues={issues} asked={asked[0]} />
      <input type="hidden" name="about" value={paste.fingerprint} />
      <input type="hidden" name="asker" value={exercise} />
      <input type="hidden" name="asked" value={asked.join()} />
      {canAnswer && (
        <button class="button" type="submit" name="pressed" value="answer">
          Check again
        </button>
      )}
      {children}
      {canConfirm && (
        <button class={canAnswer ? "button quiet" : "button"} type="submit" name="pressed" value="confirm">
          These are my figures
        </button>
      )}
    </PasteForm>
  );
}
