import { sum } from "d3-array";
import type { Random } from "../../random/random.ts";
import { type MatchResult, MOVES, type Move } from "./schema.ts";

export interface Stretch {
  move: Move;
  games: number;
}

/** Dollars for each way a game can end. */
export interface Rewards {
  win: number;
  tie: number;
  loss: number;
}

export function gamesIn(plan: readonly Stretch[]): number {
  return sum(plan, ({ games }) => games);
}

function playStretch(
  random: Random,
  { move, games }: Stretch,
): { wins: number; ties: number; losses: number } {
  const mine = MOVES.indexOf(move);
  // Counting the computer's moves, and judging them once, keeps an unpredictable branch out of the loop.
  const computer = new Int32Array(MOVES.length);
  for (let game = 0; game < games; game++) {
    const theirs = random.draw(MOVES.length);
    computer[theirs] = (computer[theirs] ?? 0) + 1;
  }
  const timesPlayed = (index: number): number => computer[index % MOVES.length] ?? 0;
  return { wins: timesPlayed(mine + 2), ties: timesPlayed(mine), losses: timesPlayed(mine + 1) };
}

export function playMatch(
  random: Random,
  plan: readonly Stretch[],
  { win, tie, loss }: Rewards,
): MatchResult {
  let played = 0;
  const stretches = plan.map((stretch) => {
    const { wins, ties, losses } = playStretch(random, stretch);
    const from = played + 1;
    played += stretch.games;
    return {
      move: stretch.move,
      from,
      to: played,
      wins,
      ties,
      losses,
      total: wins * win + ties * tie + losses * loss,
    };
  });
  return {
    games: played,
    wins: sum(stretches, ({ wins }) => wins),
    ties: sum(stretches, ({ ties }) => ties),
    losses: sum(stretches, ({ losses }) => losses),
    total: sum(stretches, ({ total }) => total),
    stretches,
  };
}
