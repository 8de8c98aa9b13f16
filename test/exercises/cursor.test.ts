import fc from "fast-check";
import { expect, test } from "vitest";
import { writeCursor } from "../../src/exercises/yahtzee/cursor.ts";
import { newTally } from "../../src/exercises/yahtzee/hunt.ts";
import { YAHTZEE } from "../../src/exercises/yahtzee/variant.ts";
import { times } from "../support/reference.ts";
import { get, getChunks, getJson, getRefusal, getResult, getText } from "../support/requests.ts";
import SAVED_PYTHON from "./saved-python-cursor.json";

// People keep these in saved links. They must open in every release.
const SAVED = "1.tv.91.ir.91.91.1.0.0.0.0.0.1.0.0.0.0.0.0.0.0.0.0.0.0.3955d889c8147ad7";
const SAVED_JAVA = "1.fmeutd9s6.xj.2l.xj.xj.0.0.0.0.1.0.0.0.1.0.0.0.0.0.0.0.0.0.0.cf0d09a912ef127c";
const SAVED_SNAKE_EYES = "1.1jn.1jj.1.1.4v.1b.0.0.0.0.0.k.9.7.1.3.5.1.0.1.0.0.0.0.21eef7514e55de45";

const forged = (changes, rng = "aes", variant = YAHTZEE) =>
  writeCursor(
    { ...newTally(variant, 5000), ...changes },
    { source: { rng, seed: "42" }, variant, trials: 3, tester: null },
  );
const firstOf = (length, count) => times(length, (index) => (index === 0 ? count : 0));
const twoWaits = { waited: 300, min: 100, max: 200, faces: firstOf(6, 2), bins: firstOf(13, 2) };

test("version 1 cursors still open", async () => {
  expect(await getResult(`/v1/yahtzee?seed=42&cursor=${SAVED}`)).toMatchObject({
    done: true,
    rolls: 1277968,
    max: 7800,
  });
  expect(
    await getResult(`/v1/yahtzee?trials=3&tester=6,20&seed=42&rng=java&cursor=${SAVED_JAVA}`),
  ).toMatchObject({
    waits: [335, 1632],
    rolls: 3174,
  });
  const snakeEyes = "/v1/yahtzee?match=2d6&showing=1&seed=42";
  const { waits: _, ...whole } = await getResult(snakeEyes);
  expect(await getResult(`${snakeEyes}&cursor=${SAVED_SNAKE_EYES}`)).toMatchObject(whole);
});

test("version 2 cursors still open", async () => {
  expect(await getResult(SAVED_PYTHON.url)).toMatchObject({ done: true, rolls: 28221, min: 2, max: 4149 });
});

test.each([
  "seed=43",
  "seed=42&trials=999",
  "seed=42&rng=java",
  "seed=42&rng=python",
  "seed=42&tester=6",
  "seed=42&match=4",
  "seed=42&showing=1",
  "trials=1000",
])("a cursor does not open under %s", async (query) => {
  expect((await getRefusal(`/v1/yahtzee?${query}&cursor=${SAVED}`)).parameter).toBe("cursor");
});

test.each(["match=4d6&showing=3", "match=5d6&showing=2", "match=4d7&showing=2", "match=4d6", ""])(
  "a variant's cursor does not open under %j",
  async (variant) => {
    const { links } = await getJson("/v1/yahtzee?match=4d6&showing=2&seed=42&budget=10");
    const refusal = await getRefusal(links.next.replace("match=4d6&showing=2", variant));
    expect(refusal.detail).toContain("belongs to a run with another");
  },
);

test("a right checksum does not excuse a face that is not sought", async () => {
  const cursor = await forged(twoWaits, "aes", { ...YAHTZEE, showing: 2 });
  const refusal = await getRefusal(`/v1/yahtzee?seed=42&trials=3&showing=2&cursor=${cursor}`);
  expect(refusal.detail).toContain("cannot come from a real run");
});

