import { at } from "../../maths/at.ts";
import { capitalized, counted } from "../../text/words.ts";
import { pigFaces } from "../pig/index.ts";
import { type Chart, type Fact, type Line, MAX_EARLIER_ROWS, type Point, type Report } from "../report.ts";
import type { PlayedGame } from "./players.ts";
import { type Choice, type Game, type GameResult, GOAL } from "./rules.ts";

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

/** A turn can run to 50 dice; the last ones are those that matter. */
const MAX_DICE_SHOWN = 10;

function namesOf(players: readonly string[]): string[] {
  return players.map((name, seat) => (players[0] === players[1] ? `Player ${seat + 1}` : capitalized(name)));
}

function raceChart(names: readonly string[], { turns, scores }: GameResult): Chart {
  const lines = names.map((label, seat): Line => {
    const points: Point[] = [[0, 0]];
    for (const [index, turn] of turns.entries()) {
      if (turn.player === seat + 1 && turn.points > 0)
        points.push([index, turn.score - turn.points], [index + 1, turn.score]);
    }
    points.push([turns.length, at(scores, seat)]);
    return { label, role: seat === 0 ? "first" : "second", points };
  });
  return {
    kind: "chart",
    description: `The race to ${GOAL} over ${counted(turns.length, "turn")}: ${names[0]} ${scores[0]}, ${names[1]} ${scores[1]}.`,
    x: { label: "Turn", reaches: 10 },
    y: { label: "Score" },
    lines,
    goal: { y: GOAL, label: "Goal" },
  };
}

/** Only a list of dice that is all 1s makes more turns pass between two moves. */
const MAX_TURNS_TOLD = 12;
const RULES = `Roll to add to your turn, or hold to bank it. A 1 ends the turn with nothing. The first to ${GOAL} wins.`;

/** The turns that have ended since the last move, the one in which it was made included. */
function turnsSinceMove({ result, diceAtLastMove }: PlayedGame): GameResult["turns"] {
  let dice = 0;
  return result.turns
    .filter(({ rolls }) => {
      dice += rolls.length;
      return dice >= diceAtLastMove;
    })
    .slice(-MAX_TURNS_TOLD);
}

function tell(names: readonly string[], { player, points }: GameResult["turns"][number]): string {
  return `${names[player - 1]} ${points === 0 ? "rolled a 1" : `banked ${points}`}.`;
}

function cutShort(rolls: readonly number[]): string | undefined {
  return rolls.length > MAX_DICE_SHOWN ? `last ${MAX_DICE_SHOWN} of ${rolls.length} dice` : undefined;
}

function captionOf(names: readonly string[], turn: GameResult["turns"][number]): string {
  const cut = cutShort(turn.rolls);
  return cut ? `${tell(names, turn)} These are the ${cut}.` : tell(names, turn);
}

function summaryOf(names: readonly string[], { result, awaits }: Game): string {
  const { turns, winner, current } = result;
  if (winner !== null) return `${names[winner - 1]} won, after ${counted(turns.length, "turn")}.`;
  if (awaits === "die") return `The dice ran out after ${counted(turns.length, "turn")}.`;
  const chooser = names[(current?.player ?? 1) - 1];
  return `${chooser === "You" ? "Roll" : `${chooser}: roll`} again, or hold?`;
}

export function gameReport(players: readonly string[], game: PlayedGame): Report<Choice> {
  const { turns, scores, winner, current } = game.result;
  const names = namesOf(players);
  const standings = names.map(
    (label, seat): Fact => ({
      label,
      value: String(scores[seat]),
      tone: winner === seat + 1 ? "good" : undefined,
    }),
  );
  const recent = players.includes("you") ? turnsSinceMove(game) : [];
  const lastRolls = current && current.rolls.length > 0 ? current.rolls : (turns.at(-1)?.rolls ?? []);
  return {
    summary: [...recent.map((turn) => tell(names, turn)), summaryOf(names, game)].join(" "),
    earlierDice: !players.includes("you")
      ? undefined
      : (current?.rolls.length ? recent : recent.slice(0, -1)).slice(-MAX_EARLIER_ROWS).map((turn) => ({
          caption: captionOf(names, turn),
          faces: pigFaces(turn.rolls.slice(-MAX_DICE_SHOWN)),
        })),
    remarks: [RULES],
    facts: [
      ...standings,
      {
        label: current ? "This turn" : "Last turn",
        value: `+${current?.turnTotal ?? turns.at(-1)?.points}`,
        aside: cutShort(lastRolls),
      },
    ],
    dice: pigFaces(lastRolls.slice(-MAX_DICE_SHOWN)),
    graphic: raceChart(names, game.result),
    choices: [
      { link: "roll", label: "Roll" },
      { link: "hold", label: `Hold ${current?.turnTotal}`, isFinal: true },
    ],
    table: {
      columns: ["turn", "player", "rolls", "points", "score"],
      rows: turns.map(({ player, rolls, points, score }, index) => [
        index + 1,
        player,
        rolls.join(" "),
        points,
        score,
      ]),
    },
  };
}
