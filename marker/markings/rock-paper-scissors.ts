import { cross, range, sum } from "d3-array";
import { type Bug, LOOP_TOO_LONG, LOOP_TOO_SHORT } from "../../src/checks/bugs.ts";
import { dieBugs, FAIR_DIE } from "../../src/checks/dice/bugs.ts";
import { type MatchProgram, matchBugs } from "../../src/checks/rock-paper-scissors/bugs.ts";
import {
  ASSIGNED_GAMES,
  ASSIGNED_PLAN,
  ASSIGNED_REWARDS,
  endingOf,
  gamesIn,
  MOVES,
  type Move,
  type Rewards,
  type Stretch,
} from "../../src/exercises/rock-paper-scissors/rules.ts";
import { at } from "../../src/maths/at.ts";
import { dollars, grouped } from "../../src/text/numbers.ts";

import {
  between,
  type Case,
  changing,
  costing,
  type Declaration,
  type Due,
  type KnownBug,
  oneOf,
} from "../declared/declaration.ts";
import type { Played } from "../runner/program.ts";
import { loaded, scriptedDraws } from "./loaded.ts";

const LOOP = { name: "The loop plays 1,000 games", of: 2 };
const STRATEGY = { name: "The strategy is rock, scissors, then paper", of: 1.5 };
const COMPUTER = { name: "The computer chooses each move as often", of: 1.5 };
const REWARDS = { name: "A win pays $2, a tie $1 and a loss nothing", of: 4 };
const SHOWS = { name: "The total is shown", of: 1 };

const ENDINGS = ["win", "tie", "loss"] as const;

interface Rules extends MatchProgram {
  /** The move for each face of the computer's die. */
  order: readonly Move[];
  /** The draws before the first game, and from one game to the next. */
  skip: number;
  stride: number;
  isBackwards: boolean;
  isPlayerRandom: boolean;
  /** The rewards for one of the player's moves. */
  mispaid: (Rewards & { move: Move }) | null;
}

/** A face that stands for no move pays nothing. */
function payFor(rules: Rules, mine: Move | undefined, theirs: Move | undefined): number {
  if (!mine || !theirs) return 0;
  const rewards = rules.mispaid?.move === mine ? rules.mispaid : rules;
  return rewards[endingOf(mine, theirs)];
}

function moveOn({ order, face }: Rules, fraction: number): Move | undefined {
  return order[face(fraction, MOVES.length) - 1];
}

function totalAgainst(rules: Rules, theirs: Move | undefined): number {
  return sum(
    rules.plan,
    ({ move, games }) => games * payFor(rules, rules.isPlayerRandom ? theirs : move, theirs),
  );
}

function totalOn(rules: Rules, fractions: readonly number[]): number {
  const { plan, skip, stride, isBackwards, isPlayerRandom } = rules;
  const moveAt = (draw: number): Move | undefined => moveOn(rules, at(fractions, draw % fractions.length));
  const mine = plan.flatMap(({ move, games }) => new Array<Move>(games).fill(move));
  return sum(mine, (move, game) => {
    const draw = skip + stride * (isBackwards ? mine.length - 1 - game : game);
    return isPlayerRandom ? payFor(rules, moveAt(draw), moveAt(draw + 1)) : payFor(rules, move, moveAt(draw));
  });
}

function drawsFor({ plan, skip, stride }: Rules): Due {
  return between(skip + stride * (gamesIn(plan) - 1) + 1);
}

const STEADY_FRACTIONS = [0.1624, 0.4957, 0.829];
const STEADY_SETUPS = STEADY_FRACTIONS.map((fraction) => loaded([{ fractions: [fraction] }]));
const STEADY_STORY = "Against a computer that keeps to one move";

/** We cannot know which move a fraction stands for in a program that makes its moves by remainder. */
function steadyTotals(rules: Rules): number[] {
  const moves = new Set([...MOVES, ...STEADY_FRACTIONS.map((fraction) => moveOn(rules, fraction))]);
  return [...moves].map((theirs) => totalAgainst(rules, theirs));
}

