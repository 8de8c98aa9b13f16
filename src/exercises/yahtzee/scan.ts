import compiled from "../../generated/scan.wasm";
import { type PositionOf, play, type RngName, type Source, type StreamOf } from "../../random/generators.ts";
import { JavaRandom } from "../../random/java.ts";
import { type Keystream, MAX_PIECE_WORDS } from "../../random/keystream.ts";
import { bitsToDraw } from "../../random/python.ts";
import { MAX_DRAWS, Twister } from "../../random/twister.ts";
import type { Hunt } from "./hunt.ts";
import { matchedFace, rollDice } from "./rules.ts";
import { oddsOf, type Variant } from "./variant.ts";

const PIECE_OFFSET = 64;
const MATCHES_OFFSET = 274_432;
const ROW_ROLLS = 2 ** 14;
const MAX_ROWS = 128;

interface Loops {
  memory: WebAssembly.Memory;
  rollAes(
    at: number,
    end: number,
    wordsPerValue: number,
    lastKept: number,
    low: number,
    width: number,
  ): number;
  rollDrawn(rolls: number, dice: number, showing: number): void;
  startJava(
    position: number,
    dice: number,
    sides: number,
    showing: number,
    stepsADie: number,
    byRemainder: boolean,
  ): void;
  stepsToRedraw(steps: number): number;
  screenParity(rolls: number): void;
  screenSpread(rolls: number): void;
  rollJava(row: number, rolls: number): void;
}

// All requests share this memory. That is safe only because nothing awaits between filling it and reading it.
const { memory, rollAes, rollDrawn, startJava, stepsToRedraw, screenParity, screenSpread, rollJava } =
  new WebAssembly.Instance(compiled).exports as unknown as Loops;
const javaState = new Float64Array(memory.buffer, 0, 1);
const matchCount = new Int32Array(memory.buffer, 8, 1);
const piece = new Uint8Array(memory.buffer, PIECE_OFFSET);
const matches = new Int32Array(memory.buffer, MATCHES_OFFSET);

/** Records the `rolls` that a loop has just made, or those up to the hunt's last match. */
function recordStretch(hunt: Hunt, rolls: number): void {
  const count = matchCount[0] ?? 0;
  let recorded = 0;
  for (let index = 0; index < count && hunt.rollsLeft > 0; index++) {
    const match = matches[index] ?? 0;
    hunt.record((match >> 8) - recorded, match & 0xff);
    recorded = match >> 8;
  }
  if (hunt.rollsLeft > 0) hunt.record(rolls - recorded, 0);
}

/** Making keystream and screening are most of the cost, so they go little further than the hunt is likely to. */
function likelyRolls({ variant, trials, tally, rollsLeft }: Hunt): number {
  return Math.min(rollsLeft, (trials - tally.found + 8) * oddsOf(variant));
}

/** A roll is `draw(sides ** dice)`, which gives each value an equal share of the words and skips the rest. */
function sharesOfWords({ dice, sides }: Variant): { wordsPerValue: number; kept: number } {
  const wordsPerValue = Math.floor(65536 / sides ** dice);
  return { wordsPerValue, kept: wordsPerValue * sides ** dice };
}

function wordsPerRoll(variant: Variant): number {
  return 65536 / sharesOfWords(variant).kept;
}

/** Rolls through keystream that starts at the hunt's position, until the bytes or the hunt's rolls run out. */
export function scanKeystream(hunt: Hunt<number>, bytes: Uint8Array): void {
  const { sides, showing } = hunt.variant;
  const { wordsPerValue, kept } = sharesOfWords(hunt.variant);
  const low = wordsPerValue * (showing === null ? 0 : showing - 1);
  const width = wordsPerValue * (showing === null ? sides : 1);
  piece.set(bytes);
  let at = 0;
  while (at < bytes.length && hunt.rollsLeft > 0) {
    // A word is at most one roll, so reading no more words than there are rolls left keeps to the budget.
    const end = Math.min(bytes.length, at + 2 * hunt.rollsLeft);
    recordStretch(hunt, rollAes(at, end, wordsPerValue, kept - 1, low, width));
    at = end;
  }
  hunt.tally.position += at / 2;
}

async function scanAes(hunt: Hunt<number>, keystream: Keystream): Promise<void> {
  while (hunt.rollsLeft > 0) {
    const words = Math.min(MAX_PIECE_WORDS, Math.ceil(likelyRolls(hunt) * wordsPerRoll(hunt.variant)) + 256);
    scanKeystream(hunt, await keystream.read(hunt.tally.position, words));
  }
}

/** `nextInt` takes a remainder, unless its bound is a power of two. Every other face comes from the top bits. */
function isByRemainder(sides: number, byDouble: boolean): boolean {
  return !byDouble && (sides & (sides - 1)) !== 0;
}

/** A die that `nextInt` draws again puts all later rolls out of step, so its roll is made plainly between two scans. */
function rollPastRedraw(hunt: Hunt<number>): void {
  const random = new JavaRandom(hunt.tally.position);
  hunt.record(1, matchedFace(rollDice(random, hunt.variant), hunt.variant));
  hunt.tally.position = random.position;
}

