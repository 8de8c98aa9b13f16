import { describe, expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { useDevServer } from "../support/dev-server.ts";
import { times } from "../support/reference.ts";

const server = useDevServer();
const browser = useBrowser();

const PHONE = { width: 360, height: 640 };
const RIGHT = "Consistent with a correct program";

const box = (page) => page.getByLabel("What your program printed");
const cardOf = (page) => page.locator(".card").textContent();
const sending = (page, act) => Promise.all([page.waitForEvent("load"), act()]);
const press = (page, name) => sending(page, () => page.getByRole("button", { name }).click());
const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });

async function check(page, output) {
  await box(page).fill(output);
  await press(page, "Check my output");
}

async function answer(page, label, text) {
  await page.getByLabel(label).fill(text);
  await sending(page, () => page.getByLabel(label).press("Enter"));
}

describe.each([true, false])("with JavaScript %s", (javaScriptEnabled) => {
  test("a question comes first on a phone, with the focus in its field", async () => {
    const page = await browser.open(server.origin, { javaScriptEnabled, viewport: PHONE });
    await check(page, "quarters 3, dimes 1, nickels 1, pennies 3");
    await page.locator("#field-amount:focus").waitFor();
    const [question, field] = await Promise.all(
      [".card h2", "#field-amount"].map((part) => page.locator(part).boundingBox()),
    );
    expect([question.y > 0, field.y > question.y, field.y + field.height < PHONE.height]).toEqual([
      true,
      true,
      true,
    ]);
    await answer(page, "Amount", "93¢");
    expect(await cardOf(page)).toContain(RIGHT);
    expect(await page.locator("mark").allTextContents()).toEqual(["3", "1", "1", "3"]);
    expect((await page.locator("main").boundingBox()).width).toBeLessThanOrEqual(PHONE.width);
    await page.getByRole("link", { name: "Share this" }).click();
    expect(await page.getByLabel("Your coins").inputValue()).toBe("3,1,1,3");
  });

  test("Back brings each verdict back with its own paste", async () => {
    const page = await browser.open(server.origin, { javaScriptEnabled });
    await check(page, "Total reward: $672");
    const first = await cardOf(page);
    await check(page, "Total reward: $1001");
    await page.goBack();
    expect([await cardOf(page), await box(page).inputValue()]).toEqual([first, "Total reward: $672"]);
    await page.goBack();
    expect(await box(page).inputValue()).toBe("Total reward: $672");
  });

  test("a picture is turned away, and the paste is not lost", async () => {
    const page = await browser.open(`${server.origin}/play/check`, { javaScriptEnabled });
    await box(page).fill("Total reward: $672");
    await page.setInputFiles("#output-file", file("console.png", await page.screenshot()));
    if (!javaScriptEnabled) await press(page, "Check this file");
    await page.getByText("not plain text").waitFor();
    if (!javaScriptEnabled) await page.goBack();
    expect(await box(page).inputValue()).toBe("Total reward: $672");
  });
});

test("an answer belongs to its paste", async () => {
  const page = await browser.open(`${server.origin}/play/check`);
  await check(page, "quarters 13, dimes 2, nickels 0, pennies 0");
  await answer(page, "Amount", "3.45");
  expect(await cardOf(page)).toContain(RIGHT);
  await check(page, "Amount: 1.15\nquarters 4, dimes 1, nickels 1, pennies 0");
  expect(await cardOf(page)).toContain(RIGHT);

  await check(page, "Hello");
  await page.getByLabel("Exercise").selectOption("coins");
  await press(page, "Check again");
  await check(page, "Total reward: $1001");
  expect(await cardOf(page)).toContain(RIGHT);
});

test("a missing weight is typed into one of several rows, even with a decimal comma", async () => {
  const page = await browser.open(`${server.origin}/play/check`);
  await check(page, "Bacon\nPrice per pound: $1.38\nTotal price: $4.47");
  await answer(page, "Weight 1", "3,24");
  expect(await cardOf(page)).toContain(RIGHT);
});