/** Right rewards come to $3 a game over the three moves, whatever the plan. */
const ALL_THREE: Case<Rules> = {
  story: "Added up over three computers that each keep to a different move",
  setups: STEADY_SETUPS,
  expect(rules) {
    const totals = steadyTotals(rules);
    const ofAnyThree = cross(totals, totals, totals).map((three) => sum(three));
    return { total: oneOf(...new Set([sum(totals), ...ofAnyThree])), draws: drawsFor(rules) };
  },
};

const ANY_ONE_MOVE = STEADY_SETUPS.map(
  (setup): Case<Rules> => ({
    story: STEADY_STORY,
    setups: [setup],
    expect: (rules) => ({ total: oneOf(...steadyTotals(rules)) }),
  }),
);

const EACH_MOVE = STEADY_FRACTIONS.map(
  (fraction, index): Case<Rules> => ({
    story: STEADY_STORY,
    setups: [at(STEADY_SETUPS, index)],
    expect: (rules) => ({ total: oneOf(totalAgainst(rules, moveOn(rules, fraction))) }),
  }),
);

/** Draws from all over each third, but for its very ends, where a program may have 0.33 for a third. */
const MIXED_MOVES = range(5).map((seed): Case<Rules> => {
  const fractions = scriptedDraws(seed, 1013, 2700).map(
    (pick) => (Math.floor(pick / 900) + 0.0503 + (pick % 900) / 1000) / 3,
  );
  return {
    story: "With the computer's moves as we loaded them",
    setups: [loaded([{ fractions }])],
    expect: (rules) => ({ total: oneOf(totalOn(rules, fractions)) }),
  };
});

function replanned(change: (stretch: Stretch, index: number) => Partial<Stretch>): Stretch[] {
  return ASSIGNED_PLAN.map((stretch, index) => ({ ...stretch, ...change(stretch, index) }));
}

function longerBy(...extras: number[]): Stretch[] {
  return replanned(({ games }, index) => ({ games: games + at(extras, index) }));
}

function loopBugs({ draws }: Played): Bug<Rules>[] {
  const offByOne = cross([-1, 1], [0, 1]).map(([by, stretch]) =>
    longerBy(...range(3).map((each) => (each === stretch ? by : 0))),
  );
  const asItDraws = [
    longerBy(0, 0, draws - ASSIGNED_GAMES),
    replanned(({ games }) => ({ games: (games * draws) / ASSIGNED_GAMES })),
  ];
  return [
    ...offByOne.map((plan) => ({
      hint: gamesIn(plan) < ASSIGNED_GAMES ? LOOP_TOO_SHORT : LOOP_TOO_LONG,
      rules: { plan },
    })),
    ...asItDraws
      .filter(
        (plan) => draws !== ASSIGNED_GAMES && plan.every(({ games }) => games > 0 && Number.isInteger(games)),
      )
      .map((plan) => ({ hint: `Your loop plays ${grouped(draws)} games.`, rules: { plan } })),
  ];
}

function strategyBugs(): Bug<Rules>[] {
  const movedEnds = cross([1, -1, 0], [1, -1, 0]).filter(([first, second]) => first !== 0 || second !== 0);
  const otherMoves = cross(MOVES, MOVES, MOVES).filter((moves) =>
    moves.some((move, index) => move !== ASSIGNED_PLAN[index]?.move),
  );
  return [
    ...otherMoves.map((moves) => ({
      hint: "Your stretches play the wrong moves. Or, if you list the moves as rock, scissors, paper, your wins and losses are swapped.",
      rules: { plan: replanned((_, index) => ({ move: at(moves, index) })) },
    })),
    ...movedEnds.map(([first, second]) => ({
      hint: "You change your move a game early or late. Games 300 and 600 are the last of their stretches.",
      rules: { plan: longerBy(first, second - first, -second) },
    })),
    {
      hint: "Your own move is drawn at random. It should follow the strategy.",
      rules: { isPlayerRandom: true, stride: 2 },
    },
  ];
}