test.each([
  [1, `/v1/yahtzee?seed=42&cursor=${SAVED}`],
  [2, SAVED_PYTHON.url],
])("fuzz: any damage to a version %i cursor is a 400", async (_version, url) => {
  const [run, saved] = url.split("&cursor=");
  const damage = fc.tuple(
    fc.nat(saved.length - 1),
    fc.oneof(fc.nat(4), fc.nat(saved.length)),
    fc.string({ unit: fc.constantFrom(..."0129az.-_Zé"), maxLength: 4 }),
  );
  await fc.assert(
    fc.asyncProperty(damage, async ([at, removed, added]) => {
      const cursor = saved.slice(0, at) + added + saved.slice(at + removed);
      fc.pre(cursor !== saved && cursor !== "");
      const { parameter, detail } = await getRefusal(`${run}&cursor=${cursor}`);
      expect([parameter, detail]).toEqual(["cursor", expect.stringMatching(/not a whole cursor|damaged/)]);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ["python", "a number", 5000],
  ["python", "zeros", new Uint8Array(2496)],
  ["python", "zeros but for unused bits", new Uint8Array(2496).fill(255, 0, 3)],
  ["python", "too short a state", new Uint8Array(2493).fill(7)],
  ["python", "too long a state", new Uint8Array(2499).fill(7)],
  ["aes", "bytes", new Uint8Array(3).fill(7)],
  ["java", "bytes", new Uint8Array(3).fill(7)],
])("a right checksum does not let %s stand at %s", async (rng, _kind, position) => {
  const cursor = await forged({ position }, rng);
  const refusal = await getRefusal(`/v1/yahtzee?seed=42&trials=3&rng=${rng}&cursor=${cursor}`);
  expect(refusal.detail).toContain("cannot come from a real run");
});

test("a well-formed cursor with a right checksum is taken", async () => {
  expect((await getResult(`/v1/yahtzee?seed=42&trials=3&cursor=${await forged(twoWaits)}`)).found).toBe(3);
});

test.each([
  ["all trials found", { ...twoWaits, waited: 450, faces: firstOf(6, 3), bins: firstOf(13, 3) }],
  ["min above max", { ...twoWaits, min: 200, max: 100 }],
  ["a wait of no rolls", { ...twoWaits, min: 0, waited: 200 }],
  ["waits that do not add up", { ...twoWaits, waited: 301 }],
  ["a histogram that disagrees", { ...twoWaits, bins: firstOf(13, 1) }],
  ["a maximum outside its bin", { ...twoWaits, max: 600, waited: 700 }],
  ["a seventh face", { ...twoWaits, faces: firstOf(7, 2) }],
  ["more rolls than words", { waiting: 5001 }],
  ["a position off the end", { position: 2 ** 48 }],
])("a right checksum does not excuse %s", async (_fault, changes) => {
  const refusal = await getRefusal(`/v1/yahtzee?seed=42&trials=3&cursor=${await forged(changes)}`);
  expect(refusal.detail).toContain("cannot come from a real run");
});

test("fuzz: forged fields never give a 500 or a number that is not one", async () => {
  const field = fc.oneof(fc.nat(3), fc.nat(), fc.constantFrom(2 ** 40 - 1, 2 ** 48 - 1, 36 ** 10 - 1));
  await fc.assert(
    fc.asyncProperty(
      fc.record({ position: field, waiting: field }),
      fc.constantFrom("aes", "java"),
      async (fields, rng) => {
        const response = await get(
          `/v1/yahtzee?seed=42&trials=3&rng=${rng}&cursor=${await forged(fields, rng)}`,
        );
        const body = await response.json();
        if (response.status === 400) expect(body.errors[0].parameter).toBe("cursor");
        else expect(body.result.rolls).toBeGreaterThan(fields.waiting);
      },
    ),
  );
});

test("a cursor opens under either Unicode spelling of its seed", async () => {
  const { links } = await getJson("/v1/yahtzee?seed=caf%C3%A9&trials=3&budget=100");
  expect((await getResult(links.next.replace("%C3%A9", "e%CC%81"))).rolls).toBe(200);
});

test("Python's does not, since the two are different seeds", async () => {
  const { links } = await getJson("/v1/yahtzee?seed=caf%C3%A9&trials=3&budget=100&rng=python");
  expect((await getRefusal(links.next.replace("%C3%A9", "e%CC%81"))).parameter).toBe("cursor");
});

test("no address passes 8 KB, even with the longest seed and a count for each of 100 faces", async () => {
  const query = `match=2d100&trials=100000&tester=10d100&theme=light&rng=python&seed=${"🎲".repeat(128)}`;
  const urls = (await getChunks(`/v1/yahtzee?${query}`)).map(({ links }) => links.next).slice(-3, -1);
  const pages = urls.flatMap((url) => [url.replace("?", ".html?"), url.replace("/v1/", "/play/")]);
  for (const page of pages) {
    const addresses = (await getText(page)).match(/[^\s"<>()]*cursor(=|%3D)[^\s"<>()]*/g);
    expect(Math.max(...addresses.map(({ length }) => length))).toSatisfy(
      (most) => most > 5000 && most < 8000,
    );
  }
});
