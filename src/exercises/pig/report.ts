import { grouped, percent } from "../../text/numbers.ts";
import { capitalized, counted } from "../../text/words.ts";
import type { Report, Tone } from "../report.ts";
import { pigFaces } from "./dice.ts";
import { SCORE_TO_BEAT } from "./rules.ts";
import { ENDINGS, type Ending, type PigResult, type PigTheory } from "./schema.ts";

const TONES: Record<Ending, Tone> = { win: "good", short: "warning", bust: "bad" };
const MEANINGS: Record<Ending, string> = {
  win: `Win: over ${SCORE_TO_BEAT}`,
  short: `Short: ${SCORE_TO_BEAT} or less`,
  bust: "Bust: any 1",
};

export function pigReport({ rolls, score, outcome, games, tally }: PigResult, theory: PigTheory): Report {
  return {
    summary: `Score over ${SCORE_TO_BEAT} without rolling a 1.${games > 1 ? ` The dice are the first of ${grouped(games)} games.` : ""}`,
    facts: [
      { label: "Outcome", value: capitalized(outcome), tone: TONES[outcome] },
      { label: "Score", value: String(score) },
      games > 1
        ? { label: "Games won", value: grouped(tally.win) }
        : { label: "Chance to win", value: percent(theory.win.probability) },
    ],
    dice: pigFaces(rolls),
    figure: {
      kind: "shares",
      description: "The share of games won, short and bust, each beside its exact chance.",
      axis: `Share of ${counted(games, "game")}`,
      rows: ENDINGS.map((ending) => ({
        label: MEANINGS[ending],
        observed: tally[ending] / games,
        expected: theory[ending].probability,
      })),
    },
    table: {
      columns: [...rolls.map((_, index) => `roll${index + 1}`), "score", "outcome", "games", ...ENDINGS],
      rows: [[...rolls, score, outcome, games, ...ENDINGS.map((ending) => tally[ending])]],
    },
  };
}
