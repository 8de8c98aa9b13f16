import type { Exercise } from "../exercises/exercise.ts";
import { type Answer, BRAND, type Content, fullTitleOf } from "../formats/format.ts";
import type { JSXElement } from "../formats/page.tsx";
import { themeOf } from "../http/theme.ts";
import type { InputIssue } from "../input/errors.ts";
import { parseQuery, type Query } from "../input/query.ts";
import { byHandLink, checkOf, classLinkOf, only } from "./class-link.ts";
import type { Field } from "./fields.ts";
import { Form } from "./form.tsx";
import { writeSitePage } from "./layout.tsx";
import { Invitation, Refusal, Result } from "./result.tsx";
import { Snippets } from "./snippets.tsx";

interface Playground {
  base: string;
  exercises: readonly Exercise[];
  exercise: Exercise;
  fields: readonly Field[];
  query: Query;
  /** A run, or why there is none; neither before anything is asked. */
  answer?: Answer;
  issues?: readonly InputIssue[];
  /** The fingerprint of the last run's form. */
  filled?: string | null;
}

function Reference({ path, fields }: { path: string; fields: readonly Field[] }): JSXElement {
  return (
    <section class="panel">
      <h2>Parameters of /v1/{path}</h2>
      <dl class="reference">
        {fields.map(({ name, parameter, fallback }) => (
          <div>
            <dt>
              <code>{name}</code>
            </dt>
            <dd>
              {parameter.description} Takes {parameter.expects}.{" "}
              {parameter.fallback === undefined && "Required."}
              {fallback !== undefined && (
                <>
                  Default: <code>{fallback}</code>
                </>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function playgroundPage({
  base,
  exercises,
  exercise,
  fields,
  query,
  answer,
  issues = [],
  filled = null,
}: Playground): Content {
  const { path, summary, examples } = exercise;
  const title = answer?.title ?? exercise.title;
  const url = `${base}/play/${path}`;
  const run = answer && { answer, report: answer.report() };
  const check = checkOf(exercise);
  // As the run understood it, without the defaults.
  const variant = only(check?.check.variant ?? [], answer ? parseQuery(answer.queries.replay) : query);
  const words = exercise.kind !== "check" && answer?.variant?.words;
  const pasteBox = classLinkOf(base, exercise, variant);
  const main = (
    <>
      <div class="intro">
        <h1>{title}</h1>
        <p>{words ? `Your variant: ${words}.` : summary}</p>
        <p class="links">
          Try:
          {examples.map((example) => (
            <a href={`${url}?${example.query}`}>{example.label}</a>
          ))}
        </p>
        <p class="to-form">
          <a class="button" href="#form">
            Put in your own numbers
          </a>
        </p>
      </div>
      <div class="bench">
        {run ? (
          <Result {...run}>
            {check && check.check !== exercise && (
              <p class="actions">
                <a class="button" href={pasteBox}>
                  Check a program against this
                </a>
                <a href={byHandLink(base, check, variant)}>or type in its figures</a>
              </p>
            )}
          </Result>
        ) : issues.length > 0 ? (
          <Refusal issues={issues} fields={fields} />
        ) : (
          <Invitation pasteBox={pasteBox} />
        )}
        <div class="column">
          <Form action={url} fields={fields} query={query} issues={issues} filled={filled} />
          {run && <Snippets {...run} />}
        </div>
      </div>
      <Reference path={path} fields={fields} />
      <nav class="links" aria-label="Exercises">
        {exercises.map((other) => (
          <a href={`${base}/play/${other.path}`} aria-current={other === exercise ? "page" : undefined}>
            {other.title}
          </a>
        ))}
      </nav>
    </>
  );
  return writeSitePage({
    base,
    title: `${answer ? fullTitleOf(answer) : title} · ${BRAND}`,
    description: run?.report.summary ?? summary,
    theme: themeOf(query),
    answer,
    main,
  });
}
