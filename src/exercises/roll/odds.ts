import { sum } from "d3-array";
import * as z from "zod/mini";
import { Distribution } from "../../maths/distribution.ts";
import {
  constantIn,
  type DiceTerm,
  diceTerms,
  facesAmong,
  likelyThrows,
  type Term,
  topFaceOf,
} from "./terms.ts";

export const rollTheorySchema = z.object({
  mean: z.nullable(z.number()),
  standardDeviation: z.nullable(z.number()),
  totals: z.nullable(z.array(z.object({ total: z.int(), probability: z.number(), atLeast: z.number() }))),
});
export type RollTheory = z.infer<typeof rollTheorySchema>;

/** Multiplications, which take about a millisecond in all. */
const MAX_WORK = 320_000;
/** Writing out a total's two chances costs as much as hundreds of multiplications. */
const MAX_TOTALS_LISTED = 1200;
/** Low enough that all the totals left out of a tail are together under 10^-12. */
const SMALLEST_LISTED = 1e-14;
/** Explosions less likely than this change no digit of any chance that is listed. */
const NEGLIGIBLE = 1e-17;

/** What one die adds to its term, if it is kept. Shares, since whole counts could overflow. */
function oneDie(term: DiceTerm): Distribution {
  const { sides, lowest, again, target } = term;
  if (target) {
    const share = facesAmong(term, target) / sides;
    return new Distribution(0, [1 - share, share]);
  }
  if (!again) return new Distribution(lowest, new Float64Array(sides).fill(1));
  if (again.adds) {
    const top = topFaceOf(term);
    const throws = Math.min(again.most + 1, Math.ceil(-Math.log(NEGLIGIBLE) / Math.log(sides)));
    const shares = new Float64Array((throws - 1) * top + sides);
    for (let tops = 0, share = 1 / sides; tops < throws; tops++, share /= sides) {
      for (let face = 0; face < sides - Number(tops < throws - 1); face++)
        shares[tops * top + face] = (shares[tops * top + face] ?? 0) + share;
    }
    return new Distribution(lowest, shares);
  }
  // Any throw may show a face that passes, but only the last may show one that does not.
  const [from, failing] = [Math.max(0, again.low - lowest), facesAmong(term, again)];
  const shares = new Float64Array(sides).fill(likelyThrows(term) / sides);
  return new Distribution(lowest, shares.fill((failing / sides) ** again.most / sides, from, from + failing));
}

/** A term's distribution, not yet made, with what making it would cost. */
interface Estimate {
  /** How many totals it spans. */
  size: number;
  work: number;
  make(): Distribution;
  /** Absent where they can be had only from the whole distribution. */
  moments?: { mean: number; variance: number };
}

function estimate(term: DiceTerm): Estimate {
  const { count, sides, lowest, again, keep, target } = term;
  const die = oneDie(term);
  if (keep) {
    const kept = keep.count;
    const make = (): Distribution =>
      keep.highest ? die.highestOf(count, kept) : die.negated().highestOf(count, kept).negated();
    return {
      size: kept * (sides - 1) + 1,
      // Rerolls may double the dice to throw and to list, which leaves less time for the odds.
      work: (again ? 2 : 1) * sides * kept * (2 * count + (sides * (kept ** 2 - 1)) / 12),
      make,
    };
  }
  const width = die.ways.length;
  const size = count * (width - 1) + 1;
  const moments = { mean: count * die.mean, variance: count * die.variance };
  if (!again && !target)
    return {
      size,
      work: count * size,
      moments,
      make: () =>
        new Distribution(count * lowest, Distribution.ofDice(new Array<number>(count).fill(sides)).ways),
    };
  return {
    size,
    work: ((count - 1) * size * width) / 2,
    moments,
    make: () => die.repeated(count),
  };
}

/** The exact odds, as far as the CPU budget allows. The work is counted before any of it is done. */
export function rollTheory(terms: readonly Term[]): RollTheory {
  const constant = constantIn(terms);
  const parts = diceTerms(terms).map((term) => ({ sign: term.sign, ...estimate(term) }));
  if (sum(parts, ({ moments, work }) => (moments ? 0 : work)) > MAX_WORK)
    return { mean: null, standardDeviation: null, totals: null };
  let [size, work] = [1, 0];
  for (const part of parts) [size, work] = [size + part.size - 1, work + part.work + size * part.size];
  const isListed = size <= MAX_TOTALS_LISTED && work <= MAX_WORK;

  let [mean, variance, whole] = [constant, 0, new Distribution(constant, [1])];
  for (const { sign, moments, make } of parts) {
    const own = moments && !isListed ? undefined : make();
    mean += sign * (moments?.mean ?? own?.mean ?? 0);
    variance += moments?.variance ?? own?.variance ?? 0;
    if (own && isListed) whole = whole.plus(sign < 0 ? own.negated() : own);
  }
  const totals = isListed ? whole.table().filter(({ probability }) => probability >= SMALLEST_LISTED) : null;
  return { mean, standardDeviation: Math.sqrt(variance), totals };
}
