import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll } from "vitest";

/** A browser's program: where `variable` says, or else the first of `names` on the PATH. */
export function findBrowser(variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to it.`);
  return found;
}

/** A second origin, which serves any page. Gives the address of the page with that body. */
export function useHost() {
  const server = createServer((request, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(new URL(request.url, "http://host").searchParams.get("page"));
  });
  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => {
    server.close();
  });
  return (body) => {
    const page = `<!doctype html><script>messages = []; onmessage = (event) => messages.push(event.data)</script>${body}`;
    return `http://127.0.0.1:${server.address().port}/?${new URLSearchParams({ page })}`;
  };
}

/** Chromium, and a second origin that serves any page given to `host`. */
export function useBrowser(moreArgs = []) {
  let browser;
  const hostUrl = useHost();
  beforeAll(async () => {
    const args = [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      ...moreArgs,
    ];
    const executablePath = findBrowser("CHROMIUM_PATH", ["chromium", "chromium-browser", "google-chrome"]);
    browser = await chromium.launch({ executablePath, args });
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser?.close());

  async function open(url, options = {}) {
    const page = await (await browser.newContext(options)).newPage();
    page.setDefaultTimeout(20_000);
    if (url) await page.goto(url);
    return page;
  }

  return { open, hostUrl, host: (body, options) => open(hostUrl(body), options) };
}
