import { sort } from "d3-array";
import { yahtzeeCheck } from "../../checks/yahtzee/index.ts";
import { roundingSlack } from "../../input/numbers.ts";
import { grouped } from "../../text/numbers.ts";
import { Labeller } from "../labels.ts";
import { isWhole, valuesOf } from "../line.ts";
import type { Reader, Reading } from "../reading.ts";
import { askOfTables } from "../unread.ts";
import { mayBeTester, SINGLE_DIE, takeTester } from "./tester.ts";
import { AVERAGE, pattern } from "./words.ts";

const YAHTZEE = /y[ah]{1,3}t?c?h?[sz]{1,2}[eiy]+/;
const TRIAL = pattern`${YAHTZEE}|trial|trail|run|game|simulation|experiment|iteration|sample|test|round|matche|successe|hunt|repetition`;
const ROLL = /roll|throw|toss|tries|attempt|turns|shake/;
/** A figure that no label points at, and so is free to count the word after it. */
const FREE = /#(?<!(?:[:=]|\bis|was|took) *#)[ -]?/;
const RANGE = /between |rang\w+\W{1,9}(?:from )?/;

const labeller = new Labeller({
  phrases: [
    SINGLE_DIE,
    ["trials", pattern`${FREE}(?:simulated |total )?(?:${TRIAL}s?\b|snake)|\b(?:n ?= ?|x ?)#`],
    ["trials", pattern`${FREE}times(?<!(?:took|di[c]?e|rolled|roll|average) # times)`],
    ["trials", /#(?<=\b(?:over|of|across) #)(?= [a-z]+ ?[:=] ?#)/],
    ["other", pattern`(?<=^[^\w#]{0,4}|on |[(:] ?|was )${TRIAL}(?: number)? #(?! ?${ROLL})`],
    [
      "other",
      pattern`${FREE}(?:di[c]?e\b(?! ${ROLL})|side|of a kind|matching|sixes|'?s\b)|\b(?:top|all|die(?: number)?) #`,
    ],
    ["other", /#(?= in #)/],
    ["max", pattern`#(?<=${RANGE}# ?(?:and|to|-) ?#)`],
    ["min", pattern`#(?<=${RANGE}#)(?= ?(?:and|to|-) ?~)`],
  ],
  names: [
    [
      "other",
      /\btrue |chance|odds|\bstd|\bsd\b|deviation|variance|median|\bmode\b|most (?:common|freq|often)/,
    ],
    ["other", /(?:above|below|under|over|from) (?:the )?av|\bsides\b|\bnew\b|so far|current|running/],
    ["average", pattern`${AVERAGE}|typical`],
    ["min", /\bmin(?!ute|us)|fewest|least|\blow(?:est)?\b|smallest|shortest|quickest|fastest|soonest/],
    ["min", /\bbest|\bluckiest|as few/],
    [
      "max",
      /\bmax|\bmost|\bhigh(?:est)?\b|largest|longest|slowest|worst|greatest|biggest|unluckiest|as many/,
    ],
    ["total", pattern`(?:total|overall|altogether|in all|combined)(?! (?:number of )?${TRIAL})`],
    ["trials", pattern`${TRIAL}(?:s(?: found| rolled| run| played)?| count)(?=\W*#|\W*$)`],
  ],
  fallbacks: [
    ["trials", pattern`how many ${TRIAL}`],
    ["average", pattern`${ROLL}\w* ?(?:per |/)|\bevery #|~ in #|# per ${TRIAL}`],
    ["wait", pattern`# ?(?:${ROLL}|times)|${ROLL}[^#]*(?:[:=]|was|is) ?#$|${YAHTZEE}\W* #$`],
  ],
  weak: pattern`miss|fail|(?:(?:\bmin|\bmax|\bmost|least|${AVERAGE}).*){2}`,
});

/** The numbers of trials that a program may well have used without saying so. */
const USUAL_TRIALS = [5, 10, 20, 50, 100, 500, 5000, 10_000, 100_000];
const ONE_FACE = /(?:five|all|5) (?:sixes|ones|[61]'?s)\b|snake ?eyes/;
const OTHER_HUNT = pattern`\b(?:three|four|six|[346])[ -](?:dice|of a kind|sixes|matching)|${ONE_FACE}|box ?cars|straight|full house|double|triple|in a row|[3-6]d\d|re-?roll|\bcards?\b`;
/** Other dice, unless a tester goes on to show them. */
const OTHER_DICE =
  /(?:(?:sides|faces|(?:many|of) dice)\b.{0,30}[:?=]\s*(?![56]\b)\d|(?<!six|6)\Wsided dice|\bd(?:8|1\d|20)\b)(?![\s\S]{0,300}(?:\bsum\b|\+|die ?\d|value|showing))/;
const FIGURES = ["average", "min", "max"];
const WHICH_FIGURES = "What are your average, minimum and maximum?";
const WHICH_ODDS = "Did your program look for five equal dice in one throw?";

/** The trials are stated, or follow from a total. Else any that the average and the minimum suit may be meant. */
function takeTrials(reading: Reading, mean: number): void {
  const stated = reading.all("trials").filter((figure) => isWhole(figure) && figure.value > 1);
  const average = reading.query.get("average")?.[0];
  const implied = average && mean ? Math.round((reading.all("total").at(-1)?.value ?? 0) / mean) : 0;
  if (implied > 1) reading.infer("trials", implied);
  reading.take("trials", sort(stated, ({ value }) => value).slice(-1));
  // A minimum that is too high is the commonest bug, and nearly any minimum fits a short hunt by luck.
  const suits = (trials: number): boolean =>
    Math.abs(Math.round(mean * trials) / trials - mean) <= roundingSlack(average ?? 0) + 1e-6 &&
    ((reading.numberOf("min") ?? 1) - 1) * trials < 4 * mean;
  const unstated = reading.has("trials") ? [1000] : USUAL_TRIALS.filter(suits);
  for (const trials of [...valuesOf(stated).slice(-3), implied, reading.all("wait").length, ...unstated])
    if (trials > 1) reading.excuse("How many Yahtzees did your program look for?", "trials", String(trials));
}

function read(reading: Reading): boolean {
  const found = FIGURES.flatMap((name) => reading.pick(name) ?? []);
  if (found.length === 0 && reading.pick("rolls", reading.all("total")))
    reading.raise({ why: WHICH_FIGURES, ask: [...FIGURES, "rolls"], barsOnly: "fault" });
  reading.setAside(reading.all("wait", "total", "trials"));
  // The longest of a thousand waits is about seven times their mean.
  const mean = reading.numberOf("average") ?? (reading.numberOf("max") ?? 0) / 7;
  takeTrials(reading, mean);
  // A total that is less than one hunt is a tester's sum.
  const total = reading.all("total").findLast(({ value }) => value > mean);
  if (total) reading.rival(`Is ${grouped(total.text)} your total of rolls?`, "rolls", total.text, "pass");
  // Keeping dice between throws takes about 11 rolls, or 22 turns of three.
  if (mean > 2.5 && mean < 25) reading.doubt(WHICH_ODDS, "odds", "match");
  if (OTHER_DICE.test(reading.passage.words))
    reading.raise({ why: WHICH_ODDS, ask: ["odds", "match"], barsOnly: "fault" });
  const isHunt = found.length === 3 && (ROLL.test(reading.passage.words) || reading.has("trials"));
  const isTypical = (isHunt && mean > 100) || Math.abs(mean - 1300) < 200;
  if (isTypical || reading.isNamed) askOfTables(reading, takeTester(reading), mayBeTester);
  return isTypical;
}

export const yahtzee: Reader = {
  name: "yahtzee",
  check: yahtzeeCheck,
  named: pattern`${YAHTZEE}|${ONE_FACE}|(?:five|5)[ -](?:of[ -]a[ -]kind|matching|equal|identical|of the same)|all (?:five|5) (?:dice )?(?:match|are|show|the same)`,
  labeller,
  needs: [[WHICH_FIGURES, ...FIGURES, "rolls"]],
  results: { min: "the minimum", max: "the maximum", average: "the average" },
  doubts: [[OTHER_HUNT, WHICH_ODDS, "odds", "match", "showing"]],
  read,
};
