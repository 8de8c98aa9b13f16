import { counted } from "../../text/words.ts";
import { defineExercise, type Exercise } from "../exercise.ts";
import { playWithDie } from "../pig/dice.ts";
import { type GameInput, gameParameters, MAX_MOVES } from "./parameters.ts";
import { gameReport } from "./report.ts";
import { type Game, playGame } from "./rules.ts";
import { type GameResult, type GameTheory, gameResultSchema, gameTheorySchema } from "./schema.ts";
import { gameTheory } from "./theory.ts";
import { gameTranscript } from "./transcript.ts";

/** Enough for nearly any game, even hold-100 against itself. Keystream this short costs next to nothing. */
const LIKELY_DICE = 4096;

function notesOn({ moves, rolls }: GameInput, { awaits, movesUsed, diceUsed }: Game): string[] {
  const when = awaits === null ? "after the win" : "when the dice ran out";
  const leftOver = (count: number, noun: string): string[] =>
    count > 0 ? [`There ${count === 1 ? "was" : "were"} ${counted(count, noun)} left over ${when}.`] : [];
  const isAtLimit = awaits === "move" && movesUsed === MAX_MOVES;
  return [
    ...leftOver((moves?.length ?? 0) - movesUsed, "move"),
    ...(rolls && awaits === null ? leftOver(rolls.length - diceUsed, "roll") : []),
    ...(isAtLimit ? [`The game stops here, at the limit of ${counted(MAX_MOVES, "move")}.`] : []),
  ];
}

export const pigGame: Exercise = defineExercise<GameInput, GameResult, GameTheory>({
  path: "pig/game",
  title: "Pig to 100",
  summary: "Play the whole game of Pig, or watch it, against a player that cannot be bettered.",
  parameters: gameParameters,
  examples: [
    { label: "Optimal against hold-at-20", query: "seed=42" },
    { label: "Play it yourself", query: "players=you,optimal" },
    { label: "The assignment's scoring example", query: "players=you,hold-20&rolls=3,6,1&moves=rr" },
  ],
  schemas: { result: gameResultSchema, theory: gameTheorySchema, links: ["roll", "hold"] },

  async run(input) {
    const { players, rolls } = input;
    const moves = input.moves ?? "";
    const { source, played: game } = await playWithDie(input, LIKELY_DICE, (rollDie) =>
      playGame(rollDie, players, moves),
    );
    const canMove = game.awaits === "move" && moves.length < MAX_MOVES;
    const hasDie = rolls === null || game.diceUsed < rolls.length;
    return {
      source,
      result: game.result,
      theory: gameTheory(players),
      notes: notesOn(input, game),
      links: {
        roll: canMove && hasDie ? { moves: `${moves}r` } : null,
        hold: canMove ? { moves: `${moves}h` } : null,
      },
      transcript: () => gameTranscript(players, game),
      report: () => gameReport(players, game),
    };
  },
});
