import { afterAll, beforeAll, expect, test } from "vitest";
import { parseNotation } from "../../src/exercises/roll/notation.ts";
import { rollMany } from "../../src/exercises/roll/result.ts";
import { UNLIMITED } from "../../src/exercises/run.ts";
import { yahtzee } from "../../src/exercises/yahtzee/index.ts";
import { GENERATORS, openSource, play, RNG_NAMES } from "../../src/random/generators.ts";
import { times } from "../support/reference.ts";

test.each(RNG_NAMES)("%s goes on from any position as if it had not stopped", async (rng) => {
  const source = await openSource(rng, "42");
  const drawing = (count, from) =>
    play(source, 1, (random) => [times(count, () => random.draw(1000)), random.position], from);
  const [whole, end] = await drawing(1500);
  for (const cut of [0, 1, 700]) {
    const [first, position] = await drawing(cut);
    expect(await drawing(1500 - cut, position)).toEqual([whole.slice(first.length), end]);
    expect(GENERATORS[rng].canStandAt(position, cut)).toBe(true);
  }
});

// Under a new name, a generator has none of the fast loops that its old name has.
const OLD_NAMES = ["java", "python"];
beforeAll(() => {
  for (const rng of OLD_NAMES) GENERATORS[`new-${rng}`] = GENERATORS[rng];
});
afterAll(() => {
  for (const rng of OLD_NAMES) delete GENERATORS[`new-${rng}`];
});

test.each(OLD_NAMES)("an entry in the table is all that a generator like %s needs to hunt", async (rng) => {
  const input = { trials: 20, match: "5d6", showing: null, tester: [6, 20], seed: "42", budget: null };
  const waitsOf = async (rng, cursor = null) => {
    const { result, links } = await yahtzee.run({ ...input, rng, cursor }, UNLIMITED);
    return [result.waits, ...(links.next ? await waitsOf(rng, links.next.cursor) : [])];
  };
  const [plain, fast] = [await waitsOf(`new-${rng}`), await waitsOf(rng)];
  expect(plain.length).toBeGreaterThan(1);
  expect([plain.flat()]).toEqual(fast);
});

test.each(OLD_NAMES)("and all that one like %s needs to roll", async (rng) => {
  const rolled = async (rng) => {
    const { shown, totals } = await rollMany(
      await openSource(rng, "42"),
      parseNotation("40d6kh3-d8!+2"),
      500,
    );
    return [shown.all(), totals];
  };
  expect(await rolled(`new-${rng}`)).toEqual(await rolled(rng));
});
