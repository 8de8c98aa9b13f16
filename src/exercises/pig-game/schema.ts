import * as z from "zod/mini";

const turn = z.object({ player: z.int(), rolls: z.array(z.int()), points: z.int(), score: z.int() });
export type Turn = z.infer<typeof turn>;

const current = z.object({ player: z.int(), rolls: z.array(z.int()), turnTotal: z.int() });
export type CurrentTurn = z.infer<typeof current>;

export const gameResultSchema = z.object({
  turns: z.array(turn),
  scores: z.array(z.int()),
  winner: z.nullable(z.int()),
  current: z.nullable(current),
});
export type GameResult = z.infer<typeof gameResultSchema>;

const turnOutcome = z.object({
  mean: z.number(),
  points: z.array(z.object({ points: z.int(), probability: z.number() })),
});
export type TurnOutcome = z.infer<typeof turnOutcome>;

export const gameTheorySchema = z.object({ turnOutcomes: z.array(z.nullable(turnOutcome)) });
export type GameTheory = z.infer<typeof gameTheorySchema>;
