// The rolls that are shown hold up to 20,000 dice, so they are written as bytes.

import { range, sum } from "d3-array";
import { at } from "../../maths/at.ts";
import type { ConsoleLine } from "../report.ts";
import { ByteWriter, Spelling } from "./fast/bytes.ts";
import { writeNotation } from "./notation.ts";
import type { Summary } from "./result.ts";
import type { Rolled } from "./rules.ts";
import type { ShownRolls } from "./shown.ts";
import { diceTerms, sidesOf, type Term } from "./terms.ts";

const AS_JSON = new Spelling((face, kept) => `${face},"kept":${kept}}`, ",");
const AS_TEXT = new Spelling((face, kept) => (kept ? `${face}` : `(${face})`), ", ");
const decoder = new TextDecoder();

/** The answer's `result`, as `rollResultSchema` describes it, between the text `before` and `after`. */
export function resultJson(
  terms: readonly Term[],
  shown: readonly Rolled[],
  { total, ...rest }: Summary,
  before: string,
  after: string,
): Uint8Array<ArrayBuffer> {
  const openings = diceTerms(terms).map((term) => `{"sides":${JSON.stringify(sidesOf(term))},"value":`);
  const head = `${before}{"total":${total},"rolls":[`;
  const tail = `]}],${JSON.stringify(rest).slice(1)}${after}`;
  const diceShown = sum(shown, ({ byTerm }) => sum(byTerm, ({ length }) => length));
  const out = new ByteWriter(
    diceShown * '{"sides":1000,"value":1000,"kept":false},'.length +
      shown.length * ']},{"total":-10000000,"dice":['.length +
      // A character takes up to three bytes.
      3 * (head.length + tail.length),
  );
  out.write(head);
  for (const [index, rolled] of shown.entries()) {
    out.writeAscii(`${index > 0 ? "]}," : ""}{"total":${rolled.total},"dice":[`);
    for (const [term, dice] of rolled.byTerm.entries()) {
      if (term > 0) out.writeAscii(",");
      out.writeDice(dice, at(openings, term), AS_JSON);
    }
  }
  out.write(tail);
  return out.finish();
}

/** "4d6kh3+1: [5, 3, 4, (2)] + 1 = 13", where dice in round brackets do not count. */
function lineOf(
  out: ByteWriter,
  notation: string,
  terms: readonly Term[],
  { byTerm, total }: Rolled,
): string {
  let next = 0;
  out.writeAscii(`${notation}:`);
  for (const [index, term] of terms.entries()) {
    if (index > 0 || term.sign < 0) out.writeAscii(term.sign < 0 ? " -" : " +");
    if ("constant" in term) out.writeAscii(` ${term.constant}`);
    else {
      out.writeAscii(" [");
      out.writeDice(at(byTerm, next++), "", AS_TEXT);
      out.writeAscii("]");
    }
  }
  out.writeAscii(` = ${total}`);
  return decoder.decode(out.finish());
}

export function rollTranscript(
  terms: readonly Term[],
  shown: ShownRolls,
  summary: Summary,
  times: number,
): ConsoleLine[] {
  const notation = writeNotation(terms);
  const mostDice = sum(diceTerms(terms), ({ count, again }) => count * (1 + (again?.most ?? 0)));
  const out = new ByteWriter(
    mostDice * "(1000), ".length + notation.length + (terms.length + 1) * " = -10000000000".length,
  );
  const lines = range(shown.length).map((index) => ({
    toString: () => lineOf(out, notation, terms, shown.at(index)),
  }));
  const whole = times > shown.length ? `All ${times} rolls` : `${times} rolls`;
  return times > 1
    ? [...lines, `${whole}: sum ${summary.sum}, mean ${Number(summary.mean.toFixed(4))}`]
    : lines;
}
