import { raw } from "hono/html";
import type { Report } from "../exercises/report.ts";
import { PICTURE_CSS } from "../generated/assets.ts";
import { describeDice, drawDice, pippedFace } from "./figures/dice.tsx";
import { type Drawing, stack, WIDTH } from "./figures/drawing.tsx";
import { drawFigure } from "./figures/index.ts";
import { drawCallout, drawFacts, drawParagraph } from "./figures/text-blocks.tsx";
import {
  type Answer,
  type Content,
  causesOf,
  type Envelope,
  type Format,
  type Problem,
  type Theme,
} from "./format.ts";
import { paletteCss } from "./palette.ts";
import { BRAND, provenanceOf } from "./provenance.ts";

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

function drawCard(
  { title, envelope }: Answer,
  { summary, facts, dice, figure, advice = [] }: Report,
): Drawing {
  return stack(
    [
      stack([drawTitle(title), drawParagraph(summary, undefined, 14)], 5),
      drawFacts(facts),
      dice && drawDice(dice),
      figure && drawFigure(figure),
      ...advice.map(drawCallout),
      ...envelope.notes.map((note) => drawParagraph(note)),
      drawFooter(provenanceOf(envelope)),
    ],
    14,
  );
}

function cardHeight(drawing: Drawing): number {
  return Math.ceil(drawing.height) + 2 * PADDING - 6;
}

function shownHeight(drawing: Drawing): number {
  return Math.ceil((cardHeight(drawing) * SHOWN_WIDTH) / CARD_WIDTH);
}

/** The height in pixels of an answer's picture at `SHOWN_WIDTH`. */
export function pictureHeight(answer: Answer, report: Report): number {
  return shownHeight(drawCard(answer, report));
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
      <style>{raw(paletteCss(".drawing", theme) + PICTURE_CSS)}</style>
      <rect class="paper" x=".5" y=".5" width={CARD_WIDTH - 1} height={height - 1} rx="14" />
      <g transform={`translate(${PADDING} ${PADDING})`}>{drawing.content}</g>
    </svg>
  );
  return { type: svg.mediaType, body: String(image), allows: "style-src 'unsafe-inline'" };
}

function describe({ summary, facts, dice, figure, advice = [] }: Report, envelope: Envelope): string {
  const sentences = [
    summary,
    ...facts.map(({ label, value, aside }) => `${label}: ${value}${aside ? ` (${aside})` : ""}.`),
    dice && describeDice(dice),
    figure?.description,
    ...advice,
    ...envelope.notes,
    provenanceOf(envelope),
  ];
  return sentences.filter(Boolean).join(" ");
}

export const svg: Format = {
  extension: ".svg",
  mediaType: "image/svg+xml",
  problemMediaType: "image/svg+xml",
  goesOn: "by-redirect",
  write(answer: Answer): Content {
    const report = answer.report();
    return picture(answer.title, describe(report, answer.envelope), drawCard(answer, report), answer.theme);
  },
  writeProblem(problem: Problem, theme: Theme): Content {
    const title = `${problem.status} ${problem.title}`;
    const drawing = stack([drawTitle(title), ...causesOf(problem).map(drawCallout), drawFooter(BRAND)], 14);
    return picture(title, problem.detail, drawing, theme);
  },
};
