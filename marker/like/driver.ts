// With a teacher's driver the words are the teacher's, so each line is a test, named by its label.

import { groups } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { numbersIn } from "../output/lines.ts";
import type { Test } from "../output/marks.ts";
import type { Pair } from "./comparison.ts";
import { SHORTEST_LIST } from "./figures.ts";
import type { Pairs } from "./pairs.ts";
import { type CaseRun, varies } from "./runs.ts";
import { type Finding, inOwnWords } from "./verdict.ts";

export interface DriverLine {
  test: Test;
  key: string;
}

interface Labelled {
  text: string;
  label: string;
  value: string;
  /** Its label, and which of the lines with that label it is. Those of a loop share one. */
  key: string;
}

const LABEL = /^(.*?\S)\s*(?::\s|:$|\s(?:=|->|=>|is|returns)\s|=)|^(\D*?)\s+(?=-?\$?\d|(?:true|false)$)/;
const HEADING = /^(?:[-=*#]{2,}.*)?$/;
const LITERAL = /^(?:true|false|null)$/;
/** The driver rounds both alike, so only a double's last digits may differ. */
const DIGITS = 9;

/** Java and Python spell these apart, and no student chooses how. */
function plainly(text: string): string {
  return text
    .replace(/\b(?:True|False|None)\b/g, (word) => word.toLowerCase().replace("none", "null"))
    .replace(/\d+\.\d+(?:e[+-]?\d+)?/gi, (number) => String(Number(Number(number).toPrecision(DIGITS))))
    .replaceAll("'", "");
}

function labelLines(output: string): Labelled[] {
  const lines = output
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((text) => !HEADING.test(text))
    .map((text) => {
      const plain = plainly(text);
      const [start = "", label = "", lead = ""] = LABEL.exec(plain) ?? [];
      return { text, label: label || lead, value: plain.slice(start.length).trim(), key: "" };
    });
  for (const [label, same] of groups(lines, (line) => line.label))
    for (const [n, line] of same.entries()) line.key = `${label}\n${same.length < SHORTEST_LIST ? n : 0}`;
  return lines;
}

/** Each line is a test that looks at every run, so a run is read only once. */
const known = new WeakMap<CaseRun, readonly Labelled[]>();

function labelledIn(run: CaseRun): readonly Labelled[] {
  const lines = known.get(run) ?? labelLines(run.output);
  known.set(run, lines);
  return lines;
}

/** With dice, only the lines that are the same in every run. The rest are figures and messages. */
export function driverLinesIn(runs: readonly CaseRun[], isRandom: boolean): DriverLine[] {
  const outputs = runs.map(labelledIn);
  const changes = (key: string): boolean =>
    varies(outputs, (lines) => String(lines.filter((line) => line.key === key).map(({ text }) => text)));
  const byKey = groups(outputs.flat(), ({ key }) => key).filter(
    ([key, same]) => same.some(({ value }) => value !== "") && !(isRandom && changes(key)),
  );
  return byKey.map(([key, same]) => ({ key, test: { name: at(same, 0).label || "Line" } }));
}

export function findDriverLine({ key }: DriverLine, pairs: Pairs): Finding {
  const { source, speech } = pairs.solution;
  function firstDifference({ ours, theirs }: Pair): (Labelled | undefined)[] | undefined {
    const [our, their] = [labelledIn(ours), labelledIn(theirs)];
    const [wanted = [], labelled = []] = [our, their].map((lines) =>
      lines.filter((line) => line.key === key),
    );
    // A line whose label is a result too is found by its position.
    const got =
      labelled.length !== wanted.length && our.length === their.length
        ? wanted.map((line) => at(their, our.indexOf(line)))
        : labelled;
    const index = (got.length > wanted.length ? got : wanted).findIndex(
      (_, n) => plainly(wanted[n]?.text ?? "") !== plainly(got[n]?.text ?? ""),
    );
    return index < 0 ? undefined : [wanted[index], got[index]];
  }
  const linesOf = (pair: Pair): (string | undefined)[] =>
    firstDifference(pair)?.map((line) => line?.text) ?? [];

  const ourLines = speech.runs.flatMap(labelledIn);
  const printed = new Set(ourLines.flatMap(({ value }) => value.match(/\p{L}+/gu) ?? []));
  /** Whether the student's class may give the same data in words of its own, as a toString does. */
  function isReworded(pair: Pair): boolean {
    const [ours, theirs] = firstDifference(pair) ?? [];
    if (!ours || !theirs) return true;
    if (ours.label === theirs.label && ourLines.some(({ value }) => value === theirs.value)) return false;
    const texts = [ours, theirs].map(({ text }) => plainly(text));
    const [our = [], their = []] = texts.map((text) => Array.from(text.match(/\p{L}+/gu) ?? []));
    const data = our.filter((word) => LITERAL.test(word) || !source.includes(word));
    const isData = (part: string): boolean =>
      /\d/.test(part) || data.includes(part) || (printed.has(part) && !source.includes(part));
    // A list has one frame, however long it is.
    const frameOf = (text: string): string =>
      text
        .replace(/-?[\d.]+|\p{L}+/gu, (part) => (isData(part) ? "#" : part))
        .replace(/#([^#\p{L}]+)#(?:\1#)+/gu, "#$1#");
    if (!varies(texts, frameOf) || (their.includes("null") && !our.includes("null"))) return false;
    // Where the solution's class chose some of the words, only a person can tell what the student's must say.
    const [ourNumbers = [], theirNumbers = []] = texts.map(numbersIn);
    const isWritten = (ours.value.match(/\p{L}+/gu) ?? []).some((word) => !data.includes(word));
    return (
      isWritten ||
      (data.every((word) => their.includes(word)) &&
        ourNumbers.every((number) => theirNumbers.includes(number)))
    );
  }
  const wrong = pairs.findAny((pair) => !isReworded(pair), linesOf);
  return wrong.is === "differs" ? wrong : inOwnWords(pairs.findAny(firstDifference, linesOf));
}
