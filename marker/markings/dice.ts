// A Die class is tried directly, so it needs no main and no output.

import { extent, range, rollup } from "d3-array";
import { UNROLLED } from "../../src/checks/dice/bugs.ts";
import { judgeDie } from "../../src/checks/dice/fairness.ts";
import { DIE_SIZES } from "../../src/random/die.ts";
import {
  type Marking,
  markOf,
  marksFor,
  requireEnding,
  type Test,
  type TestMark,
  type Words,
} from "../output/marks.ts";
import type { DieSample, Program } from "../runner/program.ts";
import { Stop } from "../runner/stop.ts";
import { scriptedDraws } from "./loaded.ts";
import { rollersTypist } from "./typists.ts";

const FACES = { name: "A die shows each of its faces, and no other" };
const STANDARD = { name: "A die made with no size has six sides" };
const OTHER_SIZES = { name: "Any other size gives six sides" };
const STARTS = { name: "A new die shows a random face" };
const TEXT = { name: "A die can be printed" };
const TESTS: readonly Test[] = [FACES, STANDARD, OTHER_SIZES, STARTS, TEXT];

interface Size {
  test: Test;
  asked: number | null;
  sides: number;
  expected: string;
}

const SIZES: readonly Size[] = [
  ...DIE_SIZES.map((sides) => ({
    test: FACES,
    asked: sides,
    sides,
    expected: `A die with ${sides} sides shows 1 to ${sides}.`,
  })),
  { test: STANDARD, asked: null, sides: 6, expected: "A die made with no size shows 1 to 6." },
  ...[7, 2, 5, 13, 50, 0, -4].map((asked) => ({
    test: OTHER_SIZES,
    asked,
    sides: 6,
    expected: `A die asked for ${asked} sides has six, and shows 1 to 6.`,
  })),
];

const SAMPLES = 2400;
/** Evenly spread, with both extremes. Each is moved a little, lest it fall in step with a die made by `% 6`. */
const SWEEP = [
  1e-9,
  ...scriptedDraws(6, SAMPLES, 1000).map((nudge, index) => (index + (nudge + 0.5) / 1000) / SAMPLES),
  1 - 1e-9,
];

/** What is wrong with the values of a die that should have these sides, if anything. */
function faultIn(values: readonly number[], { test, sides }: Size, verb: string): Words | undefined {
  const tally = rollup(
    values,
    ({ length }) => length,
    (value) => value,
  );
  const { verdict, hint } = judgeDie(tally, sides);
  if (verdict !== "wrong" && range(1, sides + 1).every((face) => tally.has(face))) return undefined;
  const [low, high] = extent(values);
  if (low === high) return { got: `Yours always ${verb} ${low}.`, hint };
  if (low === 1 && high === sides) return { got: "Its faces are not equally likely.", hint };
  const got = `Yours ${verb} ${low} to ${high}.`;
  if (low === 1 && test === OTHER_SIZES) return { got, hint: "Is the size checked?" };
  if (low === 1 && high === 6)
    return { got, hint: "Does roll() use 6 in place of the number of sides, or is this size turned away?" };
  return { got, hint };
}

function* faultsIn(sample: DieSample, size: Size): Generator<TestMark> {
  const { made, rolled, flaws, ending, error } = sample;
  const { test, asked, sides, expected } = size;
  if (flaws.includes("no-methods"))
    throw new Stop("not-found", "The Die class has no getValue() and roll() that we could find.");
  if (ending === "out-of-draws")
    throw new Stop("unloadable", "The die draws again and again, and never seems to like the value.");
  if (flaws.includes("no-text"))
    yield markOf(TEXT, "fail", { expected: "A die has a toString().", got: "Yours has none." });
  if (flaws.includes("no-constructor")) {
    const got = `Yours has no constructor that takes ${asked === null ? "no arguments" : "the number of sides"}.`;
    return yield markOf(test, "fail", { expected, got });
  }
  if (ending === "crashed" && test === OTHER_SIZES)
    return yield markOf(test, "fail", { expected, got: `Yours threw ${error}` });
  requireEnding({ ...sample, output: "made" });
  const unsteady = {
    got: "Yours shows another value each time it is asked.",
    hint: "Does getValue() roll the die?",
  };
  const fault = flaws.includes("unsteady") ? unsteady : faultIn(rolled, size, "shows");
  if (fault) yield markOf(test, "fail", { expected, ...fault });
  // A die whose rolls are wrong starts wrongly too, and that is one fault.
  const isUnrolled = new Set(made).size === 1 && new Set(rolled).size > 1;
  const start = (isUnrolled || !fault) && faultIn(made, size, "starts on");
  if (start)
    yield markOf(STARTS, "fail", {
      expected: `A new die with ${sides} sides starts on any of them.`,
      got: start.got,
      hint: UNROLLED,
    });
}

async function markDie({ sampleDie }: Program): Promise<TestMark[]> {
  if (!sampleDie) throw new Stop("not-found", "There is no class named Die.");
  const faults: TestMark[] = [];
  let hasMadeADie = false;
  for (const size of SIZES) {
    const sample = await sampleDie(size.asked, SWEEP, rollersTypist);
    faults.push(...faultsIn(sample, size));
    hasMadeADie ||= sample.made.length > 0;
  }
  const unfaulted = (test: Test): TestMark =>
    hasMadeADie ? markOf(test, "pass") : markOf(test, "unmarked", { got: "No die could be made." });
  return TESTS.map((test) => faults.find(({ name }) => name === test.name) ?? unfaulted(test));
}

export const dice: Marking = { name: "dice", cue: /\bdi[c]?e\b/gi, tests: TESTS, mark: markDie };

/** The assignment's hunt is in Java, with a Die class. Where there is one, it takes its tests too. */
export function withDieTests(marking: Marking): Marking {
  return {
    ...marking,
    optionalTests: TESTS,
    async mark(program) {
      const hasDie = program.sampleDie && program.language === "java";
      const ofDie = hasDie ? await marksFor(TESTS, () => markDie(program)) : [];
      return [...(await marking.mark(program)), ...ofDie];
    },
  };
}
