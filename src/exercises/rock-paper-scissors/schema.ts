import * as z from "zod/mini";

/** In the order of the computer's 1, 2 and 3. Each move beats the one before it. */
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
