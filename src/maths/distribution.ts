import { range } from "d3-array";
import { at } from "./at.ts";

interface TotalChance {
  total: number;
  probability: number;
  atLeast: number;
}

/** Adds `factor` times the first `length` of `from` onto `to`, from `offset` on. */
function addScaled(
  to: Float64Array,
  offset: number,
  from: Float64Array,
  length: number,
  factor: number,
): void {
  for (let index = 0; index < length; index++)
    to[offset + index] = (to[offset + index] ?? 0) + factor * (from[index] ?? 0);
}

function momentAbout(ways: Float64Array, centre: number, isSquared: boolean): number {
  let total = 0;
  for (let index = 0; index < ways.length; index++)
    total += (ways[index] ?? 0) * (index - centre) * (isSquared ? index - centre : 1);
  return total;
}

/**
 * An exact distribution over whole numbers: the ways to reach each total, from `lowest` up, out of `outcomes`.
 * The counts are doubles, so they are exact below 2^53 and right to the last few digits above.
 */
export class Distribution {
  readonly ways: Float64Array;
  readonly outcomes: number;

  constructor(
    readonly lowest: number,
    ways: ArrayLike<number>,
  ) {
    this.ways = ways instanceof Float64Array ? ways : new Float64Array(ways);
    let outcomes = 0;
    for (let index = ways.length - 1; index >= 0; index--) outcomes += this.ways[index] ?? 0;
    this.outcomes = outcomes;
  }

  /** The sum of fair dice of these sizes. */
  static ofDice(sizes: readonly number[]): Distribution {
    let ways = Float64Array.of(1);
    for (const sides of sizes) {
      const next = new Float64Array(ways.length + sides - 1);
      let window = 0;
      // The counts are symmetric. Mirroring the rising half spares the falling half its cancellation errors.
      for (let low = 0, high = next.length - 1; low <= high; low++, high--) {
        window += (ways[low] ?? 0) - (low >= sides ? (ways[low - sides] ?? 0) : 0);
        next[low] = window;
        next[high] = window;
      }
      ways = next;
    }
    return new Distribution(sizes.length, ways);
  }

  /** The sum of the `kept` highest of `count` such dice, going down the faces and placing the dice that show each. */
  highestOf(count: number, kept: number): Distribution {
    const sides = this.ways.length;
    const zeros = (dice: number): Float64Array => new Float64Array(dice * (sides - 1) + 1);
    // partial[placed][shortfall]: the ways for the highest `placed` dice to fall that far short of all top faces.
    const partial = range(kept).map(zeros);
    const done = zeros(kept);
    const below = new Float64Array(sides);
    for (let face = 1; face < sides; face++) below[face] = at(below, face - 1) + at(this.ways, face - 1);
    at(partial, 0)[0] = 1;
    for (let down = 0; down < sides; down++) {
      const face = sides - 1 - down;
      const weight = at(this.ways, face);
      const lower = at(below, face);
      for (let placed = kept - 1; placed >= 0; placed--) {
        const from = at(partial, placed);
        const left = count - placed;

        // The ways for enough dice to show this face that all the kept ones are known, with the rest below it.
        let finishing = 0;
        let ways = left * weight;
        for (let dice = 1; dice <= left; dice++) {
          if (placed + dice < kept)
            addScaled(at(partial, placed + dice), dice * down, from, placed * down + 1, ways);
          else finishing = finishing * lower + ways;
          ways = (ways * (left - dice) * weight) / (dice + 1);
        }
        addScaled(done, (kept - placed) * down, from, placed * down + 1, finishing);
      }
    }
    return new Distribution(kept * this.lowest, done.reverse());
  }

  /** The sum of this and another, independent one. */
  plus(other: Distribution): Distribution {
    const ways = new Float64Array(this.ways.length + other.ways.length - 1);
    for (let offset = 0; offset < other.ways.length; offset++)
      addScaled(ways, offset, this.ways, this.ways.length, other.ways[offset] ?? 0);
    return new Distribution(this.lowest + other.lowest, ways);
  }

  /** The sum of `count` independent ones like this. */
  repeated(count: number): Distribution {
    if (count === 1) return this;
    const half = this.repeated(count >> 1);
    return count % 2 === 0 ? half.plus(half) : half.plus(half).plus(this);
  }

  negated(): Distribution {
    return new Distribution(1 - this.lowest - this.ways.length, this.ways.toReversed());
  }

  get mean(): number {
    return this.lowest + momentAbout(this.ways, 0, false) / this.outcomes;
  }

  get variance(): number {
    return momentAbout(this.ways, this.mean - this.lowest, true) / this.outcomes;
  }

  get chances(): number[] {
    return Array.from(this.ways, (count) => count / this.outcomes);
  }

  table(): TotalChance[] {
    // Added from the top, so that the chances of high totals keep their digits.
    let waysToReach = 0;
    const rows: TotalChance[] = [];
    for (let index = this.ways.length - 1; index >= 0; index--) {
      const ways = this.ways[index] ?? 0;
      waysToReach += ways;
      rows.push({
        total: this.lowest + index,
        probability: ways / this.outcomes,
        atLeast: waysToReach / this.outcomes,
      });
    }
    return rows.reverse();
  }
}
