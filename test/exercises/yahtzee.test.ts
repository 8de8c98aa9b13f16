import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { averageWait } from "../../src/exercises/yahtzee/report.ts";
import { RNG_NAMES } from "../../src/random/generators.ts";
import { allRolls, decodeRoll, referenceAes, referenceHunt, times, total } from "../support/reference.ts";
import { get, getChunks, getJson, getRefusal, getText } from "../support/requests.ts";

describe("the scan", () => {
  test("the 7,776 values are the 7,776 rolls, and the first six are the Yahtzees", () => {
    const rolls = times(7776, decodeRoll);
    expect(rolls.map(String).sort()).toEqual(allRolls([6, 6, 6, 6, 6]).map(String).sort());
    expect(rolls.flatMap((dice, v) => (new Set(dice).size === 1 ? [[v, dice[0]]] : []))).toEqual(
      times(6, (v) => [v, v + 1]),
    );
  });

  test.each([
    ["42", 300],
    ["another", 120],
    ["🎲", 1],
  ])("finds what a plain loop over five dice finds, for seed %s", async (seed, trials) => {
    const draw = referenceAes(seed);
    const dice = times(5, () => 1 + draw(6));
    const { waits, faces } = referenceHunt(() => decodeRoll(draw(7776)), trials);
    const { result } = await getJson(`/v1/yahtzee?seed=${seed}&trials=${trials}`);
    const rolls = total(waits);
    expect(result).toMatchObject({ dice, waits, faces, rolls, average: rolls / trials, soFar: null });
    expect([result.min, result.max]).toEqual([Math.min(...waits), Math.max(...waits)]);
    for (const { from, to, count } of result.histogram) {
      expect(count).toBe(waits.filter((wait) => wait >= from && wait <= (to ?? wait)).length);
    }
  });
});

test("hunts that take turns with the one Wasm memory do not disturb each other", async () => {
  const urls = times(8, (seed) => `/v1/yahtzee?seed=${seed}&rng=${RNG_NAMES[seed % RNG_NAMES.length]}`);
  const alone = [];
  for (const url of urls) alone.push(await getText(url));
  expect(await Promise.all(urls.map(getText))).toEqual(alone);
});

describe("the text", () => {
  test("is the assignment's", async () => {
    expect(await getText("/v1/yahtzee.txt?seed=42")).toBe(`Creating five dice.
Die[6 sides, value=5]
Die[6 sides, value=3]
Die[6 sides, value=4]
Die[6 sides, value=2]
Die[6 sides, value=6]
Rolling until I find 1000 Yahtzees. Counting the number of rolls it takes to get each one.
Found 1000 Yahtzees. Max rolls to find one: 7800 min rolls: 1 avg rolls: 1277.97
`);
  });

  test("begins with the tester's", async () => {
    const tester = await getText("/v1/dice.txt?seed=7&sides=6,12");
    const opening = `${tester}Creating five dice.\n`;
    expect((await getText("/v1/yahtzee.txt?seed=7&tester=6,12&trials=2")).slice(0, opening.length)).toBe(
      opening,
    );
  });

  test("rounds a half up as Java does, where toFixed would not", () => {
    expect((1277965 / 1000).toFixed(2)).toBe("1277.96");
    expect(averageWait(1277965, 1000)).toBe("1277.97");
  });
});

