import { greatest, least, sum } from "d3-array";
import { roundingSlack } from "../../input/numbers.ts";
import { at } from "../../maths/at.ts";
import { verdictOf } from "../../maths/verdict.ts";
import { type Labelled, labelFigures, type Vocabulary } from "../../reader/labels.ts";
import { isWhole, type Printed } from "../../reader/line.ts";
import { type Output, wordsOf } from "../../reader/output.ts";
import { named, type Reader, Reading } from "../../reader/reading.ts";
import { takeTester } from "../dice/reading-tester.ts";
import { chanceOf } from "../verdicts/finding.ts";
import { figuresOf, HUNT_FIGURES, type PrintedHunt } from "./judge.ts";
import { MEAN_WAIT } from "./rules.ts";

const YAHTZEE = "y[ah]{1,3}t?c?h?[sz]{1,2}[eiy]+";
const TRIALS = `\\b(?:${YAHTZEE}s?|trials?|trails|runs?|games?|simulations?|experiments?|iterations?|samples?|tests?|rounds?|matches|successes|hunts|repetitions)`;
const ROLLS = "(?:roll|throw|toss|tries|attempt|turns|shake)";
const MIN =
  "\\bmin(?!ute|us)|fewest|(?<!at )least|at least # ?(?:roll|throw|tries)|\\blowest|smallest|shortest|quickest|fastest|soonest|\\bbest|\\bluckiest|\\blow\\b|as few";
const MAX =
  "\\bmax|\\bmost(?! (?:common|frequent|often))|highest|largest|longest|slowest|worst|greatest|biggest|unluckiest|\\bhigh\\b|as many";
