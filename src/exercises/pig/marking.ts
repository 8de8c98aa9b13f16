import { range } from "d3-array";
import { at } from "../../maths/at.ts";
import { listed } from "../../text/words.ts";
import { fractionOf, HIGHEST_FRACTION, LOWEST_FRACTION, type Program } from "../marking/program.ts";
import { cannotRead, faultVerdict } from "../marking/runs.ts";
import { type Marking, type Sheet, Stop, type Test } from "../marking/sheet.ts";
import { correctorFrom, findRolls, prints, type Shown, show } from "./marking-games.ts";
import { endingOf, ROLLS_A_GAME, scoreOf } from "./rules.ts";

const TESTS = {
  dice: { name: "Six dice each show 1 to 6" },
  score: { name: "The score is the sum of the dice" },
  bound: { name: "21 wins, and 20 does not" },
  ones: { name: "A 1 in any place loses" },
} satisfies Record<string, Test>;

const CLEAR_WINS = [
  [6, 6, 6, 6, 6, 6],
  [2, 3, 4, 5, 6, 6],
  [6, 5, 2, 4, 3, 5],
];
const CLEAR_LOSS = [2, 2, 3, 2, 2, 2];

function judgeGame(sheet: Sheet, test: Test, rolls: readonly number[], shown: Shown, hint: string): void {
  const { reading, score, outcome, played } = shown;
  const points = scoreOf(rolls);
  const wins = endingOf(points) === "win";
  const story = `With dice of ${listed(rolls)}`;
  // A program may say nothing of a loss, but it must be heard to say that it won.
  if (wins && (score === undefined || outcome === undefined) && outcome !== "lose") {
    if (test === TESTS.score) throw cannotRead("the score and the outcome", played);
    sheet.record(test, "unmarked", {
      expected: `${story}, you win with ${points}.`,
      got: "We could not find that in the output.",
    });
  } else if (points > 0 && score !== undefined && score !== points && (wins || score !== 0)) {
    sheet.record(
      TESTS.score,
      prints(shown, points) ? "unmarked" : faultVerdict(reading, ["rolls", "outcome"]),
      {
        expected: `${story}, the score is ${points}.`,
        got: `Yours printed ${score}.`,
        hint: "Is each die added exactly once?",
      },
    );
  } else if ((outcome === "win") !== wins) {
    const expected =
      points === 0
        ? `${story}, the 1 loses.`
        : `${story}, the score is ${points}, which ${wins ? "wins" : "does not win"}.`;
    sheet.record(test, faultVerdict(reading, ["outcome"]), {
      expected,
      got: `Yours says that you ${outcome}.`,
      hint,
    });
  }
}

/** The faces of the lowest and the highest draw. Where no dice are printed, six equal ones show in the score. */
function endFaces(lowest: Shown, highest: Shown): (number | undefined)[] {
  // A figure that stays while the rest of the output changes is no roll.
  const showsRolls = lowest.firstRoll !== highest.firstRoll || lowest.played.output === highest.played.output;
  return [lowest, highest].map((shown) => {
    const { firstRoll, score = 0 } = shown;
    if (prints(shown, 6 * ROLLS_A_GAME) && !prints(shown === lowest ? highest : lowest, 6 * ROLLS_A_GAME))
      return 6;
    if (showsRolls && firstRoll !== undefined) return firstRoll;
    const isOfEqualDice =
      score > ROLLS_A_GAME && score % ROLLS_A_GAME === 0 && lowest.score !== highest.score;
    return isOfEqualDice ? score / ROLLS_A_GAME : undefined;
  });
}

/** Points within a face's share. They are uneven, lest they fall in step with a face that is made by remainder. */
const WITHIN_A_SHARE = [0.02, 0.2371, 0.5, 0.7139, 0.98];

/** The face in a game of six equal dice. */
function faceIn({ firstRoll, score }: Shown): number | undefined {
  return firstRoll ?? (score ? score / ROLLS_A_GAME : undefined);
}

/** Whether all the fractions of a face's share give one output. If not, the fault is recorded. */
async function sharesEvenly(program: Program, sheet: Sheet): Promise<boolean> {
  const across = async (face: number): Promise<Shown[]> => {
    const games: Shown[] = [];
    for (const part of WITHIN_A_SHARE) games.push(await show(program, [(face - 1 + part) / 6]));
    return games;
  };
  const shares = [await across(2), await across(4)];
  if (shares.every((games) => new Set(games.map(({ played }) => played.output)).size === 1)) return true;
  const isRounded = shares.flat().map(faceIn).join("") === "2222344444";
  sheet.record(TESTS.dice, isRounded ? "fail" : "unmarked", {
    expected: "Each face has an equal chance.",
    got: "Yours does not share the fractions from 0 to 1 out in six equal parts.",
    hint: "Does Math.round make the face?",
  });
  return false;
}

