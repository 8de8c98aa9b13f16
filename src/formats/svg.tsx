import { raw } from "hono/html";
import type { Report } from "../exercises/report.ts";
import { PICTURE_CSS } from "../generated/assets.ts";
import { type Block, blocksOf } from "./blocks.ts";
import {
  type Answer,
  BRAND,
  type Content,
  causesOf,
  type Format,
  fullTitleOf,
  type Problem,
  provenanceOf,
  type Theme,
} from "./format.ts";
import { describeDice, drawDice, pippedFace } from "./graphics/dice.tsx";
import { type Drawing, stack, WIDTH } from "./graphics/drawing.tsx";
import { drawGraphic } from "./graphics/index.ts";
import { describeFacts, drawCallout, drawFacts, drawParagraph } from "./graphics/text-blocks.tsx";
import { withPlainColours } from "./palette.ts";

const PADDING = 20;
const CARD_WIDTH = WIDTH + 2 * PADDING;
/** The width in pixels of a card that has room. */
export const SHOWN_WIDTH = 480;

function drawTitle(title: string): Drawing {
  const content = (
    <>
      <text class="title" y="20">
        {title}
      </text>
      <g class="die accent" transform={`translate(${WIDTH - 11} 11) rotate(12) scale(.5)`}>
        {pippedFace(5)}
      </g>
    </>
  );
  return { height: 24, content };
}

function drawFooter(text: string): Drawing {
  return stack([{ height: 0, content: <path class="grid" d={`M0 0H${WIDTH}`} /> }, drawParagraph(text)], 9);
}

/** A block as it is drawn, and in words for someone who cannot see it. A picture has nothing to click or open. */
function pictured(block: Block): { drawing: Drawing; words: string } | null {
  switch (block.kind) {
    case "facts":
      return { drawing: drawFacts(block.facts), words: describeFacts(block.facts) };
    case "dice": {
      const { faces, caption } = block;
      const drawing = stack([...(caption ? [drawParagraph(caption)] : []), drawDice(block)], 2);
      return { drawing, words: `${caption ?? ""} ${describeDice(faces)}`.trim() };
    }
    case "graphic":
      return { drawing: drawGraphic(block.graphic), words: block.graphic.description };
    case "variant":
      return { drawing: drawParagraph(block.text, "ink", 14), words: block.text };
    case "advice":
      return { drawing: drawCallout(block.text), words: block.text };
    case "note":
      return { drawing: drawParagraph(block.text), words: block.text };
    case "choices":
    case "progress":
    case "table":
      return null;
  }
}

function drawCard(answer: Answer, report: Report<string>): { drawing: Drawing; words: string } {
  const { title, envelope } = answer;
  const parts = blocksOf(report, answer).flatMap((block) => pictured(block) ?? []);
  const heading = stack([drawTitle(title), drawParagraph(report.summary, undefined, 14)], 5);
  const provenance = provenanceOf(envelope);
  return {
    drawing: stack([heading, ...parts.map(({ drawing }) => drawing), drawFooter(provenance)], 14),
    words: [report.summary, ...parts.map(({ words }) => words), provenance].join(" "),
  };
}

function cardHeight(drawing: Drawing): number {
  return Math.ceil(drawing.height) + 2 * PADDING - 6;
}

function shownHeight(drawing: Drawing): number {
  return Math.ceil((cardHeight(drawing) * SHOWN_WIDTH) / CARD_WIDTH);
}

const styleSheets: Partial<Record<Theme, string>> = {};

function pictureCss(theme: Theme): string {
  styleSheets[theme] ??= withPlainColours(PICTURE_CSS, ".drawing", theme);
  return styleSheets[theme];
}

function picture(title: string, description: string, drawing: Drawing, theme: Theme): Content {
  const height = cardHeight(drawing);
  const image = (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="drawing"
      width={SHOWN_WIDTH}
      height={shownHeight(drawing)}
      viewBox={`0 0 ${CARD_WIDTH} ${height}`}
      role="img"
      aria-labelledby="title"
      aria-describedby="description"
      xml:lang="en"
    >
      <title id="title">{title}</title>
      <desc id="description">{description}</desc>
      <style>{raw(pictureCss(theme))}</style>
      <rect class="paper" x=".5" y=".5" width={CARD_WIDTH - 1} height={height - 1} rx="14" />
      <g transform={`translate(${PADDING} ${PADDING})`}>{drawing.content}</g>
    </svg>
  );
  return { type: svg.mediaType, body: String(image), allows: "style-src 'unsafe-inline'" };
}

export const svg: Format = {
  extension: ".svg",
  mediaType: "image/svg+xml",
  problemMediaType: "image/svg+xml",
  goesOn: "by-redirect",
  write(answer: Answer): Content {
    const { drawing, words } = drawCard(answer, answer.report());
    return picture(fullTitleOf(answer), words, drawing, answer.theme);
  },
  writeProblem(problem: Problem, theme: Theme): Content {
    const title = `${problem.status} ${problem.title}`;
    const drawing = stack([drawTitle(title), ...causesOf(problem).map(drawCallout), drawFooter(BRAND)], 14);
    return picture(title, problem.detail, drawing, theme);
  },
};
