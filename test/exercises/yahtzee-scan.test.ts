import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Hunt, newTally } from "../../src/exercises/yahtzee/hunt.ts";
import { matchedFace, playOpening, rollDice } from "../../src/exercises/yahtzee/rules.ts";
import { rollForMatches, rollPlainly, scanJava, scanKeystream } from "../../src/exercises/yahtzee/scan.ts";
import { oddsOf, YAHTZEE } from "../../src/exercises/yahtzee/variant.ts";
import { openSource, play, RNG_NAMES } from "../../src/random/generators.ts";
import { JavaDoubleRandom, JavaRandom } from "../../src/random/java.ts";
import { MAX_PIECE_WORDS } from "../../src/random/keystream.ts";
import { edgeStates, stepped } from "../support/edge-states.ts";
import { ALL_DICE, diceOf, faceOf } from "../support/hunts.ts";
import { times } from "../support/reference.ts";

const huntOf = (variant, position, budget, trials = Infinity) =>
  new Hunt(variant, newTally(variant, position), trials, budget);

test.each(RNG_NAMES)("with %s the fast hunt finds what the plain one does, for all dice", async (rng) => {
  const withFace = ALL_DICE.map((variant, index) => ({
    ...variant,
    showing: 1 + ((7 * index) % variant.sides),
  }));
  for (const [seed, variant] of [...ALL_DICE, ...withFace].entries()) {
    const source = await openSource(rng, String(seed));
    const trials = Math.ceil(8000 / oddsOf(variant));
    const plain = await play(source, 30_000, (random) => {
      rollDice(random, variant);
      const byDraw = () => diceOf(random.draw(variant.sides ** variant.dice), variant);
      const roll = rng === "aes" ? byDraw : () => rollDice(random, variant);
      return times(trials, () => {
        let wait = 1;
        while (matchedFace(roll(), variant) === 0) wait++;
        return wait;
      });
    });
    const fast = huntOf(variant, (await playOpening(source, variant, null)).position, 1e7, trials);
    await rollForMatches(source, fast);
    expect(fast.waits.join(), JSON.stringify(variant)).toBe(plain.join());
  }
});

describe("the keystream's scan", () => {
  const bytesOf = (words) => new Uint8Array(Uint16Array.from(words).buffer);

  test("agrees with a word-by-word loop on words at every boundary", () => {
    const variants = fc
      .tuple(fc.oneof(fc.constant(YAHTZEE), fc.constantFrom(...ALL_DICE)), fc.option(fc.nat(), { freq: 2 }))
      .map(([variant, face]) => ({ ...variant, showing: face === null ? null : 1 + (face % variant.sides) }));
    const places = fc.array(fc.oneof({ weight: 30, arbitrary: fc.nat(4) }, fc.nat(11)), {
      maxLength: 400,
      size: "max",
    });
    fc.assert(
      fc.property(variants, places, fc.integer({ min: 1, max: 400 }), (variant, picked, budget) => {
        const { dice, sides, showing } = variant;
        const q = Math.floor(65536 / sides ** dice);
        const [kept, face] = [q * sides ** dice, q * (showing ?? 1)];
        const edges = [q * sides, 32768, kept - 1, kept, 65535, 32767, 0, q * sides - 1];
        const words = picked.map(
          (place) => [...edges, face - q - 1, face - q, face - 1, face][place] & 0xffff,
        );
        const [fast, plain] = times(2, () => huntOf(variant, 0, budget));
        scanKeystream(fast, bytesOf(words));
        for (const word of words) {
          if (plain.rollsLeft === 0) break;
          plain.tally.position++;
          if (word < kept) plain.record(1, faceOf(diceOf(Math.floor(word / q), variant), variant));
        }
        expect(fast).toEqual(plain);
      }),
      { numRuns: 1000 },
    );
  });

  test.each([
    ["skipped words", 65535, { found: 0, waiting: 0 }],
    ["rolls", 48, { found: 0, waiting: MAX_PIECE_WORDS }],
    ["matches", 47, { found: MAX_PIECE_WORDS, max: 1 }],
  ])("counts a whole piece of %s", (_kind, word, tally) => {
    const hunt = huntOf(YAHTZEE, 0, 1e6);
    scanKeystream(hunt, bytesOf(new Array(MAX_PIECE_WORDS).fill(word)));
    expect(hunt.tally).toMatchObject({ position: MAX_PIECE_WORDS, ...tally });
  });
});

