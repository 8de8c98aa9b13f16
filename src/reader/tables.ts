// Finds tables however they are laid out: figures whose words come round again, row after row.

import { greatest, range, transpose } from "d3-array";
import { at } from "../maths/at.ts";
import type { Labelled } from "./labels.ts";
import { isWhole, type Printed, valuesOf } from "./line.ts";

export interface Table {
  /** What each row is about, such as a face of a die. Null for a bare list. */
  keys: number[] | null;
  /** Those of whole numbers that may matter, without the keys. */
  columns: Labelled[][];
  /** All its figures, row by row. */
  cells: Labelled[];
}

const WIDTHS = range(1, 13);
const KEY_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const KEY_WORD = new RegExp(`\\b(${KEY_WORDS.join("|")})(?:e?s|'s)?\\b(?![ -](?:di[c]?e|sided))`, "g");
/** What may differ between the rows of one table: grammar, padding, and bars of #, * or X. */
const NOT_SHARED = new RegExp(`${KEY_WORD.source}|\\ban?\\b|s\\b|number|\\bx+\\b|[^a-z#,:=(\\n\\0]+`, "g");
/** A heading or a prompt that runs into a row, and a remark after it. */
const BESIDE_ROW = /^[^#]*[?:] (?=[^#]*#[^#]*#)|(?<=#)[^#]*$/g;

/** How many rows of this width end here. Other words may lead to the first, if it starts within a line. */
function heightOf(leads: readonly string[], end: number, width: number): number {
  let start = end - width;
  while (start > 0 && leads[start - 1] === leads[start - 1 + width]) start--;
  if (start > 0 && !leads[start - 1 + width]?.startsWith("\n")) start--;
  return start < 0 ? 0 : Math.floor((end - start) / width);
}

/** The columns of each grid of three rows or more. A row may be a line, part of one, or several. */
export function gridsIn(figures: readonly Labelled[]): Labelled[][][] {
  const texts = figures.map(({ line, shape, before }, index) =>
    line === figures[index - 1]?.line ? before : `\n${shape.replace(BESIDE_ROW, "")}`,
  );
  // One pass over all is far quicker than one over each.
  const leads = texts
    .join("\0")
    .replace(/,? and /g, ",")
    .replace(NOT_SHARED, "")
    .split("\0");
  const grids: Labelled[][][] = [];
  for (let end = figures.length; end > 0; ) {
    const sizes = WIDTHS.map((width) => ({ width, height: heightOf(leads, end, width) }));
    const { width = 1, height = 1 } =
      greatest(
        sizes.filter((size) => size.height > 2),
        (size) => size.width * size.height,
      ) ?? {};
    end -= width * height;
    const columnOf = (place: number): Labelled[] =>
      range(height).map((row) => at(figures, end + row * width + place));
    if (height > 2) grids.unshift(range(width).map(columnOf));
  }
  return grids;
}

/** Whether a column only numbers its rows. */
export function isCounter(column: readonly Printed[]): boolean {
  return column.every(({ value }, row) => value === at(column, 0).value + row);
}

export function varies(column: readonly Printed[]): boolean {
  return new Set(valuesOf(column)).size > 1;
}

function isRising(column: readonly Printed[]): boolean {
  return column.every(({ value }, row) => value > (column[row - 1]?.value ?? -1));
}

/** Small whole numbers, each at most once. A few may be left out of a sorted or a long column. */
function areKeys(column: readonly Printed[]): boolean {
  const keys = new Set(valuesOf(column.filter(isWhole)));
  const [low, high] = [Math.min(...keys), Math.max(...keys)];
  const mayLack = isRising(column) || keys.size > 8 ? 5 : keys.size > 4 ? 0 : -1;
  return keys.size === column.length && keys.size > 3 && low <= 5 && high - low < keys.size + mayLack;
}

/** A grid's keys are one of its columns, words such as "Ones", or the row above it. */
function tableOf(grid: Labelled[][], [above = []]: Labelled[][]): Table | [] {
  const first = at(grid, 0);
  const keys = (grid.length > 1 ? grid : [above]).find(
    (column) => column.length === first.length && areKeys(column),
  );
  const columns = grid.filter(
    (column) => column !== keys && column.every(isWhole) && column.some(({ name }) => name !== "other"),
  );
  const cells = transpose(grid).flat();
  // A subscript is a place in a list, so counts[0] may well be of the first face.
  const isSubscript = keys?.[0]?.value === 0 && /\w\[|index/.test(keys[0].before.trim() || keys[0].label);
  if (keys) return { keys: isSubscript ? null : valuesOf(keys), columns, cells };
  const shapes = [...new Map(first.map(({ line, shape }) => [line, shape])).values()];
  const spelt = Array.from(shapes.join().matchAll(KEY_WORD), ([, word = ""]) => KEY_WORDS.indexOf(word) + 1);
  if (spelt.length > 4 && [new Set(spelt).size, spelt.length].every((size) => size === first.length))
    return { keys: spelt, columns, cells };
  const isList = grid.length === 1 && shapes.length === 1 && first.length > 4 && !isRising(first);
  return isList ? { keys: null, columns, cells } : [];
}

export function tablesIn(grids: Labelled[][][]): Table[] {
  return grids.flatMap((grid, index) => tableOf(grid, grids[index - 1] ?? []));
}
