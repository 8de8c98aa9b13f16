import { sum } from "d3-array";
import * as z from "zod/mini";
import {
  type BaconInput,
  baconParameters,
  ordersOf,
  perOrder,
  refuseHalfOrders,
} from "../../exercises/bacon/parameters.ts";
import { defineExercise, type Exercise } from "../../exercises/exercise.ts";
import { refuse } from "../../input/errors.ts";
import { splitList } from "../../input/list.ts";
import { parseDecimal, roundingSlack } from "../../input/numbers.ts";
import { listOf, MAX_ROWS, optional, type Parameter } from "../../input/parameter.ts";
import { at } from "../../maths/at.ts";
import { dollars, grouped, rounded } from "../../text/numbers.ts";
import { counted, listed } from "../../text/words.ts";
import { hintFor } from "../bugs.ts";
import { type CheckResult, exactFinding, type Judged } from "../finding.ts";
import { CHECK_SCHEMAS, checkOutcome } from "../outcome.ts";
import { type Reported, reportedDecimal } from "../reported.ts";
import { BACON_BUGS } from "./bugs.ts";

export const AVERAGES = ["average-price", "average-weight", "average-total", "cost-per-pound"] as const;
export type Average = (typeof AVERAGES)[number];
type Input = Pick<BaconInput, "price" | "weight"> & { total: string[] } & Record<Average, Reported | null> &
  Record<"label-prices" | "label-weights", string[] | null>;

/** The least and the most that a figure may truly be. */
type Span = readonly [low: number, high: number];

interface Label {
  price: number;
  /** In pounds, as it was printed. */
  weight: number;
  pounds: Span;
  cost: Span;
}

const HALF_CENT = 0.005;

function labelsOf(input: Pick<Input, "price" | "weight">): Label[] {
  return ordersOf({ ...input, rounding: "java" }).map((order, index) => {
    const written = at(input.weight, index);
    const [price, pounds] = [order.price.toDouble(), order.pounds.toDouble()];
    // A printed weight may have been rounded. A bare 3 is what DecimalFormat("0.##") makes of 3.00.
    const slack = /^[\d.]+$/.test(written) ? roundingSlack(written.includes(".") ? written : "0.00") : 0;
    return {
      price,
      weight: pounds,
      pounds: [pounds - slack, pounds + slack],
      cost: [price * (pounds - slack), price * (pounds + slack)],
    };
  });
}

/** At exactly half a cent either neighbour is right. */
function isWithin(printed: Reported | string, [low, high]: Span, slack: number = HALF_CENT): boolean {
  const reach = slack + 1e-9 + 1e-14 * high;
  return Number(printed) >= low - reach && Number(printed) <= high + reach;
}

function middle([low, high]: Span): string {
  return grouped(((low + high) / 2).toFixed(2));
}

function judgeTotals(totals: readonly string[], labels: readonly Label[]): Judged {
  const bad = labels.findIndex(({ cost }, index) => !isWithin(at(totals, index), cost));
  const shown = Math.max(0, bad);
  const { price, pounds, cost } = at(labels, shown);
  const total = Number(at(totals, shown));
  const product = `${middle(pounds)} pounds at ${dollars(price.toFixed(2))} come to $${middle(cost)}`;
  return exactFinding("total", bad < 0, {
    reported: labels.length === 1 ? total : null,
    explanation:
      bad < 0
        ? "Each total is its price times its weight."
        : `${labels.length > 1 ? `In order ${bad + 1}, ` : ""}${product}, not ${dollars(at(totals, bad))}.`,
    hint: hintFor(BACON_BUGS, ({ total: totalOf }) =>
      labels.every(({ price, weight, cost }, index) => {
        const changed = totalOf?.(price, weight);
        return isWithin(at(totals, index), changed === undefined ? cost : [changed, changed]);
      }),
    ),
  });
}

/** What the labels show, against what was typed. */
function judgeShown(name: string, shown: readonly string[], typed: readonly number[]): Judged {
  if (shown.length !== typed.length)
    refuse(
      name,
      `There ${typed.length === 1 ? "is" : "are"} ${counted(typed.length, "order")}. Give a figure for each.`,
    );
  const isEchoed = (text: string, order: number): boolean =>
    isWithin(
      text,
      [at(typed, order), at(typed, order)],
      text.includes(".") ? roundingSlack(text) : HALF_CENT,
    );
  const bad = shown.findIndex((text, order) => !isEchoed(text, order));
  return exactFinding(name, bad < 0, {
    explanation:
      bad < 0
        ? "Each label shows what was typed."
        : `A label shows ${shown[bad]}, where what was typed gives ${rounded(at(typed, bad))}.`,
  });
}

