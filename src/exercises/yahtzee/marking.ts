import { range } from "d3-array";
import { DIE_TESTS, markDie } from "../dice/marking.ts";
import { always, fractionOf, type Program } from "../marking/program.ts";
import { type Marking, type Sheet, Stop, type Test } from "../marking/sheet.ts";
import { hintFrom } from "../verdicts/finding.ts";
import { findRewording, type Hunted, hunt, TRIALS, verdictOnFairDice } from "./marking-hunts.ts";
import { edgesOf, missesAfter, missesThenSixes, neverQuick, spacedRuns } from "./marking-scripts.ts";
import { DICE } from "./rules.ts";

const TESTS = {
  counts: { name: "The rolls of each hunt are counted from 1" },
  anyFace: { name: "Five of any face are a Yahtzee" },
  fairDice: { name: "The dice have six equal faces" },
  allFive: { name: "All five dice are compared" },
  average: { name: "The maximum and the average are exact" },
  minimum: { name: "The minimum is the fewest rolls" },
} satisfies Record<string, Test>;

function isAllOnes(hunted: Hunted | null): boolean {
  return hunted !== null && hunted.min === 1 && hunted.max === 1 && hunted.average === 1;
}

function hintForCounts({ min, max, average }: Hunted): string | null {
  return hintFrom([
    [min === 2 && max === 2, "Does your counter start at 1?"],
    [min === 1 && max === 2, "Is the counter set back to 1, and not 0, after each Yahtzee?"],
    [min === 0 && max === 0, "Is the roll that matches left out of the count?"],
    [max === DICE, "Are you counting dice in place of rolls?"],
    [max >= TRIALS - 1 && average > 400, "Is the counter set back to 0 after each Yahtzee?"],
    [min === 0 && max === 1 && average > 0.9, "Does the minimum start at 0? No count is ever smaller."],
    [
      min === 0 && max === 1 && average < 0.9,
      "Are the dice rolled again after a Yahtzee, before they are compared?",
    ],
    [
      min > 1 && max === 1,
      "The minimum still has its starting value. Is it compared with the maximum, as in if (count < max), or only in an else?",
    ],
    [min === 1 && max < 1, "The maximum still has its starting value."],
    [min === 1 && max === 1 && average >= TRIALS - 1, "Is the total divided by the number of Yahtzees?"],
    [
      min === 1 && max === 1 && average < TRIALS - 1,
      "Does the loop run exactly 1,000 times, and is the whole total divided by 1,000?",
    ],
  ]);
}

/** With one face for ever, every roll is a Yahtzee. */
async function markOneFace(program: Program, sheet: Sheet): Promise<Hunted> {
  const hunts: (Hunted | null)[] = [];
  for (const face of range(1, 7)) hunts.push(await hunt(program, always(fractionOf(face))));
  const face = 1 + hunts.findIndex((each) => each !== null);
  const first = hunts[face - 1];
  const endless = 1 + hunts.indexOf(null);
  const expected = (shown: number): string =>
    `With every die showing ${shown}, each roll is a Yahtzee, so the minimum, maximum and average are 1.`;
  if (!first) throw new Stop(await verdictOnFairDice(program), "Yours never ended.", expected(1));
  if (endless > 0) {
    const verdict =
      first.played.bound === 6 && hunts.filter(Boolean).length === 1
        ? "fail"
        : await verdictOnFairDice(program);
    sheet.record(TESTS.anyFace, verdict, {
      expected: expected(endless),
      got: "Yours never ended.",
      hint: "Does only one face count, or is a face never rolled?",
    });
  }
  if (!isAllOnes(first)) {
    const test =
      first.max === 1 && first.min !== 1 && first.average === 1
        ? TESTS.minimum
        : first.min === 1 && first.max === 1
          ? TESTS.average
          : TESTS.counts;
    sheet.record(test, first.verdict, {
      expected: expected(face),
      got: first.got,
      hint: hintForCounts(first),
    });
  }
  if (hunts[5] === null) throw new Stop("unmarked", "The other tests need a hunt that ends on sixes.");
  return first;
}

async function markFaces(program: Program, sheet: Sheet, base: Hunted): Promise<boolean> {
  const { bound } = base.played;
  if (bound === 6) return true;
  const expected = "Each of six faces has an equal chance.";
  if (bound > 0 && bound < 10) {
    sheet.record(TESTS.fairDice, "fail", {
      expected,
      got: `Your dice draw one of ${bound} values.`,
      hint: "Is the bound of the draw off by one?",
    });
    return false;
  }
  for (const face of range(1, 7)) {
    if ((await hunt(program, edgesOf(face), 4 * base.played.draws))?.got === base.got) continue;
    const hint = "Does Math.round make the face, or is the multiplier not 6?";
    sheet.record(TESTS.fairDice, await verdictOnFairDice(program), {
      expected,
      got: "Yours does not share the fractions from 0 to 1 out in six equal parts.",
      hint,
    });
    return false;
  }
  return true;
}

