import { expect, test } from "vitest";
import { select, textsOf } from "../support/markup.ts";
import { get, ORIGIN } from "../support/requests.ts";

async function suggestionFor(url, init) {
  const response = await get(url, init);
  expect(response.status).toBe(404);
  return /Did you mean (\S+)\? /.exec(await response.text())?.[1].replaceAll("&amp;", "&");
}

const AS_PAGE = { headers: { Accept: "text/html" } };
const AS_IMAGE = { headers: { "Sec-Fetch-Dest": "image" } };

test.each([
  ["/pig/game.html", "/v1/pig/game.html"],
  ["/pig/advice.svg", "/v1/pig/advice.svg"],
  ["/api/v2/pig/gane.csv?seed=1", "/v1/pig/game.csv?seed=1"],
  ["/yahtzee/check.svg?min=1", "/v1/yahtzee/check.svg?min=1"],
  ["/yahtzee/check.svg", /\/v1\/yahtzee\/check\.svg\?min=/],
  ["/v1/coinz.txt", "/v1/coins.txt?amount=3.45"],
  ["/v1/dise?times=lots", "/v1/dice?seed=42"],
  ["/v1/dice.png", "/v1/dice.svg"],
  ["/v1/dice.htm", "/v1/dice.html"],
  ["/v1/dise", "/v1/dice.svg", AS_IMAGE],
  ["/pig/advice", "/play/pig/advice", AS_PAGE],
  ["/play/chek", "/play/check"],
  ["/v1/chek.txt", "/v1/check.txt", { method: "POST", body: "Total reward: $672" }],
])("%s suggests %s, which answers", async (url, meant, init) => {
  const suggestion = await suggestionFor(url, init);
  expect(suggestion).toEqual(typeof meant === "string" ? ORIGIN + meant : expect.stringMatching(meant));
  expect((await get(suggestion, init)).status).toBe(200);
});

test.each([
  ["/nowhere"],
  ["/favicon.ico"],
  ["/v1/dice.xml"],
  ["/check.svg"],
  ["/v1/dise", { method: "POST" }],
])("%s suggests nothing", async (url, init) => {
  expect(await suggestionFor(url, init)).toBeUndefined();
});

test.each(["/v1/dise.html?times=5&seed=A", "/v1/dice.html&times=5&seed=A"])(
  "the 404 for %s keeps the query",
  async (url) => {
    const page = await (await get(url)).text();
    const meant = `${ORIGIN}/v1/dice.html?times=5&seed=A`;
    expect((await select(page, "footer a"))[0].href).toBe(meant);
    expect(await textsOf(page, ".callout")).toEqual([expect.stringContaining(meant)]);
  },
);
