import { difference } from "d3-array";
import { variantIn } from "../exercises/variant.ts";
import { Card } from "../formats/card.tsx";
import type { Answer } from "../formats/format.ts";
import type { JSXElement } from "../formats/page.tsx";
import { type InputIssue, issueWith } from "../input/errors.ts";
import { parseQuery, type Query } from "../input/query.ts";
import type { Pasted } from "../reader/paste.ts";
import { Answers, answerFields, type Paste } from "./answers.tsx";
import { byHandLink, checkNamedIn } from "./class-link.ts";
import { Marked } from "./marked.tsx";
import { Refusal } from "./result.tsx";

interface Judged {
  paste: Paste;
  answer: Answer;
  pasted: Pasted;
  /** Whether this question was just left blank. */
  isBlank: boolean;
}

function figuresIn(answers: Query): string[] {
  return [...answers.keys()].filter((name) => name !== "exercise");
}

function Question({
  paste,
  answer,
  isBlank,
  pasted: { chosen, questions, likeliest, notes },
}: Judged): JSXElement {
  const [question, ...others] = new Set(questions.map(({ why }) => why));
  const { summary, remarks = [] } = answer.report();
  const asked = [...new Set(questions.flatMap(({ ask }) => ask.slice(0, 1)))];
  const query = chosen ? new Map([...paste.answers, ["exercise", [chosen.name]]]) : paste.answers;
  const blanks = isBlank ? asked.slice(0, 1) : [];
  return (
    <article class="card question">
      <header>
        <h2>{question}</h2>
        {others.map((other) => (
          <p>{other}</p>
        ))}
      </header>
      <Answers
        paste={paste}
        exercise={chosen?.name}
        query={query}
        fields={answerFields([...asked, ...figuresIn(paste.answers)], query)}
        issues={blanks.map((name) => issueWith(name, "This needs an answer."))}
        asked={asked}
        canConfirm={likeliest.size > 0}
      >
        {remarks.length > 0 && <p>{remarks.join(" ")}</p>}
      </Answers>
      {[...notes, summary].map((note) => (
        <p>{note}</p>
      ))}
      {chosen && (
        <p>
          <a href={byHandLink(paste.base, chosen, new Map([...likeliest, ...paste.query]))}>
            Type in the figures by hand
          </a>
        </p>
      )}
    </article>
  );
}

/** The card says what it assumed. This changes it: any answers, and the variant unless a class link settles it. */
function Assumed({ paste, answer, pasted: { chosen } }: Judged): JSXElement {
  const variant = chosen && variantIn(chosen.check, parseQuery(answer.queries.replay));
  const query = new Map([...(variant?.query ?? []), ...paste.answers, ["exercise", [chosen?.name ?? ""]]]);
  const answered = figuresIn(paste.answers);
  const open = difference(chosen?.check.variant ?? [], paste.settled);
  const fields = answerFields([...answered, ...open], query);
  const form = <Answers paste={paste} exercise={chosen?.name} query={query} fields={fields} />;
  if (fields.length === 0) return form;
  return (
    <details class="panel" id="assumed">
      <summary>
        {answered.length > 0 ? "Change your answer" : "Is your assignment different? Change what was assumed"}
      </summary>
      {form}
    </details>
  );
}

export function Judgement(judged: Judged): JSXElement {
  const { answer, pasted } = judged;
  const { replay } = answer.envelope.links;
  return (
    <div id="live">
      {replay ? (
        <>
          <Card answer={answer} report={answer.report()} heading="h2">
            <a href={replay}>Share this, or correct a figure</a>
          </Card>
          <Assumed {...judged} />
        </>
      ) : (
        <Question {...judged} />
      )}
      {pasted.taken.length > 0 && <Marked pasted={pasted} />}
    </div>
  );
}

export function PasteRefusal({ paste, issues }: { paste: Paste; issues: readonly InputIssue[] }): JSXElement {
  const { query, answers } = paste;
  const fields = answerFields([...issues.map(({ parameter }) => parameter), ...figuresIn(answers)], query);
  return (
    <Refusal issues={issues} fields={fields}>
      <Answers
        paste={paste}
        exercise={checkNamedIn(query)?.name}
        query={query}
        fields={fields}
        issues={issues}
      />
    </Refusal>
  );
}
