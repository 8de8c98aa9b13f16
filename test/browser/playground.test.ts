import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { useDevServer } from "../support/dev-server.ts";

const server = useDevServer();
const { open, hostUrl } = useBrowser();

const press = (page, name) =>
  Promise.all([page.waitForEvent("load"), page.getByRole("button", { name, exact: true }).click()]);
const consoleOf = (page) => page.locator("pre").textContent();
const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const focusedId = (page) => page.evaluate(() => document.activeElement.id);

test("without JavaScript, a mistake is shown beside its field and can be mended", async () => {
  const page = await open(`${server.origin}/`, { javaScriptEnabled: false });
  await page.getByRole("link", { name: /Bacon label/ }).click();
  await page.getByLabel("Price per pound 2").fill("$4.25/lb");
  await page.getByLabel("Weight 2").fill("1,250");
  await page.getByRole("button", { name: "Run" }).click();
  expect(await page.locator("#weight-error").textContent()).toMatch(/^Weight 2: .*decimals or thousands/);
  expect(await page.locator("[aria-invalid]").count()).toBe(1);
  expect(await page.locator("[autofocus]").getAttribute("aria-label")).toBe("Weight 2");
  expect(await page.getByLabel("Price per pound 2").inputValue()).toBe("$4.25/lb");

  await page.getByLabel("Weight 2").fill("2,5");
  await page.getByLabel("Rounding").selectOption("half-up");
  await page.getByRole("button", { name: "Run" }).click();
  expect(await page.locator("pre").textContent()).toContain("GRAND TOTAL: $15.10");
});

test("a check is run by keyboard alone", async () => {
  const page = await open(`${server.origin}/play/yahtzee/check`);
  const focusedName = () => page.evaluate(() => document.activeElement.name);
  for (let presses = 0; presses < 30 && (await focusedName()) !== "min"; presses++)
    await page.keyboard.press("Tab");
  await page.keyboard.type("lots");
  await page.keyboard.press("Enter");
  await page.locator("#min-error").waitFor();
  await expect.poll(focusedName).toBe("min");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("131");
  await page.keyboard.press("Enter");
  expect(await page.locator("#live .callout").textContent()).toContain("compared with the maximum");
});

test.each([true, false])("the choice of snippets works with JavaScript %s", async (javaScriptEnabled) => {
  const page = await open(`${server.origin}/play/dice?seed=7`, { javaScriptEnabled });
  const shownLink = () => page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(await shownLink()).toBe(`${server.origin}/v1/dice.html?seed=7`);
  await page.getByLabel("a new roll on each view").check();
  expect(await shownLink()).toBe(`${server.origin}/v1/dice.html`);
  expect(await page.getByRole("button", { name: "Copy" }).count()).toBe(javaScriptEnabled ? 6 : 0);
});

test("a copy button copies", async () => {
  const page = await open(`${server.origin}/play/coins`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByRole("button", { name: "Copy" }).last().click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `curl -L '${server.origin}/v1/coins.txt?amount=3.45'`,
  );
});

test("every bad row of an order is marked", async () => {
  const page = await open(`${server.origin}/play/bacon?price=1&weight=x&weight=2&weight=y`);
  expect(
    await page.locator("[aria-invalid]").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)),
  ).toEqual(["Weight 1", "Weight 3"]);
  expect(await page.locator("#weight-error p").allTextContents()).toEqual([
    expect.stringMatching(/^Weight 1: "x"/),
    expect.stringMatching(/^Weight 3: "y"/),
  ]);
});

test("an empty check form is answered in a sentence", async () => {
  const page = await open(`${server.origin}/play/yahtzee/check`);
  await press(page, "Run");
  expect(await page.locator(".error").allTextContents()).toEqual([
    "Fill in at least one figure that your program printed.",
  ]);
});

