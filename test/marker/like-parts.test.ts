// The judge's parts, on programs that are functions in this process.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gapBetween } from "../../marker/like/chance.ts";
import { judge } from "../../marker/like/judge.ts";
import { study } from "../../marker/like/solution.ts";
import { sensesIn } from "../../marker/like/words.ts";
import { verdictOfTests } from "../../marker/output/marks.ts";
import { folderOf } from "../support/marker.ts";

const OUT_OF_DRAWS = Symbol("out of draws");

/** SplitMix32. */
function generator(seed) {
  let state = Math.imul(seed, 0x2545f491);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** `play` takes a die, which gives 1 to n, and what is typed. It returns what it prints. */
function programOf(play, endingOf = () => "finished") {
  const program = { runs: 0, isDriven: false };
  program.runEach = async ({ input, bag, maxDraws }, seeds) =>
    seeds.map((seed) => {
      const fair = generator(seed);
      const fractions = Array.from({ length: bag ?? 0 }, fair);
      const faces = [];
      const die = (sides) => {
        if (faces.length >= maxDraws) throw OUT_OF_DRAWS;
        faces.push(1 + Math.floor(sides * (bag ? fractions[Math.floor(bag * fair())] : fair())));
        return faces.at(-1);
      };
      const played = {
        error: "",
        excuse: null,
        isCut: false,
        isStarved: false,
        linesRead: input ? 1 : 0,
        output: "",
      };
      program.runs++;
      try {
        Object.assign(played, { output: play(die, input.trim()), ending: endingOf(program.runs) });
      } catch (thrown) {
        if (thrown !== OUT_OF_DRAWS) throw thrown;
        played.ending = "out-of-draws";
      }
      return { ...played, draws: faces.length, firstDraws: faces.slice(0, 20).map(String) };
    });
  return program;
}

async function marker(play, { inputs = [""], words = "", endingOf } = {}) {
  const files = new Map([["solution.py", `${folderOf({ "solution.py": `${play} ${words}` })}/solution.py`]]);
  const cases = inputs.map((input) => ({ input, args: [], story: input && `the input "${input}"` }));
  const solution = await study(programOf(play, endingOf), cases, files, new Map());
  return (student) => judge(solution, typeof student === "function" ? programOf(student) : student);
}

const verdictsOf = (marks) => Object.fromEntries(marks.map(({ name, verdict }) => [name, verdict]));
const rolls = (die, count, sides = 6) => Array.from({ length: count }, () => die(sides));
const total = (faces) => faces.reduce((sum, face) => sum + face, 0);
const holds = (property, numRuns) => fc.assert(property, { seed: 1296, numRuns });

const games = fc.record({ sides: fc.integer({ min: 2, max: 12 }), count: fc.integer({ min: 2, max: 30 }) });
function gameOf(
  { sides, count },
  { rename = (face) => face, arrange = (faces) => faces, said = ["You win", "You lose"] } = {},
) {
  return (die) => {
    const faces = arrange(rolls(die, count, sides).map(rename));
    const isWon = 2 * total(faces) > count * (sides + 1);
    return `Rolls: ${faces.join(" ")}\nTotal: ${total(faces)}\nOnes: ${faces.filter((face) => face === 1).length}\n${said[Number(!isWon)]}`;
  };
}
const words = "Rolls Total Ones You win lose";

describe("whatever the game", () => {
  test("a program passes against itself", () =>
    holds(
      fc.asyncProperty(games, async (game) => {
        const mark = await marker(gameOf(game), { words });
        expect(verdictOfTests(await mark(gameOf(game)))).toBe("pass");
      }),
      15,
    ));

  test("renaming the faces or reordering the draws never fails it", () =>
    holds(
      fc.asyncProperty(
        games,
        fc.integer({ min: 1, max: 1e6 }),
        fc.boolean(),
        async (game, seed, isReversed) => {
          const random = generator(seed);
          const names = Array.from({ length: game.sides }, (_, n) => [random(), n + 1]).sort();
          const arrange = (faces) => (isReversed ? faces.toReversed() : faces);
          const mark = await marker(gameOf(game), { words });
          const marks = await mark(gameOf(game, { rename: (face) => names[face - 1][1], arrange }));
          expect(marks.filter(({ verdict }) => verdict === "fail")).toEqual([]);
        },
      ),
      15,
    ));

  test("an unrelated correct figure changes no other figure's verdict", () =>
    holds(
      fc.asyncProperty(games, fc.integer({ min: 0, max: 2 }), async ({ sides, count }, error) => {
        const sums = (extra) => (die) => `Total: ${total(rolls(die, count, sides)) + extra}`;
        const withApples = (play) => (die) => `${play(die)}\nApples: ${total(rolls(die, 100))}`;
        const alone = await (await marker(sums(0)))(sums(error));
        const beside = await (await marker(withApples(sums(0)), { words }))(withApples(sums(error)));
        expect(verdictsOf(alone)).toEqual({ Total: error === 0 ? "pass" : "fail" });
        expect(verdictsOf(beside)).toEqual({ ...verdictsOf(alone), Apples: "pass" });
      }),
      15,
    ));

  test("swapping two messages never passes", () =>
    holds(
      fc.asyncProperty(
        games,
        fc.constantFrom(["You lose", "You win"], ["Sorry, you lost", "A winner!"], ["No", "Yes"]),
        fc.boolean(),
        async (game, said, isRenamed) => {
          const mark = await marker(gameOf(game), { words });
          const rename = (face) => (isRenamed ? game.sides + 1 - face : face);
          expect(verdictsOf(await mark(gameOf(game, { said, rename }))).Messages).not.toBe("pass");
        },
      ),
      15,
    ));

  test("nor does it without dice", () =>
    holds(
      fc.asyncProperty(
        fc.shuffledSubarray(["Calm", "A breeze", "It is a storm", "Not a storm", "Grade A", "Grade B"], {
          minLength: 2,
        }),
        async (said) => {
          const mark = await marker((_, input) => said[input], {
            inputs: said.map((_, n) => String(n)),
            words: said,
          });
          expect(verdictOfTests(await mark((_, input) => said[input]))).toBe("pass");
          expect(verdictOfTests(await mark((_, input) => [said[1], said[0], ...said.slice(2)][input]))).toBe(
            "fail",
          );
        },
      ),
      20,
    ));
});

describe("the paired test", () => {
  test("is the sign test where one cut parts every pair", () => {
    const ours = [...Array(12).fill(0), ...Array(3).fill(1)];
    // Twice the chance of at most 3 heads in 15, for each of two cuts.
    expect(
      gapBetween(
        ours,
        ours.map((value) => 1 - value),
        0,
      ).p,
    ).toBeCloseTo((4 * (1 + 15 + 105 + 455)) / 2 ** 15, 6);
  });

  test("is not misled by values that are nearly always higher, but spread alike", () => {
    const random = generator(7);
    const chances = Array.from({ length: 400 }, () => {
      const ours = Array.from({ length: 200 }, () => Math.floor(20 * random()));
      return gapBetween(
        ours,
        ours.map((value) => (value + 1) % 20),
        0,
      ).p;
    });
    expect(chances.filter((p) => p < 0.05).length).toBeLessThan(20);
  });
});

describe("runs", () => {
  const heads = (die) => `Heads: ${total(rolls(die, 200_000, 2))}`;

  test("a costly program that agrees is run twice", async () => {
    const student = programOf(heads);
    expect([verdictOfTests(await (await marker(heads))(student)), student.runs]).toEqual(["pass", 2]);
  });

  test("a bug in one game of 7,776 is found on loaded dice", async () => {
    const yahtzee = (top) => (die) => {
      const faces = rolls(die, 5);
      return `Total: ${total(faces)}\n${new Set(faces).size === 1 && faces[0] <= top ? "Yahtzee" : "Nothing"}`;
    };
    const [, { verdict, example }] = await (await marker(yahtzee(6)))(yahtzee(5));
    expect([verdict, example.draws]).toEqual(["fail", Array(5).fill("6")]);
  });

  test("a bias of a third of the spread is found in a program that draws in its own way", async () => {
    const hits = (chance, isMirrored) => (die) =>
      `Hits: ${rolls(die, 400, 1000).filter((face) => (isMirrored ? 1001 - face : face) <= chance).length}`;
    const mark = await marker(hits(200, false));
    expect(verdictOfTests(await mark(hits(200, true)))).toBe("pass");
    const [{ verdict, expected, got }] = await mark(hits(207, true));
    expect([verdict, `${expected} ${got}`]).toEqual([
      "fail",
      expect.stringMatching(/the figure was \d+ to \d+, and [\d.]+ on average. In yours/),
    ]);
  });

  test("one game too few is found by its sum, however it draws", async () => {
    const played = (count, winning) => (die) => {
      const wins = rolls(die, count).filter((face) => face === winning).length;
      return `Wins: ${wins}\nLosses: ${count - wins}`;
    };
    expect(verdictOfTests(await (await marker(played(2000, 6)))(played(1999, 1)))).toBe("fail");
  });

  test("a total that is rolled afresh does not pass", async () => {
    const shown = (isFresh) => (die) => {
      const [red, blue] = rolls(die, 2);
      return `Red: ${red}\nBlue: ${blue}\nTotal: ${isFresh ? total(rolls(die, 2)) : red + blue}`;
    };
    expect(verdictsOf(await (await marker(shown(false)))(shown(true)))).toEqual({
      Red: "pass",
      Blue: "pass",
      Total: "unmarked",
    });
  });

  test("a program that nearly always agrees does not pass in spread", async () => {
    const face = (isOdd) => (die) => {
      const rolled = die(1000);
      return `Face: ${isOdd && rolled % 100 === 0 ? 1100 - rolled : rolled}`;
    };
    expect((await (await marker(face(false)))(face(true)))[0]).toMatchObject({
      verdict: "unmarked",
      cause: "unsure",
    });
  });

  test("no pass rests on a run of the solution's that did not finish", async () => {
    const mark = await marker((die) => `Face: ${die(6)}`, {
      endingOf: (run) => (run > 300 ? "stalled" : "finished"),
    });
    await expect(mark((die) => `Face: ${7 - die(6)}`)).rejects.toThrow("The solution did not finish");
  });

  test("nor on output that was not kept", async () => {
    const row = (die) => rolls(die, 10).join(" ");
    const { runEach } = programOf(row);
    const cut = {
      runEach: async (...asked) => (await runEach(...asked)).map((run) => ({ ...run, isCut: true })),
    };
    expect((await (await marker(row))(cut))[0]).toMatchObject({ verdict: "unmarked", cause: "not-kept" });
  });
});

test.each([
  ["2023 is not a leap year", "Leap year: false"],
  ["Not even", "No, odd"],
  ["The computer wins!", "You lose"],
  ["It is a draw", "Tied"],
  ["A score of 95 earns an A.", "Score earns A"],
])("%s says what %s does", (one, other) => {
  expect(sensesIn(one)).toEqual(sensesIn(other));
});
