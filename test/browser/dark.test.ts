import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { useDevServer } from "../support/dev-server.ts";

const server = useDevServer();

const PAPER = { light: "rgb(255, 253, 247)", dark: "rgb(22, 48, 42)" };
const HOSTS = {
  plain: "",
  light: "<style>html{color-scheme:light}</style>",
  dark: "<style>html{color-scheme:dark}</style>",
  "dark by a meta tag": '<meta name="color-scheme" content="dark">',
  "light or dark": '<meta name="color-scheme" content="light dark">',
};

async function oembed(query) {
  const url = `${server.origin}/v1/coins.html?${query}`;
  return (await (await fetch(`${server.origin}/oembed?${new URLSearchParams({ url })}`)).json()).html;
}

// An emulated scheme reaches every frame whatever its element says, so the browser itself is made dark.
describe.each([
  ["light", []],
  ["dark", ["--force-dark-mode"]],
])("for a reader whose browser is %s", (reader, args) => {
  const { host } = useBrowser(args);

  /** The card's colour, and whether the host shows through under it. */
  async function lookOf(frame, hostName) {
    const page = await host(
      `${HOSTS[hostName]}<style>html{background:#789}iframe{height:1200px}</style>${frame}`,
      { colorScheme: null, viewport: { width: 800, height: 1300 } },
    );
    const card = page.frameLocator("iframe").locator(".card");
    const paper = await card.evaluate((element) => getComputedStyle(element).backgroundColor);
    const patchAt = (x) => page.screenshot({ clip: { x, y: 1150, width: 8, height: 8 } });
    return { paper, showsThrough: (await patchAt(100)).equals(await patchAt(700)) };
  }

  test.each(Object.keys(HOSTS))(
    "a frame follows the reader, with no box, on a page that is %s",
    async (name) => {
      expect(await lookOf(await oembed("amount=1"), name)).toEqual({
        paper: PAPER[reader],
        showsThrough: true,
      });
    },
  );

  test("so does the manual's frame", async () => {
    const [frame] = /<iframe src.*?<\/iframe>/s.exec(readFileSync("docs/embedding.md", "utf8"));
    const look = await lookOf(frame.replace("http://localhost:8787", server.origin), "dark");
    expect(look).toEqual({ paper: PAPER[reader], showsThrough: true });
  });

  test("so does a frame that WordPress has stripped", async () => {
    const frame = (await oembed("amount=1")).replace(/ (style|name)="[^"]*"/g, "");
    expect(await lookOf(frame, "plain")).toEqual({ paper: PAPER[reader], showsThrough: true });
  });

  test.each([
    ["light", "dark"],
    ["dark", "plain"],
  ])("theme=%s holds, with no box, on a page that is %s", async (theme, name) => {
    const look = await lookOf(await oembed(`amount=1&theme=${theme}`), name);
    expect(look).toEqual({ paper: PAPER[theme], showsThrough: true });
  });
});
