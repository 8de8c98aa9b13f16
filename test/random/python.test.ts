import fc from "fast-check";
import { expect, test } from "vitest";
import { PythonRandom, python } from "../../src/random/python.ts";
import { MAX_DRAWS, Twister } from "../../src/random/twister.ts";
import { times } from "../support/reference.ts";
import { getJson, getResult } from "../support/requests.ts";

test("the stream is that of the twister's reference program", async () => {
  // mt19937ar.out, whose key is 0x123, 0x234, 0x345, 0x456. A draw of 65,536 is a word's top 17 bits, if the first is 0.
  const random = new PythonRandom(await python.open(String(0x456_00000345_00000234_00000123n)));
  const words = [1067595299, 955945823, 477289528];
  expect(times(3, () => random.draw(65536))).toEqual(words.map((word) => word >>> 15));
});

test("draws in bulk are the plain ones, and leave the stream where those do", async () => {
  const start = await python.open("42");
  const count = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: MAX_DRAWS }));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer({ min: 1, max: 127 }), count), { maxLength: 5 }), (calls) => {
      const [fast, plain] = [new Twister(start), new PythonRandom(start)];
      for (const [n, draws] of calls) {
        expect(fast.drawMany(n, draws).join()).toBe(times(draws, () => plain.draw(n)).join());
        expect(fast.position.join()).toBe(plain.position.join());
      }
    }),
  );
});

test("single fast draws are the plain ones, across the ends of blocks", async () => {
  const start = await python.open("42");
  // Half the words are skipped for a power of two, so some draws pass over eight or more.
  const bound = fc.oneof(fc.constantFrom(1, 2, 512, 32768), fc.integer({ min: 1, max: 65535 }));
  fc.assert(
    fc.property(bound, fc.integer({ min: 1, max: 6000 }), (n, draws) => {
      const [fast, plain] = [new Twister(start), new PythonRandom(start)];
      expect(times(draws, () => fast.draw(n)).join()).toBe(times(draws, () => plain.draw(n)).join());
      expect(fast.position.join()).toBe(plain.position.join());
    }),
  );
});

test.each([
  ["007", "7"],
  ["%2B1,000", "1000"],
  ["%E2%88%925", "-5"],
  ["-0", "0"],
  ["1.0", "1.0"],
  ["1_000", "1_000"],
])("seed=%s is reported as %s", async (typed, seed) => {
  expect((await getJson(`/v1/pig?rng=Python&seed=${typed}`)).seed).toBe(seed);
});

test("a run without a seed gets a new whole number, which replays it", async () => {
  const [first, second] = [await getJson("/v1/dice?rng=python"), await getJson("/v1/dice?rng=python")];
  expect(first.seed).toMatch(/^\d+$/);
  expect(first.seed).not.toBe(second.seed);
  expect(await getResult(first.links.replay)).toEqual(first.result);
});