test("one click confirms the figures", async () => {
  const page = await browser.open(`${server.origin}/play/check`, { viewport: PHONE });
  await check(page, "Total reward: $2000");
  const confirm = page.getByRole("button", { name: "These are my figures" });
  expect((await confirm.boundingBox()).y).toBeLessThan(PHONE.height);
  await press(page, "These are my figures");
  expect(await page.locator("#result p").textContent()).toMatch(/^Wrong/);
});

describe.each([true, false])("a question, with JavaScript %s,", (javaScriptEnabled) => {
  const open = (query = "") => browser.open(`${server.origin}/play/check${query}`, { javaScriptEnabled });

  test("may lead to another, since an answer confirms nothing", async () => {
    const page = await open();
    await check(page, "Rolls: 3 4 5 4 2\nScore: 18\nYou win!");
    await answer(page, "Rolls in a game", "5");
    expect(await page.locator(".card h2").textContent()).toBe("What score must your game be over to win?");
    await answer(page, "Score to beat", "17");
    expect(await cardOf(page)).toContain(RIGHT);
  });

  test("is answered for the paste on the screen", async () => {
    const page = await open();
    const mended = "quarters 3, dimes 1, nickels 1, pennies 3";
    await check(page, "quarters 3, dimes 1, nickels 1, pennies 2");
    await box(page).fill(mended);
    await answer(page, "Amount", "0.93");
    expect([await cardOf(page), await box(page).inputValue()]).toEqual([
      expect.stringContaining(RIGHT),
      mended,
    ]);
  });

  test("confirms no figures of a paste that has taken its place", async () => {
    const page = await open();
    await check(page, "Total reward: $2000");
    await box(page).fill("Total reward: $3000");
    await press(page, "These are my figures");
    expect(await cardOf(page)).toMatch(/^How many games.*total 3000/);
  });

  test("of how many games takes a number, and says so if it is left blank", async () => {
    const page = await open();
    await check(page, "Total reward: $2000");
    await answer(page, "Games", "");
    expect(await page.locator(".card .error").textContent()).toBe("This needs an answer.");
    await answer(page, "Games", "1000");
    expect(await page.locator("#result p").textContent()).toMatch(/^Wrong/);
  });
});

test("a figure that has no place is quoted, with a field for the one that it may change", async () => {
  const page = await browser.open(`${server.origin}/play/check`);
  await check(page, "Bacon\nPrice: $4.00 per pound\nWeight: 2.50 pounds\nWrapping: $0.60\nTotal: $10.60");
  expect(await page.locator(".card h2").textContent()).toContain('line 4, "Wrapping: $0.60"');
  await answer(page, "Total 1", "10.00");
  expect(await cardOf(page)).toContain(RIGHT);
});

test("a verdict names fields by their labels", async () => {
  const page = await browser.open(`${server.origin}/play/check`);
  await check(page, "Rolls: 3 4 5 4 2\nScore: 18\nYou win!");
  await press(page, "These are my figures");
  expect(await cardOf(page)).toMatch(/Wrong.*5 rolls a game/);
  expect(await cardOf(page)).not.toMatch(/length/);
  await check(page, "Yahtzee: min 1, max 9000, avg 1300");
  expect(await cardOf(page)).toContain("minimum 1 (line 1)");
});

test("a total that its parity rules out is not drawn among the correct ones", async () => {
  const page = await browser.open(`${server.origin}/play/check?exercise=rock-paper-scissors&tie=0`);
  await check(page, "Total reward: $667");
  expect(await cardOf(page)).toMatch(/Wrong.*skips some numbers/);
  expect(await page.locator(".card .dot").count()).toBe(0);
  await check(page, "Total reward: $668");
  expect(await page.locator(".card .dot").count()).toBe(1);
});

test("craps is none of the six", async () => {
  const page = await browser.open(`${server.origin}/play/check`);
  await check(page, "Games won: 493\nAverage rolls per game: 3.37\nLongest game: 24 rolls");
  expect(await cardOf(page)).toMatch(/none of the six.*--like/);
  expect(await cardOf(page)).not.toContain("Read as");
});

test("five counts are headed as a five-sided die", async () => {
  const page = await browser.open(`${server.origin}/play/dice/check?counts=118,125,121,119,117`);
  expect(await page.locator("#result p").textContent()).toMatch(/^Judged as a five-sided die/);
});

