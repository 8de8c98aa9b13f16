import { sum } from "d3-array";
import { defineExercise, type Exercise } from "../../exercises/exercise.ts";
import {
  describeMatch,
  describeRewards,
  type Match,
  matchParameters,
} from "../../exercises/rock-paper-scissors/parameters.ts";
import {
  ASSIGNED_GAMES,
  ASSIGNED_PLAN,
  distributionOfTotal,
  gamesIn,
  MOVES,
  type Results,
  type Rewards,
  rewardFor,
  type Stretch,
} from "../../exercises/rock-paper-scissors/rules.ts";
import { parseWholeNumber, wholeDigits } from "../../input/numbers.ts";
import type { Parameter } from "../../input/parameter.ts";
import { at } from "../../maths/at.ts";
import { successesIn } from "../../maths/binomial.ts";
import { threeWayMoments } from "../../maths/three-way-sum.ts";
import { dollars, grouped } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import { hintFor } from "../bugs.ts";
import { type CheckResult, contradicted, exactFinding, type Judged, judgeFigure } from "../finding.ts";
import { CHECK_SCHEMAS, checkOutcome, refuseNoFigures } from "../outcome.ts";
import { type Reported, reportedWhole } from "../reported.ts";
import { chanceOfTotal, matchBugs } from "./bugs.ts";

const COUNTS = ["wins", "ties", "losses"] as const;
type Input = Match & Record<"total" | (typeof COUNTS)[number], Reported | null>;

/** Each count is a total too, under rewards that pay 1 for its own ending. */
const COUNTING: Record<(typeof COUNTS)[number], Rewards> = {
  wins: { win: 1, tie: 0, loss: 0 },
  ties: { win: 0, tie: 1, loss: 0 },
  losses: { win: 0, tie: 0, loss: 1 },
};

/** Any two of the counts give the third. */
function resultsOf(input: Input): Results | null {
  const given = COUNTS.map((name) => input[name]).filter((count) => typeof count === "number");
  if (given.length < 2) return null;
  const rest = gamesIn(input.plan) - sum(given);
  return {
    wins: Number(input.wins ?? rest),
    ties: Number(input.ties ?? rest),
    losses: Number(input.losses ?? rest),
  };
}

function hintForResults(input: Input): string | null {
  return hintFor(matchBugs(input), (changes) => {
    const chances = COUNTS.map((name) => {
      const reported = input[name];
      return reported === null ? 1 : chanceOfTotal({ ...input, ...changes, ...COUNTING[name] }, reported);
    });
    return Math.min(...chances);
  });
}

function hintForTotal(total: Reported, input: Input, results: Results | null): string | null {
  if (results && total === rewardFor(results, input)) return hintForResults(input);
  return hintFor(matchBugs(input), (changes) => {
    const rules = { ...input, ...changes };
    return results ? total === rewardFor(results, rules) : chanceOfTotal(rules, total);
  });
}

function judgeTotal(total: Reported, input: Input, skipsHints: boolean): Judged {
  const results = resultsOf(input);
  const alone = judgeFigure({
    name: "total",
    reported: total,
    distribution: distributionOfTotal(gamesIn(input.plan), input),
  });
  const earned = results && rewardFor(results, input);
  const finding =
    earned === null || earned === total
      ? alone
      : contradicted(alone, `Your own wins, ties and losses earn ${dollars(earned)}.`);
  return finding.verdict === "ok" || skipsHints
    ? finding
    : { ...finding, hint: hintForTotal(total, input, results) };
}

function judgeResults(input: Input): Judged[] {
  const games = gamesIn(input.plan);
  const alone = COUNTS.flatMap((name) => {
    const reported = input[name];
    return reported === null
      ? []
      : judgeFigure({ name, reported, distribution: successesIn(games, 1 / MOVES.length) });
  });
  const hint = alone.every(({ verdict }) => verdict === "ok") ? null : hintForResults(input);
  const findings = alone.map((finding) => (finding.verdict === "ok" ? finding : { ...finding, hint }));
  if (findings.length < COUNTS.length) return findings;
  const played = sum(findings, ({ reported }) => Number(reported));
  const addsUp = exactFinding("games", played === games, {
    explanation: `Your wins, ties and losses add up to ${grouped(played)}${played === games ? "" : `, not ${grouped(games)}`}.`,
    hint: hintFor(matchBugs(input), ({ plan = input.plan }) => gamesIn(plan) === played),
  });
  return [...findings, addsUp];
}

function count(label: string, example: string): Parameter<Reported | null> {
  return reportedWhole({ label, description: "As your program counted them.", example });
}

/** Against random moves every plan has the same odds, so the number of games is enough. */
const gamesParameter: Parameter<Stretch[]> = {
  ...matchParameters.plan,
  label: "Games",
  description: "How many, or the plan: rock:500,paper:500.",
  expects: `a number of games, or ${matchParameters.plan.expects}`,
  example: "500",
  read(texts: readonly string[]): unknown {
    if (texts.length > 1 || wholeDigits(at(texts, 0)) === null) return matchParameters.plan.read(texts);
    const games = parseWholeNumber(at(texts, 0));
    return games === ASSIGNED_GAMES ? ASSIGNED_PLAN : matchParameters.plan.read([`rock:${games}`]);
  },
};

export const rockPaperScissorsCheck: Exercise = defineExercise<Input, CheckResult, null>({
  path: "rock-paper-scissors/check",
  kind: "check",
  title: "Rock, paper, scissors check",
  summary: "Could a correct program have won your total?",
  parameters: {
    total: reportedWhole({
      label: "Total",
      description: "The dollars that your program won.",
      example: "1013",
    }),
    wins: count("Wins", "340"),
    ties: count("Ties", "333"),
    losses: count("Losses", "327"),
    ...matchParameters,
    plan: gamesParameter,
  },
  variant: Object.keys(matchParameters),
  describeVariant: describeMatch,
  examples: [
    { label: "An ordinary total", query: "total=1013" },
    { label: "Ties left unpaid", query: "total=672" },
    { label: "One game short", query: "total=988&wins=330&ties=328&losses=341" },
  ],
  schemas: CHECK_SCHEMAS,

  async run(input, { skipsHints = false }) {
    const { total, plan, win, tie, loss } = input;
    const games = gamesIn(plan);
    const findings = [
      ...(total === null ? [] : [judgeTotal(total, input, skipsHints)]),
      ...judgeResults(input),
    ];
    if (findings.length === 0) refuseNoFigures("total", ["total", ...COUNTS], "total=1013");
    const { mean } = threeWayMoments(games, [win, tie, loss]);
    return checkOutcome({
      findings,
      assumed: `${counted(games, "game")} that pay ${describeRewards(input)}`,
      blindSpot: `This check cannot see swapped wins and losses, or a wrong plan: they also average ${dollars(Math.round(mean))}.`,
    });
  },
});
