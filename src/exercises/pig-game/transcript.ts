import { counted } from "../../text/words.ts";
import type { Game } from "./rules.ts";

export function gameTranscript(players: readonly string[], { result, awaits }: Game): string[] {
  const { turns, scores, winner, current } = result;
  const nameOf = (player: number): string => `Player ${player} (${players[player - 1]})`;
  const lines = turns.map(
    ({ player, rolls, points, score }) =>
      `${nameOf(player)} rolls ${rolls.join(" ")} and ${points === 0 ? "loses the turn" : `holds ${points}`}. Score: ${score}`,
  );
  if (current && current.rolls.length > 0) {
    lines.push(
      `${nameOf(current.player)} rolls ${current.rolls.join(" ")}. Turn total: ${current.turnTotal}`,
    );
  }
  const standing = `${scores[0]} to ${scores[1]}`;
  if (winner !== null)
    return [
      ...lines,
      `${nameOf(winner)} wins after ${counted(turns.length, "turn")}. Final score: ${standing}`,
    ];
  return [
    ...lines,
    `The score is ${standing}. ${awaits === "move" ? "Roll or hold?" : "The dice have run out."}`,
  ];
}
