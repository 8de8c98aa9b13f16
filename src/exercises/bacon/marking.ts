import { dollars } from "../../text/numbers.ts";
import { listed } from "../../text/words.ts";
import type { Typist } from "../marking/program.ts";
import { judgeRun, requireEnding, tryRun } from "../marking/runs.ts";
import { type Marking, Stop, type Test } from "../marking/sheet.ts";
import { questionIn, smallTalk } from "../marking/typists.ts";
import { resultOfCheck } from "../paste.ts";
import { explanationIn } from "../verdicts/outcome.ts";
import { baconCheck } from "./check.ts";
import { ordersOf } from "./parameters.ts";
import { costOf } from "./rules.ts";

const TESTS = {
  total: { name: "The total is the price times the weight" },
  cents: { name: "The total is rounded to the cent" },
  averages: { name: "Any averages are right" },
} satisfies Record<string, Test>;

/** The sample first, then totals that round up and down. None lies near half a cent. */
const BASKETS = [
  { prices: ["1.38", "2.99", "4.27"], weights: ["3.24", "1.33", "2.56"] },
  { prices: ["2.99", "5.49", "1.38"], weights: ["1.33", "0.81", "7.46"] },
  { prices: ["12.49", "3.17", "6.83"], weights: ["10.37", "4.58", "2.19"] },
];

interface Typed {
  price: string[];
  weight: string[];
  /** Whether any prompt left us to guess what it wanted. */
  hasGuessed: boolean;
}

function typing({ prices, weights }: (typeof BASKETS)[number], typed: Typed): Typist {
  return (prompt) => {
    const line = questionIn(prompt);
    const talk = smallTalk(prompt);
    if (talk !== undefined) return talk;
    if (/(?:how many|number of) (?:\w+ )?(?:orders|packages|items)/.test(line)) return "3";
    const asksPrice = /price|cost|\$|per (?:pound|lb)/.test(line);
    const asksWeight =
      /weigh|ounces|how (?:many|much) (?:pounds|lbs|bacon)(?! cost)/.test(line) ||
      (!asksPrice && /pounds|lbs/.test(line));
    if (asksPrice === asksWeight) typed.hasGuessed = true;
    const isWeight = asksPrice === asksWeight ? typed.weight.length < typed.price.length : asksWeight;
    const [list, values] = isWeight ? [typed.weight, weights] : [typed.price, prices];
    const value = values[list.length];
    if (value === undefined) return null;
    const inOunces = isWeight && /ounces|\boz\b/.test(line);
    const ounces = String(Math.round(16 * Number(value)));
    // The zeros tell the check that this weight was not rounded.
    list.push(inOunces ? `${ounces} oz` : isWeight ? `${value}000` : value);
    return inOunces ? ounces : value;
  };
}

function isCentShort(price: string[], weight: string[], total: readonly string[]): boolean {
  const orders = ordersOf({ price, weight, rounding: "java" });
  return orders.every((order, index) => Math.abs(costOf(order).toDouble() - Number(total[index])) < 0.01);
}

export const baconMarking: Marking = {
  name: "bacon",
  cue: /bacon|pound/gi,
  tests: TESTS,
  async mark(program, sheet) {
    for (const basket of BASKETS) {
      const typed: Typed = { price: [], weight: [], hasGuessed: false };
      const played = await tryRun(program, { typist: typing(basket, typed) });
      requireEnding(played);
      if (typed.price.length + typed.weight.length === 0)
        throw new Stop("unmarked", "It does not ask for a price or a weight.");
      // What we typed is exact, where a printed weight may have been rounded.
      const known = typed.hasGuessed
        ? []
        : (["price", "weight"] as const).filter((name) => typed[name].length > 0);
      const query = new Map(known.map((name) => [name, typed[name]]));
      const fitsTogether = typed.price.length <= 1 || typed.price.length === typed.weight.length;

      const exact = fitsTogether ? await judgeRun(baconCheck, played, query) : undefined;
      const { run, questions } = exact?.run ? exact : await judgeRun(baconCheck, played);
      if (!run) throw new Stop("unmarked", `We could not read its label. ${questions[0]?.why}`);
      const { price, weight, total } = run.input as Record<"price" | "weight" | "total", string[]>;
      const order = `At ${listed(price.map(dollars))} a pound, for ${listed(weight.map((each) => each.replace(/000$/, "")))}`;
      for (const { name, hint } of resultOfCheck(run).findings.filter(
        (finding) => finding.verdict !== "ok",
      )) {
        const expected = explanationIn(run.outcome, name);
        if (name !== "total")
          sheet.record(TESTS.averages, "fail", {
            expected: `${order}: ${expected}`,
            got: `Your ${name.replaceAll("-", " ")} is ${run.input[name]}.`,
          });
        else if (isCentShort(price, weight, total))
          sheet.record(TESTS.cents, "fail", {
            expected,
            hint: "Is the total cut off, where it should be rounded?",
          });
        else sheet.record(TESTS.total, "fail", { expected, hint });
      }
      const long = total.find((each) => /\.\d{3}/.test(each));
      if (long)
        sheet.record(TESTS.cents, "fail", {
          expected: "Money has two decimals.",
          got: `Yours printed ${long}.`,
          hint: "Is the total printed with the money format?",
        });
    }
  },
};
