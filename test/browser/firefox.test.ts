import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { findBrowser, useHost } from "../support/browser.ts";
import { useDevServer } from "../support/dev-server.ts";

const server = useDevServer();
const hostUrl = useHost();
const folder = mkdtempSync(join(tmpdir(), "chalkdice-firefox-"));

/** Firefox's own services find no host but this machine. */
const NO_BACKGROUND_NETWORKING = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
};
const SAVES_TO_FOLDER = { "browser.download.folderList": 2, "browser.download.dir": folder };
const PATIENT = { timeout: 20_000 };

let browser;
let page;
beforeAll(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX_PATH", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: { ...NO_BACKGROUND_NETWORKING, ...SAVES_TO_FOLDER },
    timeout: 120_000,
  });
});
beforeEach(async () => {
  page = await browser.newPage();
});
afterEach(() => page.close());
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

const textOf = (scope, selector) => scope.$eval(selector, (element) => element.textContent);
const pasted = () => page.$eval("#output", (box) => box.value);
const send = () => Promise.all([page.waitForNavigation(), page.click("form:has(#output) [type=submit]")]);

async function check(output) {
  await page.$eval("#output", (box) => box.select());
  await page.type("#output", output);
  await send();
}

test("Back brings each verdict back with its own paste", async () => {
  await page.goto(server.origin);
  await check("Total reward: $672");
  const first = await textOf(page, ".card");
  await check("Total reward: $1001");
  expect(await textOf(page, ".card")).not.toBe(first);
  // The driver waits for a load, which a page from the back-forward cache never has.
  await page.evaluate(() => history.back());
  await expect.poll(() => textOf(page, ".card"), PATIENT).toBe(first);
  await expect.poll(pasted, PATIENT).toBe("Total reward: $672");
  await page.evaluate(() => history.back());
  await expect.poll(() => page.evaluate(() => location.pathname), PATIENT).toBe("/");
  await expect.poll(pasted, PATIENT).toBe("Total reward: $672");
});

test("a chosen file fills the box, even in UTF-16, and is judged", async () => {
  const file = join(folder, "output.txt");
  writeFileSync(file, "\ufeffTotal reward: $672", "utf16le");
  await page.goto(`${server.origin}/play/check`);
  await (await page.$("#output-file")).uploadFile(file);
  await expect.poll(pasted, PATIENT).toBe("Total reward: $672");
  await send();
  expect(await textOf(page, ".card")).toContain("ties are left unpaid");
});

test("a card is saved as a PNG", async () => {
  const file = join(folder, "dice.png");
  await page.goto(`${server.origin}/play/dice?seed=1`);
  await page.click("[data-saves]");
  // A blank picture of this size would be a few kilobytes.
  await expect
    .poll(() => (existsSync(file) ? readFileSync(file).length : 0), PATIENT)
    .toBeGreaterThan(50_000);
  const png = readFileSync(file);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1440]);
});

test("in a sandboxed frame Pig is played and the playground opens, with no step in the host's history", async () => {
  const game = `${server.origin}/v1/pig/game.html?players=you,you&rolls=2,3,4`;
  await page.goto(
    hostUrl(`<iframe sandbox="allow-scripts" width="480" height="580" src="${game}"></iframe>`),
  );
  const frame = await (await page.$("iframe")).contentFrame();
  const steps = await page.evaluate(() => history.length);
  await frame.click("#choose-roll");
  await expect.poll(() => textOf(frame, "#choose-hold"), PATIENT).toBe("Hold 5");
  await frame.click("#choose-hold");
  await expect.poll(() => textOf(frame, "#result p"), PATIENT).toContain("Player 1 banked 5");
  await frame.click("summary");
  await frame.click("details a");
  expect(await textOf(frame, "[role=alert] code")).toContain("/v1/pig/game.csv?");
  await frame.click("footer a[target]");
  await expect.poll(() => frame.$eval("#field-moves", (field) => field.value), PATIENT).toBe("rh");
  expect(await page.evaluate(() => history.length)).toBe(steps);
  expect(await page.evaluate(() => messages.some(({ subject }) => subject === "lti.frameResize"))).toBe(true);
});