/** Whether the face never falls as the fraction rises, as it does when it is made by remainder. */
async function neverFalls(program: Program): Promise<boolean> {
  const faces: number[] = [];
  for (const part of range(1, 14)) {
    const face = faceIn(await show(program, [part / 14 + 0.0137]));
    if (face !== undefined) faces.push(face);
  }
  return faces.every((face, index) => face >= (faces[index - 1] ?? face));
}

/** The fraction for each face, or null with the fault recorded. A program may count its faces from the top. */
async function findFaces(program: Program, sheet: Sheet): Promise<number[] | null> {
  const upwards = range(1, 7).map((face) => fractionOf(face));
  const [lowest, highest] = [await show(program, [LOWEST_FRACTION]), await show(program, [HIGHEST_FRACTION])];
  const { bound } = highest.played;
  const [low = 1, high = 6] = endFaces(lowest, highest);
  if (low === 6) return upwards.toReversed();
  const expected = "The lowest draw is a 1, and the highest a 6.";
  if (bound > 0 && bound < 10 && bound !== 6) {
    sheet.record(TESTS.dice, "fail", {
      expected,
      got: `Your dice draw one of ${bound} values.`,
      hint: "Is the bound of the draw off by one?",
    });
    return null;
  }
  // Six values in a row that end in a 6 start with a 1, whatever was read.
  if (high !== 6 || (low !== 1 && !(bound === 6 && prints(highest, 6 * ROLLS_A_GAME)))) {
    const isPlain = bound === 6 || (bound === 0 && (await neverFalls(program)));
    sheet.record(TESTS.dice, isPlain ? "fail" : "unmarked", {
      expected,
      got: `Yours are ${low} and ${high}.`,
      hint: "A die is 1 + (int) (6 * Math.random()), or 1 + nextInt(6).",
    });
    return null;
  }
  return (await sharesEvenly(program, sheet)) ? upwards : null;
}

export const pigMarking: Marking = {
  name: "pig",
  cue: /\bpig\b|\broll|\b20\b/gi,
  tests: TESTS,
  async mark(program, sheet) {
    const faces = await findFaces(program, sheet);
    if (!faces) throw new Stop("unmarked", "The other tests need a die that shows 1 to 6.");
    const base = await show(program, [at(faces, 3)]);
    const places = await findRolls(program, base, at(faces, 3), at(faces, 4));
    if (places.length !== ROLLS_A_GAME) {
      const isOneDie = places.length === 1 && base.score === 24;
      const sixes = await show(program, [at(faces, 5)]);
      const addsThemUp = prints(sixes, 6 * places.length) && !prints(sixes, 6 * ROLLS_A_GAME);
      const verdict = isOneDie || addsThemUp ? "fail" : "unmarked";
      sheet.record(TESTS.dice, verdict, {
        expected: "A game is six rolls.",
        got: `Yours is made of ${places.length}.`,
        hint: isOneDie ? "Is the draw inside the loop?" : "Count from 0 with <, or from 1 with <=.",
      });
      throw new Stop("unmarked", "The other tests need six rolls.");
    }
    sheet.pass(TESTS.dice);
    const showGame = (rolls: readonly number[]): Promise<Shown> =>
      show(
        program,
        range(base.played.draws).map((draw) => at(faces, (rolls[places.indexOf(draw)] ?? 4) - 1)),
      );
    const wins: Shown[] = [];
    for (const rolls of CLEAR_WINS) wins.push(await showGame(rolls));
    const corrected = correctorFrom(wins, await showGame(CLEAR_LOSS));
    const play = async (test: Test, rolls: readonly number[], hint: string): Promise<void> => {
      const points = scoreOf(rolls);
      judgeGame(
        sheet,
        test,
        rolls,
        corrected(await showGame(rolls), points, endingOf(points) === "win"),
        hint,
      );
    };
    for (const rolls of [...CLEAR_WINS, CLEAR_LOSS])
      await play(TESTS.score, rolls, "Does a score over 20 win?");
    await play(TESTS.bound, [3, 4, 3, 4, 2, 4], "The score must be over 20. Is there a >= in place of >?");
    await play(TESTS.bound, [3, 4, 3, 4, 3, 4], "Any score over 20 wins.");
    for (const place of range(ROLLS_A_GAME))
      await play(
        TESTS.ones,
        range(ROLLS_A_GAME).map((each) => (each === place ? 1 : 6)),
        `Is roll ${place + 1} checked, and can a later roll undo the loss?`,
      );
  },
};
