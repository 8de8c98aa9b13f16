import { cross, range } from "d3-array";
import { dieBugs, FAIR_DIE } from "../../src/checks/dice/bugs.ts";
import { type PigProgram, pigBugs, totalUnder, winsUnder } from "../../src/checks/pig/bugs.ts";
import { ASSIGNED_PIG } from "../../src/exercises/pig/rules.ts";
import { at } from "../../src/maths/at.ts";
import { listed } from "../../src/text/words.ts";
import {
  between,
  type Case,
  changing,
  costing,
  type Declaration,
  type Expected,
  type KnownBug,
  oneOf,
} from "../declared/declaration.ts";
import type { Played } from "../runner/program.ts";
import { edgesOf, facesFrom, fractionOf, loaded, MIRRORED, REJECTS_ZERO } from "./loaded.ts";

const DICE = { name: "Six dice each show 1 to 6" };
const SCORE = { name: "The score is the sum of the dice" };
const BOUND = { name: "21 wins, and 20 does not" };
const ONES = { name: "A 1 in any place loses" };

interface Rules extends PigProgram {
  /** The draws before the first die, and from one die to the next. A Die's constructor may make some. */
  skip: number;
  stride: number;
  isInverted: boolean;
}

function play(rules: Rules, fractions: readonly number[]): Expected {
  const { length, skip, stride, isInverted } = rules;
  const faces = facesFrom(rules, fractions);
  const rolls = range(length).map((roll) => at(faces, (skip + stride * roll) % faces.length));
  const wins = winsUnder(rules, rolls);
  const outcome = oneOf(Number(wins !== isInverted));
  const outputs = new Set(facesFrom(rules, [0.2, 0.99])).size > 1 ? between(2) : oneOf(1);
  // A program may stop at a 1, and need say nothing of a loss.
  if (!wins && rolls.includes(1)) return { outputs, outcome: { ...outcome, mayBeLeftOut: !isInverted } };
  return {
    outputs,
    outcome: { ...outcome, mayBeLeftOut: wins === isInverted },
    score: { ...oneOf(totalUnder(rules, rolls)), mayBeLeftOut: !wins },
    draws: between(skip + stride * (length - 1) + 1),
  };
}

function caseOf(story: string, fractions: number[]): Case<Rules> {
  return { story, setups: [loaded([{ fractions }], 5000)], expect: (rules) => play(rules, fractions) };
}

/** The faces are drawn over and over. */
function game(...faces: number[]): Case<Rules> {
  const rolls = range(ASSIGNED_PIG.length).map((roll) => at(faces, roll % faces.length));
  return caseOf(`With dice of ${listed(rolls)}`, faces.map(fractionOf));
}

const EQUAL_DICE = range(1, 7).map((face) => {
  const [low, high] = edgesOf(face);
  return caseOf(`With every die showing ${face}`, [low, high, high]);
});
/** A die that shows 0 for the lowest draw wins this game, and so does one that draws again, with another score. */
const LOWEST_DRAW = caseOf("With the lowest draw among sixes", [edgesOf(1)[0], fractionOf(6), fractionOf(6)]);
const MIXED_DICE = [game(2, 3, 4, 5, 6, 6), game(6, 5, 2, 4, 3, 5), game(2, 3, 2, 4, 5, 3)];
const AT_THE_BAR = [game(3, 3, 4), game(3, 4), game(3, 4, 4), game(3, 3, 4, 4)];
/** With seven faces in turn, the 1 falls on each die alone, whatever the stride. A mirrored die needs its own. */
const WITH_A_ONE = range(7).flatMap((place) => [
  game(...range(7).map((each) => (each === place ? 1 : 5))),
  game(...range(7).map((each) => (each === place ? 6 : 2))),
]);

function knownBugs(): KnownBug<Rules>[] {
  const bugs = pigBugs(ASSIGNED_PIG);
  return [
    ...costing<Rules>(DICE, [
      ...Object.values(dieBugs(6)),
      ...changing(bugs, "length"),
      { hint: "Your die runs from 2 to 7.", rules: { face: (fraction) => 2 + Math.floor(6 * fraction) } },
      {
        hint: "You roll once and use that for every die. Put the draw inside the loop.",
        rules: { stride: 0 },
      },
    ]),
    ...costing<Rules>(SCORE, changing(bugs, "unadded")),
    ...costing<Rules>(BOUND, changing(bugs, "over")),
    {
      test: BOUND,
      hint: "Your words for a win and a loss are swapped.",
      rules: { isInverted: true },
      isPlain: true,
    },
    ...costing<Rules>(ONES, changing(bugs, "unchecked").reverse()),
  ];
}

/** With draws to spare, we may not know which were the dice. */
const hasSpareDraws = ({ draws }: Played): boolean => draws > ASSIGNED_PIG.length;

export const pig: Declaration<Rules> = {
  name: "pig",
  cue: /\bpig\b|score|\bw[io]n|\blos[et]|\b20\b/gi,
  tests: [DICE, SCORE, BOUND, ONES],
  figures: {
    score: { say: (score) => `the score is ${score}` },
    outcome: { say: (wins) => (wins === "1" ? "you win" : "you do not win"), isMessage: true },
  },
  reference: {
    ...ASSIGNED_PIG,
    ...FAIR_DIE,
    unadded: [],
    unchecked: [],
    skip: 0,
    stride: 1,
    isInverted: false,
  },
  variants: cross([FAIR_DIE, MIRRORED, REJECTS_ZERO], [1, 2, 3], [0, 1, 2, 6]).map(([die, stride, skip]) => ({
    ...die,
    stride,
    skip,
  })),
  bugs: knownBugs,
  steps: [
    {
      tests: [DICE],
      figures: ["score", "outputs"],
      cases: [...EQUAL_DICE, LOWEST_DRAW],
      isOpen: () => true,
      hint: "Does it roll six dice of 1 to 6?",
    },
    {
      tests: [SCORE],
      figures: ["score"],
      cases: MIXED_DICE,
      needs: [DICE],
      isOpen: hasSpareDraws,
      hint: "Is each die added exactly once?",
    },
    {
      tests: [BOUND],
      figures: ["outcome", "score"],
      cases: [...AT_THE_BAR, ...EQUAL_DICE.slice(1), ...MIXED_DICE],
      needs: [DICE, SCORE],
      isOpen: hasSpareDraws,
      hint: "Does every score over 20 win, and no other?",
    },
    {
      tests: [ONES],
      figures: ["outcome"],
      cases: [...WITH_A_ONE, at(EQUAL_DICE, 0), LOWEST_DRAW],
      needs: [DICE, BOUND],
      isOpen: hasSpareDraws,
      hint: "Is every die checked, and can a later roll undo the loss?",
    },
  ],
};
