import { sum } from "d3-array";
import { thresholdOf } from "./players.ts";
import type { GameTheory, TurnOutcome } from "./schema.ts";

/** What one turn scores for a player who holds at `threshold`, when the goal is too far off to matter. */
function turnOutcome(threshold: number): TurnOutcome {
  const reaches = new Array<number>(threshold + 6).fill(0);
  reaches[0] = 1;
  let busts = 0;
  for (let total = 0; total < threshold; total++) {
    const eachFace = (reaches[total] ?? 0) / 6;
    busts += eachFace;
    for (let face = 2; face <= 6; face++) reaches[total + face] = (reaches[total + face] ?? 0) + eachFace;
  }
  const held = reaches
    .slice(threshold)
    .map((probability, over) => ({ points: threshold + over, probability }));
  const points = [{ points: 0, probability: busts }, ...held].filter(({ probability }) => probability > 0);
  return { mean: sum(points, (outcome) => outcome.points * outcome.probability), points };
}

export function gameTheory(players: readonly string[]): GameTheory {
  return {
    turnOutcomes: players
      .map(thresholdOf)
      .map((threshold) => (threshold === null ? null : turnOutcome(threshold))),
  };
}
