import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { useDevServer } from "../support/dev-server.ts";

const server = useDevServer();
const { open, host, hostUrl } = useBrowser();

const sandboxed = (path) =>
  `<iframe sandbox="allow-scripts" width="480" height="800" src="${server.origin}${path}"></iframe>`;
const frameOf = (page) => page.frameLocator("iframe");
const getJson = async (path) => (await fetch(server.origin + path)).json();
const CHUNKED = "/v1/yahtzee.html?seed=42&budget=200000";
const finished = (scope) => scope.locator("#result").getByText("1,000 Yahtzees in 1,277,968 rolls");

describe("from another origin", () => {
  test("an image loads, also through redirects and as an error card", async () => {
    const paths = ["dice.svg", "yahtzee.svg?rng=java&seed=42", "dice.svg?times=x"];
    const page = await host(paths.map((path) => `<img src="${server.origin}/v1/${path}">`).join(""));
    expect(await page.evaluate(() => [...document.images].map((image) => image.naturalWidth))).toEqual([
      480, 480, 480,
    ]);
  });

  test("fetch reads a result, its Link header, an error and a redirected run", async () => {
    const page = await host("");
    const seen = await page.evaluate(async (origin) => {
      const result = await fetch(`${origin}/v1/pig?seed=0`, { headers: { "X-Needs-Preflight": "yes" } });
      const error = await fetch(`${origin}/v1/pig?games=x`);
      const redirected = await fetch(`${origin}/v1/yahtzee.txt?seed=42&budget=500000`);
      return [
        (await result.json()).result.rolls,
        result.headers.get("Link"),
        (await error.json()).status,
        await redirected.text(),
      ];
    }, server.origin);
    expect(seen).toEqual([
      [2, 5, 3, 4, 4, 6],
      `<${server.origin}/v1/pig?seed=0>; rel="canonical"`,
      400,
      expect.stringContaining("1277.97"),
    ]);
  });
});

