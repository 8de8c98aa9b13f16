import { difference, greatest, least, mean, sum } from "d3-array";
import { rockPaperScissorsCheck } from "../../checks/rock-paper-scissors/index.ts";
import { ASSIGNED_GAMES, ASSIGNED_REWARDS } from "../../exercises/rock-paper-scissors/rules.ts";
import { firmest, isResult, type Labelled, Labeller } from "../labels.ts";
import { isWhole, valuesOf } from "../line.ts";
import type { Reader, Reading } from "../reading.ts";
import { AVERAGE, pattern } from "./words.ts";

const WINS = /\bwins?\b|\bwon\b|victor|\bw\b/;
const TIES = /\btie[sd]?\b|\bdr[ae]w[sn]?\b|\b[td]\b(?<!'.)/;
const LOSSES = /\blo+s+(?:e[sd]?|t)?\b|defeat|\bl\b/;
const MONEY =
  /\$#|#\$|rew[ao]r?d|win+ings|earn|money|prize|pay ?o(?:ut|ff)|score|points|\bpts|balance|bank|profit|amount|cash|dollars|bucks|wallet/;
const ENDING = /win|tie|draw|los/;
const WHOLE = /total|final|reward/;
const REWARD = /rew[ao]r?d|win+ings|\bwon\b|earn/;
const MOVE = /rock|paper|sc?is+[oe]rs?/;
const ONE_MOVE = pattern`^(?!.*rock\W+paper|.*paper\W+(?:and )?sc).*${MOVE}`;
const GAMES = /games|rounds|matches|plays|trials|times|iterations/;
const OPPONENT =
  /(?<!(?:against|vs\.?|versus|to|from) (?:the )?)(?:comp(?!l)|\bcpu|opponent|\bpc\b|\bai\b|\bbot\b|machine|player ?(?:2|b|two)\b|\bp2|\bthey\b)/;
const OTHER_RULES = /lizard|spock|\bdi[c]?e\b|\broll|\bcards?\b|\bpig\b|\bteam|season|pound|quarter/;
const STAKE = /(?:start|begin|initial|opening)[a-z ]{0,20}[:=]? \$?[1-9]\d/;

const labeller = new Labeller({
  phrases: [
    ["other", /(?:games?|rounds?|for) # ?(?:-|–|to) ?#|# ?(?:-|–|to) ?#(?=[:)])/],
    [
      "games",
      pattern`#(?<!(?:${WINS}|${TIES}|${LOSSES}|[:=]|(?<!paper\W{1,2}(?:and )?)${MOVE}) *#) ${GAMES}\b(?! (?:were )?(?:won|lost|tie[ds]|draw[ns]|wins|losses)\b(?! \$?#))`,
    ],
    ["games", /\bx ?#(?<!# ?x ?#)$/],
    ["part", pattern`#(?= (?:\w+ )?(?:for|per) (?:an? |each |every )?${ENDING})`],
    ["index", /(?:game|round|match)(?: number)? #/],
    ["other", /(?<=player )#(?=\W* [a-z]|:)|out of(?: an?| the)?(?: possible)? \$?#|# cents/],
  ],
  names: [
    ["other", pattern`${AVERAGE}|\bper (?:game|round)| or (?:tie|los)|\brate|ratio|streak`],
    ["other", /possible|would have|\bmax|\bstart|\bleft\b|\bbest|worst/],
    ["losses", pattern`^(?!.*${MONEY})(?=.*${OPPONENT}).*${WINS}`],
    ["other", pattern`^(?=.*${OPPONENT}).*(?:${MONEY}|${LOSSES}|total)`],
    ["part", pattern`^\W*(?:(?:an?|each|total) )?(?:win|tie|draw|los[se])e?s?\b(?! ?#).*${MONEY}`],
    ["total", MONEY],
    ["ties", TIES],
    ["losses", LOSSES],
    ["wins", WINS],
  ],
  fallbacks: [
    ["games", pattern`${GAMES}[^#]*#|played`],
    ["total", /total|result|\bmade|\bgot\b|\bfinal|in all/],
  ],
  units: /^ (?:wins|ties|draws|losses|dollars|bucks|points)\b(?! ?[:=] ?$)/,
  // A total may include a stake, or be of one move's games alone.
  weak: pattern`\bnet\b|profit|balance|bank|${ONE_MOVE}|${TIES}.*${LOSSES}`,
});

const COUNTS = ["wins", "ties", "losses"];
const USUAL_GAMES = [10, 20, 30, 50, 100, 200, 500, 2000, 3000, 5000, 10_000, 100_000];
const HOW_MANY = "How many games did your program play?";

function statedGames(reading: Reading): Labelled | undefined {
  const wholes = reading.all("games").filter((figure) => isWhole(figure) && !ONE_MOVE.test(figure.shape));
  return greatest(wholes, ({ value }) => value);
}

/** The parts that add up to a figure, those of one move, and its values with games still to play. */
function stepsTo(whole: Labelled, figures: Labelled[], reading: Reading): Labelled[] {
  const others = figures.filter(({ value }) => value !== whole.value);
  if (others.length > 1 && sum(valuesOf(others.filter(isResult))) === whole.value) return others;
  const counters = reading.all("games", "index");
  const games = Math.max(statedGames(reading)?.value ?? ASSIGNED_GAMES, ...valuesOf(counters));
  const pay = reading.numberOf("win") ?? ASSIGNED_REWARDS.win;
  return others.filter(({ value, line, label }) => {
    const played = counters.findLast((counter) => counter.line === line)?.value ?? games;
    // A log gives each game a line at least, and two figures are no log.
    const toPlay = Math.max(games - played, figures.length > 2 ? whole.line - line : 0);
    const isPart = played < games || (ONE_MOVE.test(label) && label !== whole.label);
    return (isPart && value < whole.value) || Math.abs(whole.value - value) <= pay * toPlay;
  });
}

/**
 * Takes a figure of the whole match. It may be printed beside its parts or after a running count, so it is the
 * greatest; but three that are each far short of `usual` are one for each stretch, and add up to it.
 */
function takeOverall(reading: Reading, name: string, figures: Labelled[], usual: number): void {
  const all = figures.filter(isResult);
  const results = all.length === 3 ? all : firmest(all);
  const added = String(sum(valuesOf(results.slice(-3))));
  const lastOfEach = new Map(results.map((figure) => [figure.label, figure]));
  const largest = greatest(lastOfEach.values(), ({ value }) => Math.abs(value));
  if (results.length === 3 && results.every(({ value }) => value > 0.15 * usual && value < 0.6 * usual))
    reading.take(name, results, added);
  else if (largest) reading.pick(name, figures, largest, stepsTo(largest, figures, reading));
  if (results.length >= 3) reading.excuse(`Is your ${name} the sum of three stretches?`, name, added);
}

/** A match of no stated length may have any usual one. 999 or 1,001 games is a slip, not another plan. */
function takeGames(reading: Reading, stated: Labelled | undefined): void {
  const isOtherPlan = stated && Math.abs(stated.value - ASSIGNED_GAMES) > 3;
  if (isOtherPlan) reading.take("plan", [stated], `rock:${stated.value}`);
  const size = reading.numberOf("total") ?? 3 * (mean(COUNTS, (name) => reading.numberOf(name)) ?? 0);
  if (isOtherPlan || (!stated && size !== 0 && Math.abs(size) < 200)) reading.excuse(HOW_MANY, "plan");
  const nearest = least(USUAL_GAMES, (usual) => Math.abs(Math.log(usual / size)));
  for (const games of stated ? [] : [nearest, reading.all("index").at(-1)?.value])
    if (games) reading.excuse(HOW_MANY, "plan", `rock:${games}`);
}

function read(reading: Reading): boolean {
  const stated = statedGames(reading);
  const games = stated?.value ?? ASSIGNED_GAMES;
  // With no ties or losses beside it, "You won 1013" is the money. A few dollars are one game's.
  const isMoney = !reading.all("ties", "losses")[0] && Number(reading.all("wins")[0]?.value) > 0.8 * games;
  const money = isMoney ? reading.all("total", "wins") : reading.all("total");
  const totals = money.filter(({ value, label }) => !(Math.abs(value) <= 5) || WHOLE.test(label));
  const isAlone = reading.isNamed && reading.passage.figures.length === 1;
  takeOverall(reading, "total", isAlone ? [...totals, ...reading.all(null)] : totals, games);
  for (const name of isMoney ? [] : COUNTS)
    takeOverall(reading, name, reading.all(name).filter(isWhole), games / 3);
  takeGames(reading, stated);
  const shares = reading.all(...COUNTS).filter(({ value }) => value > 0 && value < 1);
  reading.setAside([...reading.all("games", "index", "part"), ...difference(money, totals), ...shares]);
  const rewards = valuesOf(reading.all("part")).filter((value) => Math.abs(value) <= 10);
  if (rewards.some(Boolean) && (Math.max(...rewards) !== ASSIGNED_REWARDS.win || Math.min(...rewards) < 0))
    reading.doubt("What do a win, a tie and a loss pay?", "win", "tie", "loss");
  if (!reading.has("ties") && sum(COUNTS, (name) => reading.numberOf(name)) === games)
    reading.excuse("Were the ties played again?", "ties");
  const isPaid = totals.some(({ label }) => stated?.value === ASSIGNED_GAMES || REWARD.test(label));
  return isPaid || (reading.has("ties") && reading.has("wins"));
}

export const rockPaperScissors: Reader = {
  name: "rock-paper-scissors",
  check: rockPaperScissorsCheck,
  named: /\brock\b|sc?is+[oe]rs|\brps\b|roshambo/,
  labeller,
  needs: [["What was your total reward?", "total", ...COUNTS]],
  results: { total: "the total reward" },
  doubts: [
    [OTHER_RULES, "Is this plain rock, paper, scissors?"],
    [STAKE, "How much did you win, without what you started with?", "total"],
  ],
  read,
};
