import { refuse } from "../../input/errors.ts";
import { type Parameter, wholeNumber, withDefault } from "../../input/parameter.ts";
import { deviationOfWait } from "../../maths/waits.ts";
import { grouped } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import { nounsOf, oddsOf, type Variant } from "./variant.ts";

const MAX_TRIALS = 100_000;

export const trialsParameter: Parameter<number> = withDefault(
  wholeNumber(
    {
      label: "Yahtzees to find",
      description:
        "With other dice, their matches. Over about 1,200 Yahtzees, or 280 with python, the run takes several requests.",
      example: "1000",
    },
    1,
    MAX_TRIALS,
  ),
  1000,
);

// A budget counts rolls, never milliseconds: in production the clock stands still while code runs.
export const CAP = 1_600_000;

/** What one request may spend, in the units of `costOfRoll`: just enough for `CAP` rolls of a Yahtzee hunt. */
const MAX_COST = 1_850_000;
/** What it takes to record and send a wait. */
const MATCH_COST = 120;

/** The cap for a variant, which is lower where its rolls cost more or match more often than a Yahtzee's. */
export function capOf(variant: Variant, rollCost: number): number {
  const rolls = MAX_COST / (rollCost + MATCH_COST / oddsOf(variant));
  return Math.min(CAP, Number(rolls.toPrecision(2)));
}

export function refuseOverCap(budget: number, cap: number): void {
  if (budget > cap)
    refuse(
      "budget",
      `${grouped(budget)} rolls are too many for one request. It takes 1 to ${grouped(cap)}, such as budget=${cap}.`,
    );
}

const SAFE_DEVIATIONS = 4;

function rollsToBeSafe(trials: number, odds: number): number {
  return trials * odds + SAFE_DEVIATIONS * deviationOfWait(odds) * Math.sqrt(trials);
}

/** The inverse of `rollsToBeSafe`, which is a quadratic in the square root of the trials. */
function trialsThatFit(rolls: number, odds: number): number {
  const spread = SAFE_DEVIATIONS * deviationOfWait(odds);
  return Math.floor(((Math.sqrt(spread ** 2 + 4 * odds * rolls) - spread) / (2 * odds)) ** 2);
}

/** Keeps one embed from spending a day's quota of requests. */
export function refuseLongChain(
  variant: Variant,
  trialsLeft: number,
  budget: number,
  cap: number,
  maxRequests: number,
): void {
  const odds = oddsOf(variant);
  const rolls = rollsToBeSafe(trialsLeft, odds);
  const requests = Math.ceil(rolls / budget);
  if (requests <= maxRequests) return;

  const budgetThatFits = Math.ceil(rolls / maxRequests);
  const fitting = trialsThatFit(maxRequests * cap, odds);
  const parameter = budgetThatFits <= cap ? "budget" : "trials";
  const remedy =
    parameter === "budget"
      ? `Use budget=${budgetThatFits} or more`
      : `Use trials=${fitting} or fewer${budget < cap ? " with no budget" : ""}`;
  const cause = `Finding ${counted(trialsLeft, ...nounsOf(variant))} may take ${grouped(requests)} requests, and this format stops at ${maxRequests}.`;
  refuse(parameter, `${cause} ${remedy}, or ask for JSON and follow links.next.`);
}