const AVERAGE = "\\bav[ea]?r[ae]?g|\\bav[egr]\\b|\\bmean\\b|typical";
const RANGE_START = /(?:between|range[sd]?(?: from)? ?:?) \[?#/;
const OTHER =
  "expect|theor|\\btrue |probab|chance|odds|\\bstd|deviation|variance|median|\\bmode\\b|percent|elapsed|\\btime\\b(?! to| it| for| until|\\W*# ?roll)|(?:above|below|under|over|from) (?:the )?av|\\bseed";

const VOCABULARY: Vocabulary<"other" | "average" | "min" | "max" | "index" | "trials" | "total" | "wait"> = {
  keywords: new RegExp(
    `${MIN}|${MAX}|${AVERAGE}|${OTHER}|range|total|(?<!\\d )${TRIALS}(?<=s)(?: \\w+)?(?=\\s*(?:[:?=|\\t]| {2}|$))`,
  ),
  asides: new RegExp(
    `(?=#)(?<![:=] *)#\\d+#[ -]?(?:${TRIALS}\\b(?!\\s*[:=]\\s*$(?<=(?:[:=] ?#\\d+#.*)))|times\\b(?<!(?:took|rolled|roll|average) #.*)|di[c]?e\\b(?! ${ROLLS})|side|of a kind|matching|snake|sixes|'?s\\b)|(?:found|find|want|of) #\\d+# \\w+ ${TRIALS}|(?:est|most|worst)\\W+(?:was )?(?:trial|run|game|round|hunt)(?: number)? #\\d+#(?=,? (?:took|with|at|need))`,
  ),
  names: [
    [
      "other",
      new RegExp(
        `#%|\\$#|${OTHER}|\\b(?:value|face|sum)\\b(?! of (?:all )?rolls)(?<!(?:${MIN}|${MAX}|${AVERAGE}).*)`,
      ),
    ],
    [
      "index",
      new RegExp(
        `\\b(?:${YAHTZEE}|trial|run|game|simulation|experiment|round|test)(?: number)? #(?! ?${ROLLS})`,
      ),
    ],
    ["average", new RegExp(`${AVERAGE}|${ROLLS}\\w* ?(?:per |/)|\\bevery #|# per (?:${YAHTZEE}|trial)`)],
    ["min", new RegExp(`${MIN}|${RANGE_START.source}`)],
    ["max", new RegExp(MAX)],
    [
      "total",
      new RegExp(
        `(?:total|overall|altogether|in all|combined).*${ROLLS}|${ROLLS}.*(?:total|overall|altogether|in all)|total\\W*#$`,
      ),
    ],
    [
      "trials",
      new RegExp(
        `^(?!.*${ROLLS}\\w* (?:to|for|until|needed)).*(?<!\\d )${TRIALS}(?<=s)\\b(?! (?:of|with) )[^#]{0,30}#(?! ?${ROLLS})`,
      ),
    ],
    ["wait", new RegExp(`${ROLLS}|${YAHTZEE}`)],
  ],
};

type Found = Labelled<(typeof VOCABULARY.names)[number][0]>;

const NAMES_IT = new RegExp(
  `${YAHTZEE}|(?:five|5)[ -]of[ -]a[ -]kind|(?:five|5) (?:matching|equal|identical|of the same)|all (?:five|5)\\b|(?:five|5) dice`,
);
const ABOUT_ROLLS = new RegExp(`${ROLLS}|dice`);
const COUNTS_TRIALS = new RegExp(`#[ -]?(?:\\w+ )?(?:${TRIALS}|times|snake)`);
const GIVES_A_WAIT = new RegExp(`# ?${ROLLS}|${ROLLS}[^#]*(?:[:=]|was|is) ?#$|${YAHTZEE}\\W* #$`);

const OTHER_ODDS: readonly (readonly [RegExp, number])[] = [
  [/snake ?eyes|box ?cars|double (?:sixes|ones|six|6|1)/, 36],
  [/(?:five|all|5) (?:sixes|ones|6'?s|1'?s)\b/, 7776],
];
const OTHER_HUNT =
  /\b(?:three|four|six|[346])[ -](?:dice|of a kind|sixes)|straight|full house|re-?roll|\bkeep|\bhold|doubles|triple|\bheads|guess|\bcards?\b|birthday|in a row|\b(?:[48]|10|12|20)[ -]sided dice/;

/** The numbers of trials that a program may well have used without saying so. */
const USUAL_TRIALS = [5, 10, 20, 25, 50, 100, 200, 500, 2000, 5000, 10_000, 100_000];

/** Whether the figures are those of a correct hunt of one of these lengths. */
function fitsTrials(reading: Reading, average: Printed | undefined, candidates: readonly number[]): boolean {
  const [min = null, max = null, mean = null, rolls = null] = HUNT_FIGURES.map((name) =>
    reading.numberOf(name),
  );
  const hunt = { min, max, average: mean, rolls, odds: reading.numberOf("odds") ?? MEAN_WAIT };
  if (
    ![min, max, mean, rolls].every((figure) => figure === null || Number.isFinite(figure)) ||
    !(hunt.odds >= 2)
  )
    return false;
  const leastChance = (printed: PrintedHunt): number => Math.min(...figuresOf(printed).map(chanceOf));

  // A minimum that is too high is the commonest bug, and nearly any minimum fits a short hunt by luck.
  const needed =
    verdictOf(leastChance({ ...hunt, min: null, trials: 1000 })) === "ok" && min !== null && min > 10
      ? 0.02
      : 0.001;
  return candidates.some((trials) => {
    const total = (average?.value ?? 0) * trials;
    const divides =
      !average || Math.abs(total - Math.round(total)) <= roundingSlack(average.text) * trials + 1e-3;
    return divides && leastChance({ ...hunt, trials }) >= needed;
  });
}

/** The last figure of a name. An earlier one in other words may be what was meant. */
function takeLast(
  reading: Reading,
  name: "min" | "max" | "average",
  figures: readonly Found[],
): Found | undefined {
  const all = named(figures, name);
  const last = all.at(-1);
  reading.take(name, last);
  const rival = all.find(
    ({ label, value }) =>
      label !== last?.label && value !== last?.value && !/new|so far|current|running/.test(label),
  );
  if (rival && last) reading.doubtBetween(name, rival, last);
  if (last && /so far|current|running/.test(last.label))
    reading.doubt(`The ${name} on line ${last.line} may not be the final one.`, name);
  return last;
}

/** The figure after the start of a range is its end, though no word says so. */
function withRangeEnds(figures: readonly Found[]): Found[] {
  return figures.map((figure, index) => {
    const start = figures[index - 1];
    const isEnd = start?.name === "min" && start.line === figure.line && RANGE_START.test(start.label);
    return isEnd ? { ...figure, name: "max" } : figure;
  });
}

/** In "Average = 1296500 / 1000 = 1296.5" the words belong to the quotient. */
function withQuotients(figures: readonly Found[], { lines }: Output): Found[] {
  const all = [...figures];
  for (const [index, figure] of figures.entries()) {
    const quotient = figures[index + 2];
    if (figure.name !== "average" || quotient?.line !== figure.line) continue;
    const between = lines
      .find(({ number }) => number === figure.line)
      ?.text.slice(figure.end, quotient.start);
    if (!/^[a-z ]*(?:\/|÷|divided by) ?[\d,.]+[a-z ]*(?:[=(≈~]|is) ?$/i.test(between ?? "")) continue;
    all[index] = { ...figure, name: "total" };
    all[index + 1] = { ...at(figures, index + 1), name: "trials" };
    all[index + 2] = { ...quotient, name: "average", label: figure.label };
  }
  return all;
}

function statedTrials(figures: readonly Found[]): Found[] {
  return figures.filter(
    (figure) =>
      isWhole(figure) &&
      figure.value > 1 &&
      (figure.name === "trials" || (figure.name === "aside" && COUNTS_TRIALS.test(figure.label))),
  );
}

/** With no minimum, maximum or average there may still be a total, or a line for each Yahtzee. */
function takeRolls(reading: Reading, figures: readonly Found[], hasTrials: boolean): void {
  const total = named(figures, "total").findLast(({ value }) => value > 200);
  const waits = named(figures, "wait").filter(({ label }) => GIVES_A_WAIT.test(label));
  const last = waits.at(-1);
  const alike = waits.filter(({ label }) => label === last?.label);
  if (total || (hasTrials && alike.length === 1)) {
    reading.take("rolls", total ?? last);
  } else if (last) {
    reading.take("rolls", alike, String(sum(alike, ({ value }) => value)));
    reading.infer("trials", alike.length);
    reading.doubt(
      "There is no minimum, maximum or average, and single waits say little.",
      "average",
      "min",
      "max",
    );
  } else {
    reading.lack("No minimum, maximum or average of the rolls was found.", "average", "min", "max", "rolls");
  }
}

export const readHunt: Reader = (output, told) => {
  const isNamed = told.isChosen || NAMES_IT.test(output.words);
  const figures = withQuotients(withRangeEnds(labelFigures(output, VOCABULARY)), output);
  const reading = new Reading(told, isNamed);
  const [min, max, average] = (["min", "max", "average"] as const).map((name) =>
    takeLast(reading, name, figures),
  );
  const summary = [min, max, average].filter((figure) => figure !== undefined);
  const from = output.lines.findIndex(({ number }) => summary.some(({ line }) => line === number));
  const near = from < 0 ? output.words : wordsOf(output.lines.slice(Math.max(0, from - 3)));
  const odds = OTHER_ODDS.find(([words]) => words.test(near))?.[1];
  const aboutRolls = ABOUT_ROLLS.test(output.words);
  const size = average?.value ?? (max?.value ?? 0) / 7;
  if (!isNamed && !(odds && average) && !(summary.length >= (aboutRolls ? 1 : 3) && size >= 100)) return [];

  if (odds) reading.infer("odds", odds);
  const stated = statedTrials(figures);
  const trials = greatest(stated, ({ value }) => value);
  const indexes = named(figures, "index").map(({ value }) => value);
  const fewest = least(stated, ({ value }) => value);
  if (summary.length === 0 && trials && fewest && trials.value > 20 * fewest.value) {
    // "771 Yahtzees in 1,000,000 trials", where a trial is one roll.
    reading.take("rolls", trials);
    reading.take("trials", fewest);
    reading.doubt("It is not clear which figure counts the rolls.", "rolls");
  } else {
    if (summary.length === 0) takeRolls(reading, figures, trials !== undefined);
    if (!reading.query.has("trials")) reading.take("trials", trials);
  }
  if (!reading.query.has("trials")) {
    const total = named(figures, "total").at(-1);
    const implied =
      total && average && total.value > average.value ? Math.round(total.value / average.value) : undefined;
    const counted =
      indexes.length >= 3 && at(indexes, 0) <= 1 ? Math.max(...indexes) + 1 - at(indexes, 0) : undefined;
    if (implied ?? counted) reading.infer("trials", implied ?? counted ?? 0);
    if (!fitsTrials(reading, undefined, [1000]) && fitsTrials(reading, average, USUAL_TRIALS))
      reading.doubt(
        "The output does not say how many Yahtzees were found, and the figures fit another number than 1,000.",
        "trials",
      );
  } else if (
    summary.length > 0 &&
    trials &&
    trials.value !== 1000 &&
    (trials.value !== fewest?.value || fitsTrials(reading, average, [1000]))
  ) {
    reading.doubt(`The ${trials.text} on line ${trials.line} may not be the number of Yahtzees.`, "trials");
  }
  // Keeping dice between throws takes about 11 rolls, or 22 turns of three.
  if (!odds && (OTHER_HUNT.test(near) || (size > 2.5 && size < 25)))
    reading.doubt("This may be a hunt for something other than five equal dice in one throw.", "odds");
  if (
    !isNamed &&
    !odds &&
    (!aboutRolls || summary.length < 3) &&
    (size < 400 || size > 3000 || (!aboutRolls && Math.abs(size - MEAN_WAIT) > 200))
  ) {
    reading.doubt("The output does not say that it is about Yahtzees.", "exercise");
  }
  if (min?.value === 0 && /miss|fail/.test(min.label))
    reading.doubt("The figures may count the rolls that missed, without the one that hit.", "min");
  takeTester(reading, output);
  return [reading];
};
