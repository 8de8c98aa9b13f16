import { SCORE_TO_BEAT } from "./rules.ts";
import type { PigResult } from "./schema.ts";

export function pigTranscript({ rolls, score, outcome, games, tally }: PigResult): string[] {
  const verdicts = {
    win: `Your score is ${score}. You win!`,
    short: `Your score is ${score}. That is not over ${SCORE_TO_BEAT}, so you do not win.`,
    bust: "You rolled a 1, so your score is 0. You lose.",
  };
  return [
    `You rolled: ${rolls.join(" ")}`,
    verdicts[outcome],
    ...(games > 1
      ? [`All ${games} games: ${tally.win} wins, ${tally.short} short, ${tally.bust} busts`]
      : []),
  ];
}
