import { cumsum, greatest, sum } from "d3-array";
import { isWholeGame, pigCheck } from "../../checks/pig/index.ts";
import { ASSIGNED_PIG } from "../../exercises/pig/rules.ts";
import { firmest, type Labelled, Labeller, named } from "../labels.ts";
import { inOrder, isWhole, valuesOf } from "../line.ts";
import type { Passage, Reader, Reading } from "../reading.ts";
import { partedWhere } from "../runs.ts";
import { isCounter } from "../tables.ts";
import { outcomesIn } from "./pig-outcomes.ts";
import { AVERAGE, pattern } from "./words.ts";

const ROLL = /(?<!you )roll|die|dice|throw|toss|turn|try|attempt|number/;
const A_SCORE = /(?: a| the)?(?: score| total)?(?: of)?:? #/;
const OTHER_RULES =
  /\bh[oe]lds?\b|holding|player ?(?:2|two)\b|computer|\b100 points|to 100\b|roll again|turn (?:total|score)|probabilit|\brock\b|\btie\b/;

/** Dice that only add up may be any tester's. */
const SCORING = /\b(?:score|points|win|lose)/;
const WHICH_TARGET = "What score must your game be over to win?";
/** Any word but a score's own unit. */
const A_PHRASE = /\b(?!points?\b|pts\b)[a-z]{2}/i;

