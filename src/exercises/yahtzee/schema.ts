import * as z from "zod/mini";
import { diceResultSchema } from "../dice/schema.ts";

export const yahtzeeResultSchema = z.object({
  done: z.boolean(),
  tester: z.nullable(diceResultSchema),
  dice: z.array(z.int()),
  found: z.int(),
  rolls: z.int(),
  min: z.nullable(z.int()),
  max: z.nullable(z.int()),
  average: z.nullable(z.number()),
  soFar: z.nullable(z.object({ min: z.int(), max: z.int(), average: z.number() })),
  faces: z.array(z.int()),
  histogram: z.array(z.object({ from: z.int(), to: z.nullable(z.int()), count: z.int() })),
  waits: z.array(z.int()),
});
export type YahtzeeResult = z.infer<typeof yahtzeeResultSchema>;

export const yahtzeeTheorySchema = z.object({
  probability: z.number(),
  mean: z.number(),
  standardDeviation: z.number(),
  median: z.int(),
  standardError: z.nullable(z.number()),
  zScore: z.nullable(z.number()),
  expectedCounts: z.array(z.number()),
});
export type YahtzeeTheory = z.infer<typeof yahtzeeTheorySchema>;