describe("chunks", () => {
  test("any budgets give the same finished run", async () => {
    const budgets = fc.array(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 10, max: 6000 })));
    const run = fc.record({
      seed: fc.nat(),
      trials: fc.integer({ min: 1, max: 12 }),
      rng: fc.constantFrom(...RNG_NAMES),
      tester: fc.constantFrom("", "6,20"),
    });
    await fc.assert(
      fc.asyncProperty(run, budgets, async (parameters, planned) => {
        const url = `/v1/yahtzee?${new URLSearchParams(parameters)}`;
        const whole = await getJson(url);
        const used = [...planned, 90000];
        const left = [...used];
        const withBudget = (next) => `${next.replace(/&?budget=\d+/, "")}&budget=${left.shift()}`;
        const chunks = await getChunks(withBudget(url), withBudget);
        const last = chunks.at(-1);
        expect({ ...last.result, waits: chunks.flatMap(({ result }) => result.waits) }).toEqual(whole.result);
        expect(last.theory).toEqual(whole.theory);
        for (const [index, { result }] of chunks.slice(0, -1).entries()) {
          expect(result).toMatchObject({
            rolls: total(used.slice(0, index + 1)),
            min: null,
            max: null,
            average: null,
          });
        }
      }),
      { numRuns: 40 },
    );
  });

  test("a budget that ends on the last Yahtzee finishes, and one roll less does not", async () => {
    expect((await getJson("/v1/yahtzee?seed=42&trials=1&budget=325")).links.next).toBeNull();
    expect(await getJson("/v1/yahtzee?seed=42&trials=1&budget=324")).toMatchObject({
      result: { done: false, found: 0, soFar: null },
      theory: { standardError: null, zScore: null },
    });
  });

  test("an unseeded run goes on under the seed that was made", async () => {
    const response = await get("/v1/yahtzee?trials=2000");
    const { seed, links } = await response.json();
    expect(response.headers.get("Link")).toBe(
      `<${links.replay}>; rel="canonical", <${links.next}>; rel="next"`,
    );
    expect(await getJson(links.next)).toMatchObject({ seed, links: { replay: links.replay } });
  });

  test("text redirects to its finished result, and none of the way is cached", async () => {
    let response = await get("/v1/yahtzee.txt?seed=42&budget=100000");
    let redirects = 0;
    for (; response.status === 307; redirects++) {
      expect(response.headers.get("Cache-Control")).toBe("no-store");
      response = await get(response.headers.get("Location"));
    }
    expect(redirects).toBe(12);
    expect(response.headers.get("Cache-Control")).toBe("no-store");
    expect(await response.text()).toBe(await getText("/v1/yahtzee.txt?seed=42"));
  });

  test.each([
    ["trials=100000", "trials", "trials=24071"],
    ["rng=java&trials=50000", "trials", "trials=24071"],
    ["budget=1000", "budget", "budget=72994"],
  ])("text refuses %s, and what it suggests is the most that fits", async (query, name, suggestion) => {
    const withValue = (value) =>
      get(`/v1/yahtzee.txt?${query.replace(new RegExp(`${name}=\\d+`), `${name}=${value}`)}`);
    const refused = await get(`/v1/yahtzee.txt?${query}`);
    expect(refused.status).toBe(400);
    expect(await refused.text()).toMatch(new RegExp(`${suggestion} .*JSON`));
    const fits = Number(suggestion.split("=")[1]);
    expect((await withValue(fits)).status).toBe(307);
    expect((await withValue(name === "trials" ? fits + 1 : fits - 1)).status).toBe(400);
  });

  test("a cursor is no way round that limit", async () => {
    const { links } = await getJson("/v1/yahtzee?seed=42&budget=1");
    expect((await get(links.next.replace("yahtzee?", "yahtzee.txt?"))).status).toBe(400);
  });

  test("the budget cannot pass the cap", async () => {
    expect((await getRefusal("/v1/yahtzee?budget=1600001")).detail).toContain("1 to 1,600,000");
  });
});

describe("theory", () => {
  test("equals the geometric distribution added up term by term", async () => {
    const chances = times(60000, (misses) => (1295 / 1296) ** misses / 1296);
    const { theory, result } = await getJson("/v1/yahtzee?seed=42");
    expect(theory.probability).toBe(6 / 7776);
    expect(theory.mean).toBeCloseTo(total(chances.map((chance, index) => chance * (index + 1))), 6);
    const deviation = Math.sqrt(total(chances.map((chance, index) => chance * (index + 1 - 1296) ** 2)));
    expect(theory.standardDeviation).toBeCloseTo(deviation, 6);
    expect(theory.zScore).toBeCloseTo((1277.968 - 1296) / (deviation / Math.sqrt(1000)), 6);
    expect(total(chances.slice(0, theory.median))).toBeGreaterThan(0.5);
    expect(total(chances.slice(0, theory.median - 1))).toBeLessThan(0.5);
    for (const [bin, { from, to }] of result.histogram.entries()) {
      expect(theory.expectedCounts[bin]).toBeCloseTo(
        1000 * total(chances.slice(from - 1, to ?? undefined)),
        6,
      );
    }
  });

  test("fits the largest run, whose chunks stay small", async () => {
    const chunks = await getChunks("/v1/yahtzee?seed=42&trials=100000");
    const { result, theory } = chunks.at(-1);
    const chiSquare = (counts, expected) =>
      total(counts.map((count, index) => (count - expected(index)) ** 2 / expected(index)));
    // The 0.1% critical values for 12 and 5 degrees of freedom.
    expect(
      chiSquare(
        result.histogram.map((bin) => bin.count),
        (bin) => theory.expectedCounts[bin],
      ),
    ).toBeLessThan(32.91);
    expect(chiSquare(result.faces, () => 100000 / 6)).toBeLessThan(20.52);
    expect(Math.abs(theory.zScore)).toBeLessThan(3.3);
    expect(Math.max(...chunks.map((chunk) => JSON.stringify(chunk).length))).toBeLessThan(10000);
  });
});

test.each(["java", "java-double"])("rng=%s finds the assignment's Yahtzees in one request", async (rng) => {
  expect(await getText(`/v1/yahtzee.txt?seed=42&tester=6,20&rng=${rng}`)).toContain("Found 1000 Yahtzees.");
});

test("rng=python finds them in four, with room for an unlucky seed", async () => {
  const chunks = await getChunks("/v1/yahtzee?seed=42&tester=6,20&rng=python");
  expect(chunks.map(({ result }) => result.done)).toEqual([false, false, false, true]);
  // Four standard deviations above the mean run.
  expect(4 * chunks[0].input.budget).toBeGreaterThan(1_460_000);
});
