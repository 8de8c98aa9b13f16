import type { Child } from "hono/jsx";
import type { Fact, Report } from "../exercises/report.ts";
import { formatQuery, parseQuery } from "../input/query.ts";
import { grouped } from "../text/numbers.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { type Answer, provenanceOf } from "./format.ts";
import { describeDice, drawDice } from "./graphics/dice.tsx";
import { type Drawing, WIDTH } from "./graphics/drawing.tsx";
import { drawGraphic } from "./graphics/index.ts";
import type { JSXElement } from "./page.tsx";
import { Numbers } from "./table.tsx";

function Picture({
  drawing,
  description,
  look = "",
}: {
  drawing: Drawing;
  description: string;
  look?: string;
}): JSXElement {
  return (
    <svg
      class={`drawing ${look}`.trim()}
      viewBox={`0 0 ${WIDTH} ${Math.ceil(drawing.height)}`}
      role="img"
      aria-label={description}
    >
      {drawing.content}
    </svg>
  );
}

function Facts({ facts, answer }: { facts: readonly Fact[]; answer: Answer }): JSXElement {
  return (
    <dl class="facts" {...liveness(answer)}>
      {facts.map(({ label, value, aside, tone }) => (
        <div>
          <dt>{label}</dt>
          <dd class={`value ${tone ?? "ink"}`}>{value}</dd>
          {aside && <dd>{aside}</dd>}
        </div>
      ))}
    </dl>
  );
}

function Progress({ done, of, pauses, next }: Extract<Block, { kind: "progress" }>): JSXElement {
  return (
    <div class="progress">
      <progress value={done} max={of} aria-label="Progress" />
      <p>
        {grouped(done)} of {grouped(of)}.{" "}
        <span role="status">{pauses && "Paused, to spare the day's requests."}</span>{" "}
        <a href={next} rel="next" data-live data-pauses={pauses ? "" : undefined}>
          Go on from here
        </a>
      </p>
    </div>
  );
}

/** Without a script, a fragment brings the focus back. In a frame it would scroll the page around it. */
function leadingTo(id: string, url: string, { url: own, playground }: Answer): string {
  return own === playground ? `${url}#${id}` : url;
}

/** A screen reader is told of each new state, but not of every part of a long run. */
function liveness({ envelope }: Answer): { "aria-live": "off" | "polite"; "aria-atomic": "true" } {
  return { "aria-live": envelope.links.next ? "off" : "polite", "aria-atomic": "true" };
}

function Choices({ choices, answer }: Extract<Block, { kind: "choices" }> & { answer: Answer }): JSXElement {
  const limit = choices.find(({ url }) => !url)?.limit;
  return (
    <>
      <p class="choices">
        {choices.map(({ url, label, link, isFinal }) => (
          <a
            class="button"
            id={`choose-${link}`}
            href={url ? leadingTo(`choose-${link}`, url, answer) : undefined}
            aria-disabled={url ? undefined : "true"}
            data-live={isFinal ? "final" : "move"}
          >
            {label}
          </a>
        ))}
      </p>
      {limit && <p>{limit}</p>}
    </>
  );
}

/** Links to a run on a new seed: one as long as this, and one from the start where a run can grow. */
function NewRuns({
  answer,
  report: { grows },
}: {
  answer: Answer;
  report: Report<string>;
}): JSXElement | null {
  const { again } = answer.queries;
  if (again === null) return null;
  const start = formatQuery(new Map([...parseQuery(again)].filter(([name]) => name !== grows)));
  const link = (id: string, query: string, label: string): JSXElement => (
    <a id={id} href={leadingTo("result", answer.url + query, answer)} data-live="new">
      {label}
    </a>
  );
  return (
    <>
      {link("again", again, answer.againLabel ?? "Run again")}
      {grows && link("start-over", start, "Start over")}
    </>
  );
}

function showBlock(block: Block, answer: Answer): JSXElement {
  const { api, queries } = answer;
  switch (block.kind) {
    case "facts":
      return <Facts facts={block.facts} answer={answer} />;
    case "dice":
      return (
        <div class={block.caption ? "earlier thrown" : "thrown"}>
          {block.caption && <p>{block.caption}</p>}
          <Picture drawing={drawDice(block)} description={describeDice(block.faces)} />
        </div>
      );
    case "choices":
      return <Choices {...block} answer={answer} />;
    case "progress":
      return <Progress {...block} />;
    case "graphic":
      return (
        <Picture
          drawing={drawGraphic(block.graphic)}
          description={block.graphic.description}
          look="graphic"
        />
      );
    case "variant":
      return <p class="variant">{block.text}</p>;
    case "advice":
      return <p class="callout">{block.text}</p>;
    case "note":
      return <p>{block.text}</p>;
    case "table":
      return (
        <Numbers
          table={block.table}
          csv={queries.finished === null ? null : `${api}.csv${queries.finished}`}
        />
      );
  }
}

interface CardProps {
  answer: Answer;
  report: Report<string>;
  heading: "h1" | "h2";
  /** More links for the footer. */
  children?: Child;
}

/** A result in HTML, for the embed and the playground alike. */
export function Card({ answer, report, heading: Heading, children }: CardProps): JSXElement {
  const { title, envelope } = answer;
  return (
    <article class="card">
      <header id="result" tabindex={-1}>
        <Heading>{title}</Heading>
        <p {...liveness(answer)}>{report.summary}</p>
      </header>
      {blocksOf(report, answer).map((block) => showBlock(block, answer))}
      <footer>
        <p>{provenanceOf(envelope)}</p>
        <p class="links">
          <NewRuns answer={answer} report={report} />
          {children}
        </p>
      </footer>
    </article>
  );
}