/** Rolls with `java.util.Random` from the hunt's position, until the hunt's rolls run out. */
export function scanJava(hunt: Hunt<number>, byDouble: boolean): void {
  const { dice, sides, showing } = hunt.variant;
  const byRemainder = isByRemainder(sides, byDouble);
  const screen = byRemainder ? screenParity : screenSpread;
  while (hunt.rollsLeft > 0) {
    startJava(hunt.tally.position, dice, sides, showing ?? 0, byDouble ? 2 : 1, byRemainder);
    const planned = Math.min(likelyRolls(hunt), MAX_ROWS * ROW_ROLLS);
    const inStep = byRemainder ? Math.floor(stepsToRedraw(planned * dice) / dice) : planned;
    screen(inStep);
    for (let row = 0; row * ROW_ROLLS < inStep && hunt.rollsLeft > 0; row++) {
      const rolls = Math.min(ROW_ROLLS, inStep - row * ROW_ROLLS);
      rollJava(row, rolls);
      recordStretch(hunt, rolls);
      hunt.tally.position = javaState[0] ?? 0;
    }
    if (inStep < planned && hunt.rollsLeft > 0) rollPastRedraw(hunt);
  }
}

/**
 * The weights are fitted to timings of all dice. Most of the cost is in the rolls that a screen lets through,
 * and in looking ahead for a redraw, which takes longer the more values `nextInt` has to spare.
 */
function costOfJavaRoll({ dice, sides }: Variant, byDouble: boolean): number {
  const screening = 0.1;
  if (!isByRemainder(sides, byDouble)) {
    const suspects = sides === 2 ? 1 : dice * sides ** (1 - Math.min(dice, 5));
    return screening + 26 * suspects;
  }
  const suspects = sides % 2 === 1 ? 1 : 2 ** (1 - dice);
  const threeDiceMatch = sides ** (1 - Math.min(dice, 3));
  const stepsAhead = Math.min(dice, (2 ** 31 % sides) / 6);
  return screening + 6 * suspects + 14 * threeDiceMatch + 0.5 * stepsAhead;
}

function scanPython(hunt: Hunt<Uint8Array>): void {
  const { dice, sides, showing } = hunt.variant;
  const twister = new Twister(hunt.tally.position);
  while (hunt.rollsLeft > 0) {
    const rolls = Math.min(hunt.rollsLeft, Math.floor(MAX_DRAWS / dice));
    piece.set(twister.drawMany(sides, rolls * dice));
    rollDrawn(rolls, dice, showing ?? 0);
    recordStretch(hunt, rolls);
  }
  hunt.tally.position = twister.position;
}

/** Fitted likewise. The cost is in the words, rejected ones too, and in the rolls whose dice agree on any face. */
function costOfPythonRoll({ dice, sides }: Variant): number {
  const words = (dice * 2 ** bitsToDraw(sides)) / sides;
  return 0.73 * words + 16 * sides ** (1 - dice);
}

/** The plain twin of every scan whose roll is a draw for each die. */
export async function rollPlainly<Name extends RngName>(
  source: Source<Name>,
  hunt: Hunt<PositionOf<Name>>,
): Promise<void> {
  const { variant, tally } = hunt;
  while (hunt.rollsLeft > 0) {
    const rolls = likelyRolls(hunt);
    const { faces, position } = await play(
      source,
      rolls * variant.dice,
      (random) => ({
        faces: Array.from({ length: rolls }, () => matchedFace(rollDice(random, variant), variant)),
        position: random.position,
      }),
      tally.position,
    );
    for (const face of faces) if (hunt.rollsLeft > 0) hunt.record(1, face);
    tally.position = position;
  }
}

/** What a die costs in `rollPlainly`. */
const PLAIN_DIE_COST = 50;

interface Scan<Name extends RngName> {
  roll(hunt: Hunt<PositionOf<Name>>, stream: StreamOf<Name>): void | Promise<void>;
  /** Of one roll, in about the time that a word of keystream takes. */
  cost(variant: Variant): number;
}

/** A generator without a loop of its own here is rolled plainly, in smaller chunks. */
const SCANS: { [Name in RngName]?: Scan<Name> } = {
  aes: { roll: scanAes, cost: wordsPerRoll },
  java: { roll: (hunt) => scanJava(hunt, false), cost: (variant) => costOfJavaRoll(variant, false) },
  "java-double": { roll: (hunt) => scanJava(hunt, true), cost: (variant) => costOfJavaRoll(variant, true) },
  python: { roll: scanPython, cost: costOfPythonRoll },
};

export function costOfRoll(rng: RngName, variant: Variant): number {
  return SCANS[rng]?.cost(variant) ?? PLAIN_DIE_COST * variant.dice;
}

/** Rolls, and records each `matchedFace`, until the hunt has found its matches or spent its budget. */
export async function rollForMatches<Name extends RngName>(
  source: Source<Name>,
  hunt: Hunt<PositionOf<Name>>,
): Promise<void> {
  const scan: Scan<Name> | undefined = SCANS[source.rng];
  await (scan ? scan.roll(hunt, source.stream) : rollPlainly(source, hunt));
}
