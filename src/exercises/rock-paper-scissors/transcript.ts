import type { MatchResult } from "./schema.ts";

function record({ wins, ties, losses }: Pick<MatchResult, "wins" | "ties" | "losses">): string {
  return `${wins} wins, ${ties} ties, ${losses} losses`;
}

export function matchTranscript(result: MatchResult): string[] {
  const { games, total, stretches } = result;
  return [
    ...stretches.map(
      (stretch) => `Games ${stretch.from}-${stretch.to}, playing ${stretch.move}: ${record(stretch)}`,
    ),
    `All ${games} games: ${record(result)}`,
    `Total reward: ${total < 0 ? "-" : ""}$${Math.abs(total)}`,
  ];
}
