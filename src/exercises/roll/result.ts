import * as z from "zod/mini";
import { at } from "../../maths/at.ts";
import { play, type Source } from "../../random/generators.ts";
import { rollsFast, rollTotals } from "./fast/totals.ts";
import { rollEach, ShownRolls } from "./shown.ts";
import { constantIn, diceTerms, likelyDraws, type Term } from "./terms.ts";

const dieSchema = z.object({ sides: z.union([z.int(), z.literal("F")]), value: z.int(), kept: z.boolean() });

export const rollResultSchema = z.object({
  total: z.int(),
  rolls: z.array(z.object({ total: z.int(), dice: z.array(dieSchema) })),
  sum: z.int(),
  mean: z.number(),
  min: z.int(),
  max: z.int(),
  counts: z.array(z.object({ total: z.int(), count: z.int() })),
  running: z.array(z.object({ after: z.int(), mean: z.number() })),
});
export type RollResult = z.infer<typeof rollResultSchema>;
export type Summary = Omit<RollResult, "rolls">;

const RUNNING_POINTS = 200;

/** Every early roll, then steps of equal ratio, and the last. */
function checkpoints(times: number): number[] {
  const points = [1];
  for (let last = 1; last < times; points.push(last)) {
    last = Math.max(last + 1, Math.round(last * (times / last) ** (1 / (RUNNING_POINTS - points.length))));
  }
  return points;
}

// These loops hold no closure, since a variable that one captures is kept on the heap and is slow to use.
function figuresBetween(totals: Int32Array, from: number, to: number): Pick<Summary, "sum" | "min" | "max"> {
  let sum = 0;
  let min = totals[from] ?? 0;
  let max = min;
  for (let index = from; index < to; index++) {
    const total = totals[index] ?? 0;
    sum += total;
    if (total < min) min = total;
    if (total > max) max = total;
  }
  return { sum, min, max };
}

function countsOf(totals: Int32Array, min: number, max: number): RollResult["counts"] {
  const tally = new Int32Array(max - min + 1);
  for (let index = 0; index < totals.length; index++) {
    const slot = (totals[index] ?? 0) - min;
    tally[slot] = (tally[slot] ?? 0) + 1;
  }
  const counts: RollResult["counts"] = [];
  for (let slot = 0; slot < tally.length; slot++) {
    const count = tally[slot] ?? 0;
    if (count > 0) counts.push({ total: min + slot, count });
  }
  return counts;
}

export async function rollMany(
  source: Source,
  terms: readonly Term[],
  times: number,
): Promise<{ shown: ShownRolls; totals: Int32Array }> {
  const [dice, constant] = [diceTerms(terms), constantIn(terms)];
  const shown = new ShownRolls(dice, constant, times);
  const plainly = rollsFast(source.rng) ? shown.nextStretch : times;
  const { rolled, position } = await play(source, 1.1 * plainly * likelyDraws(dice), (random) => ({
    rolled: rollEach(random, dice, constant, plainly),
    position: random.position,
  }));
  shown.add(rolled.slice(0, shown.length));
  const totals = new Int32Array(times);
  totals.set(rolled.map(({ total }) => total));
  await rollTotals(source, position, { terms: dice, constant, totals: totals.subarray(plainly), shown });
  return { shown, totals };
}

export function summarise(totals: Int32Array): Summary {
  let [sum, min, max, counted] = [0, at(totals, 0), at(totals, 0), 0];
  const running = checkpoints(totals.length).map((after) => {
    const stretch = figuresBetween(totals, counted, after);
    sum += stretch.sum;
    min = Math.min(min, stretch.min);
    max = Math.max(max, stretch.max);
    counted = after;
    return { after, mean: sum / after };
  });
  return {
    total: at(totals, 0),
    sum,
    mean: sum / totals.length,
    min,
    max,
    counts: countsOf(totals, min, max),
    running,
  };
}
