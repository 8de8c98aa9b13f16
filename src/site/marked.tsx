import { group } from "d3-array";
import type { JSXElement } from "../formats/page.tsx";
import type { Pasted } from "../reader/paste.ts";
import { wordsFor } from "../reader/reading.ts";

function MarkedLine({
  line,
  taken,
}: {
  line: { number: number; text: string };
  taken: Pasted["taken"];
}): JSXElement {
  return (
    <li value={line.number}>
      {taken.map(({ name, start, end }, index) => (
        <>
          {line.text.slice(taken[index - 1]?.end ?? 0, start)}
          <mark title={name}>{line.text.slice(start, end)}</mark>
        </>
      ))}
      {line.text.slice(taken.at(-1)?.end ?? 0)}
    </li>
  );
}

/** The lines that figures came from, with those around them. */
export function Marked({ pasted: { output, taken, chosen } }: { pasted: Pasted }): JSXElement {
  const labelled = taken.map((each) => ({
    ...each,
    name: chosen ? wordsFor(chosen.check, each.name) : each.name,
  }));
  const byLine = group(labelled, ({ line }) => line);
  const isNear = (index: number): boolean =>
    output.lines.slice(Math.max(0, index - 1), index + 2).some(({ number }) => byLine.has(number));
  return (
    <section class="panel">
      <h2>What was read</h2>
      <section class="scroll" tabindex={0} aria-label="Your output, with the figures marked">
        <ol class="marked">
          {output.lines
            .filter((_, index) => isNear(index))
            .map((line) => (
              <MarkedLine line={line} taken={byLine.get(line.number) ?? []} />
            ))}
        </ol>
      </section>
    </section>
  );
}
