import fc from "fast-check";
import { expect, test } from "vitest";
import { parseQuery } from "../../src/input/query.ts";
import { referenceAes } from "../support/reference.ts";
import { get, getJson, getRefusal, ORIGIN } from "../support/requests.ts";

test.each([
  ["/v1/dice", { sides: [6, 20], times: 10 }],
  ["/v1/dice?SIDES=+2D6+,+d20,&Times=%2B1,000", { sides: [6, 6, 20], times: 1000 }],
  ["/v1/dice?sides=4&sides=&sides=8,100&times=", { sides: [4, 8, 100], times: 10 }],
  ["/v1/dice?times=1000&times=1,000&rng=AES&rng=aes", { sides: [6, 20], times: 1000 }],
  ["/v1/dice?utm_source=a&fbclid=b&gclid=c&_=1&&times=0", { sides: [6, 20], times: 0 }],
  ["/v1/dice?sides=d6+%2B+d20", { sides: [6, 20], times: 10 }],
  ["/v1/dice?sides=6+20", { sides: [6, 20], times: 10 }],
  ["/v1/dice?sides=2+d8", { sides: [8, 8], times: 10 }],
  [
    "/v1/rock-paper-scissors?plan=rock+500,+paper:1,000&win=%2B$1",
    {
      plan: [
        { move: "rock", games: 500 },
        { move: "paper", games: 1000 },
      ],
      win: 1,
      tie: 1,
      loss: 0,
    },
  ],
  ["/v1/pig?rolls=3+6+1+2+2+5", { games: 1, length: 6, over: 20, rolls: [3, 6, 1, 2, 2, 5] }],
  [
    "/v1/rock-paper-scissors/check?total=$1,013.00&plan=rock:9&win=$3&tie=1.0&loss=-$1",
    {
      total: 1013,
      wins: null,
      ties: null,
      losses: null,
      plan: [{ move: "rock", games: 9 }],
      win: 3,
      tie: 1,
      loss: -1,
    },
  ],
  ["/v1/coins?amount=45%C2%A2&seed=", { amount: "0.45", set: [100, 50, 25, 10, 5, 1] }],
])("%s is understood", async (url, input) => {
  expect((await getJson(url)).input).toEqual(input);
});

test.each([
  ...["1e3", "0x10", "2.5", "undefined", "1,00"].map((text) => [
    `/v1/dice?times=${text}`,
    "times",
    "not a whole number",
  ]),
  ["/v1/dice?times=1001", "times", "too large"],
  ["/v1/dice?times=-1", "times", "too small"],
  [`/v1/dice?times=${"9".repeat(30)}`, "times", "too large"],
  ["/v1/dice?times=1&times=2", "times", "both"],
  ["/v1/dice?seed=a&SEED=A", "seed", "both"],
  ["/v1/dice?sides=1,000", "sides", "thousands"],
  ["/v1/dice?sides=6,,20", "sides", "empty item"],
  ["/v1/dice?sides=2d6+3", "sides", "not a die"],
  ["/v1/dice?sides=0d6", "sides", "no dice"],
  ["/v1/dice?sides=6d6,5d6", "sides", "11 is too long"],
  ["/v1/dice?rng=mt", "rng", "aes, java, java-double or python"],
  ["/v1/dice?seed42", "seed42", "sides, times, seed, rng"],
  ["/v1/dice?constructor=1", "constructor", "unknown"],
  [`/v1/dice?seed=${"🎲".repeat(129)}`, "seed", "too long"],
  ...["a%00b", "a%0Ab", "a%E2%80%AEb", "%EF%BF%BE", "%FF"].map((seed) => [
    `/v1/dice?seed=${seed}`,
    "seed",
    "control",
  ]),
  ["/v1/coins", "amount", "required"],
  ["/v1/coins?amount=1&seed=1", "seed", "Nothing is drawn"],
  ["/v1/pig?rolls=2,2,2,2,2,2&seed=1", "seed", "Nothing is drawn"],
  ["/v1/pig?rolls=2,2,2,2,2,2&games=2", "rolls", "one game"],
  ["/v1/pig?rolls=2,2,2,2,2", "rolls", "Give 6 dice, or change the length to 5"],
  ["/v1/pig?rolls=2,2,2,2,2,7", "rolls", '"7" is too large'],
  ["/v1/dice?sides=2d6%2B3", "sides", "/v1/roll"],
  ["/v1/rock-paper-scissors?plan=spock:3", "plan", "not rock, paper or scissors"],
  ["/v1/rock-paper-scissors?win=$2.50", "win", "not a whole number of dollars"],
  ["/v1/rock-paper-scissors?win=1.000", "win", "not a whole number of dollars"],
  ["/v1/rock-paper-scissors?plan=rock:0", "plan", "no games"],
  ["/v1/rock-paper-scissors?plan=rock:100000,paper:1", "plan", "100,001 games"],
  [`/v1/rock-paper-scissors?plan=${"rock:1,".repeat(21)}`, "plan", "21 is too long"],
])("%s is refused for %s: %s", async (url, parameter, cause) => {
  expect(await getRefusal(url)).toEqual({ parameter, detail: expect.stringContaining(cause) });
});

