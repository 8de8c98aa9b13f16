import { sum } from "d3-array";
import * as z from "zod/mini";
import { sizesParameter } from "../../exercises/dice/sides.ts";
import { splitItems } from "../../input/list.ts";
import { parseWholeNumber } from "../../input/numbers.ts";
import {
  between,
  listOf,
  optional,
  type Parameter,
  type ParameterSet,
  type Wording,
} from "../../input/parameter.ts";
import { at } from "../../maths/at.ts";
import { DIE_SIZES } from "../../random/die.ts";
import { exactFinding, type Judged } from "../finding.ts";
import { MAX_COUNT } from "../reported.ts";
import { dieBugs, UNROLLED } from "./bugs.ts";

export const MAX_TESTER_ROWS = 30;

/** What the assignment's tester prints. The Yahtzee check takes it too, since one program does both. */
export interface Tester {
  /** Each row's dice, then their sum. */
  rows: number[][] | null;
  /** The sizes of the dice in a row, in any order. */
  sides: number[] | null;
  /** Single dice, each as its value and its sides. */
  faces: number[][] | null;
}

function groupsOfNumbers(
  wording: Wording,
  joiner: string,
  min: number,
  max: number,
): Parameter<number[][] | null> {
  return optional({
    ...wording,
    isExtra: true,
    schema: listOf(listOf(between(-MAX_COUNT, MAX_COUNT), min, max), 1, MAX_TESTER_ROWS),
    sentAs: listOf(z.string(), 1, MAX_TESTER_ROWS),
    read: (texts: readonly string[]): number[][] =>
      texts.flatMap((text) => splitItems(text)).map((item) => item.split(/[\s/+=]+/).map(parseWholeNumber)),
    write: (groups: number[][]): string[] => [groups.map((numbers) => numbers.join(joiner)).join(",")],
  });
}

export const testerParameters: ParameterSet<Tester> = {
  rows: groupsOfNumbers(
    {
      label: "Tester's rows",
      description: "Each row's dice and then their sum.",
      expects: `up to ${MAX_TESTER_ROWS} rows of 3 to 11 numbers`,
      example: "4 13 17,1 17 18",
    },
    " ",
    3,
    11,
  ),
  sides: {
    ...optional(
      sizesParameter({
        label: "Tester's dice",
        description: "The sizes of the dice in a row.",
        example: "6,20",
      }),
    ),
    isExtra: true,
  },
  faces: groupsOfNumbers(
    {
      label: "Single dice",
      description: "Each as its value, a slash and its sides.",
      expects: `up to ${MAX_TESTER_ROWS} dice as value/sides`,
      example: "3/6,11/20",
    },
    "/",
    2,
    2,
  ),
};

export function addsUp(row: readonly number[]): boolean {
  return sum(row.slice(0, -1)) === row.at(-1);
}

export function faultOfRow(row: readonly number[], sides: readonly number[] | null): string | null {
  const dice = row.slice(0, -1).sort((a, b) => a - b);
  if (at(dice, 0) < 1) return `no die can show ${dice[0]}`;
  if (!addsUp(row)) return `the dice add up to ${sum(dice)}`;
  if (sides?.length !== dice.length) return null;
  const sizes = sides.toSorted((a, b) => a - b);
  // A size that a Die does not have becomes six.
  const over = dice.find(
    (value, index) => value > Math.max(at(sizes, index), DIE_SIZES.includes(at(sizes, index)) ? 0 : 6),
  );
  return over === undefined ? null : `${over} is too high for its die`;
}

function judgeRows(rows: readonly number[][], sides: readonly number[] | null): Judged {
  const bad = rows.find((row) => faultOfRow(row, sides) !== null);
  return exactFinding("rows", !bad, {
    explanation: bad
      ? `In the row ${bad.join(" ")}, ${faultOfRow(bad, sides)}.`
      : "Each value is on its die, and each sum is right.",
    hint: rows.some((row) => row.slice(0, -1).includes(0)) ? dieBugs().fromZero.hint : null,
  });
}

function judgeFaces(faces: readonly number[][]): Judged {
  const bad = faces.find((face) => at(face, 0) < 1 || at(face, 0) > at(face, 1));
  return exactFinding("faces", !bad, {
    explanation: bad ? `A die with ${bad[1]} sides cannot show ${bad[0]}.` : "Each value is on its die.",
    hint: bad?.[0] === 0 ? `${dieBugs().fromZero.hint} Or: ${UNROLLED}` : null,
  });
}

/** Rows that never change are each right, so only a note can tell of them. */
export function notesOnTester({ rows }: Tester): string[] {
  const isStuck = rows !== null && rows.length >= 5 && new Set(rows.map(String)).size === 1;
  return isStuck
    ? ["Every row is the same, which fair dice hardly ever give. Roll them inside the loop."]
    : [];
}

export function judgeTester({ rows, sides, faces }: Tester): Judged[] {
  return [...(rows ? [judgeRows(rows, sides)] : []), ...(faces ? [judgeFaces(faces)] : [])];
}
