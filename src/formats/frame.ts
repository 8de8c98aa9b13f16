import { sum } from "d3-array";
import { type Fact, MAX_EARLIER_ROWS, type Report } from "../exercises/report.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { type Answer, fullTitleOf, provenanceOf, type Theme } from "./format.ts";
import { FOLLOWS_READER } from "./frame-name.ts";
import { drawDice } from "./graphics/dice.tsx";
import { clamp, type Drawing, WIDTH } from "./graphics/drawing.tsx";
import { drawGraphic } from "./graphics/index.ts";
import { boldWidth, textWidth, wrap } from "./graphics/measure.ts";
import { escaped } from "./page.tsx";
import { SHOWN_WIDTH } from "./svg.tsx";

export interface Frame {
  src: string;
  title: string;
  theme: Theme;
  width: number;
  height: number;
}

/** A frame may be anywhere between its full width and that of a small phone's page, inside its margins. */
const WIDTHS = [SHOWN_WIDTH, 400, 340, 288];
// These follow card.css.
const [TEXT, LEADING, GAP] = [15, 21, 14];
const PROGRESS = 3 * LEADING + 10;
const DICE_ROW = 64;
/** A row of dice, and its share of the summary. */
const EARLIER_TURN = 44;
/** For an unseeded card that comes out a line longer. */
const SPARE = 24;

function textHeight(text: string, width: number): number {
  return LEADING * wrap(text, width, TEXT).length;
}

function factsHeight(facts: readonly Fact[], width: number): number {
  let [rows, used] = [0, Infinity];
  for (const { label, value, aside = "" } of facts) {
    const needs = Math.max(
      textWidth(label, TEXT),
      boldWidth(value, Math.min(27, width / 15)),
      textWidth(aside, TEXT),
    );
    if (used + needs > width) [rows, used] = [rows + 1, 0];
    used += needs + 16;
  }
  return rows * (facts.some(({ aside }) => aside) ? 83 : 62) - 8;
}

/** How a block's height depends on the width inside the card. Drawings shrink with it, and text grows. */
function heightOf(block: Block): (width: number) => number {
  const scaled =
    ({ height }: Drawing): ((width: number) => number) =>
    (width) =>
      (height * width) / WIDTH;
  switch (block.kind) {
    case "facts":
      return (width) => factsHeight(block.facts, width);
    case "dice":
      return block.caption ? () => EARLIER_TURN - GAP : scaled(drawDice(block));
    case "graphic":
      return scaled(drawGraphic(block.graphic));
    case "choices":
      return (width) =>
        66 + Math.max(...block.choices.map(({ limit }) => (limit ? GAP + textHeight(limit, width) : 0)));
    case "progress":
      return () => PROGRESS;
    case "advice":
      return (width) => 18 + textHeight(block.text, width - 28);
    case "variant":
    case "note":
      return (width) => textHeight(block.text, width);
    case "table":
      return () => LEADING + 4;
  }
}

/** A frame that holds the embed without scrolling at any width, for hosts that do not resize it. */
export function frameFor(answer: Answer, report: Report<string>, query: string): Frame {
  const blocks = blocksOf(report, answer).map(heightOf);
  // A long run that has finished is unfinished again on a new seed.
  const { finished, replay } = answer.queries;
  if (finished !== null && finished !== replay) blocks.push(() => PROGRESS);
  // Started over, a run shows its one roll's dice.
  if (report.grows && !report.dice) blocks.push(() => DICE_ROW);
  const turnsToCome = report.earlierDice ? MAX_EARLIER_ROWS - report.earlierDice.length : 0;
  const heights = WIDTHS.map((outer) => {
    const padding = 1 + clamp(0.046 * outer, 13, 22);
    const width = outer - 2 * padding;
    const header = 5 + 29 * wrap(answer.title, width, 25).length + textHeight(report.summary, width);
    const footer = 16 + textHeight(provenanceOf(answer.envelope), width) + LEADING * (report.grows ? 2 : 1);
    return 2 * padding + header + sum(blocks, (height) => GAP + height(width)) + GAP + footer;
  });
  return {
    src: `${answer.api}.html${query}`,
    title: fullTitleOf(answer),
    theme: answer.theme,
    width: SHOWN_WIDTH,
    height: Math.ceil(Math.max(...heights)) + SPARE + turnsToCome * EARLIER_TURN,
  };
}

export function iframeTag({ src, title, theme, width, height }: Frame): string {
  const sandbox = "allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox";
  const [name, scheme] = theme === "auto" ? [` name="${FOLLOWS_READER}"`, "light dark"] : ["", "light"];
  return `<iframe src="${escaped(src)}" title="${escaped(title)}"${name} width="${width}" height="${height}" sandbox="${sandbox}" frameborder="0" style="border:0;max-width:100%;vertical-align:top;color-scheme:${scheme}"></iframe>`;
}
