import { cross, group, max } from "d3-array";
import { AVERAGES, baconCheck } from "../../checks/bacon/index.ts";
import { roundingSlack } from "../../input/numbers.ts";
import { firmest, isTyped, type Labelled, Labeller, named } from "../labels.ts";
import { inOrder, valuesOf } from "../line.ts";
import type { Passage, Reader, Reading } from "../reading.ts";
import { AVERAGE, pattern } from "./words.ts";

const POUNDS = /(?:pounds?|lbs?)\b/;
const OUNCES = /(?:ounces?|oz)\b/;
const UNIT = pattern`${POUNDS}|${OUNCES}`;
const SUMMARY = pattern`${AVERAGE}(?!.*time)|(?<!order )summary|overall|^\W*totals\W*$`;
const IN_OUNCES = pattern`^(?!.*# ?${POUNDS}).*${OUNCES}`;
const OTHER_CHARGES =
  /\btax|%|discount|coupon|shipping|\bfee|\bpacks|\bqty|pounds each|\bkg|kilo|\bgrams|cents per|about \$|approx/;

const labeller = new Labeller({
  phrases: [
    [
      "other",
      pattern`(?<=(?:order|bacon|package|item|label|receipt|customer|purchase)(?: number)? )#(?! ?${UNIT})`,
    ],
    ["other", /(?<!\$)#(?=[ -](?:different |bacon )*(?:orders?|packages|items|totals|weights|prices|sales))/],
    ["other", /# of #|(?<=[a-z] )#(?=: ?\$?#)/],
    ["unit", /\$#(?= ?[x*×] ?#)|@ ?\$#(?= ?=)/],
  ],
  names: [
    ["other", /\btax\b(?<!(?:with|after|including|before) tax)|discount|change|tender|cash/],
    ["other", /\bfar\b|running|per (?:ounce|oz)|\bkg|kilo|grams/],
    ["weight", pattern`(?<!\$)# ?${UNIT}`],
    [
      "unit",
      pattern`(?:per|an?|/|each|one) ?${POUNDS}|\bunit ?(?:price|cost)|\brate\b|(?:@|\bat|\bx|\*) \$#`,
    ],
    ["weight", pattern`^(?!.*(?:\$#|price|cost)).*(?:w[ei]{2}gh?t|weigh|\bwt\b|${UNIT}|quantity)`],
    ["total", /total|\bdue\b|\bowe|\bpay|paid|amount/],
    ["price", pattern`price|cost|sale|per order|${AVERAGE}`],
  ],
  fallbacks: [["total", /(?:=|->|comes? to) ?\$?#|^\W*\$#\W*$/]],
  units: pattern`^ ?(?:(?:per|an?|/) ?)?${UNIT}\.?`,
  weak: /(?:total|combined|overall) (?:weight|pounds)|pounds in total/,
});

/** A label is in pounds, so "Weight in ounces: 41" is a prompt. */
function isInput(figure: Labelled): boolean {
  return isTyped(figure) || /weigh.*(?:ounces|oz)\W*#$/.test(figure.label);
}

function averageNamedBy({ name, label }: Labelled): string {
  if (name === "weight") return "average-weight";
  if (name === "unit" && !label.includes("sale")) return "cost-per-pound";
  return label.includes("total") ? "average-total" : "average-price";
}

/** An average says so in its label or at the start of its line, or in a heading that follows the orders. */
function withAveragesNamed({ figures, lines }: Passage): Labelled[] {
  const total = named(figures, "total", "price").find((figure) => !isInput(figure));
  const last = lines.findLast(({ shape, number }) => SUMMARY.test(shape) && number > Number(total?.line));
  const heading = last && !/[:=] ?\$?#/.test(last.shape) ? last.number : Infinity;
  return named(figures, "weight", "unit", "total", "price", null).map((figure) => {
    const isSaid = AVERAGE.test(figure.label) || /^\W*(?:av\w+|mean)\b/.test(figure.shape);
    const isWeak = figure.isWeak || !(isSaid || (figure.line > heading && AVERAGE.test(last?.shape ?? "")));
    const endsSummary = figure.name === "unit" && figure.line > Number(last?.number);
    const isAverage = figure.name !== null && (isSaid || figure.line >= heading || endsSummary);
    return isAverage ? { ...figure, name: averageNamedBy(figure), isWeak } : figure;
  });
}

/** How far a figure may have been rounded. A bare 3 is what some formats make of 3.00. */
function slackOf({ text }: Labelled): number {
  return roundingSlack(text.includes(".") ? text : "0.00") + 1e-9;
}

/** The ways to find a figure for each order: a subtotal, all of them, those in the same words, or all but a sum. */
function listsOf(figures: Labelled[]): Labelled[][] {
  const alike = group(figures, ({ label }) => label.replace(/\$?#.*/, "")).values();
  const subtotals = figures.filter(({ label }) => /sub ?-?total|before tax/.test(label));
  const distinct = new Set(valuesOf(figures)).size === figures.length ? figures : [];
  return [subtotals, distinct, ...[...alike].reverse(), figures.slice(0, -1)].filter(([first]) => first);
}

/** A figure in dollars or in pounds. A weight with no unit may be in either of two. */
function meaningsOf({ name, value, label }: Labelled): number[] {
  if (name !== "weight") return [label.includes("cents") ? value / 100 : value];
  if (IN_OUNCES.test(label)) return [value / 16];
  return POUNDS.test(label) ? [value] : [value, value / 16];
}

/** Whether a label shows an input, as nearly as its digits allow. */
function echoes(label: Labelled, input: Labelled): boolean {
  return cross(meaningsOf(label), meaningsOf(input)).some(
    ([shown, typed]) => Math.abs(shown - typed) <= slackOf(label),
  );
}

/** Whether the labels show something else than was typed, or leave one of the inputs out. */
function contradicts(labels: Labelled[], inputs: Labelled[]): boolean {
  const isShown = (input: Labelled): boolean => labels.some((label) => echoes(label, input));
  const isTypedIn = (label: Labelled): boolean => inputs.some((input) => echoes(label, input));
  if (inputs.length === 0) return false;
  return !labels.every(isTypedIn) || (labels.length === inputs.length && !inputs.every(isShown));
}

/** Takes a weight and a total for each order, and gives the totals. What was typed wins over a label that differs. */
function takeOrders(reading: Reading, shown: Labelled[], typed: Labelled[]): Labelled[] {
  const [labels, inputs] = [firmest(named(shown, "weight")), named(typed, "weight")];
  const isAtOdds = labels.length === inputs.length && contradicts(labels, inputs);
  if (isAtOdds) reading.take("label-weights", labels, String(labels.map((label) => meaningsOf(label)[0])));
  const weightLists = (isAtOdds ? [inputs] : [labels, inputs]).flatMap(listsOf);
  const totalLists = [named(shown, "total"), named(shown, "price")].flatMap(listsOf);
  const paired = weightLists.filter(({ length }) => totalLists.some((list) => list.length === length));
  const count = reading.told.get("weight")?.filter(Boolean).length ?? max(paired, (list) => list.length) ?? 1;
  const isForEach = ({ length }: Labelled[]): boolean => length === count;
  const weights = reading.choose("weight", weightLists.filter(isForEach), (way) =>
    way.map(({ text, label }) => (IN_OUNCES.test(label) ? `${text} oz` : text)),
  );
  const inOunces = weights.map(({ text, label }) => (POUNDS.test(label) ? text : `${text} oz`));
  reading.excuse("Is the weight in pounds?", "weight", inOunces);
  const totals = reading.choose("total", totalLists.filter(isForEach));
  const used = valuesOf([...weights, ...totals]);
  const passedOver = [...(weights.some(isInput) ? inputs : labels), ...named(shown, "total")].some(
    (figure) => !used.includes(figure.value) && totals.some((total) => inOrder(figure, total) < 0),
  );
  // The assignment has three orders. A sample may come before them, or a summary after.
  if (passedOver || count > 3) reading.excuse("Which weight goes with which total?", "total");
  return totals;
}

/** Right totals may look wrong if they run on from order to order, or if they or their prices are shown rounded. */
function rivalTotals(reading: Reading, totals: Labelled[], prices: Labelled[], typed: Labelled[]): void {
  const steps = totals.map(({ value }, order) => (value - (totals[order - 1]?.value ?? 0)).toFixed(2));
  // On a label with a price of its own, the total can only be that order's.
  if (prices.length === 1 || prices[1]?.line === totals[1]?.line)
    reading.excuse("Does each total include the orders before it?", "total", steps);
  const unrounded = totals.map((total, order) => {
    const [price = total, pounds] = [
      prices[order] ?? prices[0],
      Number(reading.query.get("weight")?.[order]),
    ];
    const slack = slackOf(total) + (valuesOf(typed).includes(price.value) ? 0 : pounds * slackOf(price));
    return Math.abs(total.value - price.value * pounds) <= slack
      ? (price.value * pounds).toFixed(2)
      : total.text;
  });
  reading.excuse("Is your price or your total shown rounded?", "total", unrounded);
}

function read(reading: Reading): boolean {
  const typed = reading.passage.figures.filter(isInput);
  const shown = reading.passage.figures.filter((figure) => !typed.includes(figure));
  reading.setAside(typed.filter((input) => shown.some((label) => echoes(label, input))));
  const totals = takeOrders(reading, shown, typed);
  // A bare "price" may be that of a pound, or of an order.
  const bare = named(shown, "price").filter((figure) => !totals.includes(figure));
  const [labels, inputs] = [named(shown, "unit"), named(typed, "unit", "price")];
  const isAtOdds = labels.length === totals.length && contradicts(labels, inputs);
  if (isAtOdds) reading.take("label-prices", labels, String(labels.map(({ text }) => text)));
  const lists = [isAtOdds ? [] : labels, named(typed, "unit"), named(typed, "price"), bare].flatMap(listsOf);
  const fitting = [totals.length, 1].flatMap((count) => lists.filter(({ length }) => length === count));
  rivalTotals(reading, totals, reading.choose("price", fitting), typed);
  for (const name of totals.length > 1 ? AVERAGES : []) {
    const average = reading.pick(name, reading.all(name), firmest(reading.all(name)).at(-1));
    if (average && !/\.\d\d/.test(average.text))
      reading.excuse(`Is your ${reading.wordsFor(name)} shown rounded?`, name, []);
  }
  const weight = reading.numberOf("average-weight");
  if (weight) reading.excuse("Is your average weight in pounds?", "average-weight", String(weight / 16));
  return reading.all("unit").length > 0 && totals.length > 0;
}

export const bacon: Reader = {
  name: "bacon",
  check: baconCheck,
  named: /bacon|(?:per |\/)(?:pound|lb)/,
  labeller,
  needs: [
    ["What is the weight of each order?", "weight"],
    ["What is the total of each order?", "total"],
    ["What is the price per pound?", "price"],
  ],
  results: {},
  doubts: [[OTHER_CHARGES, "Is each total just the price of a pound times the pounds?"]],
  runsIn: (passage) => [withAveragesNamed(passage)],
  read,
};