describe.each([true, false])("with JavaScript %s", (javaScriptEnabled) => {
  test("Run replays the seed in the form, New dice clears it, and each roll has an address", async () => {
    const page = await open(`${server.origin}/play/roll?times=50`, { javaScriptEnabled });
    const [first, { seed }] = [await consoleOf(page), queryOf(page)];
    await page.getByLabel("Picture").selectOption("running");
    await press(page, "Run");
    expect([await consoleOf(page), queryOf(page)]).toEqual([first, { times: "50", view: "running", seed }]);

    await press(page, "New dice");
    const second = await consoleOf(page);
    expect(second).not.toBe(first);
    await expect.poll(() => focusedId(page)).toBe("result");
    await page.reload();
    expect(await consoleOf(page)).toBe(second);

    const before = page.url();
    await page.getByRole("link", { name: "Run again" }).press("Enter");
    await page.waitForURL((url) => url.href !== before);
    expect(await page.getByLabel("Seed").inputValue()).toBe(queryOf(page).seed);
    await expect.poll(() => focusedId(page)).toBe(javaScriptEnabled ? "again" : "result");
    await page.goBack();
    await expect.poll(() => consoleOf(page)).toBe(second);
  });

  test("after Back the form agrees with the card", async () => {
    const page = await open(`${server.origin}/play/roll?seed=1`, { javaScriptEnabled });
    await page.getByLabel("Picture").selectOption("running");
    await page.getByLabel("Times").fill("9");
    await press(page, "Run");
    await page.goBack();
    expect([
      await page.getByLabel("Picture").inputValue(),
      await page.getByLabel("Times").inputValue(),
    ]).toEqual(["totals", "1"]);
  });
});

test("a page that the browser kept whole for Back also agrees with its card", async () => {
  const page = await open(`${server.origin}/play/roll?seed=1`);
  await page.getByLabel("Picture").selectOption("running");
  // The driver turns the back-forward cache off, so its event is sent by hand.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  expect(await page.getByLabel("Picture").inputValue()).toBe("totals");
});

test.each(["1234567890123456789", "c5221700d87e140be6b47979ce637ed8"])(
  "the seed %s stays in the form",
  async (seed) => {
    const page = await open(`${server.origin}/play/pig?seed=1&rng=${seed.length === 32 ? "aes" : "java"}`);
    await page.getByLabel("Seed").fill(seed);
    await press(page, "Run");
    expect(await page.getByLabel("Seed").inputValue()).toBe(seed);
  },
);

test("a seed that does not suit the rest of the form is not dropped unasked", async () => {
  const page = await open(`${server.origin}/play/pig?seed=ada`);
  await page.getByLabel("Generator").selectOption("java");
  await press(page, "Run");
  expect(await page.locator("#seed-error").textContent()).toContain("New dice");
  await press(page, "New dice");
  expect(queryOf(page)).toEqual({ rng: "java", seed: expect.stringMatching(/^-?\d+$/) });
});

