import { sum } from "d3-array";
import * as z from "zod/mini";
import { refuse } from "../../input/errors.ts";
import { keyword, single, wholeNumber, withDefault } from "../../input/parameter.ts";
import { WrittenJson } from "../../text/bytes.ts";
import { grouped } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import { type Chance, chanceParameters, sourceFor } from "../chance.ts";
import { defineExercise, type Exercise } from "../exercise.ts";
import { resultJson, rollTranscript } from "./listing.ts";
import { parseNotation, writeNotation } from "./notation.ts";
import { notesOnTerms, notesOnTyping } from "./notes.ts";
import { type RollTheory, rollTheory, rollTheorySchema } from "./odds.ts";
import { MORE_ROLLS, type MoreLink, rollReport } from "./report.ts";
import { type RollResult, rollMany, rollResultSchema, summarise } from "./result.ts";
import { ROLLS_SHOWN } from "./shown.ts";
import { type DiceTerm, diceIn, diceTerms, likelyThrows } from "./terms.ts";

const MAX_TIMES = 100_000;
const MAX_DICE_ROLLED = 200_000;

interface Input extends Chance {
  dice: string;
  times: number;
  view: "totals" | "running";
}

/** A single reroll or an explosion at most doubles the throws to expect, so only rerolls until a pass are charged. */
function diceCharged(term: DiceTerm): number {
  const { count, again } = term;
  return again && !again.adds && again.most > 1 ? count * likelyThrows(term) : count;
}

function notesOnOdds({ mean, totals }: RollTheory): string[] {
  if (totals) return [];
  return [
    `The exact ${mean === null ? "odds" : "chances of the totals"} would take more work than one request may do. Fewer or smaller dice have them.`,
  ];
}

export const roll: Exercise = defineExercise<Input, RollResult, RollTheory, MoreLink>({
  path: "roll",
  title: "Roll any dice",
  summary: "Roll any dice, see their exact odds, and watch the mean settle as the rolls pile up.",
  parameters: {
    dice: {
      ...withDefault(
        single(
          {
            label: "Dice",
            description: "Like 2d6+3, d2, 4d6kh3, 2d20kl1, 3d6!, 2d6r1, 4d6ro1kh3, 10d10>=8 or 4dF.",
            expects: "up to 10 terms and 100 dice of 2 to 1,000 sides, joined by + or -",
            example: "4d6kh3",
          },
          z.string(),
          (text) => writeNotation(parseNotation(text)),
        ),
        "2d6",
      ),
      explainsItself: true,
      notesOn: notesOnTyping,
    },
    times: withDefault(
      wholeNumber(
        {
          label: "Times",
          description: `How often to roll them, up to ${grouped(MAX_DICE_ROLLED)} dice in all.`,
          example: "1000",
        },
        1,
        MAX_TIMES,
      ),
      1,
    ),
    view: withDefault(
      keyword(
        {
          label: "Picture",
          description: "The totals against their chances, or the running mean.",
          example: "running",
        },
        ["totals", "running"],
      ),
      "totals",
    ),
    ...chanceParameters,
  },
  examples: [
    { label: "Two dice", query: "seed=42" },
    { label: "The best three of four", query: "dice=4d6kh3&times=10000&seed=42" },
    { label: "A coin settles down", query: "dice=d2&times=10&view=running&seed=42" },
    { label: "Exploding dice", query: "dice=2d6%21&times=100000&seed=42" },
  ],
  schemas: {
    result: rollResultSchema,
    theory: rollTheorySchema,
    links: Object.keys(MORE_ROLLS) as MoreLink[],
  },

  async run({ dice, times, view, ...chance }) {
    const terms = parseNotation(dice);
    const charged = sum(diceTerms(terms), diceCharged);
    const mostTimes = Math.min(MAX_TIMES, Math.floor(MAX_DICE_ROLLED / charged));
    if (times > mostTimes) {
      const rerolls = charged > diceIn(terms) ? " with the rerolls to be expected" : "";
      refuse(
        "times",
        `That is ${grouped(Math.ceil(times * charged))} dice${rerolls}, and ${grouped(MAX_DICE_ROLLED)} is the most. These dice take up to times=${mostTimes}.`,
      );
    }
    const source = await sourceFor(chance);
    const { shown, totals } = await rollMany(source, terms, times);
    const summary = summarise(totals);
    const theory = rollTheory(terms);
    const links = Object.entries(MORE_ROLLS).map(([link, more]) => [
      link,
      times + more <= mostTimes ? { times: times + more } : null,
    ]);
    return {
      source,
      result: new WrittenJson((before, after) => resultJson(terms, shown.all(), summary, before, after)),
      theory,
      notes: [
        ...notesOnTerms(diceTerms(terms)),
        ...notesOnOdds(theory),
        ...(shown.length < Math.min(times, ROLLS_SHOWN)
          ? [
              `So many dice are rerolled that only those of the first ${counted(shown.length, "roll")} are listed.`,
            ]
          : []),
      ],
      links: Object.fromEntries(links),
      transcript: () => rollTranscript(terms, shown, summary, times),
      report: () => rollReport(terms, shown.at(0), times, view, summary, theory, mostTimes),
    };
  },
});
