import { sum } from "d3-array";
import { defineExercise, type Exercise } from "../../exercises/exercise.ts";
import { describePig, MAX_LENGTH, pigParameters } from "../../exercises/pig/parameters.ts";
import { endingOf, type PigRules, scoreOf } from "../../exercises/pig/rules.ts";
import { between, keyword, listOf, optional } from "../../input/parameter.ts";
import { capitalized, counted, spelled } from "../../text/words.ts";
import { hintFor } from "../bugs.ts";
import { hintForValues } from "../dice/fairness.ts";
import { type CheckResult, exactFinding, type Judged } from "../finding.ts";
import { CHECK_SCHEMAS, checkOutcome, refuseNoFigures } from "../outcome.ts";
import { type Reported, reportedList, reportedWhole } from "../reported.ts";
import { pigBugs, totalUnder, winsUnder } from "./bugs.ts";

interface Input extends PigRules {
  rolls: number[] | null;
  score: Reported | null;
  outcome: "win" | "lose" | null;
}

/** The longest game, and a roll too many. */
const MAX_PRINTED = MAX_LENGTH + 1;

export function isWholeGame(rolls: readonly number[], length: number): boolean {
  const stopsAtOne = rolls.length < length && rolls.indexOf(1) === rolls.length - 1;
  return rolls.length === length || stopsAtOne;
}

function judgeRolls(rolls: readonly number[], input: Input): Judged {
  const stray = rolls.find((roll) => roll < 1 || roll > 6);
  const rule = `A game is ${counted(input.length, "roll")}, or stops at its first 1. Yours has ${rolls.length}.`;
  return exactFinding("rolls", stray === undefined && isWholeGame(rolls, input.length), {
    explanation: stray === undefined ? rule : `A die cannot show ${stray}.`,
    hint:
      hintForValues(rolls, 6) ??
      hintFor(pigBugs(input), ({ length = input.length }) => isWholeGame(rolls, length)),
  });
}

function judgeScore(reported: Reported, input: Input): Judged {
  const { rolls, length } = input;
  if (!rolls) {
    const explanation = `${capitalized(spelled(length, "die scores", "dice score"))} ${6 * length} at most.`;
    return exactFinding("score", Number(reported) >= 0 && Number(reported) <= 6 * length, {
      reported,
      explanation,
    });
  }
  if (rolls.includes(1))
    return exactFinding("score", true, { reported, explanation: "After a 1, any score may be shown." });
  return exactFinding("score", reported === sum(rolls), {
    reported,
    explanation: `Your dice add up to ${sum(rolls)}.`,
    hint: hintFor(pigBugs(input), (changes) => totalUnder(changes, rolls) === reported),
  });
}

function hintForOutcome(input: Input): string | null {
  const { rolls, score, outcome } = input;
  return hintFor(pigBugs(input), (changes) => {
    const rules = { over: input.over, ...changes };
    if (!rolls) return Number(score) > rules.over === (outcome === "win");
    // A miscounted total is to blame only where the printed score shows it.
    const total = totalUnder(rules, rolls);
    return winsUnder(rules, rolls) === (outcome === "win") && (total === sum(rolls) || total === score);
  });
}

function judgeOutcome(input: Input): Judged {
  const { rolls, score, outcome, over } = input;
  const points = rolls ? scoreOf(rolls) : Number(score);
  const wins = endingOf(points, over) === "win";
  // Without the dice, a loss on any score may have come from a 1.
  return exactFinding("outcome", (outcome === "win") === wins || (!rolls && outcome === "lose"), {
    explanation: rolls?.includes(1)
      ? "Any 1 loses."
      : `With no 1, a score of ${points} ${wins ? "wins" : "loses"}: it must be over ${over}.`,
    hint: hintForOutcome(input),
  });
}

function blindSpotOf({ rolls, score, over, length }: Input): string {
  const isAtTheBar = (rolls ? scoreOf(rolls) : score) === over;
  const canTie = over >= 2 * length && over <= 6 * length;
  const example = canTie && !isAtTheBar ? `, such as one that scores exactly ${over}` : "";
  return `This check cannot see other games${example}.`;
}

export const pigCheck: Exercise = defineExercise<Input, CheckResult, null>({
  path: "pig/check",
  kind: "check",
  title: "Pig check",
  summary: "Do your rolls give your score and your outcome?",
  parameters: {
    rolls: optional(
      reportedList(
        {
          label: "Rolls",
          description: "The dice of one game.",
          expects: `1 to ${MAX_PRINTED} whole numbers`,
          example: "3,3,3,4,4,4",
        },
        listOf(between(-1000, 1000), 1, MAX_PRINTED),
      ),
    ),
    score: reportedWhole({
      label: "Score",
      description: "The total that your program printed.",
      example: "21",
    }),
    outcome: optional(
      keyword({ label: "Outcome", description: "What your program said.", example: "win" }, ["win", "lose"]),
    ),
    ...pigParameters,
  },
  variant: Object.keys(pigParameters),
  describeVariant: describePig,
  examples: [
    { label: "A win", query: "rolls=3,3,3,4,4,4&score=21&outcome=win" },
    { label: "A win on 20", query: "rolls=3,3,3,3,4,4&score=20&outcome=win" },
  ],
  schemas: CHECK_SCHEMAS,

  async run(input) {
    const { rolls, score, outcome, length, over } = input;
    if (!rolls && score === null)
      refuseNoFigures("rolls", ["rolls", "score"], "rolls=3,3,3,4,4,4&score=21&outcome=win");
    return checkOutcome({
      findings: [
        ...(rolls ? [judgeRolls(rolls, input)] : []),
        ...(score === null ? [] : [judgeScore(score, input)]),
        ...(outcome === null ? [] : [judgeOutcome(input)]),
      ],
      assumed: `one game of ${spelled(length, "roll")}, where any 1 loses and over ${over} wins`,
      notes:
        rolls && rolls.length <= MAX_LENGTH && !isWholeGame(rolls, length)
          ? [`If your assignment has ${counted(rolls.length, "roll")} a game, say so and check again.`]
          : [],
      blindSpot: blindSpotOf(input),
    });
  },
});
