// What a tester of the Die class prints. The dice check and the Yahtzee check both take it.

import { extent, median, transpose } from "d3-array";
import { addsUp, faultOfRow, MAX_TESTER_ROWS } from "../../checks/dice/tester.ts";
import { at } from "../../maths/at.ts";
import { DIE_SIZES } from "../../random/die.ts";
import type { Labelled } from "../labels.ts";
import { isWhole, type OutputLine, valuesOf } from "../line.ts";
import type { Reading } from "../reading.ts";
import { isCounter, varies } from "../tables.ts";
import { pattern } from "./words.ts";

const SHOWS =
  /(?:value|showing|shows|face|(?:face|facing|side) up|rolled|landed on|die:)(?:\W| is| an?| of){0,4}/;
const SIDES = /#[ -]?side[sd]\b|sides\W{0,3}#/;
const AFTER_SIDES = pattern`${SIDES}(?:\): ?|(?:(?!total|sum|average|dice rolled)[^#]){0,30}${SHOWS})`;
const D_NAME = /\bd(?:6|8|10|12|20|100)\b[^\d#]{0,12}/;
/** The value in a die's `toString`, as a row for a table of phrases. */
export const SINGLE_DIE = [
  "face",
  pattern`#(?<=(?:${AFTER_SIDES}|${D_NAME}${SHOWS})#)(?! ?(?:times|-?side))`,
] as const;
/** Words which say that the last of three figures is the sum of two dice. Without them only arithmetic can. */
const SUM_OF_TWO =
  /(?:(?:di[c]?e|first|1st).*(?:di[c]?e|second|2nd).*(?:sum|total)(?: of| the| both| two| dice| is)*|# ?\+ ?# ?= ?#)[^a-z]*$/;
const NO_SUM = /running|count|freq|times|expect|cumul/;
const RESIZES = /side|siz|chang|\bset|\bd(?:8|\d\d)/;

/** The columns of a grid that are dice and their sum, without those that number or name. */
function diceColumns(all: Labelled[][], lines: readonly OutputLine[]): Labelled[][] {
  const uncounted = all.filter((column, index) => index > 0 || !isCounter(column));
  const varied = uncounted.filter((column) => column === all.at(-1) || varies(column));
  const mostlyAddUp = (way: Labelled[][]): boolean =>
    way.length >= 3 && transpose(way).map(valuesOf).filter(addsUp).length > 0.6 * at(way, 0).length;
  const top = lines.filter(({ number }) => number <= Number(all.at(-1)?.[0]?.line)).slice(-3);
  const words = String(top.map(({ shape }) => shape)).slice(-200);
  const heading = SUM_OF_TWO.exec(words)?.[0];
  const isPlain = varied.length === 3 && heading && !NO_SUM.test(heading);
  return [varied, uncounted, all].find(mostlyAddUp) ?? (isPlain ? varied : []);
}

/** Whether columns may be two or three dice and their sum, however wrong. */
export function mayBeTester(columns: Labelled[][]): boolean {
  const dice = columns.slice(0, -1);
  return [2, 3].includes(dice.length) && Number(median(valuesOf(dice.flat()))) <= Math.max(...DIE_SIZES);
}

/** Takes the single dice and the rows, and gives the figures of the rows. */
export function takeTester(reading: Reading): Labelled[] {
  const { lines, figures } = reading.passage;
  const singles = reading.all("face").map((face) => {
    const sides = /\bd(6|8|\d\d+)\b/.exec(face.before)?.[1] ?? figures[figures.indexOf(face) - 1]?.value;
    return { ...face, sides: Number(sides) };
  });
  reading.setAside(singles.filter(({ value, sides }) => value >= 1 && value <= sides));
  const dice = singles
    .slice(0, MAX_TESTER_ROWS)
    .filter((die) => isWhole(die) && DIE_SIZES.includes(die.sides));
  reading.take("faces", dice, String(dice.map(({ value, sides }) => `${value}/${sides}`)));
  const far = dice.find(({ value, sides }) => value > sides + 1);
  if (far) reading.excuse(`Is ${far.text}, on line ${far.line}, the value of one die?`, "faces");

  const grids = reading.grids.filter((grid) => grid.length >= 3 && grid.flat().every(isWhole));
  const columns = grids.map((grid) => diceColumns(grid, lines)).find(([first]) => first) ?? [];
  const rows = transpose(columns).slice(0, MAX_TESTER_ROWS);
  const [first = 0, last = 0] = extent(rows.flat(), ({ line }) => line);
  reading.take("rows", rows.flat(), String(rows.map((row) => valuesOf(row).join(" "))));
  // A row adds up or does not, whatever stands beside it.
  reading.setAside(figures.filter(({ line, name }) => line <= last && (name === null || line >= first)));
  const [odd] =
    transpose(columns)
      .slice(rows.length)
      .find((row) => faultOfRow(valuesOf(row), null)) ?? [];
  if (odd)
    reading.raise({ why: `Is line ${odd.line} a row of a tester too?`, ask: ["rows"], barsOnly: "pass" });
  const shown = dice.filter(({ line }) => line <= first);
  const sizes = new Set(shown.map(({ sides }) => sides));
  if (sizes.size === columns.length - 1) reading.infer("sides", String([...sizes]));
  const since = lines.filter(({ number }) => number > Number(shown.at(-1)?.line) && number < last);
  if (since.some(({ shape }) => RESIZES.test(shape)))
    reading.excuse("How many sides do the dice in your rows have?", "sides", []);
  return rows.flat();
}