describe("in a sandboxed frame", () => {
  const lastMessage = (page, key) =>
    page.evaluate((name) => messages.findLast((message) => message[name]), key);

  test("the embed tells Canvas and WordPress its height, and again when it grows", async () => {
    const page = await host(sandboxed("/v1/dice.html?seed=1#?secret=aB3"));
    const expectReported = async () => {
      const height = Math.ceil((await frameOf(page).locator(".card").boundingBox()).height);
      await expect.poll(() => lastMessage(page, "subject")).toEqual({ subject: "lti.frameResize", height });
      await expect
        .poll(() => lastMessage(page, "message"))
        .toEqual({ message: "height", value: height, secret: "aB3" });
      return height;
    };
    const closed = await expectReported();
    await frameOf(page).getByText("Show the table").click();
    expect(await expectReported()).toBeGreaterThan(closed);
  });

  test("run again rolls anew each time, and keeps WordPress's secret", async () => {
    const page = await host(sandboxed("/v1/pig.html?seed=1#?secret=aB3"));
    const seed = () =>
      frameOf(page)
        .getByText(/^Seed /)
        .textContent();
    for (let round = 0; round < 2; round++) {
      const before = await seed();
      await page.frames()[1].waitForLoadState();
      await frameOf(page).getByRole("link", { name: "Run again" }).click();
      await expect.poll(seed, { timeout: 10_000 }).not.toBe(before);
    }
    expect(page.frames()[1].url()).toBe(`${server.origin}/v1/pig.html#?secret=aB3`);
  });

  test("the playground opens although no tab may, and its form still runs, with no step in the host's history", async () => {
    const page = await host(sandboxed("/v1/coins.html?amount=1"));
    const steps = await page.evaluate(() => history.length);
    await frameOf(page).getByRole("link", { name: "Open in the playground" }).click();
    await frameOf(page).getByRole("button", { name: "Copy" }).first().waitFor();
    await frameOf(page).getByLabel("Amount").fill("3.45");
    await frameOf(page).getByLabel("Amount").press("Enter");
    await expect
      .poll(() => frameOf(page).locator("pre").textContent(), { timeout: 10_000 })
      .toContain("= 22");
    await frameOf(page).getByRole("link", { name: "Four coins" }).click();
    await page.frames()[1].waitForURL(/set=/);
    await frameOf(page).getByRole("link", { name: "Put in your own numbers" }).click();
    await page.frames()[1].waitForURL(/#form/);
    expect(await page.evaluate(() => history.length)).toBe(steps);
  });

  test.each([
    ["/v1/dice.html?seed=1", "Download as CSV", "/v1/dice.csv?seed=1"],
    ["/play/dice?seed=1", "Download as CSV", "/v1/dice.csv?seed=1"],
    ["/play/dice?seed=1", "Save as PNG", "/play/dice?seed=1"],
  ])("at %s, where nothing may be saved, %s gives an address to open", async (path, name, address) => {
    const page = await host(sandboxed(path));
    await frameOf(page).getByText("Show the table").click();
    await frameOf(page).getByText(name).click();
    expect(await frameOf(page).getByRole("alert").locator("code").textContent()).toBe(
      server.origin + address,
    );
  });

  test("Pig is played to its end by links, and leaves the host's history alone", async () => {
    const page = await host(sandboxed("/v1/pig/game.html?players=you,hold-20&seed=42"));
    const frame = page.frames()[1];
    const steps = await page.evaluate(() => history.length);
    while (await frame.locator(".choices").count()) {
      const hold = frame.getByRole("link", { name: /^Hold/ });
      const link =
        Number((await hold.textContent()).slice(5)) >= 20 ? hold : frame.getByRole("link", { name: "Roll" });
      const next = await link.getAttribute("href");
      await link.click();
      await frame.waitForURL((url) => url.href === next);
    }
    const { scores } = (await getJson("/v1/pig/game?players=hold-20,hold-20&seed=42")).result;
    expect((await frame.locator(".value").allTextContents()).slice(0, 2)).toEqual(scores.map(String));
    expect(await frame.locator("header p").textContent()).toContain("won");
    await frame.getByRole("link", { name: "New game" }).click();
    await frame.waitForURL((url) => !url.search.includes("moves"));
    expect(await page.evaluate(() => history.length)).toBe(steps);
  });

  test("a 404 leads to the nearest card with its query", async () => {
    const page = await host(sandboxed("/v1/coinz.html?amount=3.45"));
    await frameOf(page).getByRole("link", { name: "Go to" }).click();
    await frameOf(page).getByRole("heading", { name: /coin/i }).waitFor();
    expect(page.frames()[1].url()).toBe(`${server.origin}/v1/coins.html?amount=3.45`);
  });

  test("a 404 leads home, where an output can be checked although no form may be sent", async () => {
    const page = await host(sandboxed("/v1/coinz.html"));
    const frame = page.frames()[1];
    await frame.getByRole("link", { name: "Home" }).click();
    await frame.waitForURL(`${server.origin}/`);
    await frame.getByLabel("What your program printed").fill("Total reward: $672");
    await frame.getByRole("button", { name: "Check my output" }).click();
    await frame.locator(".card").getByText("ties are left unpaid").first().waitFor();
  });

  test("a chunked run finishes", async () => {
    const page = await host(sandboxed(CHUNKED));
    await finished(frameOf(page)).waitFor();
    expect(await frameOf(page).locator("progress").count()).toBe(0);
  });
});

test.each([
  ["a frame", "a lost connection", (route) => route.abort()],
  [
    "a frame",
    "a 429",
    (route) => route.fulfill({ status: 429, headers: { "Access-Control-Allow-Origin": "*" } }),
  ],
  [
    "the playground",
    "a 500",
    (route) => route.fulfill({ status: 500, body: '<main class="card">Oops</main>' }),
  ],
])("in %s, a move that meets %s keeps the game and can be tried again", async (where, _fault, fail) => {
  const query = "?players=you,optimal&seed=42";
  const page = await (where === "a frame"
    ? host(sandboxed(`/v1/pig/game.html${query}`))
    : open(`${server.origin}/play/pig/game${query}`));
  const game = page.frames().at(-1);
  await page.route(/moves=/, fail, { times: 1 });
  const before = await game.locator(".facts").textContent();
  await game.getByRole("link", { name: "Roll", exact: true }).click();
  await game.getByRole("alert").waitFor();
  expect(await game.locator(".facts").textContent()).toBe(before);
  await game.getByRole("button", { name: "Try again" }).click();
  await game.waitForURL(/moves=r\b/);
  expect([await game.getByRole("alert").count(), await game.locator("#choose-roll:focus").count()]).toEqual([
    0, 1,
  ]);
});

describe("a chunked run", () => {
  /** Opens the run with `intercept(route, index)` in front of each later chunk. */
  async function openIntercepted(intercept, path = CHUNKED) {
    const page = await open();
    const urls = [];
    await page.clock.install();
    await page.route(/cursor=/, (route) => intercept(route, urls.push(route.request().url()) - 1, page));
    await page.goto(server.origin + path);
    return { page, urls };
  }

  test.each([CHUNKED, "/play/yahtzee?seed=42&budget=200000"])(
    "fills its histogram under a progress bar at %s",
    async (path) => {
      const seen = [];
      const { page } = await openIntercepted(async (route, _index, watched) => {
        seen.push([
          Number(await watched.locator("progress").getAttribute("value")),
          await watched.locator("path.bar").getAttribute("d"),
        ]);
        await route.continue();
      }, path);
      await finished(page).waitFor();
      const found = seen.map(([value]) => value);
      expect(found).toEqual(found.toSorted((a, b) => a - b));
      expect([new Set(found).size, new Set(seen.map(([, bars]) => bars)).size]).toEqual([6, 6]);
    },
  );

  test("waits out a 429 for as long as it is told", async () => {
    const { page, urls } = await openIntercepted((route, index) =>
      index === 1 ? route.fulfill({ status: 429, headers: { "Retry-After": "2" } }) : route.continue(),
    );
    await page.getByText("Going on in 2 s").waitFor();
    expect(urls).toHaveLength(2);
    await finished(page).waitFor();
    expect(urls[2]).toBe(urls[1]);
  });

  test.each([
    ["a lost connection", (route) => route.abort()],
    ["a 500", (route) => route.fulfill({ status: 500, body: '<main id="live">Oops</main>' })],
    ["a hang", (_route, page) => page.clock.fastForward(10_000)],
  ])("goes on by itself after %s, with the table still open and in focus", async (_fault, fail) => {
    const { page, urls } = await openIntercepted((route, index, watched) =>
      index === 2 ? fail(route, watched) : route.continue(),
    );
    await page.getByText("did not arrive").waitFor();
    await page.getByText("Show the table").press("Enter");
    await finished(page).waitFor();
    expect(await page.locator("details[open] summary:focus").count()).toBe(1);
    expect([urls.length, urls[3]]).toEqual([7, urls[2]]);
  });

  test("goes on when the server is back after minutes", async () => {
    const { page, urls } = await openIntercepted((route, index) =>
      index < 12 ? route.abort() : route.continue(),
    );
    while (urls.length <= 12) await page.clock.fastForward(urls.length < 12 ? 15_000 : 1000);
    await finished(page).waitFor();
  });

  test("does not keep asking for what was refused", async () => {
    const { page } = await openIntercepted((route) => route.fulfill({ status: 400 }));
    expect(await page.getByRole("alert").textContent()).toBe("The answer did not arrive. Try again");
  });

  test("finishes without JavaScript", async () => {
    const page = await open(undefined, { javaScriptEnabled: false });
    await page.goto(server.origin + CHUNKED, { waitUntil: "commit" });
    await finished(page).waitFor();
    expect(page.url()).toContain("cursor=");
  });
});

test.each(["/v1/dice.svg", "/v1/dice.html", "/play/dice"])(
  "markup in a seed stays text at %s",
  async (path) => {
    const seeds = [
      "<script>alert(1)</script>",
      '"><img src=x onerror=alert(1)>',
      "</textarea></desc><b>&amp;",
    ];
    // The policy is switched off, so that only the escaping stands in the way.
    const page = await open(undefined, { bypassCSP: true });
    const dialogs = [];
    page.on("dialog", (dialog) => dialogs.push(dialog.dismiss()));
    for (const [parameter, seed] of seeds.flatMap((text) => [
      ["seed", text],
      ["times", text],
    ])) {
      await page.goto(`${server.origin}${path}?${parameter}=${encodeURIComponent(seed)}`);
      expect(await page.evaluate(() => document.documentElement.textContent)).toContain(seed);
      expect(
        await page.evaluate(
          () => document.querySelectorAll("img, b, parsererror, script:not([type])").length,
        ),
      ).toBe(0);
    }
    expect(dialogs).toEqual([]);
  },
);

test("oEmbed's frame is tall enough for each example, so it needs no scroll bar", async () => {
  const page = await open();
  // Holds a chunked run on its progress bar.
  await page.route(/cursor=/, () => {});
  const madeSeed = "0123456789abcdef".repeat(2);
  for (const example of (await getJson("/v1")).exercises.flatMap(({ examples }) => examples)) {
    // Without a seed, the frame and the page would be of two different games.
    const url = example.replace("?", ".html?").replace(/\?players=[^&]*$/, `$&&seed=${madeSeed}`);
    const { height } = await getJson(`/oembed?url=${encodeURIComponent(url)}`);
    await page.goto(url);
    for (const width of [304, 360, 480]) {
      await page.setViewportSize({ width, height });
      const needed = await page.evaluate(() => document.querySelector(".card").offsetHeight);
      expect(height, `${example} at ${width}`).toBeGreaterThanOrEqual(needed);
      expect(height, `${example} at ${width}`).toBeLessThan(needed + 300);
    }
  }
});

test("the frame of a game of Pig has room for another game, in which six turns end before the first move", async () => {
  const game = "/v1/pig/game.html?players=you,optimal&seed=";
  const { height } = await getJson(`/oembed?url=${encodeURIComponent(`${server.origin}${game}42`)}`);
  const page = await open(`${server.origin}${game}267`);
  for (const width of [304, 360, 480]) {
    await page.setViewportSize({ width, height });
    expect((await page.locator(".card").boundingBox()).height, `at ${width}`).toBeLessThanOrEqual(height);
  }
});

test("the snippet of a finished long run has room for a new one's progress", async () => {
  const page = await open(`${server.origin}/play/yahtzee?seed=42&budget=700000`);
  await finished(page).waitFor();
  const snippet = await page.locator("#fresh-iframe").inputValue();
  await page.route(/cursor=/, () => {});
  await page.goto(hostUrl(snippet));
  await frameOf(page).locator("progress").waitFor();
  for (const width of [304, 375, 800]) {
    await page.setViewportSize({ width, height: 800 });
    const [frame, card] = await Promise.all([
      page.locator("iframe").boundingBox(),
      frameOf(page).locator(".card").boundingBox(),
    ]);
    expect(card.height, `at ${width}`).toBeLessThanOrEqual(frame.height);
  }
});

test("oEmbed's html is as tall as it says", async () => {
  const { html, height } = await getJson(
    `/oembed?url=${encodeURIComponent(`${server.origin}/v1/dice.html?seed=1`)}`,
  );
  const page = await host(`<div style="display:flow-root">${html}</div>`);
  expect((await page.locator("div").boundingBox()).height).toBe(height);
});

test("a frame has no border where its style is stripped, as in WordPress", async () => {
  const { html } = await getJson(`/oembed?url=${encodeURIComponent(`${server.origin}/v1/dice.html?seed=1`)}`);
  const page = await host(html.replace(/ style="[^"]*"/, ""));
  expect(await page.locator("iframe").evaluate((frame) => frame.clientLeft)).toBe(0);
});

test("a frame that WordPress clips until it hears from it still says its height", async () => {
  const { html } = await getJson(`/oembed?url=${encodeURIComponent(`${server.origin}/v1/dice.html?seed=1`)}`);
  expect(html).toMatch(/^<blockquote hidden><a href=/);
  const clipped = html
    .replace('seed=1" title', 'seed=1#?secret=aB3" title')
    .replace('style="', 'style="position:absolute;clip:rect(1px,1px,1px,1px);');
  const page = await host(clipped);
  await page.waitForFunction(() => messages.some(({ secret }) => secret));
  await page.locator("iframe").evaluate((frame) => frame.removeAttribute("style"));
  await page.waitForFunction(() => messages.findLast(({ secret }) => secret).value > 400);
  expect(await page.evaluate(() => messages.filter(({ height }) => height === 0))).toEqual([]);
});

test.each([
  ["the snippet's own sandbox", (html) => html],
  ["one that allows no new tab", (html) => html.replace(/ allow-popups[^"]*/, "")],
])("under %s, the CSV downloads", async (_sandbox, change) => {
  const { html } = await getJson(`/oembed?url=${encodeURIComponent(`${server.origin}/v1/dice.html?seed=1`)}`);
  const page = await host(change(html));
  const download = new Promise((resolve) => {
    page.on("download", resolve);
    page.context().on("page", (tab) => tab.on("download", resolve));
  });
  await frameOf(page).getByText("Show the table").click();
  await frameOf(page).getByText("Download as CSV").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/^roll,die1/);
});

test("a mistyped picture or frame still shows a card that explains", async () => {
  const page = await host(
    `${["dice.svg&seed=42", "dice.SVG", "dice.png", "dise"].map((path) => `<img src="${server.origin}/v1/${path}">`).join("")}${sandboxed("/v1/dise.htm")}`,
  );
  expect(await page.evaluate(() => [...document.images].map((image) => image.naturalWidth))).toEqual([
    480, 480, 480, 480,
  ]);
  expect(await frameOf(page).locator(".callout").textContent()).toContain("/v1/dice.html?");
});

test("the running mean's buttons extend the same run", async () => {
  const page = await host(sandboxed("/v1/roll.html?dice=d2&view=running"));
  const seed = await frameOf(page)
    .getByText(/^Seed /)
    .textContent();
  for (const [name, times] of [
    ["+1 roll", "2"],
    ["+100 rolls", "102"],
    ["+10,000 rolls", "10,102"],
  ]) {
    await frameOf(page).getByRole("link", { name, exact: true }).click();
    await frameOf(page).getByText(`rolled ${times} times`).waitFor();
  }
  expect(
    await frameOf(page)
      .getByText(/^Seed /)
      .textContent(),
  ).toBe(seed);
  await frameOf(page).getByRole("link", { name: "Start over" }).click();
  await frameOf(page).getByText("rolled once").waitFor();
});

test("a game's frame has room for the turns that later moves tell of", async () => {
  const game = `${server.origin}/v1/pig/game.html?players=you,optimal&seed=c5221700d87e140be6b47979ce637ed8`;
  const { height } = await getJson(`/oembed?url=${encodeURIComponent(game)}`);
  expect(height).toBeLessThan(900);
  for (const width of [304, 480]) {
    const page = await open(`${game}&moves=rrrhrrrrrrh`, { viewport: { width, height } });
    expect((await page.locator(".card").boundingBox()).height).toBeLessThanOrEqual(height);
  }
});

test("a running mean's frame has room for its start and its limit", async () => {
  const run = `${server.origin}/v1/roll.html?view=running&seed=c5221700d87e140be6b47979ce637ed8`;
  const { height } = await getJson(`/oembed?url=${encodeURIComponent(`${run}&times=10`)}`);
  const page = await open();
  for (const times of [1, 100_000]) {
    await page.goto(`${run}&times=${times}`);
    for (const width of [304, 480]) {
      await page.setViewportSize({ width, height });
      expect((await page.locator(".card").boundingBox()).height).toBeLessThanOrEqual(height);
    }
  }
});