test("a finished long run is still finished after a reload, and after Back", async () => {
  const page = await open(`${server.origin}/play/yahtzee?seed=42&budget=500000`);
  await page.locator("#result").getByText("1,000 Yahtzees in 1,277,968 rolls").waitFor();
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await page.reload();
  await page.getByRole("link", { name: "Show large" }).click();
  await page.waitForURL(/#large/);
  await page.goBack();
  expect(await page.locator("#result p").textContent()).toMatch(/^1,000 Yahtzees/);
  expect(asked).toEqual(["/play/yahtzee", "/v1/yahtzee.html", "/play/yahtzee"]);
});

test("on a slow line a button shows that it is busy", async () => {
  const page = await open(`${server.origin}/play/roll?view=running&seed=1`);
  const held = [];
  await page.route(/times=/, (route) => held.push(route));
  const more = page.getByRole("link", { name: "+1 roll" });
  await more.click({ clickCount: 3 });
  await expect.poll(() => more.evaluate((button) => getComputedStyle(button).opacity)).toBe("0.45");
  expect(held).toHaveLength(1);
  await held[0].continue();
  await page.waitForURL(/times=2/);
  expect(await page.locator("[aria-busy]").count()).toBe(0);
});

test("a long run pauses for a click, and then every link and snippet gives its result at once", async () => {
  const page = await open(`${server.origin}/play/yahtzee?seed=42&budget=25000`);
  await page.getByText("Paused").waitFor();
  await page.getByRole("link", { name: "Go on from here" }).click();
  await page.locator("#result").getByText("1,000 Yahtzees in 1,277,968 rolls").waitFor();
  const links = await page
    .locator(".card footer a[href*='/v1/']")
    .evaluateAll((all) => all.map(({ href }) => href));
  const snippets = (await page.locator(".fixed textarea").allTextContents()).map((code) =>
    code.match(/http[^"')]+/)[0].replaceAll("&amp;", "&"),
  );
  expect([links.length, snippets.length]).toEqual([5, 5]);
  for (const url of [...links, ...snippets]) {
    const response = await fetch(url, { redirect: "manual" });
    expect([response.status, await response.text()], url).toEqual([
      200,
      expect.stringMatching(/1,?277\.9[67]|^from,to/),
    ]);
  }
});

describe("Pig", () => {
  const GAME = "/play/pig/game?players=you,optimal&moves=rrrhrrrrrr&seed=c5221700d87e140be6b47979ce637ed8";

  test("a move keeps its button in place and in focus, tells every turn, and can be taken back", async () => {
    const page = await open(server.origin + GAME, { viewport: { width: 360, height: 560 } });
    const hold = page.getByRole("link", { name: /^Hold/ });
    await hold.evaluate((button) => button.scrollIntoView({ block: "center" }));
    const { y } = await hold.boundingBox();
    await hold.click();
    await page.waitForURL(/moves=rrrhrrrrrrh/);
    expect(await page.locator(".card header p").textContent()).toMatch(
      /^You banked 19\. Optimal banked 30\. You rolled a 1\. Optimal rolled a 1\./,
    );
    expect(await page.locator(".thrown .die.bad").count()).toBe(2);
    expect(Math.abs((await page.locator(".choices a:focus").boundingBox()).y - y)).toBeLessThan(2);
    await page.goBack();
    await page.getByRole("link", { name: "Hold 19" }).waitFor();
  });

  test("without JavaScript, a move leaves the buttons in view", async () => {
    const page = await open(server.origin + GAME, {
      viewport: { width: 360, height: 560 },
      javaScriptEnabled: false,
    });
    await page.getByRole("link", { name: /^Hold/ }).click();
    await page.waitForURL(/moves=rrrhrrrrrrh/);
    expect(Math.abs((await page.locator(".choices a:focus").boundingBox()).y - 280)).toBeLessThan(220);
  });

  test("changed moves replay the same dice, and New dice starts a new game", async () => {
    const page = await open(server.origin + GAME);
    const { seed, players } = queryOf(page);
    await page.getByLabel("Your moves").fill("rh");
    await press(page, "Run");
    expect(queryOf(page)).toEqual({ players, seed, moves: "rh" });
    await press(page, "New dice");
    expect(queryOf(page)).toEqual({ players, seed: expect.not.stringMatching(seed) });
  });

  test("a move keeps what was typed, and Back brings the form into line", async () => {
    const page = await open(server.origin + GAME);
    const typed = () =>
      Promise.all(["Players", "Your moves"].map((label) => page.getByLabel(label).inputValue()));
    await page.getByLabel("Players").fill("you,you");
    await page.getByRole("link", { name: /^Hold/ }).click();
    await page.waitForURL(/moves=rrrhrrrrrrh/);
    expect(await typed()).toEqual(["you,you", "rrrhrrrrrrh"]);
    await page.goBack();
    await expect.poll(typed).toEqual(["you,optimal", "rrrhrrrrrr"]);
  });

  test.each([
    ["Hold", 60, "h"],
    ["Hold", 300, "h"],
    ["Hold", 700, "hh"],
    ["Roll", 60, "rr"],
  ])("two taps on %s, %i ms apart, are the moves %s", async (name, gap, moves) => {
    const page = await open(`${server.origin}/play/pig/game?players=you,you&rolls=2,3,4,5,6`);
    // The taps carry their own times, so that a slow answer cannot stretch the gap.
    const tapAt = (time) =>
      page.getByRole("link", { name: new RegExp(`^${name}( \\d+)?$`) }).evaluate((link, value) => {
        const tap = new MouseEvent("click", { bubbles: true, cancelable: true });
        link.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value }));
      }, time);
    await tapAt(1000);
    await page.waitForURL(/moves=/);
    await tapAt(1000 + gap);
    await page.locator("[aria-busy]").waitFor({ state: "detached" });
    expect(await page.getByLabel("Your moves").inputValue()).toBe(moves);
  });

  test("another opponent after some moves starts a new game", async () => {
    const page = await open(`${server.origin}/play/pig/game?players=you,optimal&seed=42`);
    await page.getByRole("link", { name: /^Hold/ }).click();
    await page.waitForURL(/moves=h/);
    await page.getByLabel("Players").fill("you,hold-20");
    await press(page, "Run");
    expect(queryOf(page)).toEqual({ players: "you,hold-20", seed: "42" });
  });

  /** The moves of a game that holds at 20, but for the last, which is a roll that wins. */
  async function movesToTheBrink() {
    const { result } = await (
      await fetch(`${server.origin}/v1/pig/game?players=hold-20,hold-20&seed=42`)
    ).json();
    const moves = result.turns.map(
      ({ rolls, points }) => "r".repeat(rolls.length - 1) + (points > 0 ? "h" : ""),
    );
    return moves.join("").slice(0, -2);
  }

  test("the winner is announced, and one Enter too many starts no new game", async () => {
    const page = await open(
      `${server.origin}/play/pig/game?players=you,you&seed=42&moves=${await movesToTheBrink()}`,
    );
    // A live region speaks only if it was there before its words changed.
    const region = await page.locator("#result [aria-live=polite]").elementHandle();
    await page.getByRole("link", { name: "Roll", exact: true }).press("Enter");
    await expect
      .poll(() => region.evaluate((said) => said.isConnected && said.textContent))
      .toMatch(/Player . won/);
    expect(await focusedId(page)).toBe("result");
  });

  test("the recap says when it cuts a long turn", async () => {
    const page = await open(
      `${server.origin}/play/pig/game?players=hold-100,you&rolls=${"2,".repeat(11)}1,3`,
    );
    expect(await page.locator(".earlier").textContent()).toContain("last 10 of 12 dice");
  });
});

