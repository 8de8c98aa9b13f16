import type { Child } from "hono/jsx";
import { EMBED_ASSETS } from "../generated/assets.ts";
import { Card } from "./card.tsx";
import {
  type Answer,
  BRAND,
  type Content,
  causesOf,
  type Format,
  fullTitleOf,
  type Problem,
  type Theme,
  type Way,
} from "./format.ts";
import { HTML_TYPE, writePage } from "./page.tsx";
import { paletteCss } from "./palette.ts";

function embedPage(title: string, description: string, card: Child, theme: Theme, answer?: Answer): Content {
  return writePage({
    title: `${title} · ${BRAND}`,
    description,
    assets: EMBED_ASSETS,
    // Only the card is coloured, so that the page around a frame shows through.
    palette: paletteCss(".card", theme),
    answer,
    body: (
      <div id="large">
        <main id="live">{card}</main>
      </div>
    ),
  });
}

export const html: Format = {
  extension: ".html",
  mediaType: HTML_TYPE,
  problemMediaType: HTML_TYPE,
  goesOn: "by-itself",
  write(answer: Answer): Content {
    const report = answer.report();
    const card = (
      <Card answer={answer} report={report} heading="h1">
        <a
          href={`${answer.playground}${answer.queries.finished ?? answer.queries.replay}`}
          target="_blank"
          rel="noopener"
        >
          Open in the playground
        </a>
      </Card>
    );
    return embedPage(fullTitleOf(answer), report.summary, card, answer.theme, answer);
  },
  writeProblem(problem: Problem, theme: Theme, ways: readonly Way[] = []): Content {
    const title = `${problem.status} ${problem.title}`;
    const card = (
      <article class="card">
        <header>
          <h1>{title}</h1>
        </header>
        {causesOf(problem).map((cause) => (
          <p class="callout">{cause}</p>
        ))}
        <footer>
          <p>{BRAND}</p>
          <p class="links">
            {ways.map(({ label, url, leavesFrame }) => (
              <a href={url} target={leavesFrame ? "_top" : undefined}>
                {label}
              </a>
            ))}
          </p>
        </footer>
      </article>
    );
    return embedPage(title, problem.detail, card, theme);
  },
};
