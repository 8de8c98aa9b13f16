import { Unreadable } from "../input/errors.ts";
import { quoted } from "../text/excerpt.ts";
import type { Generator, ResumableRandom } from "./random.ts";
import { wholeSeed } from "./whole-seed.ts";

// The 48-bit state and the multiplier 0x5DEECE66D are kept as 24-bit halves, so that no step needs BigInt.
const HALF = 2 ** 24;
const HALF_MASK = HALF - 1;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 0xb;

/** The state in which `new java.util.Random(seed)` starts. */
export function javaStateOf(seed: bigint): number {
  return Number(BigInt.asUintN(48, seed ^ 0x5deece66dn));
}

/** `java.util.Random` as its Javadoc specifies it; `draw(n)` is `nextInt(n)`. */
export class JavaRandom implements ResumableRandom<number> {
  private high: number = 0;
  private low: number = 0;

  constructor(state: number) {
    this.high = (state / HALF) | 0;
    this.low = (state % HALF) | 0;
  }

  get position(): number {
    return this.high * HALF + this.low;
  }

  draw(n: number): number {
    // For a power of two Java takes the high bits, which are the better ones in this generator.
    if ((n & (n - 1)) === 0) return Math.floor((n * this.next(31)) / 2 ** 31);
    for (;;) {
      const bits = this.next(31);
      // bits % n, which engines work out in floating point at twice the cost when bits passes 2^30.
      const value = (bits - Math.imul((bits / n) | 0, n)) | 0;
      if (bits - value <= 2 ** 31 - n) return value;
    }
  }

  /** Steps the generator and gives the top 24 to 31 bits of its state. */
  protected next(bits: number): number {
    const { high, low } = this;
    const carry = ((low * MULTIPLIER_LOW + INCREMENT) / HALF) | 0;
    this.high = (Math.imul(high, MULTIPLIER_LOW) + Math.imul(low, MULTIPLIER_HIGH) + carry) & HALF_MASK;
    this.low = (Math.imul(low, MULTIPLIER_LOW) + INCREMENT) & HALF_MASK;
    return (this.high << (bits - 24)) | (this.low >> (48 - bits));
  }
}

/** The same generator drawn as `(int) (n * nextDouble())`, the form that `Math.random()` programs use. */
export class JavaDoubleRandom extends JavaRandom {
  override draw(n: number): number {
    const fraction = (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
    return (n * fraction) | 0;
  }
}

function readLong(text: string): string {
  const seed = wholeSeed(text);
  if (seed !== null && BigInt.asIntN(64, seed) === seed) return String(seed);
  const cause = seed === null ? "is not a whole number" : "does not fit in a Java long";
  const range = "from -9223372036854775808 to 9223372036854775807";
  throw new Unreadable(`${quoted(text)} ${cause}. A Java generator takes one ${range}, such as seed=42.`);
}

/** Its stream is the 48-bit state. */
function javaGenerator(Drawn: typeof JavaRandom, method: string): Generator<number> {
  return {
    purpose: `for Java's ${method}`,
    makeSeed: () => String(crypto.getRandomValues(new BigInt64Array(1))[0]),
    readSeed: readLong,
    open: (seed) => javaStateOf(BigInt(seed)),
    play: (start, _expectedDraws, rules, from = start) => rules(new Drawn(from)),
    canStandAt: (position) => typeof position === "number" && position < HALF * HALF,
  };
}

export const java: Generator<number> = javaGenerator(JavaRandom, "nextInt");
export const javaDouble: Generator<number> = javaGenerator(JavaDoubleRandom, "nextDouble");
