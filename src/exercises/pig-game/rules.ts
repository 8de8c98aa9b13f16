import { type Player, seatPlayers } from "./players.ts";
import type { CurrentTurn, GameResult, Turn } from "./schema.ts";
import { GOAL } from "./turn-values.ts";

/** What an unfinished game lacks. */
export type Awaited = "move" | "die";

export interface Game {
  result: GameResult;
  awaits: Awaited | null;
  movesUsed: number;
  diceUsed: number;
}

/** Plays `turn` out. Gives the points that it earns, or what it cannot go on without. */
function playTurn(
  turn: CurrentTurn,
  choose: Player,
  rollDie: () => number,
  score: number,
  opponent: number,
): number | Awaited {
  for (;;) {
    const roll = rollDie();
    if (roll === 0) return "die";
    turn.rolls.push(roll);
    if (roll === 1) return 0;
    turn.turnTotal += roll;
    const choice = score + turn.turnTotal >= GOAL ? "hold" : choose(turn.turnTotal, score, opponent);
    if (choice === null) return "move";
    if (choice === "hold") return turn.turnTotal;
  }
}

/** @param rollDie gives 0 once the dice have run out */
export function playGame(rollDie: () => number, names: readonly string[], moves: string): Game {
  const { players, movesUsed } = seatPlayers(names, moves);
  const turns: Turn[] = [];
  const scores = [0, 0];
  let diceUsed = 0;
  const stop = (winner: number | null, current: CurrentTurn | null, awaits: Awaited | null): Game => ({
    result: { turns, scores, winner, current },
    awaits,
    movesUsed: movesUsed(),
    diceUsed,
  });
  for (;;) {
    for (const [seat, choose] of players.entries()) {
      const turn: CurrentTurn = { player: seat + 1, rolls: [], turnTotal: 0 };
      const before = scores[seat] ?? 0;
      const points = playTurn(turn, choose, rollDie, before, scores[1 - seat] ?? 0);
      diceUsed += turn.rolls.length;
      if (typeof points !== "number") return stop(null, turn, points);
      const score = before + points;
      scores[seat] = score;
      turns.push({ player: turn.player, rolls: turn.rolls, points, score });
      if (score >= GOAL) return stop(turn.player, null, null);
    }
  }
}
