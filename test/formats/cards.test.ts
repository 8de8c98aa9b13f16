import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textWidth, wrap } from "../../src/formats/graphics/measure.ts";
import { EXERCISES } from "../../src/routes.ts";
import { select, textsOf } from "../support/markup.ts";
import { times } from "../support/reference.ts";
import { get, getChunks, getJson, getResult, getText, ORIGIN } from "../support/requests.ts";

const descriptionOf = (svg) => svg.match(/<desc id="description">(.*)<\/desc>/)[1];

describe.each(EXERCISES.map((exercise) => [exercise.path, exercise]))("%s", (path, { title, examples }) => {
  const { query } = examples[0];

  test("has a picture that stands alone, with a title, a description and its seed", async () => {
    const svg = await getText(`/v1/${path}.svg?${query}`);
    const { seed, rng } = await getJson(`/v1/${path}?${query}`);
    expect(await textsOf(svg, "svg > title")).toEqual([title]);
    expect(descriptionOf(svg).length).toBeGreaterThan(80);
    expect((await textsOf(svg, "text")).at(-1)).toBe(
      seed ? `Seed ${seed}${rng === "aes" ? "" : ` (${rng})`} · Chalkdice` : "Chalkdice",
    );
    expect(svg.replace('xmlns="http://www.w3.org/2000/svg"', "")).not.toMatch(
      /<script|<image|href|url\(|@import|@font-face|https?:/,
    );
  });

  test("has an embed that can be discovered, and leads to the playground", async () => {
    const html = await getText(`/v1/${path}.html?${query}`);
    const [discovery] = await select(html, 'head link[type="application/json+oembed"]');
    expect((await getJson(discovery.href)).title).toBe(title);
    const playground = (await select(html, "footer a")).at(-1);
    expect(playground.href).toBe(
      (await getJson(`/v1/${path}?${query}`)).links.replay.replace("/v1/", "/play/"),
    );
  });
});

test.each([
  ["yahtzee.svg?seed=42", ["1,277.97", "7,800", "theory 1,296", "Yahtzees"]],
  ["dice.svg?seed=42", ["9", "d20", "5", "Sum of the dice", "Share of rolls"]],
  ["rock-paper-scissors.svg?seed=42", ["This run: $971", "$1,000", "Total reward"]],
  ["bacon.svg?price=1.38&weight=3.24", ["Bacon Eater", "3.24 lb", "$1.38", "$4.47"]],
  ["coins.svg?amount=3.45", ["×3", "×0", "×2", "22"]],
  ["yahtzee/check.svg?min=131", ["Wrong", "Min: 131 (off the scale)", "1", "10"]],
  ["pig.svg?seed=1&rng=java", ["Seed 1 (java) · Chalkdice"]],
])("%s shows %j", async (url, texts) => {
  expect(await textsOf(await getText(`/v1/${url}`), "text")).toEqual(expect.arrayContaining(texts));
});

test.each([
  [
    "rock-paper-scissors",
    "win=5&tie=0&loss=-3&seed=1",
    "paying $5 for a win, $0 for a tie and -$3 for a loss",
  ],
  ["coins", "amount=1.68&set=100,25,10,5,1", "coins of 100, 25, 10, 5 and 1 cents"],
  ["yahtzee", "match=2d6&showing=1&seed=1", "1,000 matches of two dice showing 1"],
  ["pig", "over=17&seed=1", "where any 1 loses and over 17 wins"],
  ["pig/check", "over=17&score=18", "where any 1 loses and over 17 wins"],
])("%s?%s says %s, once on its card and in every title", async (path, query, words) => {
  const [svg, embed, page] = await Promise.all(
    [`/v1/${path}.svg`, `/v1/${path}.html`, `/play/${path}`].map((url) => getText(`${url}?${query}`)),
  );
  const oembed = await getJson(`/oembed?url=${encodeURIComponent(`${ORIGIN}/play/${path}?${query}`)}`);
  const places = [
    await textsOf(svg, "text"),
    await textsOf(svg, "svg > title"),
    await textsOf(embed, ".card p"),
    await textsOf(embed, "head title"),
    await textsOf(page, ".card p"),
    await textsOf(page, "head title"),
    [oembed.title],
    [(await select(oembed.html, "iframe"))[0].title],
  ];
  expect(places.map((texts) => texts.join(" ").split(words).length - 1)).toEqual(places.map(() => 1));
});

test("snake eyes are not called Yahtzees, and the assignment itself is no variant", async () => {
  expect(await getText("/v1/yahtzee.svg?match=2d6&showing=1")).not.toContain("Yahtzee");
  expect(await getText("/v1/yahtzee.svg?match=5&trials=1000&seed=42")).not.toContain("Variant");
});

test("the histogram's bars are as tall as their counts", async () => {
  const [{ d }] = await select(await getText("/v1/yahtzee.svg?seed=42"), "path.bar");
  const heights = [...d.matchAll(/M[\d.]+ ([\d.]+)V([\d.]+)/g)].map(([, base, top]) => base - top);
  const { histogram } = await getResult("/v1/yahtzee?seed=42");
  expect(heights).toHaveLength(13);
  for (const [bin, { count }] of histogram.entries())
    expect(heights[bin] / heights[0]).toBeCloseTo(count / histogram[0].count, 2);
});

test("each die has as many pips as it shows", async () => {
  const pips = await select(await getText("/v1/pig.html?rolls=1,2,3,4,5,6"), ".pips");
  expect(pips.map(({ d }) => new Set(d.split("h0").filter(Boolean)).size)).toEqual([1, 2, 3, 4, 5, 6]);
});

test.each([".svg", ".html"])("%s takes a theme, also for its errors", async (extension) => {
  const schemes = async (query) =>
    (await (await get(`/v1/pig${extension}?${query}`)).text()).match(/color-scheme:\w+/g);
  expect(await schemes("theme=Dark")).toEqual(["color-scheme:dark"]);
  expect(await schemes("theme=light&games=x")).toEqual(["color-scheme:light"]);
  expect(await schemes("")).toEqual(["color-scheme:light", "color-scheme:dark", "color-scheme:dark"]);
});

test.each([
  ["/v1/dice.svg?times=x", 400, "image/svg+xml"],
  ["/v1/dice.html?times=x", 400, "text/html"],
  ["/v1/nothing.svg", 404, "image/svg+xml"],
  ["/v1/dice.svg&seed=42", 404, "image/svg+xml"],
  ["/v1/dice.SVG", 404, "image/svg+xml"],
  ["/v1/dice.png", 404, "image/svg+xml"],
  ["/v1/dice.html&seed=42", 404, "text/html"],
  ["/play/nothing", 404, "text/html"],
])("%s is a %i card that any site may embed", async (url, status, type) => {
  const response = await get(url);
  expect([response.status, response.headers.get("Content-Type")]).toEqual([status, `${type}; charset=utf-8`]);
  expect(response.headers.get("X-Frame-Options")).toBeNull();
  expect(response.headers.get("Content-Security-Policy")).not.toContain("frame-ancestors");
  expect((await textsOf(await response.text(), "text, p")).join(" ")).toMatch(
    /not a whole number|nothing at/,
  );
});

test("a card shows at most 32 characters of a seed", async () => {
  const svg = await getText(`/v1/pig.svg?seed=${"z".repeat(128)}`);
  expect(descriptionOf(svg)).toContain(`Seed ${"z".repeat(31)}… `);
  expect(svg).not.toContain("z".repeat(33));
});

test("run again drops the seed and the moves, and keeps the rest", async () => {
  const [again] = await select(
    await getText("/v1/pig/game.html?players=you,optimal&seed=42&moves=r&theme=dark"),
    "footer a",
  );
  expect(again).toMatchObject({
    text: "New game",
    href: `${ORIGIN}/v1/pig/game.html?players=you,optimal&theme=dark`,
  });
});

test("an unfinished embed shows its progress, and pauses after 40 requests where a picture stops at 20", async () => {
  const html = await getText("/v1/yahtzee.html?seed=42&budget=40000");
  const { result, links } = await getJson("/v1/yahtzee?seed=42&budget=40000");
  expect(await select(html, "progress")).toMatchObject([{ value: String(result.found), max: "1000" }]);
  expect(await select(html, "a[rel=next]")).toMatchObject([
    { href: links.next.replace("yahtzee?", "yahtzee.html?") },
  ]);
  expect((await get("/v1/yahtzee.svg?seed=42&budget=40000")).status).toBe(400);
  const paused = [];
  for (let url = "/v1/yahtzee.html?seed=42&budget=1"; paused.length < 41; ) {
    const page = await getText(url);
    paused.push(!page.includes('http-equiv="refresh"'));
    url = (await select(page, "a[rel=next]"))[0].href;
  }
  expect(paused).toEqual(times(41, (chunk) => chunk === 39));
});

test.each([
  [31_500, false],
  [25_000, true],
])("after 40 requests of %i rolls, whether a run pauses depends on what is left", async (budget, pauses) => {
  const chunks = await getChunks(`/v1/yahtzee?seed=42&budget=${budget}`);
  const page = await getText(chunks[38].links.next.replace("yahtzee?", "yahtzee.html?"));
  expect([chunks.length > 40, page.includes("Paused")]).toEqual([true, pauses]);
});

test("the running mean keeps its buttons at the limit, says why, and can start over", async () => {
  const page = await getText("/v1/roll.html?dice=10d6&times=19950&view=running&seed=1");
  expect((await select(page, ".choices a")).map(({ href }) => Boolean(href))).toEqual([true, false, false]);
  expect(await textsOf(page, ".card > p")).toContainEqual(expect.stringContaining("ends at 20,000 rolls"));
  expect(await select(page, "#start-over")).toMatchObject([
    { href: `${ORIGIN}/v1/roll.html?dice=10d6&view=running` },
  ]);
});

test("wrapping loses no character, and no line is too wide", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."iW 🎲é."), maxLength: 200, size: "max" }), (text) => {
      const lines = wrap(text, 100);
      expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      expect(Math.max(...lines.map((line) => textWidth(line)))).toBeLessThan(100.001);
    }),
  );
});
