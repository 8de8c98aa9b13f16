import * as z from "zod/mini";
import { Unreadable } from "../../input/errors.ts";
import { splitList } from "../../input/list.ts";
import { listOf, optional, type Parameters, single, withDefault } from "../../input/parameter.ts";
import { quoted } from "../../text/excerpt.ts";
import { type Chance, chanceParameters } from "../chance.ts";
import { rollsParameter } from "../pig/dice.ts";

export const MAX_MOVES = 2000;
const MAX_ROLLS = 2000;

export interface GameInput extends Chance {
  players: string[];
  moves: string | null;
  rolls: number[] | null;
}

function parsePlayer(item: string): string {
  return item.toLowerCase().replace(/^hold[ -]?(?:at[ -])?0*(?=\d)/, "hold-");
}

function parseMoves(text: string): string {
  const moves = text.toLowerCase().replace(/[\s,]/g, "");
  if (!/^[rh]+$/.test(moves)) throw new Unreadable(`${quoted(text)} is not a string of r and h.`);
  return moves;
}

export const gameParameters: Parameters<GameInput> = {
  players: withDefault(
    {
      label: "Players",
      description: "Each is you, optimal, or hold-N, who holds at a turn total of N. The first starts.",
      expects: "two players, each you, optimal or hold-1 to hold-100",
      example: "you,hold-20",
      schema: listOf(z.string().check(z.regex(/^(you|optimal|hold-([1-9]\d?|100))$/)), 2, 2),
      read: (texts: readonly string[]): string[] => splitList(texts).map(parsePlayer),
      write: (players: string[]): string[] => [players.join(",")],
    },
    ["optimal", "hold-20"],
  ),
  moves: {
    ...optional(
      single(
        {
          label: "Your moves",
          description: "Your choices so far: r to roll, h to hold.",
          expects: "up to 2,000 letters, r to roll and h to hold",
          example: "rrhr",
        },
        z.string().check(z.maxLength(MAX_MOVES)),
        parseMoves,
      ),
    ),
    lifetime: "run",
  },
  rolls: rollsParameter(
    {
      label: "Your own dice",
      description: "Used in order, in place of a seed.",
      expects: "up to 2,000 dice from 1 to 6",
      example: "3,6,1",
    },
    1,
    MAX_ROLLS,
  ),
  ...chanceParameters,
};
