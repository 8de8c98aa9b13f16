import type { Report } from "../exercises/report.ts";
import type { Answer } from "../formats/format.ts";
import { type Frame, frameFor, iframeTag } from "../formats/frame.ts";
import { describeFacts } from "../formats/graphics/text-blocks.tsx";
import { escaped, type JSXElement } from "../formats/page.tsx";
import { SHOWN_WIDTH } from "../formats/svg.tsx";

const UNFINISHED = "This run takes several requests. Markdown, Image and curl come once it has finished.";
const TOO_LONG =
  'A new run this long takes several requests, which only a page is sure to see through. For Markdown, Image and curl, choose "this result" or a shorter run.';

interface SnippetsOfRun {
  kind: "fixed" | "fresh";
  answer: Answer;
  frame: Frame;
  query: string;
  /** The picture in words. */
  alt: string;
  /** Why there is no picture or text, where the run takes several requests. Only a page can go on for that long. */
  whyPagesOnly: string | null;
}

function inMarkdown(text: string): string {
  return text.replace(/[\\[\]<>*_`$&]/g, "\\$&");
}

function SnippetList({ kind, answer, frame, query, alt, whyPagesOnly }: SnippetsOfRun): JSXElement {
  const { api } = answer;
  const snippets = {
    Link: `${api}.html${query}`,
    Markdown: `[![${inMarkdown(alt)}](${api}.svg${query})](${answer.url}${query})`,
    Image: `<img src="${escaped(`${api}.svg${query}`)}" alt="${escaped(alt)}" width="${SHOWN_WIDTH}" style="max-width:100%;height:auto">`,
    Iframe: iframeTag({ ...frame, src: `${api}.html${query}` }),
    curl: `curl -L '${api}.txt${query}'`,
  };
  return (
    <div class={`snippets ${kind}`}>
      {Object.entries(snippets)
        .filter(([label]) => !whyPagesOnly || label === "Link" || label === "Iframe")
        .map(([label, code]) => {
          const id = `${kind}-${label.toLowerCase()}`;
          return (
            <div>
              <label for={id}>{label}</label>
              <textarea id={id} rows={3} readonly>
                {code}
              </textarea>
              <button
                class="button quiet needs-script"
                type="button"
                data-copies={id}
                aria-describedby={id}
                aria-live="polite"
              >
                Copy
              </button>
            </div>
          );
        })}
      {whyPagesOnly && <p class="help">{whyPagesOnly}</p>}
    </div>
  );
}

/** Both lists are in the page and CSS shows the chosen one, so that the choice needs no script. */
export function Snippets({ answer, report }: { answer: Answer; report: Report<string> }): JSXElement {
  const { replay, finished, again } = answer.queries;
  const frame = frameFor(answer, report, replay);
  return (
    <section id="share" class="panel share">
      <h2>Put it in your page</h2>
      {again !== null && (
        <fieldset>
          <legend>Readers see</legend>
          <label>
            <input type="radio" name="shows" id="shows-fixed" checked /> this result
          </label>
          <label>
            <input type="radio" name="shows" id="shows-fresh" /> a new roll on each view
          </label>
        </fieldset>
      )}
      <SnippetList
        kind="fixed"
        answer={answer}
        frame={frame}
        query={finished ?? replay}
        alt={`${frame.title}. ${report.summary} ${describeFacts(report.facts)}`.trim()}
        whyPagesOnly={finished === null ? UNFINISHED : null}
      />
      {again !== null && (
        <SnippetList
          kind="fresh"
          answer={answer}
          frame={frame}
          query={again}
          alt={frame.title}
          whyPagesOnly={finished === replay ? null : TOO_LONG}
        />
      )}
    </section>
  );
}