/** Near misses make the first hunt long. The rest each take one roll, or `base.max` where the count is off. */
async function markNearMisses(program: Program, sheet: Sheet, base: Hunted): Promise<void> {
  const exact = ({ max }: Hunted, trials: number = TRIALS): number =>
    (max + (trials - 1) * base.max) / trials;
  const fits = (hunted: Hunted, trials?: number): boolean =>
    Math.abs(hunted.average - exact(hunted, trials)) <= hunted.slack;
  let misses = missesAfter(base.played);
  let hunted = await hunt(program, await missesThenSixes(misses), 40 * misses);
  // Only an average that ends in more than a half tells rounding from integer division.
  if (
    hunted &&
    hunted.max > 400 &&
    Number.isInteger(hunted.average) &&
    Math.abs((exact(hunted) % 1) - 0.75) > 0.2
  ) {
    misses = Math.round((misses * (1000 * Math.floor(hunted.max / 1000) + 750)) / hunted.max);
    hunted = await hunt(program, await missesThenSixes(misses), 40 * misses);
  }
  const story = "After thousands of near misses, every die shows 6.";
  if (!hunted) {
    sheet.record(TESTS.allFive, "fail", {
      expected: `${story} So the hunt ends.`,
      got: "Yours never ended.",
      hint: "Are all five dice rolled each time?",
    });
    throw new Stop("unmarked", "The other tests need a hunt that ends.");
  }
  const { max, average, got, verdict } = hunted;
  const drawsARoll = misses / max;
  if (max < 400 * base.max && average > base.max + 0.2 && max > base.max) {
    sheet.record(TESTS.allFive, verdict, {
      expected: `${story} So only the first hunt is long.`,
      got,
      hint: "A near miss was taken for a Yahtzee. Does your test take in every die?",
    });
  } else if (drawsARoll > 5.8 && drawsARoll < 6.3 && (await verdictOnFairDice(program)) === "fail") {
    sheet.record(TESTS.allFive, "fail", { expected: "A roll is five dice.", got: "Yours rolls six." });
  } else if (!fits(hunted) && base.max <= 2) {
    const isShorter =
      [10, 50, 100, 200, 500, 2000, 5000, 10_000].some((trials) => fits(hunted, trials)) &&
      !Number.isInteger(average);
    const hint = hintFrom([
      [average === Math.floor(exact(hunted)), "Is the average an integer division? Divide by 1000.0."],
      [max === base.max, "Is the maximum updated whenever a count is larger?"],
      [
        isShorter || fits(hunted, TRIALS - 1) || fits(hunted, TRIALS + 1),
        "Does the loop run exactly 1,000 times?",
      ],
    ]);
    const expected =
      max === base.max
        ? `${story} So the first hunt is the longest by far.`
        : `${story} With a maximum of ${max}, the average is ${exact(hunted)}.`;
    sheet.record(TESTS.average, isShorter ? "unmarked" : verdict, { expected, got, hint });
  }
}

async function markMinimum(program: Program, sheet: Sheet, base: Hunted): Promise<void> {
  // Nine sixes hold no Yahtzee for a program that draws twice or thrice for each die.
  for (const length of [9, 19, 29]) {
    const runs = await spacedRuns(length);
    const quickAtFirst = await hunt(
      program,
      [{ fractions: [fractionOf(6)], draws: Math.max(100, base.played.draws - 2500) }, runs],
      400_000,
    );
    if (!quickAtFirst) continue;
    if (quickAtFirst.min > base.max) {
      const hint =
        "Is the minimum compared with the maximum, as in if (count < max) min = count? It should be if (count < min).";
      sheet.record(TESTS.minimum, quickAtFirst.verdict, {
        expected: "When the first hunts each take one roll, the minimum is 1.",
        got: quickAtFirst.got,
        hint,
      });
    }
    const slow = length === 9 ? await hunt(program, await neverQuick(base.played), 400_000) : null;
    if (slow?.min === 1 && slow.average > 5) {
      sheet.record(TESTS.minimum, slow.verdict, {
        expected: "When no hunt takes just one roll, the minimum is more than 1.",
        got: slow.got,
        hint: "Does the minimum start at 1?",
      });
    }
    return;
  }
  sheet.record(TESTS.minimum, "unmarked", { got: "It found no Yahtzee in runs of equal dice." });
}

export const yahtzeeMarking: Marking = {
  name: "yahtzee",
  cue: /y[aht]+zee|\bmin|\bmax|av[e]?r?a?g/gi,
  tests: TESTS,
  findRewording,
  async mark(program, sheet) {
    const { sampleDie } = program;
    if (sampleDie && program.language === "java") {
      sheet.add(DIE_TESTS);
      await sheet.section(DIE_TESTS, () => markDie(sampleDie, sheet));
    }
    const base = await markOneFace(program, sheet);
    sheet.pass(TESTS.counts, TESTS.anyFace);
    const isFair = await markFaces(program, sheet, base);
    sheet.pass(TESTS.fairDice);
    // A count that is off by one shifts every figure alike, so the other tests can allow for it.
    if (!isFair || !(base.max >= 0 && base.max <= DICE))
      throw new Stop("unmarked", "The other tests need fair dice and a count for each hunt.");
    await markNearMisses(program, sheet, base);
    sheet.pass(TESTS.allFive, TESTS.average);
    if (sheet.hasPassed(TESTS.allFive)) await markMinimum(program, sheet, base);
  },
};