/** Each right reading of each average. The assignment's wording allows several. */
function averagesOf(labels: readonly Label[]): Record<Average, Span[]> {
  const totalOf = (pick: (label: Label) => Span): Span => [
    sum(labels, (label) => pick(label)[0]),
    sum(labels, (label) => pick(label)[1]),
  ];
  const each = ([low, high]: Span): Span => [low / labels.length, high / labels.length];
  const weighed = totalOf(({ pounds }) => pounds);
  const paid = totalOf(({ cost }) => [cost[0] - HALF_CENT, cost[1] + HALF_CENT]);
  const plain = each(totalOf(({ price }) => [price, price]));
  const weighted: Span = [paid[0] / weighed[1], paid[1] / weighed[0]];
  return {
    "average-price": [plain, each(paid), weighted],
    "average-weight": [each(weighed)],
    "average-total": [each(paid), plain],
    "cost-per-pound": [weighted, plain],
  };
}

function judgeAverage(name: Average, reported: Reported, readings: readonly Span[]): Judged {
  const slack = Math.max(HALF_CENT, Number.isInteger(reported) ? 0 : roundingSlack(reported));
  return exactFinding(
    name,
    readings.some((span) => isWithin(reported, span, name === "average-weight" ? slack : HALF_CENT)),
    {
      reported,
      explanation: `Your own orders give ${listed([...new Set(readings.map(middle))], "or")}.`,
    },
  );
}

function average(label: string, description: string, example: string): Parameter<Reported | null> {
  return reportedDecimal({ label, description, example });
}

function onLabels(label: string, description: string, example: string): Parameter<string[] | null> {
  const spell = (text: string): string => text.replace("$", "");
  return optional({
    label,
    description,
    example,
    expects: "a number for each order, with commas between them",
    isExtra: true,
    schema: listOf(z.string().check(z.regex(z.regexes.number)), 1, MAX_ROWS),
    read: (texts: readonly string[]): string[] => splitList(texts).map(spell),
    write: (texts: string[]): string[] => [texts.join(",")],
  });
}

const totalParameter = perOrder(
  {
    label: "Total",
    description: "What your program printed for each order.",
    expects: "an amount for each order",
    example: "4.47",
  },
  (text) => String(parseDecimal(text.replace(/^(-?)[$¤] ?/, "$1"))),
);

export const baconCheck: Exercise = defineExercise<Input, CheckResult, null>({
  path: "bacon/check",
  kind: "check",
  title: "Bacon check",
  summary: "Is each total its price times its weight, and are your averages right?",
  parameters: {
    price: baconParameters.price,
    weight: baconParameters.weight,
    total: totalParameter,
    "average-price": average("Average sales price", "Of the totals or of the prices.", "4.47"),
    "average-weight": average("Average weight", "In pounds.", "3.24"),
    "average-total": average("Average total", "Of the orders.", "4.47"),
    "cost-per-pound": average("Average cost per pound", "Plain, or weighted by the pounds.", "1.38"),
    "label-prices": onLabels("Prices on the labels", "If they differ from what was typed.", "1.38"),
    "label-weights": onLabels(
      "Weights on the labels",
      "In pounds, if they differ from what was typed.",
      "3.24",
    ),
  },
  examples: [
    { label: "The assignment's sample", query: "price=1.38&weight=3.24&total=4.47" },
    { label: "Added, not multiplied", query: "price=1.38&weight=3.24&total=4.62" },
  ],
  schemas: CHECK_SCHEMAS,
  settleQuery: (query) => refuseHalfOrders(query, totalParameter),

  async run(input) {
    const labels = labelsOf(input);
    const readings = averagesOf(labels);
    const averages = AVERAGES.flatMap((name) => {
      const reported = input[name];
      return reported === null ? [] : judgeAverage(name, reported, readings[name]);
    });
    const shown = (["price", "weight"] as const).flatMap((figure) => {
      const texts = input[`label-${figure}s`];
      return texts
        ? judgeShown(
            `label-${figure}s`,
            texts,
            labels.map((label) => label[figure]),
          )
        : [];
    });
    return checkOutcome({
      findings: [judgeTotals(input.total, labels), ...shown, ...averages],
      assumed: `${counted(labels.length, "order")} by the pound, with no tax`,
      blindSpot: labels.some(({ cost: [low, high] }) => high - low >= 2 * HALF_CENT)
        ? "This check cannot see a total that is a cent off, because the printed weight may have been rounded."
        : "This check cannot see other orders.",
    });
  },
});
