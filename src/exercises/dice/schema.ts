import * as z from "zod/mini";

const roll = z.object({ values: z.array(z.int()), sum: z.int() });
export type Roll = z.infer<typeof roll>;

export const diceResultSchema = z.object({
  dice: z.array(z.object({ sides: z.int(), value: z.int() })),
  single: roll,
  rolls: z.array(roll),
});
export type DiceResult = z.infer<typeof diceResultSchema>;

export const diceTheorySchema = z.object({
  mean: z.number(),
  standardDeviation: z.number(),
  sums: z.array(z.object({ sum: z.int(), probability: z.number(), atLeast: z.number() })),
});
export type DiceTheory = z.infer<typeof diceTheorySchema>;
