import * as z from "zod/mini";

export const ENDINGS = ["win", "short", "bust"] as const;
export type Ending = (typeof ENDINGS)[number];

export const pigResultSchema = z.object({
  rolls: z.array(z.int()),
  score: z.int(),
  outcome: z.enum(ENDINGS),
  games: z.int(),
  tally: z.object({ win: z.int(), short: z.int(), bust: z.int() }),
});
export type PigResult = z.infer<typeof pigResultSchema>;

const odds = z.object({ ways: z.int(), of: z.int(), probability: z.number() });
export const pigTheorySchema = z.object({ win: odds, short: odds, bust: odds });
export type PigTheory = z.infer<typeof pigTheorySchema>;
