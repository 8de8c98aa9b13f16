import { play } from "../../random/source.ts";
import { type Chance, chanceParameters, sourceFor } from "../chance.ts";
import { defineExercise, type Exercise } from "../exercise.ts";
import { type Match, matchParameters } from "./parameters.ts";
import { matchReport } from "./report.ts";
import { gamesIn, playMatch } from "./rules.ts";
import { type MatchResult, type MatchTheory, matchResultSchema, matchTheorySchema } from "./schema.ts";
import { matchTheory } from "./theory.ts";
import { matchTranscript } from "./transcript.ts";

export const rockPaperScissors: Exercise = defineExercise<Match & Chance, MatchResult, MatchTheory>({
  path: "rock-paper-scissors",
  title: "Rock, paper, scissors",
  summary: "Play 1,000 games against a random computer, and add up the rewards.",
  parameters: { ...matchParameters, ...chanceParameters },
  examples: [
    { label: "The assignment", query: "seed=42" },
    { label: "Always rock, losses cost a dollar", query: "plan=rock:1000&win=1&tie=0&loss=-1&seed=42" },
  ],
  schemas: { result: matchResultSchema, theory: matchTheorySchema },

  async run(input) {
    const source = await sourceFor(input);
    const result = await play(source, gamesIn(input.plan), (random) => playMatch(random, input.plan, input));
    const theory = matchTheory(result.games, input, result.total);
    return {
      source,
      result,
      theory,
      transcript: () => matchTranscript(result),
      report: () => matchReport(result, theory),
    };
  },
});
