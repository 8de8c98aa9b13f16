import { optimalTurn } from "./optimal.ts";
import { shouldHold, type TurnValues } from "./turn-values.ts";

export type Choice = "roll" | "hold";

/** Chooses, or gives null when it has no choice left to make. */
export type Player = (turnTotal: number, score: number, opponent: number) => Choice | null;

/** The N of "hold-N", or null for another player. */
export function thresholdOf(name: string): number | null {
  return name.startsWith("hold-") ? Number(name.slice("hold-".length)) : null;
}

function optimalPlayer(): Player {
  // The scores stand still through a turn, and through any run of lost turns, so the last values are kept.
  let last: { score: number; opponent: number; values: TurnValues } | undefined;
  return (turnTotal, score, opponent) => {
    if (last?.score !== score || last.opponent !== opponent)
      last = { score, opponent, values: optimalTurn(score, opponent) };
    return shouldHold(last.values, turnTotal) ? "hold" : "roll";
  };
}

/** Seats the players. Two who are `you` take their choices from the same `moves`, in the order of play. */
export function seatPlayers(
  names: readonly string[],
  moves: string,
): { players: Player[]; movesUsed(): number } {
  let used = 0;
  const you: Player = () => {
    if (used === moves.length) return null;
    return moves[used++] === "h" ? "hold" : "roll";
  };
  const players = names.map((name): Player => {
    const threshold = thresholdOf(name);
    if (threshold !== null) return (turnTotal) => (turnTotal >= threshold ? "hold" : "roll");
    return name === "you" ? you : optimalPlayer();
  });
  return { players, movesUsed: () => used };
}
