import { cumsum, max, min, range, rollup, sum } from "d3-array";
import { LOOP_TOO_LONG, LOOP_TOO_SHORT } from "../../src/checks/bugs.ts";
import { dieBugs, FAIR_DIE } from "../../src/checks/dice/bugs.ts";
import { type HuntProgram, huntBugs } from "../../src/checks/yahtzee/bugs.ts";
import { YAHTZEE } from "../../src/exercises/yahtzee/variant.ts";
import { at } from "../../src/maths/at.ts";
import {
  between,
  type Case,
  changing,
  costing,
  type Declaration,
  type Due,
  type Expected,
  type KnownBug,
  oneOf,
} from "../declared/declaration.ts";
import { facesFrom, fractionOf, loaded, REJECTS_ZERO } from "./loaded.ts";

const COUNTS = { name: "The rolls of each hunt are counted from 1" };
const ANY_FACE = { name: "Five of any face are a Yahtzee" };
const FAIR_DICE = { name: "The dice have six equal faces" };
const ALL_FIVE = { name: "All five dice are compared" };
const AVERAGE = { name: "The maximum and the average are exact" };
const MINIMUM = { name: "The minimum is the fewest rolls" };

const TRIALS = 1000;

type Rules = Partial<HuntProgram> &
  Pick<HuntProgram, "dice" | "showing" | "face"> & {
    /** The hunts that it makes, though it divides by 1,000. */
    trials: number;
    /** What the count starts from in each hunt after the first. */
    laterCount?: number;
    isCutDown?: boolean;
    leavesADie?: boolean;
  };

type Summary = Record<"min" | "max" | "average", number>;

/** What a program prints after hunts of so many rolls. */
function summaryOf(rules: Rules, waits: readonly number[]): Summary {
  const { step = 1, firstCount = 0, laterCount = firstCount } = rules;
  const own = range(rules.trials).map(
    (hunt) => (hunt === 0 ? firstCount : laterCount) + step * at(waits, hunt % waits.length),
  );
  const counts = rules.keepsCounting ? [...cumsum(own)] : own;
  const [total, fewest = 0, most = 0] = [sum(counts), min(counts), max(counts)];
  const average = rules.average ? total : total / TRIALS;
  return {
    min:
      rules.minimum === "startsAtZero" ? 0 : rules.minimum === "startsAtOne" ? Math.min(1, fewest) : fewest,
    max: rules.maximum === "total" ? total : most,
    average: rules.average === "dividedByZero" ? Infinity : rules.isCutDown ? Math.floor(average) : average,
  };
}

/** A figure that is never updated keeps a starting value that no hunt has. */
const UNTOUCHED: Due = {
  ranges: [
    [-Infinity, 0],
    [999, Infinity],
  ],
};

/** The figures of hunts that lie between the quickest and the slowest that some dice allow. */
function figuresBetween(rules: Rules, quickest: readonly number[], slowest: readonly number[]): Expected {
  const [low, high] = [summaryOf(rules, quickest), summaryOf(rules, slowest)];
  const lastBelowTheMaximum = between(low.min);
  const fewest =
    { neverUpdated: UNTOUCHED, comparedWithMaximum: lastBelowTheMaximum }[String(rules.minimum)] ??
    between(low.min, high.min);
  const most = rules.maximum === "neverUpdated" ? UNTOUCHED : between(low.max, high.max);
  return {
    min: rules.isSwapped ? most : fewest,
    max: rules.isSwapped ? fewest : most,
    average: { ...between(low.average, high.average), isRounded: !rules.isCutDown },
  };
}

/** Enough for a program that makes each die anew, or compares six. */
const MAX_DRAWS = 600_000;
/** In standard errors, so that chance fails a correct program less than once in a hundred million. */
const MARGIN = 6.5;

