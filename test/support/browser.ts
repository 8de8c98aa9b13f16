import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll } from "vitest";

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Install Chromium, or set CHROMIUM_PATH to it.");
  return found;
}

/** Chromium, and a second origin that serves any page given to `host`. */
export function useBrowser() {
  let browser;
  const hostServer = createServer((request, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(new URL(request.url, "http://host").searchParams.get("page"));
  });
  beforeAll(async () => {
    const args = [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ];
    browser = await chromium.launch({ executablePath: findChromium(), args });
    await once(hostServer.listen(0, "127.0.0.1"), "listening");
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(async () => {
    await browser?.close();
    hostServer.close();
  });

  async function open(url, options = {}) {
    const page = await (await browser.newContext(options)).newPage();
    page.setDefaultTimeout(20_000);
    if (url) await page.goto(url);
    return page;
  }

  function hostUrl(body) {
    const page = `<!doctype html><script>messages = []; onmessage = (event) => messages.push(event.data)</script>${body}`;
    return `http://127.0.0.1:${hostServer.address().port}/?${new URLSearchParams({ page })}`;
  }

  return { open, hostUrl, host: (body, options) => open(hostUrl(body), options) };
}