test("a refusal is an RFC 9457 problem that lists every fault, with the limit and an example", async () => {
  const response = await get("/v1/dice?times=lots&sides=x");
  expect(response.headers.get("Content-Type")).toBe("application/problem+json");
  const problem = await response.json();
  expect(problem).toMatchObject({ type: "about:blank", title: "Bad Request", status: 400 });
  expect(problem.errors.map((error) => error.parameter)).toEqual(["sides", "times"]);
  expect(problem.detail).toContain(
    'times: "lots" is not a whole number. It takes a whole number from 0 to 1,000, such as times=10.',
  );
});

test("a message echoes at most 32 characters", async () => {
  const long = "x".repeat(500);
  const body = await (await get(`/v1/dice?${long}=1&times=${long}&seed=${long}&rng=${long}`)).text();
  expect(body).toContain("x".repeat(31));
  expect(body).not.toContain("x".repeat(33));
});

test.each(["🎲".repeat(128), "a b&c=d#e+f%", "<'\">(x)", "Seed", "\uFFFD"])(
  "the seed %s survives a replay",
  async (seed) => {
    const first = await getJson(`/v1/pig?seed=${encodeURIComponent(seed)}`);
    expect(first.seed).toBe(seed);
    expect(await getJson(first.links.replay)).toEqual(first);
  },
);

test.each([
  ["/v1/dice/?sides=6&sides=d6&sides=6,20&times=10&seed=1&utm_x=1", "/v1/dice?sides=3d6,20&seed=1"],
  ["/v1/dice.json?sides=-5,-5&seed=1", "/v1/dice.json?sides=-5,-5&seed=1"],
  [
    "/v1/bacon?price=$2&price=2.00&weight=2%C2%BDlb&weight=8OZ",
    "/v1/bacon?price=2.00&weight=2+1/2&weight=8+oz",
  ],
])("%s replays as %s", async (url, replay) => {
  expect((await getJson(url)).links.replay).toBe(ORIGIN + replay);
});

test.each([
  ["42\u200b", [expect.stringContaining("U+200B")]],
  ["4\u00a02", [expect.stringContaining("U+00A0")]],
  ["42?times=2", [expect.stringContaining("plain &")]],
  ["two words", []],
  ["👩🏽‍🏫❤️", []],
])("the seed %j runs as it is, with any note that it needs", async (seed, notes) => {
  const answer = await getJson(`/v1/dice?sides=6&seed=${encodeURIComponent(seed)}`);
  expect([answer.result.dice[0].value, answer.notes]).toEqual([1 + referenceAes(seed)(6), notes]);
});

test("a query is split as URLSearchParams splits it", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom("a", "b", "=", "&", "?", "+", "%41", "%z", "%26"), maxLength: 14 }),
      (search) => {
        const expected = [...new URLSearchParams(search)]
          .map(([name, value]) => [name.trim().toLowerCase(), value.trim()])
          .filter((pair) => pair.join(""));
        const pairs = [...parseQuery(search)].flatMap(([name, values]) =>
          values.map((value) => [name, value]),
        );
        expect(pairs.sort()).toEqual(expected.sort());
      },
    ),
    { numRuns: 1000 },
  );
});
