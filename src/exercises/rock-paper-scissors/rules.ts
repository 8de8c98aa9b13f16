import { sum } from "d3-array";
import * as z from "zod/mini";
import { at } from "../../maths/at.ts";
import { sumOfThreeWayDraws, threeWayMoments } from "../../maths/three-way-sum.ts";
import type { Tails } from "../../maths/verdict.ts";
import type { Random } from "../../random/random.ts";

/** In the order of the computer's 1, 2 and 3. */
export const MOVES = ["rock", "paper", "scissors"] as const;
export type Move = (typeof MOVES)[number];

const record = { wins: z.int(), ties: z.int(), losses: z.int(), total: z.int() };

export const matchResultSchema = z.object({
  games: z.int(),
  ...record,
  stretches: z.array(z.object({ move: z.enum(MOVES), from: z.int(), to: z.int(), ...record })),
});
export type MatchResult = z.infer<typeof matchResultSchema>;

export const matchTheorySchema = z.object({
  mean: z.number(),
  standardDeviation: z.number(),
  zScore: z.nullable(z.number()),
});
export type MatchTheory = z.infer<typeof matchTheorySchema>;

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

export const ASSIGNED_PLAN: Stretch[] = [
  { move: "rock", games: 300 },
  { move: "scissors", games: 300 },
  { move: "paper", games: 400 },
];
export const ASSIGNED_GAMES: number = gamesIn(ASSIGNED_PLAN);
export const ASSIGNED_REWARDS: Rewards = { win: 2, tie: 1, loss: 0 };

const BEATS: Record<Move, Move> = { rock: "scissors", scissors: "paper", paper: "rock" };

export function endingOf(mine: Move, theirs: Move): keyof Rewards {
  if (mine === theirs) return "tie";
  return BEATS[mine] === theirs ? "win" : "loss";
}

export interface Results {
  wins: number;
  ties: number;
  losses: number;
}

export function rewardFor({ wins, ties, losses }: Results, { win, tie, loss }: Rewards): number {
  return wins * win + ties * tie + losses * loss;
}

function playStretch(random: Random, { move, games }: Stretch): Results {
  // Counting the computer's moves, and judging them once, keeps an unpredictable branch out of the loop.
  const computer = new Int32Array(MOVES.length);
  for (let game = 0; game < games; game++) {
    const theirs = random.draw(MOVES.length);
    computer[theirs] = (computer[theirs] ?? 0) + 1;
  }
  const gamesEndingIn = (ending: keyof Rewards): number =>
    sum(MOVES, (theirs, index) => (endingOf(move, theirs) === ending ? at(computer, index) : 0));
  return { wins: gamesEndingIn("win"), ties: gamesEndingIn("tie"), losses: gamesEndingIn("loss") };
}

export function playMatch(random: Random, plan: readonly Stretch[], rewards: Rewards): MatchResult {
  let played = 0;
  const stretches = plan.map((stretch) => {
    const results = playStretch(random, stretch);
    const from = played + 1;
    played += stretch.games;
    return {
      move: stretch.move,
      from,
      to: played,
      ...results,
      total: rewardFor(results, rewards),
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

/** Against a uniform opponent every game is a win, a tie or a loss with equal chance, so the plan cannot matter. */
export function distributionOfTotal(games: number, { win, tie, loss }: Rewards): Tails {
  return sumOfThreeWayDraws(games, [win, tie, loss]);
}

export function matchTheory(games: number, { win, tie, loss }: Rewards, total: number): MatchTheory {
  const { mean, deviation } = threeWayMoments(games, [win, tie, loss]);
  return { mean, standardDeviation: deviation, zScore: deviation === 0 ? null : (total - mean) / deviation };
}
