import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { sum } from "d3-array";
import { refuse } from "../../input/errors.ts";
import { GENERATORS, type Source } from "../../random/generators.ts";
import { BINS, binOf, binWidthOf, type Tally } from "./hunt.ts";
import { isYahtzee, type Variant } from "./variant.ts";

// A cursor is dot-separated fields, then a checksum:
//   version.position.waited.waiting.min.max.<a count for each face>.<13 bins>.<16 hex digits>
// Numbers are in base 36. The position is one in version 1, and bytes in base64url in version 2.
// People save cursors, so another layout needs another version, and these must stay readable.
const NUMBER = "[0-9a-z]{1,10}";
const BYTES = "(?:[\\w-]{4})+";
const SHAPE = new RegExp(
  `^((?:1\\.${NUMBER}|2\\.${BYTES})(?:\\.${NUMBER}){${4 + BINS},199})\\.([0-9a-f]{16})$`,
);

/** Far above any real run, and low enough that going on from a cursor cannot outgrow the shape. */
const MAX_ROLLS = 2 ** 40;

/** The parameters that a cursor is tied to. The budget is not one: it may change on the way. */
interface Run {
  source: Source;
  variant: Variant;
  trials: number;
  tester: readonly number[] | null;
}

async function checksum(fields: string, { source, variant, trials, tester }: Run): Promise<string> {
  // Cursors that were saved for a Yahtzee name no variant.
  const sought = isYahtzee(variant) ? [] : [variant.dice, variant.sides, variant.showing];
  // Version 1's generators give one stream for both Unicode spellings of a seed, and Python does not.
  const seed = fields.startsWith("1.") ? source.seed.normalize("NFC") : source.seed;
  const covered = JSON.stringify([fields, source.rng, seed, trials, tester, ...sought]);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(covered));
  return new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0");
}

export async function writeCursor(tally: Tally, run: Run): Promise<string> {
  const { position, waited, waiting, min, max, faces, bins } = tally;
  const start = typeof position === "number" ? `1.${position.toString(36)}` : `2.${toBase64url(position)}`;
  const numbers = [waited, waiting, min, max, ...faces, ...bins];
  const fields = [start, ...numbers.map((number) => number.toString(36))].join(".");
  return `${fields}.${await checksum(fields, run)}`;
}

function isPossible({ position, found, waited, waiting, min, max, faces, bins }: Tally, run: Run): boolean {
  const { sides, showing } = run.variant;
  if (faces.length !== sides || (showing !== null && faces[showing - 1] !== found)) return false;
  const rolls = waited + waiting;
  const streamFits = GENERATORS[run.source.rng].canStandAt(position, rolls);
  if (!streamFits || rolls >= MAX_ROLLS || found >= run.trials || sum(bins) !== found) return false;
  if (found === 0) return waited === 0 && min === 0 && max === 0;
  const width = binWidthOf(run.variant);
  return (
    min >= 1 &&
    waited >= max + (found - 1) * min &&
    waited <= min + (found - 1) * max &&
    min <= max &&
    binOf(min, width) === bins.findIndex((count) => count > 0) &&
    binOf(max, width) === bins.findLastIndex((count) => count > 0)
  );
}

function readNumber(field: string): number {
  return Number.parseInt(field, 36);
}

export function refuseCursor(cause: string): never {
  refuse("cursor", `${cause} Follow links.next unchanged, or leave the cursor out to start again.`);
}

/** The checksum catches accidents. It is no signature, so the fields are checked as well. */
export async function readCursor(cursor: string, run: Run): Promise<Tally> {
  const [, fields, claimed] = SHAPE.exec(cursor) ?? [];
  if (fields === undefined) refuseCursor("This is not a whole cursor.");
  if (claimed !== (await checksum(fields, run))) {
    refuseCursor(
      "It is damaged, or belongs to a run with another seed, rng, match, showing, trials or tester.",
    );
  }
  const [version, place = "", ...numbers] = fields.split(".");
  const position = version === "1" ? readNumber(place) : fromBase64url(place);
  const [waited = 0, waiting = 0, min = 0, max = 0, ...counts] = numbers.map(readNumber);
  const faces = counts.slice(0, -BINS);
  const tally = { position, found: sum(faces), waited, waiting, min, max, faces, bins: counts.slice(-BINS) };
  if (!isPossible(tally, run)) refuseCursor("Its totals cannot come from a real run.");
  return tally;
}