describe("Java's scan", () => {
  const ROW = 2 ** 14;

  function expectPlainTally(rng, variant, state, budget) {
    const [fast, plain] = times(2, () => huntOf(variant, state, budget));
    scanJava(fast, rng === "java-double");
    const random = new (rng === "java" ? JavaRandom : JavaDoubleRandom)(state);
    const roll = times(variant.dice, () => 0);
    while (plain.rollsLeft > 0) {
      for (let die = 0; die < roll.length; die++) roll[die] = 1 + random.draw(variant.sides);
      plain.record(1, faceOf(roll, variant));
    }
    expect(fast.tally).toEqual({ ...plain.tally, position: random.position });
  }

  test.each(edgeStates())("is the plain one at $about, wherever its budget ends", ({ rng, states }) => {
    for (const state of states) {
      for (const budget of [1, 2, 3, 4, 5, 6, 7, 8, 9, 63, 64, 65, ROW, ROW + 1]) {
        expectPlainTally(rng, YAHTZEE, state, budget);
      }
    }
  });

  test.each([
    [5, 6],
    [2, 100],
    [2, 96],
    [2, 99],
    [3, 20],
    [4, 16],
    [6, 3],
  ])("sees each redraw of %id%i, at either end of a row and far ahead", (dice, sides) => {
    const firstRedrawn = BigInt(2 ** 31 - (2 ** 31 % sides)) << 17n;
    for (const edge of [firstRedrawn - 1n, firstRedrawn, 2n ** 48n - 1n]) {
      for (const roll of [0, ROW - 1, ROW, 150_000]) {
        for (const die of [1, dice]) {
          const state = Number(stepped(edge, -(roll * dice + die)));
          expectPlainTally("java", { dice, sides, showing: null }, state, roll + 3000);
        }
      }
    }
  });

  // The screen of parities repeats after 8 rows. That of the top bits is approximate, and worst in its 128th row.
  test.each([
    ["java", 5, 6],
    ["java", 4, 10],
    ["java", 2, 64],
    ["java-double", 5, 6],
    ["java-double", 2, 100],
    ["java-double", 3, 3],
  ])("with %s, misses no match of %id%i in three million rolls", (rng, dice, sides) => {
    expectPlainTally(rng, { dice, sides, showing: null }, 7, 3e6);
  });
});

describe("Python's scan", () => {
  async function expectPlainHunt(variant, position, budget) {
    const [fast, plain] = times(2, () => huntOf(variant, position, budget));
    await rollForMatches({ rng: "python" }, fast);
    await rollPlainly({ rng: "python" }, plain);
    expect(JSON.stringify(fast)).toBe(JSON.stringify(plain));
  }

  test("is the plain one, and stands where that does, wherever its budget ends", async () => {
    const variants = fc.constantFrom(...ALL_DICE.filter(({ sides }) => sides < 9));
    const budgets = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 20_000 }));
    await fc.assert(
      fc.asyncProperty(
        variants,
        fc.constantFrom(null, 1, 2),
        fc.nat(),
        budgets,
        async (dice, showing, seed, budget) => {
          const { stream } = await openSource("python", String(seed));
          await expectPlainHunt({ ...dice, showing }, stream, budget);
        },
      ),
    );
  });

  test("is the plain one from a forged state of nearly all zeros, where nearly every roll matches", async () => {
    const position = new Uint8Array(2496).fill(1, 2495);
    for (const dice of [2, 5]) await expectPlainHunt({ ...YAHTZEE, dice }, position, 40_000);
  });
});
