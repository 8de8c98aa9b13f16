import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EXERCISES } from "../../src/routes.ts";
import { select, textsOf } from "../support/markup.ts";
import { queriesFor } from "../support/queries.ts";
import { get, getChunks, getJson, getText, ORIGIN } from "../support/requests.ts";

async function open(url) {
  const response = await get(url);
  return response.status === 307 ? get(response.headers.get("Location")) : response;
}

/** The query that a browser would send for the form as it stands. */
async function submitted(html) {
  const query = new URLSearchParams();
  for (const { name, value } of await select(html, "form input[type=text]")) query.append(name, value);
  for (const { name } of await select(html, "form select")) {
    query.append(name, (await textsOf(html, `select[name=${name}] option[selected]`))[0]);
  }
  return query;
}

describe.each(EXERCISES.map((exercise) => [exercise.path, exercise]))("/play/%s", (path, exercise) => {
  test("opens on the first example, with a control for each parameter", async () => {
    const opening = exercise.kind === "check" ? exercise.examples[0].query : "";
    const query = await submitted(await (await open(`/play/${path}?${opening}`)).text());
    const names = Object.keys(exercise.parameters).filter(
      (name) => exercise.parameters[name].lifetime !== "chunk",
    );
    expect([...new Set(query.keys())].sort()).toEqual([...names, "theme"].sort());
    expect((await getJson(`/v1/${path}?${query}`)).input).toEqual(
      (await getJson(`/v1/${path}?${exercise.examples[0].query}`)).input,
    );
  });

  test("takes what the API takes, and its form then asks for the same again", async () => {
    await fc.assert(
      fc.asyncProperty(queriesFor(exercise), async (search) => {
        // In a row of the form this is one figure, where an address could mean two.
        fc.pre(!/(price|weight|total)=9%2C9/.test(search));
        // A check that is given no figures waits for them.
        const isVariant = (name) => name === "theme" || exercise.variant?.includes(name);
        fc.pre(exercise.kind !== "check" || ![...new URLSearchParams(search).keys()].every(isVariant));
        const [page, embed] = [
          await open(`/play/${path}?${search}`),
          await get(`/v1/${path}.html?${search}`),
        ];
        expect(page.status).toBe(embed.status);
        if (page.status !== 200) return;
        const again = await getJson(`/v1/${path}?${await submitted(await page.text())}`);
        expect(again.input).toEqual((await getJson(`/v1/${path}?${search}`)).input);
      }),
      { numRuns: 30 },
    );
  });
});

test("an error stands beside its field, and what was typed is kept", async () => {
  const response = await get("/play/dice?sides=3d6&times=%22%3E%3Cb%3Elots&rng=java&seed=7");
  const html = await response.text();
  expect(response.status).toBe(400);
  expect(String(await submitted(html))).toBe("sides=3d6&times=%22%3E%3Cb%3Elots&seed=7&rng=java&theme=auto");
  expect(await select(html, "[aria-invalid]")).toMatchObject([
    { name: "times", "aria-describedby": "times-error times-help" },
  ]);
  expect(await textsOf(html, "#times-error")).toEqual([
    expect.stringContaining('""><b>lots" is not a whole number'),
  ]);
});

test("an error that has no field is still shown", async () => {
  const html = await (await get("/play/dice?sede=1")).text();
  expect(await textsOf(html, "[role=alert] p")).toEqual([expect.stringContaining('"sede" is unknown')]);
});

test("one price for several weights fills each row, and leaves a row to add an order", async () => {
  const query = await submitted(await getText("/play/bacon?price=2&weight=1&weight=&weight=3"));
  expect([query.getAll("price"), query.getAll("weight")]).toEqual([
    ["2", "", "2", ""],
    ["1", "", "3", ""],
  ]);
});

test("snippets pin the seed that was made, or leave it out", async () => {
  const html = await (await open("/play/dice?times=3")).text();
  const [, seed] = (await textsOf(html, ".card footer p"))[0].match(/^Seed (\w{32})/);
  const api = `${ORIGIN}/v1/dice`;
  const [{ alt }] = await select((await textsOf(html, "#fixed-image"))[0], "img");
  expect(await textsOf(html, ".fixed textarea")).toEqual([
    `${api}.html?times=3&seed=${seed}`,
    `[![${alt}](${api}.svg?times=3&seed=${seed})](${ORIGIN}/play/dice?times=3&seed=${seed})`,
    `<img src="${api}.svg?times=3&amp;seed=${seed}" alt="${alt}" width="480" style="max-width:100%;height:auto">`,
    expect.stringContaining(`<iframe src="${api}.html?times=3&amp;seed=${seed}"`),
    `curl -L '${api}.txt?times=3&seed=${seed}'`,
  ]);
  expect((await textsOf(html, ".fresh textarea"))[0]).toBe(`${api}.html?times=3`);
});

test("a picture's alt text has the result, unless each view rolls anew", async () => {
  const html = await getText("/play/rock-paper-scissors?win=5&seed=42");
  const { total } = (await getJson("/v1/rock-paper-scissors?win=5&seed=42")).result;
  const altOf = async (id) => (await select((await textsOf(html, id))[0], "img"))[0].alt;
  const said = `Total: $${total.toLocaleString("en-US")}.`;
  expect(await altOf("#fixed-image")).toContain(said);
  expect((await textsOf(html, "#fixed-markdown"))[0]).toContain(said.replace("$", "\\$"));
  expect(await altOf("#fresh-image")).toMatch(/^Rock, paper, scissors[^.]*$/);
});