/** Each draw is an independent pick from the bag, so it cannot matter how a program orders its draws. */
function bagCase(story: string, fractions: readonly number[], maxDraws: number = MAX_DRAWS): Case<Rules> {
  function expect(rules: Rules): Expected {
    const faces = facesFrom(rules, fractions);
    const shares = rollup(
      faces,
      ({ length }) => length / faces.length,
      (face) => face,
    );
    const chance = sum(shares, ([face, share]) =>
      face === (rules.showing ?? face) ? share ** rules.dice : 0,
    );
    if (rules.leavesADie && chance < 1) return {};
    if (rules.dice * TRIALS > 2 * maxDraws * chance) return { ends: oneOf(0) };
    const [mean, error] = [1 / chance, (MARGIN * Math.sqrt((1 - chance) / TRIALS)) / chance];
    const longest = Math.ceil(Math.log(1e-12) / Math.log(1 - chance)) || 1;
    const waits = (usual: number, last: number): number[] => [
      1,
      ...new Array<number>(TRIALS - 2).fill(usual),
      last,
    ];
    return {
      ...figuresBetween(rules, waits(mean - error, 1), waits(mean + error, longest)),
      // With far fewer, it may have taken something that we typed for the number of hunts.
      draws: between(Math.min(rules.dice, 3) * rules.trials),
      ends: oneOf(1),
    };
  }
  return { story, setups: [loaded([{ fractions, isBag: true }], maxDraws)], expect };
}

function times(count: number, ...faces: number[]): number[] {
  return range(count).map((draw) => fractionOf(at(faces, draw % faces.length)));
}

const ALL_SIXES = bagCase("With every die showing 6", times(1, 6));
const EACH_SHARE = range(1, 7).map((face) =>
  bagCase(
    `With every draw in the sixth of its range that makes a ${face}`,
    range(8).map((part) => (face - 0.951 + 0.1289 * part) / 6),
    200_000,
  ),
);
/** The other faces are there for a tester that rolls until it sees one. */
const EACH_FACE = range(1, 7).map((face) =>
  bagCase(
    `With nearly every die showing ${face}`,
    [...times(94, face), ...times(6, 1, 2, 3, 4, 5, 6)],
    40_000,
  ),
);
const NEAR_MISSES = bagCase("With dice that show 5 half the time, and else 4 or 6", times(4, 4, 5, 5, 6));
/** An average of 1.8 tells rounding from integer division. The second gives that where only four dice are compared. */
const MOSTLY_SIXES = [8, 6].map((sixes) =>
  bagCase(`With dice that show 5 one time in ${sixes + 1}, and else 6`, [...times(sixes, 6), ...times(1, 5)]),
);

/** Five dice never match on these, whether a program takes every draw, or every second or third. */
const misses = (count: number): number[] => times(count, 1, 2, 3, 4, 5);

function canMiss(rules: Rules): boolean {
  return rules.dice > 1 && new Set(facesFrom(rules, misses(5))).size > 1;
}

/** Most programs meet the misses once. One whose tester uses up draws still meets them. */
const ONE_LONG_HUNT: Case<Rules> = {
  story: "With every die showing 6, but for 21,000 in a row that never match",
  setups: [
    loaded(
      [{ fractions: times(1, 6), draws: 2500 }, { fractions: [...misses(21_000), ...times(4000, 6)] }],
      MAX_DRAWS,
    ),
  ],
  expect(rules) {
    const withLong = (wait: number, hunts: number[]): number[] =>
      range(TRIALS).map((hunt) => (hunts.includes(hunt) && canMiss(rules) ? wait : 1));
    return figuresBetween(rules, withLong(1050, [TRIALS - 2]), withLong(21_100, [1, 2, 3, 4, 5]));
  },
};

const LATE_SIXES: Case<Rules> = {
  story: "With no 6 among the first 600 dice, and only sixes after them",
  setups: [loaded([{ fractions: misses(600), draws: 600 }, { fractions: times(1, 6) }], 40_000)],
  expect: ({ leavesADie, showing }) => ({ ends: oneOf(Number(!leavesADie && (showing ?? 6) === 6)) }),
};

/** Nine sixes hold one Yahtzee however the rolls fall, and never two. A tester may end just before them in one case, but not in both. */
const NEVER_QUICK: Case<Rules> = {
  story: "Added up over two runs in which no hunt but the first can take just one roll",
  setups: [
    [26, 0],
    [13, 13],
  ].map(([before = 0, after = 0]) =>
    loaded([{ fractions: [...misses(before), ...times(9, 6), ...misses(after)] }], 60_000),
  ),
  expect(rules) {
    if (!canMiss(rules) || rules.dice < YAHTZEE.dice || rules.minimum === "neverUpdated" || rules.isSwapped)
      return {};
    const [low, high] = [
      [1, 2],
      [40, 40],
    ].map((waits) => sum(waits, (wait) => summaryOf(rules, [wait]).min));
    return { min: between(low ?? 0, rules.minimum === "comparedWithMaximum" ? Infinity : high) };
  },
};

