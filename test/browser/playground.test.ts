import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { useDevServer } from "../support/dev-server.ts";

const server = useDevServer();
const { open } = useBrowser();

test("without JavaScript, a mistake is shown beside its field and can be mended", async () => {
  const page = await open(`${server.origin}/`, { javaScriptEnabled: false });
  await page.getByRole("link", { name: /Bacon label/ }).click();
  await page.getByLabel("Price per pound 2").fill("$4.25/lb");
  await page.getByLabel("Weight 2").fill("1,250");
  await page.getByRole("button", { name: "Run" }).click();
  expect(await page.locator("#weight-error").textContent()).toContain("decimals or thousands");
  expect(await page.getByLabel("Price per pound 2").inputValue()).toBe("$4.25/lb");

  await page.getByLabel("Weight 2").fill("2 lb 8 oz");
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
  expect(await page.getByRole("button", { name: "Copy" }).count()).toBe(javaScriptEnabled ? 5 : 0);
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
