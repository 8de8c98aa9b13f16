import { Die } from "../../random/die.ts";
import { play, type Source } from "../../random/source.ts";
import { drawsToTestDice, TESTER_TIMES, testDice } from "../dice/rules.ts";
import type { DiceResult } from "../dice/schema.ts";
import { boundsOf, type Hunt } from "./hunt.ts";
import { MAX_PIECE_WORDS } from "./piece.ts";
import { scanJava, scanKeystream } from "./scan.ts";
import type { YahtzeeResult } from "./schema.ts";
import { MEAN_WAIT } from "./theory.ts";

const DICE = 5;
/** `draw(7776)` keeps 62,208 of the 65,536 words. */
const WORDS_PER_ROLL = 65536 / 62208;

/** What the program does before it hunts. It is short, so each chunk plays it again in place of storing it. */
export interface Opening {
  tester: DiceResult | null;
  dice: number[];
  position: number;
}

export function playOpening(source: Source, tester: readonly number[] | null): Promise<Opening> {
  return play(source, drawsToTestDice(tester ?? [], TESTER_TIMES) + DICE, (random) => ({
    tester: tester && testDice(random, tester, TESTER_TIMES),
    dice: Array.from({ length: DICE }, () => new Die(random).getValue()),
    position: random.position,
  }));
}

/** Rolls five dice until the hunt has found its Yahtzees or spent its budget. */
export async function rollForYahtzees(source: Source, hunt: Hunt): Promise<void> {
  if (source.rng !== "aes") return scanJava(hunt, source.rng === "java-double");
  while (hunt.rollsLeft > 0) {
    // Keystream is most of the cost, so little more is made than the hunt is likely to need.
    const likelyRolls = Math.min(hunt.rollsLeft, (hunt.trials - hunt.tally.found + 8) * MEAN_WAIT);
    const words = Math.min(MAX_PIECE_WORDS, Math.ceil(likelyRolls * WORDS_PER_ROLL) + 256);
    scanKeystream(hunt, await source.keystream.read(hunt.tally.position, words));
  }
}

export function resultOf({ tester, dice }: Opening, { tally, trials, waits }: Hunt): YahtzeeResult {
  const { found, waited, waiting, min, max, faces, bins } = tally;
  const done = found === trials;
  const figures = { min, max, average: waited / found };
  return {
    done,
    tester,
    dice,
    found,
    rolls: waited + waiting,
    // Withheld until the end, so that a part cannot pass for the whole.
    ...(done ? figures : { min: null, max: null, average: null }),
    soFar: done || found === 0 ? null : figures,
    faces,
    histogram: bins.map((count, bin) => ({ ...boundsOf(bin), count })),
    waits,
  };
}