function knownBugs(): KnownBug<Rules>[] {
  const bugs = huntBugs(YAHTZEE);
  // The hunt cannot tell a die that starts at 0 from a right one, nor one that never changes from a test that always holds.
  const { fromZero: _, castFirst, ...unevenDice } = dieBugs(6);
  const oneFace = changing(bugs, "showing").flatMap(({ hint }) =>
    range(6, 0, -1).map((showing) => ({ hint, rules: { showing } })),
  );
  return [
    ...costing<Rules>(COUNTS, [
      ...changing(bugs, "firstCount", "step", "keepsCounting"),
      {
        hint: "Your counter is set back to 1 after each Yahtzee. Set it back to 0.",
        rules: { laterCount: 1 },
      },
    ]),
    ...costing<Rules>(ANY_FACE, oneFace),
    ...costing<Rules>(FAIR_DICE, unevenDice),
    ...costing<Rules>(ALL_FIVE, [
      ...changing(bugs, "dice").map((bug) =>
        bug.rules.dice === 1
          ? {
              ...bug,
              hint: `Every roll passes your test for a Yahtzee. Or: ${castFirst.hint} Or: ${bug.hint}`,
            }
          : bug,
      ),
      {
        hint: "One of your dice is never rolled again. Roll all five each time.",
        rules: { leavesADie: true },
      },
    ]),
    {
      test: AVERAGE,
      hint: "Your average is an integer division. Divide by 1000.0.",
      rules: { isCutDown: true },
      isPlain: true,
    },
    ...costing<Rules>(AVERAGE, [
      ...changing(bugs, "maximum", "average").reverse(),
      { hint: LOOP_TOO_SHORT, rules: { trials: TRIALS - 1 } },
      { hint: LOOP_TOO_LONG, rules: { trials: TRIALS + 1 } },
    ]),
    ...costing<Rules>(MINIMUM, changing(bugs, "minimum")),
    ...costing<Rules>(MINIMUM, changing(bugs, "isSwapped")).map((bug) => ({ ...bug, isPlain: true })),
  ];
}

const isOpen = (): boolean => true;
const BASICS = [COUNTS, FAIR_DICE];

export const yahtzee: Declaration<Rules> = {
  name: "yahtzee",
  cue: /y[aht]+zee|\bmin|\bmax|av[e]?r?a?g/gi,
  tests: [COUNTS, ANY_FACE, FAIR_DICE, ALL_FIVE, AVERAGE, MINIMUM],
  figures: {
    min: { say: (rolls) => `the minimum is ${rolls}` },
    max: { say: (rolls) => `the maximum is ${rolls}` },
    average: { say: (rolls) => `the average is ${rolls}` },
  },
  reference: { ...YAHTZEE, ...FAIR_DIE, trials: TRIALS },
  variants: [REJECTS_ZERO],
  bugs: knownBugs,
  steps: [
    {
      tests: [COUNTS],
      figures: ["max"],
      cases: [ALL_SIXES],
      hint: "Does each hunt count its own rolls, the last one too?",
    },
    {
      tests: [ALL_FIVE],
      figures: ["ends"],
      cases: [LATE_SIXES],
      needs: [COUNTS],
      hint: "Are all five dice rolled each time?",
    },
    { tests: [ANY_FACE], figures: ["ends"], cases: EACH_FACE, isOpen, hint: "Does every face count?" },
    {
      tests: [FAIR_DICE],
      figures: ["max", "ends"],
      cases: EACH_SHARE,
      needs: [COUNTS],
      isOpen,
      hint: "Are the six faces equally likely?",
    },
    {
      tests: [AVERAGE],
      figures: ["max", "average"],
      cases: [ALL_SIXES, ONE_LONG_HUNT],
      needs: BASICS,
      hint: "Is the maximum updated whenever a count is larger, and is the average the total divided by 1,000?",
    },
    {
      tests: [ALL_FIVE],
      figures: ["average"],
      cases: [NEAR_MISSES],
      needs: [...BASICS, AVERAGE],
      hint: "Does a near miss count as a Yahtzee? Your test must take in every die.",
    },
    {
      tests: [AVERAGE],
      figures: ["average"],
      cases: MOSTLY_SIXES,
      needs: [...BASICS, ALL_FIVE],
      hint: "Is the average the total divided by 1,000?",
    },
    {
      tests: [MINIMUM],
      figures: ["min"],
      cases: [ALL_SIXES, NEAR_MISSES, ...MOSTLY_SIXES, ...EACH_FACE, NEVER_QUICK],
      needs: [...BASICS, ALL_FIVE],
      hint: "Is the minimum set to the count whenever that is smaller?",
    },
  ],
};