function rewardBugs(): Bug<Rules>[] {
  const amounts = [0, 1, 2];
  const otherRewards = cross(ENDINGS, [...amounts, -1, 3])
    .filter(([ending, pays]) => pays !== ASSIGNED_REWARDS[ending])
    .map(([ending, pays]) => ({
      hint: `Your program pays ${dollars(pays)} for a ${ending}.`,
      rules: { [ending]: pays },
    }));
  // Rewards that are turned round by one place are those of another move, which is a fault in the strategy.
  const forOneMove = cross(amounts, amounts, amounts).filter((pays) => !"21021".includes(pays.join("")));
  const mispaid = cross(MOVES, forOneMove).map(([move, [win, tie, loss]]) => ({
    hint: `Your ${move} is paid wrongly. Go through the nine pairs of moves.`,
    rules: { mispaid: { move, win, tie, loss } },
  }));
  return [...otherRewards, ...mispaid];
}

function knownBugs(firstRun: Played): KnownBug<Rules>[] {
  const bugs = matchBugs({ plan: ASSIGNED_PLAN, ...ASSIGNED_REWARDS });
  const { fromZero, faceOver } = dieBugs(MOVES.length);
  return [
    ...costing<Rules>(REWARDS, [...changing(bugs, "win", "tie"), ...rewardBugs()]),
    ...costing<Rules>(LOOP, [...changing(bugs, "plan"), ...loopBugs(firstRun)]),
    ...costing<Rules>(STRATEGY, strategyBugs()),
    ...costing<Rules>(COMPUTER, [
      ...changing(bugs, "face"),
      fromZero,
      faceOver,
      { ...faceOver, rules: { face: (fraction) => Math.min(3, 1 + Math.floor(4 * fraction)) } },
      { hint: "Your computer chooses only once. Put the draw inside the loop.", rules: { stride: 0 } },
    ]),
  ];
}

/** A rotation of the assignment's order is likelier than its mirror image. */
const ORDERS = [MOVES, MOVES.toReversed()].flatMap((moves) =>
  range(3).map((turn) => [...moves.slice(turn), ...moves.slice(0, turn)]),
);

export const rockPaperScissors: Declaration<Rules> = {
  name: "rock-paper-scissors",
  cue: /rock|scissors|reward/gi,
  tests: [LOOP, STRATEGY, COMPUTER, REWARDS, SHOWS],
  figures: { total: { say: (total) => `the total reward is ${total}` } },
  reference: {
    plan: ASSIGNED_PLAN,
    ...ASSIGNED_REWARDS,
    ...FAIR_DIE,
    order: MOVES,
    skip: 0,
    stride: 1,
    isBackwards: false,
    isPlayerRandom: false,
    mispaid: null,
  },
  variants: cross(
    [{}, { skip: 1 }, { skip: 2 }, { isBackwards: true }, { stride: 2 }, { stride: 2, skip: 1 }],
    ORDERS,
  ).map(([way, order]) => ({ ...way, order })),
  bugs: knownBugs,
  steps: [
    {
      tests: [REWARDS, LOOP],
      figures: ["total"],
      cases: [ALL_THREE],
      hint: "Go through the nine pairs of moves. Is each paid rightly, in every game?",
    },
    {
      tests: [STRATEGY],
      figures: ["total"],
      cases: ANY_ONE_MOVE,
      needs: [REWARDS],
      hint: "Do you play rock in games 1 to 300, scissors to 600, and paper to 1,000?",
    },
    {
      tests: [COMPUTER, STRATEGY],
      figures: ["total"],
      cases: [...EACH_MOVE, ...MIXED_MOVES],
      needs: [REWARDS, STRATEGY],
      isOpen: () => true,
      hint: "Does each game draw one of three moves, all equally likely?",
    },
  ],
};
