import fc from "fast-check";
import { expect, test } from "vitest";
import { getResult, paste, post } from "../support/requests.ts";
import { SAMPLES } from "./samples.ts";

test.each(SAMPLES)("$exercise, $about: $verdict", async ({ exercise, verdict, query, output }) => {
  const { result, links } = await paste(output, query);
  expect(result.verdict).toBe(verdict);
  if (verdict === "unreadable") {
    expect([links.replay, result.findings]).toEqual([null, []]);
    return;
  }
  expect(result.exercise).toBe(exercise);
  expect(await getResult(links.replay)).toEqual({ verdict, findings: result.findings });
  const lines = output.replace(/(\d),(\d{3})/g, "$1$2").split("\n");
  for (const { value, line } of result.read.filter(({ value }) => Number.isInteger(value) && value < 1000)) {
    expect(lines[line - 1]).toContain(String(value));
  }
});

const utf16 = (text, isLittle) => {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let index = 0; index < text.length; index++)
    view.setUint16(2 * index, text.charCodeAt(index), isLittle);
  return view.buffer;
};

test.each([
  ["with CRLF and a BOM", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["with CR alone", (text) => text.replaceAll("\n", "\r")],
  ["as PowerShell's UTF-16", (text) => utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`, true)],
  ["as big-endian UTF-16 with no mark", (text) => utf16(text, false)],
  [
    "in Windows-1252, without a locale",
    (text) => Uint8Array.from(text.replaceAll("$", "¤"), (character) => character.charCodeAt(0)),
  ],
  ["with no-break spaces", (text) => text.replace(/(?<!\d) | (?!\d)/g, "\u00a0")],
  ["in colour", (text) => text.replace(/\d+(\.\d+)?/g, "\x1b[1;32m$&\x1b[0m")],
  ["double-spaced and indented", (text) => text.replace(/^(.*)\n/gm, "    $1  \n\n")],
  ["in capitals", (text) => text.replace(/([a-z])([A-Z])/g, "$1_$2").toUpperCase()],
  [
    "between an IDE's lines",
    (text) =>
      `/usr/lib/jvm/jdk-21.0.2/bin/java -javaagent:idea_rt.jar=51234 Main\n${text}\nProcess finished with exit code 0\n`,
  ],
])("every output keeps its verdict %s", async (_how, save) => {
  const changed = [];
  for (const { about, verdict, query, output } of SAMPLES) {
    if ((await paste(save(output), query)).result.verdict !== verdict) changed.push(about);
  }
  expect(changed).toEqual([]);
});

test("a damaged output gets an answer in every format, which names only lines that it has", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom("\n", " 0 ", "-1", "1e999", "NaN", "9".repeat(40), ",", ".", "$", "%", "<b>", " total: "),
  );
  const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(12), piece), { maxLength: 6 });
  const exercises = fc.constantFrom("", "yahtzee", "dice", "rock-paper-scissors", "pig", "coins", "bacon");
  const paths = fc.constantFrom(
    "/v1/check.txt",
    "/v1/check.csv",
    "/v1/check.svg",
    "/v1/check.html",
    "/play/check",
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      edits,
      exercises,
      paths,
      async ({ output }, changes, exercise, path) => {
        const text = changes.reduce(
          (held, [at, cut, put]) => held.slice(0, at) + put + held.slice(at + cut),
          output,
        );
        const { result } = await paste(text, `exercise=${exercise}`);
        for (const { line } of result.read) expect(line).toBeLessThanOrEqual(text.split(/\r|\n/).length);
        const response = await post(`${path}?exercise=${exercise}`, text);
        expect(response.status).toBe(200);
        if (/svg|html/.test(path)) expect(await response.text()).not.toMatch(/<b>|>undefined/);
      },
    ),
    { numRuns: 1500 },
  );
});