test("a long run says why it has no picture on a new seed", async () => {
  const { search } = new URL(
    (await getChunks("/v1/yahtzee?trials=10&budget=5000&seed=42")).at(-2).links.next,
  );
  const html = await getText(`/play/yahtzee${search}`);
  expect(await textsOf(html, ".fresh label")).toEqual(["Link", "Iframe"]);
  expect(await textsOf(html, ".snippets .help")).toEqual([expect.stringContaining("several requests")]);
});

describe("what the page filled in is not taken as typed", () => {
  const MADE = "c5221700d87e140be6b47979ce637ed8";
  const GAME = "pig/game?players=you,optimal&seed=42&moves=rr";

  /** Opens a page, then makes each set of changes and presses Run. Gives the query that it ends on, or its errors. */
  async function run(address, ...edits) {
    let response = await open(`/play/${address}`);
    for (const changes of edits) {
      const html = await response.text();
      const query = await submitted(html);
      for (const { name, value } of await select(html, "form input[type=hidden]")) query.set(name, value);
      for (const [name, value] of Object.entries(changes)) query.set(name, value);
      response = await get(`/play/${address.split("?")[0]}?${query}&_do=run`);
    }
    if (response.status === 400) return (await select(await response.text(), ".error")).map(({ id }) => id);
    return Object.fromEntries(new URL(response.headers.get("Location")).searchParams);
  }

  test.each([
    [GAME, { players: "you,hold-20" }, { players: "you,hold-20", seed: "42" }],
    [GAME, { seed: "7" }, { players: "you,optimal", seed: "7" }],
    [GAME, { rolls: "3,4" }, { players: "you,optimal", rolls: "3,4" }],
    [GAME, { seed: "7", moves: "h" }, { players: "you,optimal", seed: "7", moves: "h" }],
    [GAME, { theme: "dark" }, { players: "you,optimal", seed: "42", moves: "rr", theme: "dark" }],
    [GAME, {}, { players: "you,optimal", seed: "42", moves: "rr" }],
    ["pig", { rolls: "2,2,4,4,4,4" }, { rolls: "2,2,4,4,4,4" }],
    ["pig?seed=42&rng=java", { rolls: "2,2,4,4,4,4" }, { rolls: "2,2,4,4,4,4" }],
    ["pig", { rng: "java" }, { rng: "java", seed: expect.stringMatching(/^-?\d+$/) }],
    ["pig?seed=42", { rng: "java" }, { rng: "java", seed: "42" }],
    [`pig?seed=${MADE}`, { games: "5" }, { games: "5", seed: MADE }],
    ["pig", { rolls: "2,2,4,4,4,4", seed: "7" }, ["seed-error"]],
    ["pig", { rng: "java", seed: MADE }, ["seed-error"]],
    ["pig?seed=ada", { rng: "java" }, ["seed-error"]],
    ["roll?times=100000&seed=1", { dice: "10d6" }, ["times-error"]],
  ])("at %s, %j gives %j", async (address, changes, expected) => {
    expect(await run(address, changes)).toEqual(expected);
  });

  test("also after a mistake is mended", async () => {
    expect(await run("pig", { rolls: "2,2,4,4,4,7" }, { rolls: "2,2,4,4,4,4" })).toEqual({
      rolls: "2,2,4,4,4,4",
    });
  });
});

test("the home page has a link for each exercise but the checks, and working cards", async () => {
  const html = await getText("/");
  expect((await select(html, ".tiles a")).map(({ href }) => href).sort()).toEqual(
    EXERCISES.filter(({ kind }) => kind !== "check")
      .map(({ path }) => `${ORIGIN}/play/${path}`)
      .sort(),
  );
  for (const { src } of await select(html, ".gallery img")) expect(await getText(src)).toMatch(/^<svg/);
});

test.each(EXERCISES.filter(({ kind }) => kind === "check").map(({ path }) => path))(
  "/play/%s is reached from its exercise, and opens with none of a sample's figures",
  async (path) => {
    const links = await select(await (await open(`/play/${path.replace("/check", "")}`)).text(), "#live a");
    expect(links.map(({ href }) => href)).toContain(`${ORIGIN}/play/${path}`);
    const { parameters } = EXERCISES.find((exercise) => exercise.path === path);
    const filled = [...(await submitted(await getText(`/play/${path}`)))].filter(
      ([name, text]) => text !== "" && name !== "theme",
    );
    expect(filled.filter(([name]) => parameters[name].fallback == null)).toEqual([]);
  },
);

test("a query of nothing but defaults is not taken for the first example", async () => {
  const page = await getText("/play/pig/advice?turn=0");
  const [{ href: discovery }] = await select(page, 'link[type="application/json+oembed"]');
  const [{ src }] = await select((await getJson(discovery)).html, "iframe");
  const fromEmbed = (await select(await getText(src), "footer a")).at(-1).href;
  const fromMarkdown = (await textsOf(page, "#fixed-markdown"))[0].match(/\]\(([^)]*)\)$/)[1];
  const summaryAt = async (url) => textsOf(await getText(url), ".card header p");
  for (const url of [src, fromEmbed, fromMarkdown])
    expect(await summaryAt(url)).toEqual(await summaryAt("/v1/pig/advice.html"));
});

test("an address saved from an older form still opens its run", async () => {
  const page = await (await open("/play/yahtzee?trials=1000&tester=&seed=42&_shown=%3Fseed%3D7")).text();
  expect(await textsOf(page, "#result p")).toEqual([expect.stringContaining("1,277,968 rolls")]);
});

test("a page has Open Graph words for its result", async () => {
  expect(
    await select(await getText("/play/yahtzee?seed=42"), 'meta[property="og:description"]'),
  ).toMatchObject([{ content: expect.stringContaining("1,277,968 rolls") }]);
});
