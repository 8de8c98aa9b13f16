// What is known of each figure.

import { mean } from "d3-array";
import { numbersAt } from "../output/places.ts";
import type { Pair } from "./comparison.ts";
import { contradictionOf } from "./contradictions.ts";
import type { Counterpart } from "./counterparts.ts";
import type { Figure } from "./figures.ts";
import { type Match, match } from "./matching.ts";
import type { Pairs } from "./pairs.ts";
import { otherReadingOf } from "./readings.ts";
import type { Values } from "./values.ts";
import type { Finding } from "./verdict.ts";

/** A hint names a direction if two differences in three go that way. */
const MOSTLY = 1 / 3;

function leanOf({ found, finding }: Match): string | undefined {
  const sizeOf = ({ items }: Values): number => (found.isSingle ? (items[0] ?? 0) : items.length);
  const signIn = ({ ours, theirs }: Pair): number =>
    Math.sign(sizeOf(found.theirs(theirs)) - sizeOf(found.ours(ours)));
  const lean = mean(finding.look.differing, signIn) ?? 0;
  if (Math.abs(lean) < MOSTLY) return undefined;
  return found.isSingle
    ? `Your figure is too ${lean > 0 ? "high" : "low"}.`
    : `Your list is too ${lean > 0 ? "long" : "short"}.`;
}

export async function findNumbers(
  pairs: Pairs,
): Promise<{ findings: [Figure, Finding][]; alike: Counterpart[] }> {
  const { figures } = pairs.solution;
  const { matches, freeFor } = await match(pairs);
  const all = figures.flatMap((figure) => matches.get(figure) ?? []);
  const alike = all.flatMap(({ found, finding }) => (finding.is === "alike" ? found : []));

  async function findingOf(figure: Figure): Promise<Finding> {
    const matched = matches.get(figure);
    if (!matched) {
      const lineIn = ({ ours }: Pair): string | undefined => numbersAt(figure.place, ours)[0]?.line.text;
      return { ...pairs.findAny(lineIn, (pair) => [lineIn(pair)]), is: "missing" };
    }
    const { found, finding } = matched;
    if (finding.is === "alike" && found.isCoarse)
      return { ...finding, doubt: { cause: "unsure", hint: "It is rounded too much to tell." } };
    if (finding.is === "alike" && found.hasStraySign)
      return {
        ...finding,
        doubt: { cause: "other-reading", hint: "It may be a share with a percent sign." },
      };
    if (finding.is === "alike")
      return (await contradictionOf(found, alike, pairs, freeFor(figure))) ?? finding;
    const others = all.flatMap((other) => (other === matched ? [] : other.found));
    const hint = otherReadingOf(found, finding, others, pairs);
    return { ...finding, hint: leanOf(matched), doubt: hint ? { cause: "other-reading", hint } : undefined };
  }
  const findings: [Figure, Finding][] = [];
  for (const figure of figures) findings.push([figure, await findingOf(figure)]);
  return { findings, alike };
}