describe("a variant", () => {
  const WIN = "Pig\nRolls: 4 4 4 3 3\nScore: 18\nYou win!";
  const LOSS = "Pig\nRolls: 2 3 4 4 4\nScore: 17\nYou lose!";

  const tableOf = (sides) => times(sides, (row) => `Face ${row + 1}: ${98 + (row % 5)} times`).join("\n");

  test("in a class's link is shown in words, and kept for every paste", async () => {
    const page = await browser.open(`${server.origin}/play/pig?length=5&over=17&games=3`);
    expect(await page.locator("h1, #result h2").allTextContents()).toEqual(
      Array(2).fill("Pig in five rolls"),
    );
    expect(await page.locator(".intro").textContent()).toContain("over 17");
    await sending(page, () => page.getByRole("link", { name: "Check a program against this" }).click());
    expect(page.url()).toBe(`${server.origin}/play/check?exercise=pig&length=5&over=17`);
    for (const output of [WIN, LOSS]) {
      expect(await page.locator("#setting").textContent()).toMatch(/five rolls.*over 17/);
      await check(page, output);
      expect(await cardOf(page)).toContain(RIGHT);
    }
  });

  test("in a class's link settles what it leaves at the default", async () => {
    const page = await browser.open(`${server.origin}/play/check?exercise=pig&length=5`);
    await check(page, WIN);
    expect(await page.locator("#result p").textContent()).toMatch(/^Wrong.*five rolls.*over 20/);
  });

  test.each([
    [
      "coins?amount=3.45",
      "Amount: 3.45\n13 quarters, 2 dimes",
      "Amount: 3.45\n3 dollars, 1 quarter, 2 dimes",
    ],
    ["dice?sides=20", tableOf(6), tableOf(20)],
  ])("of /play/%s is in its class's link", async (path, other, right) => {
    const page = await browser.open(`${server.origin}/play/${path}`);
    await sending(page, () => page.getByRole("link", { name: "Check a program against this" }).click());
    await check(page, other);
    expect(await cardOf(page)).not.toContain(RIGHT);
    await check(page, right);
    expect(await cardOf(page)).toContain(RIGHT);
  });

  test("in a class's link cannot be changed under its banner, and an empty paste is called so", async () => {
    const page = await browser.open(`${server.origin}/play/check?exercise=pig&length=5&over=17`);
    await check(page, WIN);
    expect([await cardOf(page), await page.locator("#assumed").count()]).toEqual([
      expect.stringContaining(RIGHT),
      0,
    ]);
    await check(page, "");
    expect(await page.locator(".card h2").textContent()).toBe("There is no output to read.");
  });

  test("that a verdict assumed is said, and can be changed for that paste", async () => {
    const page = await browser.open(`${server.origin}/play/check`, { javaScriptEnabled: false });
    await check(page, "Total reward: $672");
    expect(await cardOf(page)).toMatch(/Wrong.*\$1 for a tie/);
    await page.getByText("Change what was assumed").click();
    await answer(page, "Dollars for a tie", "0");
    expect(await cardOf(page)).toContain(RIGHT);
    await check(page, "Total reward: $1001");
    expect(await cardOf(page)).toContain(RIGHT);
  });
});

test("a dropped file fills the box, even in UTF-16", async () => {
  const page = await browser.open(`${server.origin}/play/check`);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "output.txt"));
      return transfer;
    },
    [...Buffer.from("\ufeffTotal reward: $672", "utf16le")],
  );
  await page.dispatchEvent("#output", "drop", { dataTransfer });
  await expect.poll(() => page.inputValue("#output")).toBe("Total reward: $672");
});

test("without JavaScript a chosen file is checked, and after Back a paste is", async () => {
  const page = await browser.open(`${server.origin}/play/check`, { javaScriptEnabled: false });
  await page.setInputFiles("#output-file", file("out.txt", "Total reward: $672"));
  await press(page, "Check this file");
  expect(await cardOf(page)).toContain("ties are left unpaid");
  await page.goBack();
  await check(page, "Total reward: $1001");
  expect(await cardOf(page)).toContain(RIGHT);
});