const labeller = new Labeller({
  phrases: [
    [
      "other",
      /#(?<![:=] ?#(?= (?:dice|rolls) ?(?:#|number|[:=])))[ -]?(?:dice|rolls|times|throws|tries)\b(?! ?(?:#|number))/,
    ],
    ["other", pattern`(?<=${ROLL} #)(?: of |/)#`],
    ["target", pattern`\b(?:over|above|than|exceeds?|beats?|past|least|needs?|needed|reach)${A_SCORE}`],
    ["target", pattern`\b(?:target|goal|under|below)${A_SCORE}|>=? ?#(?<![-=]> ?#)(?!>)`],
    ["target", /#\+(?! ?#)|#(?: points)? or (?:more|higher|better|less|fewer|under|below|lower)/],
    // What numbers a roll, a row or a player.
    ["other", pattern`#(?<=${ROLL} ?#)(?=:$|~|(?: *[:=.>)(-]| +[a-z]| {2}|\t)[^#,+]{0,24}#)`],
    [
      "other",
      /(?<=^[ |]*)#(?=(?:[ |\t:.)]+#){1,2}[ |]*$)|(?:game|round|player|pig)(?: number)? #(?! #)(?=[:\s]|$)/,
    ],
    ["other", /#'?s\b(?: rolled)?(?: ?[:=] ?#)?|#[ -]sided|(?<=#)\/#|out of(?: an?| the)?(?: possible)? #/],
    ["other", /\b(?:by|on (?:roll|throw|turn|die)) #|# (?:points? )?(?:short|away|off|more|to spare|to go)/],
    // A condition or an instruction: "if you roll a 1", "Roll a 1 and you lose".
    ["other", /#(?<=\b(?:if|unless|any|avoid|without|no|not|\w+n'?t|never|must|will)\b[^#:.!,]{0,30}#)/],
    [
      "other",
      /#(?<=(?:^\W*|[.!:] |but )(?:roll|get|rolling) an? #)|#(?=[^#]{0,12}[:?=] ?(?:true|false|yes|no)\b)/,
    ],
  ],
  names: [
    ["other", /\b(?:wins|losses|games?|rounds?|ones)(?: won| lost| played| rolled)?\s*[:=] ?#/],
    ["other", pattern`# (?:wins|losses|games?|ones?)\b|\bhigh|\bbest|winning|margin|${AVERAGE}`],
    ["score", /scor|total|\bsum\b|points?\b|\bpts\b|adds? up/],
  ],
  units: /^ (?:points?|pts)\b(?! ?[a-z]*:)/,
  weak: /running|so far|\bnow\b/,
});

/** A line of rolls says so, or is a list, or has no words. */
const SHOWS_A_ROLL =
  /roll|thr[eo]w|\bdi[c]?e|toss|turn|\btry|attempt|\bgot\b|\ban? #|(?:st|nd|rd|th|ber #):|#(?:[ ,+]+#){2}|^[^a-z]*$|^\W*number #/;

/** No word is needed to tell a roll from a score. */
function withRollsNamed(figure: Labelled): Labelled {
  if (figure.name !== null || !isWhole(figure)) return figure;
  if (figure.place > 1 && figure.before.includes("=")) return { ...figure, name: "score" };
  if (figure.value > 9) return { ...figure, name: "score", place: 0, isWeak: true };
  return SHOWS_A_ROLL.test(figure.shape) ? { ...figure, name: "roll", isWeak: false } : figure;
}

/** "You rolled a 1", after the dice, only says again that one came up. */
function repeatsTheOne({ value, before, shape }: Labelled, earlier: readonly Labelled[]): boolean {
  const isRestated = value === 1 && /\b(?:an?|the) $/.test(before) && shape !== earlier[0]?.shape;
  return isRestated && (earlier.length >= ASSIGNED_PIG.length || valuesOf(earlier).includes(1));
}

/** A roll that follows an outcome starts another game, unless the program calls the loss at a 1 and rolls on. */
function runsIn(passage: Passage): Labelled[][] {
  const all = [...passage.figures.map(withRollsNamed), ...passage.lines.flatMap(outcomesIn)].sort(inOrder);
  const rolls: Labelled[] = [];
  for (const roll of named(all, "roll")) if (!repeatsTheOne(roll, rolls)) rolls.push(roll);
  const figures = all.filter((figure) => figure.name !== "roll" || rolls.includes(figure));
  if (rolls.length === ASSIGNED_PIG.length) return [figures];
  const isOver = (game: readonly Labelled[]): boolean =>
    game.findLast(({ name }) => name === "roll" || name === "win" || name === "lose")?.name !== "roll" &&
    game.some(({ name }) => name === "roll");
  return partedWhere(figures, ({ name }, game) => name === "roll" && isOver(game));
}

/** Takes the last of the figures that follow a roll. */
function pickAfter(reading: Reading, name: string, figures: Labelled[], roll?: Labelled): void {
  const late = firmest(figures.filter((figure) => !roll || inOrder(roll, figure) < 0));
  reading.pick(name, late, late.at(-1));
}

/** Rules come before the rolls, and a running score follows from them. Words that come last may be the outcome. */
function accountForRest(reading: Reading, rolls: Labelled[], isRunning: (score: Labelled) => boolean): void {
  const statesRules = (line: number): boolean =>
    line < Number(rolls[0]?.line) && reading.all("target", "other").some((figure) => figure.line === line);
  const scores = reading.all("score").filter(({ shape }) => !rolls.some((roll) => roll.shape === shape));
  const rules = [...reading.all("win", "lose"), ...scores].filter(({ line }) => statesRules(line));
  reading.setAside([...reading.all("target"), ...reading.all("score").filter(isRunning), ...rules]);
  const last = greatest(reading.found, inOrder);
  if (!last || reading.has("outcome")) return;
  const after = reading.passage.lines.filter(({ number }) => number >= last.line);
  const rest = after.map(({ text, number }) => (number === last.line ? text.slice(last.end) : text));
  if (A_PHRASE.test(rest.join(" ")))
    reading.raise({
      why: "Did your program say that you win, or that you lose?",
      ask: ["outcome"],
      barsOnly: "pass",
    });
}

function read(reading: Reading): boolean {
  const length = reading.numberOf("length") ?? ASSIGNED_PIG.length;
  const rolls = reading.all("roll");
  const values = valuesOf(rolls);
  pickAfter(reading, "outcome", reading.all("win", "lose"), rolls[values.indexOf(1)] ?? rolls.at(-1));
  // After a 1 any score passes, so a figure that no word calls one must not pass for it.
  const isBust = values.includes(1);
  const sums = [0, ...cumsum(values)];
  const isRunning = ({ value, isWeak }: Labelled): boolean => sums.includes(value) || (isBust && !isWeak);
  const scores = reading.all("score").filter((score) => !isBust || isRunning(score));
  pickAfter(reading, "score", scores, rolls.at(-1));
  reading.take("rolls", rolls, String(values));
  accountForRest(reading, rolls, isRunning);
  const addsUp = reading.numberOf("score") === sum(values);
  // Too few or too many rolls may be a teacher's variant if they add up to the score, and else were misread.
  const isGame = isWholeGame(values, length) && !(rolls.length > 3 && isCounter(rolls));
  if (!isGame && addsUp) reading.excuse("How many rolls does your game have?", "length");
  else if (!isGame) reading.doubt("What did your program roll?", "rolls");
  // A target that is one off the assignment's is the same rule in other words, or a slip.
  const isOtherTarget = reading.all("target").some(({ value }) => value > 9 && Math.abs(value - 20.5) > 1.5);
  if (isOtherTarget) reading.doubt(WHICH_TARGET, "over");
  else if (length !== ASSIGNED_PIG.length) reading.excuse(WHICH_TARGET, "over");
  return (
    (values.length >= length - 1 || (isGame && isBust)) &&
    (reading.has("outcome") || ((addsUp || isBust) && SCORING.test(reading.passage.words)))
  );
}

export const pig: Reader = {
  name: "pig",
  check: pigCheck,
  named: /\bpig(?:gy|ged)?\b(?! bank)|oink/,
  labeller,
  needs: [
    ["What did your program roll?", "rolls", "outcome"],
    ["What did your program roll?", "rolls", "score"],
    ["What was your score?", "score", "outcome"],
  ],
  results: { rolls: "the rolls", score: "the score", outcome: "the outcome" },
  doubts: [[OTHER_RULES, "Is this the game of Pig with a fixed number of rolls, where any 1 loses?"]],
  runsIn,
  read,
};
