import * as z from "zod/mini";
import { parseWholeNumber } from "../../input/numbers.ts";
import { optional, single } from "../../input/parameter.ts";
import { grouped } from "../../text/numbers.ts";
import { type Chance, chanceParameters, sourceFor } from "../chance.ts";
import { notesOnSizes, sizesParameter } from "../dice/sides.ts";
import { defineExercise, type Exercise } from "../exercise.ts";
import { CAP, capOf, refuseLongChain, refuseOverCap, trialsParameter } from "./budget.ts";
import { readCursor, refuseCursor, writeCursor } from "./cursor.ts";
import { Hunt, newTally } from "./hunt.ts";
import { yahtzeeReport, yahtzeeTranscript } from "./report.ts";
import {
  resultOf,
  type YahtzeeResult,
  type YahtzeeTheory,
  yahtzeeResultSchema,
  yahtzeeTheory,
  yahtzeeTheorySchema,
} from "./result.ts";
import { playOpening } from "./rules.ts";
import { costOfRoll, rollForMatches } from "./scan.ts";
import { describeHunt, titleOf, type VariantInput, variantOf, variantParameters } from "./variant.ts";

interface Input extends Chance, VariantInput {
  trials: number;
  tester: number[] | null;
  budget: number | null;
  cursor: string | null;
}

export const yahtzee: Exercise = defineExercise<Input, YahtzeeResult, YahtzeeTheory, "next">({
  path: "yahtzee",
  title: "Yahtzee hunt",
  summary: "Roll five dice until they match, 1,000 times over, and see how long the waits are.",
  parameters: {
    trials: trialsParameter,
    ...variantParameters,
    tester: optional(
      sizesParameter({
        label: "Tester's dice",
        description:
          "Runs the dice tester with these first, on the same stream, as the assignment's one program does.",
        example: "6,20",
      }),
    ),
    budget: {
      isExtra: true,
      ...optional(
        single(
          {
            label: "Rolls a request",
            description:
              "A longer run goes on in further requests, with the same result. The cap by default.",
            expects: `a whole number from 1 to the cap (normally ${grouped(CAP)}, and less for python and some variants)`,
            example: "90000",
          },
          z.int().check(z.minimum(1)),
          parseWholeNumber,
        ),
      ),
    },
    ...chanceParameters,
    cursor: {
      ...optional(
        single(
          {
            label: "Cursor",
            description: "Where an unfinished run goes on.",
            expects: "the value in links.next",
            example: "1.…",
          },
          z.string(),
          String,
        ),
      ),
      lifetime: "chunk",
    },
  },
  variant: ["trials", ...Object.keys(variantParameters)],
  describeVariant: describeHunt,
  examples: [
    { label: "The assignment", query: "seed=42" },
    { label: "The whole program, as Java runs it", query: "tester=6,20&seed=42&rng=java" },
    { label: "20,000 Yahtzees", query: "trials=20000&seed=42" },
    { label: "Snake eyes", query: "match=2d6&showing=1&seed=42" },
  ],
  schemas: { result: yahtzeeResultSchema, theory: yahtzeeTheorySchema, links: ["next"] },

  warmsUp: true,

  async run({ trials, match, showing, tester, budget: askedBudget, cursor, ...chance }, limits) {
    const variant = variantOf({ match, showing });
    const cap = Math.round(capOf(variant, costOfRoll(chance.rng, variant)) * limits.budgetScale());
    const budget = askedBudget ?? cap;
    refuseOverCap(budget, cap);
    if (cursor !== null && chance.seed === null) refuseCursor("It needs the seed of its run.");
    const source = await sourceFor(chance);
    const run = { source, variant, trials, tester };
    const resumed = cursor === null ? null : await readCursor(cursor, run);
    if (!limits.canPause)
      refuseLongChain(variant, trials - (resumed?.found ?? 0), budget, cap, limits.maxRequests);

    const opening = await playOpening(source, variant, tester);
    const hunt = new Hunt(variant, resumed ?? newTally(variant, opening.position), trials, budget);
    await rollForMatches(source, hunt);

    const result = resultOf(opening, hunt);
    const theory = yahtzeeTheory(hunt);
    return {
      title: titleOf(variant),
      source,
      defaults: { budget },
      result,
      theory,
      notes: notesOnSizes(tester ?? []),
      links: { next: result.done ? null : { cursor: await writeCursor(hunt.tally, run) } },
      transcript: () => yahtzeeTranscript(hunt, tester, result),
      report: () =>
        yahtzeeReport(hunt, result, theory, Math.ceil(result.rolls / budget) % limits.maxRequests === 0),
    };
  },
});
