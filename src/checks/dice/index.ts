import { sum } from "d3-array";
import { sizesParameter } from "../../exercises/dice/sides.ts";
import { defineExercise, type Exercise } from "../../exercises/exercise.ts";
import type { Chart } from "../../exercises/report.ts";
import { refuse } from "../../input/errors.ts";
import { between, listOf, optional, type Parameter, wholeNumber } from "../../input/parameter.ts";
import { at } from "../../maths/at.ts";
import { MIN_EXPECTED } from "../../maths/chi-square.ts";
import { Distribution } from "../../maths/distribution.ts";
import { grouped } from "../../text/numbers.ts";
import { listed } from "../../text/words.ts";
import { LOOP_TOO_LONG, LOOP_TOO_SHORT } from "../bugs.ts";
import { type CheckResult, exactFinding, type Judged } from "../finding.ts";
import { CHECK_SCHEMAS, type Check, checkOutcome, refuseNoFigures } from "../outcome.ts";
import { MAX_COUNT, reportedList } from "../reported.ts";
import { describeCounts, MAX_TOTALS, readCounts, totalsOf } from "./counts.ts";
import { type Counts, judgeCounts } from "./fairness.ts";
import { judgeTester, notesOnTester, type Tester, testerParameters } from "./tester.ts";

interface Input extends Tester {
  counts: number[] | null;
  dice: number[] | null;
  rolls: number | null;
}

function countsChart({ counts, dice }: Counts): Chart {
  const totals = Distribution.ofDice(dice).table();
  const isOne = dice.length === 1;
  return {
    kind: "chart",
    description: `How often each ${isOne ? "face" : "sum"} came up in ${describeCounts({ counts, dice })}, against what fair dice average.`,
    x: { label: isOne ? "Face" : "Sum" },
    y: { label: "Times rolled" },
    bars: {
      label: "Yours",
      items: totals.map(({ total }, index) => ({
        from: total - 0.5,
        to: total + 0.5,
        value: at(counts, index),
      })),
    },
    lines: [
      {
        label: isOne ? "Fair die" : "Fair dice",
        role: "theory",
        points: totals.map(({ total, probability }) => [total, probability * sum(counts)]),
      },
    ],
  };
}

function judgeRolls(rolls: number, counted: number): Judged {
  return exactFinding("rolls", rolls === counted, {
    reported: rolls,
    explanation: `Your counts add up to ${grouped(counted)}.`,
    hint: Math.abs(rolls - counted) > 1 ? null : counted < rolls ? LOOP_TOO_SHORT : LOOP_TOO_LONG,
  });
}

function checkCounts(list: number[], { dice, rolls }: Input): Omit<Check, "blindSpot"> {
  if (dice && (Math.min(...dice) < 2 || totalsOf(dice) > MAX_TOTALS)) {
    refuse(
      "dice",
      `Each die needs at least 2 sides, and together they may have ${MAX_TOTALS} different sums, such as 2d6.`,
    );
  }
  const needed = MIN_EXPECTED * 2;
  if (sum(list) < needed)
    refuse("counts", `${sum(list)} rolls are too few to judge. Counts such as 96,104,111,92,99,98 would do.`);
  const table = readCounts(list, dice);
  const { counts, notes } = table;
  if (table.dice.length === 1 && sum(counts) < MIN_EXPECTED * counts.length) {
    refuse(
      "counts",
      `${grouped(sum(counts))} rolls are too few to judge; ${counts.length} faces need at least ${MIN_EXPECTED * counts.length}.`,
    );
  }
  const mayLackFace = !dice && counts.length === 5;
  return {
    findings: [
      judgeCounts(table, rolls === sum(counts)),
      ...(rolls === null ? [] : [judgeRolls(rolls, sum(counts))]),
    ],
    assumed: describeCounts(table),
    heading: mayLackFace ? "Judged as a five-sided die, since there are five counts." : undefined,
    notes: mayLackFace
      ? [...notes, "There are five counts. If your die has six sides a face is missing: add a 0 for it."]
      : notes,
    graphic: () => countsChart(table),
  };
}

export const diceParameter: Parameter<number[]> = sizesParameter({
  label: "Dice",
  description: "Such as 2d6, where the counts are of their sums.",
  example: "d6",
});

export const diceCheck: Exercise = defineExercise<Input, CheckResult, null>({
  path: "dice/check",
  kind: "check",
  title: "Dice check",
  summary: "Could fair dice have given your counts?",
  parameters: {
    counts: optional(
      reportedList(
        {
          label: "Counts",
          description: "How often each face or sum came up, lowest first.",
          expects: `2 to ${MAX_TOTALS} counts from 0 to a billion, with at least ${MIN_EXPECTED} rolls a face in all`,
          example: "96,104,111,92,99,98",
        },
        listOf(between(0, MAX_COUNT), 2, MAX_TOTALS),
      ),
    ),
    dice: optional(diceParameter),
    rolls: optional(
      wholeNumber(
        { label: "Rolls", description: "What the counts should add up to.", example: "600" },
        1,
        MAX_TOTALS * MAX_COUNT,
      ),
    ),
    ...testerParameters,
  },
  variant: ["sides"],
  describeVariant: ({ sides }) =>
    sides ? `dice of ${listed([...new Set(sides)])} sides` : "dice of any size",
  examples: [
    { label: "600 ordinary rolls", query: "counts=96,104,111,92,99,98" },
    { label: "Never a six", query: "counts=118,125,121,119,117,0" },
    { label: "Sums of two dice", query: "dice=2d6&counts=103,196,311,392,507,588,493,410,298,207,95" },
  ],
  schemas: CHECK_SCHEMAS,

  async run(input) {
    const tester = judgeTester(input);
    if (input.counts === null) {
      if (tester.length === 0)
        refuseNoFigures("counts", ["counts", "rows", "faces"], "counts=96,104,111,92,99,98");
      const blindSpot = "This check cannot see from so few rolls whether every face comes up.";
      return checkOutcome({
        findings: tester,
        assumed: "a test of the Die class",
        notes: notesOnTester(input),
        blindSpot,
      });
    }
    const check = checkCounts(input.counts, input);
    return checkOutcome({
      ...check,
      findings: [...check.findings, ...tester],
      blindSpot:
        "This check cannot see the order of the rolls: a die that only counts 1, 2, 3 and so on would pass.",
    });
  },
});
