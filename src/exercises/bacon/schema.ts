import * as z from "zod/mini";

const figures = { pricePerPound: z.string(), pounds: z.string(), total: z.string() };

export const baconResultSchema = z.object({
  orders: z.array(z.object(figures)),
  total: z.string(),
  average: z.object({ ...figures, costPerPound: z.string() }),
});
export type BaconResult = z.infer<typeof baconResultSchema>;