test.each([
  ["/play/dice?seed=1", "Run again"],
  ["/play/pig/game?players=you,optimal&seed=42", "New game"],
])("on a phone at %s, %s shows the new result, at an address without #form", async (path, name) => {
  const page = await open(server.origin + path, { viewport: { width: 360, height: 560 } });
  await page.getByRole("link", { name: "Put in your own numbers" }).click();
  await page.getByRole("link", { name }).click();
  await page.waitForURL(/seed=\w{32}/);
  const { y } = await page.locator("#result").boundingBox();
  expect([y > -1, y < 280, new URL(page.url()).hash]).toEqual([true, true, ""]);
});

test("a card is saved as a PNG, also at a second try, and shown large", async () => {
  const page = await open(`${server.origin}/play/dice?seed=1`, { viewport: { width: 1280, height: 720 } });
  await page.route(/\.svg/, (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Save as PNG" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Not saved" }).click(),
  ]);
  await page.getByRole("button", { name: "Save as PNG" }).waitFor();
  const png = readFileSync(await download.path());
  expect([download.suggestedFilename(), png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual([
    "dice.png",
    "PNG",
    1440,
  ]);
  await page.getByRole("link", { name: "Show large" }).click();
  await page.waitForURL(/#large/);
  expect(await page.locator(".card").boundingBox()).toMatchObject({ width: 1280, height: 720 });
});

test("the console shows its last line, and the image snippet fits a phone", async () => {
  const page = await open(`${server.origin}/play/yahtzee?tester=6,20&seed=1`, {
    viewport: { width: 320, height: 600 },
  });
  const [box, text] = await Promise.all(
    [".console", "#console"].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(text.height).toBeGreaterThan(box.height);
  expect(text.y + text.height).toBeCloseTo(box.y + box.height, -1);
  await page.goto(hostUrl(await page.locator("#fixed-image").inputValue()));
  expect((await page.locator("img").boundingBox()).width).toBeLessThan(320);
});

test("the home page is at most 3 requests", async () => {
  const page = await open(undefined, { viewport: { width: 1200, height: 4000 } });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(server.origin, { waitUntil: "networkidle" });
  expect(requests.length).toBeLessThanOrEqual(3);
});

test.each(["/play/yatzee", "/paly/yahtzee", "/Yahtzee"])(
  "%s is a 404 that leads to the nearest page, and home",
  async (path) => {
    const page = await open(server.origin + path);
    expect(await page.locator("footer a").evaluateAll((all) => all.map(({ pathname }) => pathname))).toEqual([
      "/play/yahtzee",
      "/",
    ]);
  },
);
