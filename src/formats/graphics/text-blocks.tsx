import type { Fact } from "../../exercises/report.ts";
import { type Drawing, snap, stack, WIDTH } from "./drawing.tsx";
import { boldWidth, sizeToFit, TEXT_SIZE, textWidth, wrap } from "./measure.ts";

const VALUE_SIZE = 23;
const FACT_GAP = 14;

export function drawParagraph(
  text: string,
  look?: string,
  size: number = TEXT_SIZE,
  width: number = WIDTH,
): Drawing {
  const leading = size + 5;
  const lines = wrap(text, width, size);
  const content = lines.map((line, index) => (
    <text class={look} y={size + index * leading} font-size={size}>
      {line}
    </text>
  ));
  return { height: lines.length * leading - 2, content };
}

/** A paragraph that must not be missed. */
export function drawCallout(text: string): Drawing {
  const paragraph = drawParagraph(text, "ink", TEXT_SIZE, WIDTH - 26);
  const height = paragraph.height + 18;
  const content = (
    <>
      <rect class="wash" width={WIDTH} height={height} rx="4" />
      <rect class="bad flag" width="4" height={height} />
      <g transform="translate(15 8)">{paragraph.content}</g>
    </>
  );
  return { height, content };
}

function widthOf({ label, value, aside = "" }: Fact): number {
  return Math.min(WIDTH, Math.max(textWidth(label), boldWidth(value, VALUE_SIZE), textWidth(aside)));
}

function drawFactRow(facts: readonly Fact[]): Drawing {
  const spare = WIDTH - facts.reduce((used, fact) => used + widthOf(fact), 0);
  let x = 0;
  const content = facts.map((fact) => {
    const left = snap(x);
    x += widthOf(fact) + Math.max(FACT_GAP, spare / facts.length);
    return (
      <g transform={`translate(${left} 0)`}>
        <text y="12">{fact.label}</text>
        <text
          class={`strong ${fact.tone ?? "ink"}`}
          y="38"
          font-size={sizeToFit(fact.value, WIDTH, VALUE_SIZE)}
        >
          {fact.value}
        </text>
        {fact.aside && <text y="57">{fact.aside}</text>}
      </g>
    );
  });
  return { height: facts.some(({ aside }) => aside) ? 60 : 42, content };
}

/** Facts side by side, in as many rows as they need. Rows fill from the end, so the first fact is the one to stand alone. */
export function drawFacts(facts: readonly Fact[]): Drawing {
  const rows: Fact[][] = [];
  let used = Infinity;
  for (const fact of facts.toReversed()) {
    if (used + widthOf(fact) > WIDTH) {
      rows.unshift([]);
      used = 0;
    }
    rows[0]?.unshift(fact);
    used += widthOf(fact) + FACT_GAP;
  }
  return stack(rows.map(drawFactRow), 10);
}

export function describeFacts(facts: readonly Fact[]): string {
  return facts.map(({ label, value, aside }) => `${label}: ${value}${aside ? ` (${aside})` : ""}.`).join(" ");
}
