import { disjoint, least, range, sum } from "d3-array";
import { diceCheck, diceParameter } from "../../checks/dice/index.ts";
import { at } from "../../maths/at.ts";
import { DIE_SIZES } from "../../random/die.ts";
import { listed } from "../../text/words.ts";
import { type Labelled, Labeller } from "../labels.ts";
import { isWhole, valuesOf } from "../line.ts";
import type { Passage, Question, Reader, Reading } from "../reading.ts";
import { partedWhere } from "../runs.ts";
import { gridsIn, type Table, tablesIn, varies } from "../tables.ts";
import { askOfTables } from "../unread.ts";
import { SINGLE_DIE, takeTester } from "./tester.ts";
import { AVERAGE, pattern } from "./words.ts";

const OTHER_TABLE =
  /loaded|weighted|biased|unfair|crooked|drop|(?:highe(?:st|r)|lowe(?:st|r)|larger|smaller|best|better|worst|max(?:imum)?|min(?:imum)?) of|\bat or |or (?:less|lower|under|higher)|product|difference (?:of|between)|until|in a row|streak|doubles|matching|of a kind|\bpig\b|advantage/;

const labeller = new Labeller({
  phrases: [
    SINGLE_DIE,
    ["other", /#[ -]?(?:side[ds]|di[c]?e\b(?! rolls))|(?<=di[c]?e (?:number )?)#(?! ?(?:times|rolls))/],
  ],
  names: [
    ["other", pattern`cumul|ways|diff|error|ratio|\bchi|deviation|\bmost|least|${AVERAGE}`],
    ["rolls", /\b(?:rolls|times|throws|tosses|trials|total)\b/],
    ["count", /count|freq|actual|observed|sides|dice/],
  ],
});

const ABOUT_DICE = /\bdi[c]?e\b|roll|throw|toss|\bfaces?\b|\bside|\b\d?d\d|\bpips|\bspots/;
const ABOUT_COUNTS =
  /\bsums?\b|total|times|count|freq|occur|tally|histogram|distribution|ones|came up|number of|\d'?s\b/;
/** Rows that are numbered like this are a log of what happened, and no table of counts. */
const NUMBERS_A_LOG = /^\W*(?:trial|game|player|round|run|turn|test|simulation|attempt|order)(?: number)? #/;
const SIZES = /(?<=\b\d?d)(?![0-3]\b)\d\d?\b|\b(?:six|\d\d?)(?=[ -]side[ds])/g;
/** Unless words say that they are counts, figures up to this may be the rolls of a die or two. */
const MOST_IN_A_LOG = 15;

/** The sizes of dice that the class has, or else that the output names. */
function sizesIn({ told, passage }: Reading): number[] {
  const given = told.get("sides");
  const named = passage.words.match(SIZES)?.map((size) => Number(size) || 6);
  return [...new Set(given ? (diceParameter.read(given) as number[]) : named)];
}

/** Where a class's dice are given, no answer may put others in their place. */
function askWhichDice(reading: Reading, barsOnly?: Question["barsOnly"]): void {
  if (reading.told.has("dice")) return;
  const ofClass = `Is this a table of your dice of ${listed(sizesIn(reading))} sides?`;
  const question = reading.told.has("sides")
    ? { why: ofClass, ask: [] }
    : { why: "Which dice were rolled?", ask: ["dice"] };
  reading.raise({ ...question, barsOnly });
}

/** Takes the dice whose highest total is nearest to the table's, and gives their totals. */
function takeDice(reading: Reading, keys: number[], counts: Labelled[]): number[] {
  const sizes = sizesIn(reading);
  const seen = keys.filter((_, row) => at(counts, row).value !== 0);
  const top = Math.max(...keys);
  const isOneDie = seen.includes(1) && DIE_SIZES.includes(top) && !seen.includes(0);
  const isSet = reading.told.has("sides") && sizes.length === 1;
  const sides = isOneDie && !isSet ? top : (sizes[0] ?? 6);
  const count = Math.max(1, Math.round(top / sides));
  reading.infer("dice", `${count}d${sides}`);
  const told = reading.told.get("dice");
  const dice = told ? (diceParameter.read(told) as number[]) : new Array<number>(count).fill(sides);
  const stray = seen.find((key) => key < dice.length || key > sum(dice));
  if (stray !== undefined) reading.infer("faces", `${stray < dice.length ? 0 : sides + 1}/${sides}`);
  const totals = range(dice.length, Math.min(sum(dice), top + 20) + 1);
  // A row that is missing may not have been read, and one too many may be of another die.
  const fits = stray === undefined ? totals.every((total) => keys.includes(total)) : stray === 0 || sizes[0];
  if (sizes.length > 0 && !sizes.includes(sides)) askWhichDice(reading);
  else if (!fits || sizes.length > 1 || top > sum(dice) + count) askWhichDice(reading, "fault");
  return totals;
}

/** A column that never changes is no count, and "Roll 1: 4" to "Roll 6: 2" is six rolls, not a table of 21. */
function talliesIn(grids: Labelled[][][], words: string): Table[] {
  const most = ABOUT_COUNTS.test(words) ? 7 : MOST_IN_A_LOG;
  return tablesIn(grids)
    .map((table) => ({ ...table, columns: table.columns.filter(varies) }))
    .filter(({ columns: [counts = []] }) =>
      counts.some(({ value, shape }) => value > most && !NUMBERS_A_LOG.test(shape)),
    );
}

/** Each table is a run, and so is each of its columns that counts as many rolls as the first. */
function runsIn(passage: Passage): Labelled[][] {
  const tables = talliesIn(gridsIn(passage.figures), passage.words);
  const ends = tables.slice(0, -1).map(({ cells }) => cells.at(-1));
  return partedWhere(passage.figures, (_, run) => ends.includes(run.at(-1))).flatMap((figures, index) => {
    const columns = tables[index]?.columns ?? [];
    const [rolls] = columns.map((column) => sum(valuesOf(column)));
    const alike = columns.filter((column) => sum(valuesOf(column)) === rolls);
    if (alike.length < 2) return [figures];
    return alike.map((column) => {
      const others = alike.filter((other) => other !== column).flat();
      return figures.map((figure) => (others.includes(figure) ? { ...figure, name: "other" } : figure));
    });
  });
}

/** A bare list has a count for each face of one die or each sum of two, and perhaps an array's unused slots. */
function fitsList(length: number, sides: number): boolean {
  return [sides, sides + 1, 2 * sides - 1, 2 * sides + 1].includes(length);
}

function takeCounts(reading: Reading, { keys, columns, cells }: Table): void {
  const [counts = [], ...others] = columns;
  const faces = keys && takeDice(reading, keys, counts);
  const write = (column: Labelled[]): string =>
    String(faces?.map((face) => column[keys?.indexOf(face) ?? 0]?.value ?? 0) ?? valuesOf(column));
  // A table's own shape names its figures.
  reading.take(
    "counts",
    counts.map((count) => ({ ...count, isWeak: false })),
    write(counts),
  );
  for (const other of others) reading.rival("Which column has your counts?", "counts", write(other));
  const sizes = sizesIn(reading);
  if (!keys && !(sizes.length > 0 ? sizes : [6]).some((sides) => fitsList(counts.length, sides)))
    askWhichDice(reading);
  const isOutside = ({ line }: Labelled): boolean => !cells.some((cell) => cell.line === line);
  const printed = sum(valuesOf(counts));
  const stated = reading.all("rolls").filter(isOutside);
  const rolls = least(stated, ({ value }) => Math.abs(value - printed));
  const isOfTable = rolls && isWhole(rolls) && Math.abs(rolls.value - printed) < printed / 4;
  if (isOfTable) reading.take("rolls", [rolls]);
  reading.setAside(
    reading.passage.figures.filter((figure) => !isOutside(figure) || (isOfTable && stated.includes(figure))),
  );
}

/** Whether columns are more than a numbered log of single rolls. */
function holdsResults(columns: Labelled[][]): boolean {
  return columns.length > 1 || columns.flat().some(({ value }) => value > MOST_IN_A_LOG);
}

function read(reading: Reading): boolean {
  const { words } = reading.passage;
  const rows = takeTester(reading);
  const table = talliesIn(reading.grids, words).findLast(({ columns }) => disjoint(columns.flat(), rows));
  if (table) takeCounts(reading, table);
  reading.setAside(table ? reading.all("count") : reading.all("count", "rolls"));
  askOfTables(reading, [...rows, ...(table?.cells ?? [])], holdsResults);
  const isAboutDice = ABOUT_DICE.test(words) || ABOUT_COUNTS.test(words) || !/[a-z]{3}/.test(words);
  return table ? isAboutDice : reading.taken.length > 0;
}

export const dice: Reader = {
  name: "dice",
  check: diceCheck,
  labeller,
  needs: [["How often did each face or sum come up?", "counts", "rows", "faces"]],
  results: {},
  doubts: [[OTHER_TABLE, "Does the table count the faces or the sums of fair dice?"]],
  runsIn,
  read,
};
