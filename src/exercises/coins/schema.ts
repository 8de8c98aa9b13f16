import * as z from "zod/mini";

export const coinsResultSchema = z.object({
  amount: z.string(),
  coins: z.array(z.object({ coin: z.string(), cents: z.int(), ordinal: z.int(), count: z.int() })),
  value: z.int(),
});
export type CoinsResult = z.infer<typeof coinsResultSchema>;
