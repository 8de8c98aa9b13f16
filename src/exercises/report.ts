/** What a result looks like, as data. The picture, the embed and the CSV are each written once, from this. */
export interface Report<Link extends string = never> {
  /** One sentence on what happened. */
  summary: string;
  facts: Fact[];
  dice?: Face[];
  /** Dice that fell before those, each row under a few words. */
  earlierDice?: { caption: string; faces: Face[] }[];
  graphic?: Graphic;
  /** What the reader should do about the result. */
  advice?: string[];
  /** How the result came about, where the JSON has fields for that. */
  remarks?: string[];
  table: Table;
  /** Set while a chunked run is unfinished. */
  progress?: { done: number; of: number; pauses: boolean };
  /** Choices for the reader, each named after the link in the answer that it follows. */
  choices?: Choice<Link>[];
  /** The parameter that the choices raise. A run starts over without it. */
  grows?: string;
}

export interface Choice<Link extends string = string> {
  link: Link;
  label: string;
  /** It cannot be undone by the next choice, so a double tap must make it once. */
  isFinal?: boolean;
  /** Why its link may lead nowhere. With a reason it stays in its place, and without one it goes. */
  limit?: string;
}

export interface VariantLabel {
  words: string;
  /** A verdict says what it assumed, so its card need not say it again. */
  isInSummary: boolean;
}

/** The most rows of `earlierDice`, for which a frame keeps room. */
export const MAX_EARLIER_ROWS = 3;

export type Tone = "good" | "warning" | "bad";

export interface Fact {
  label: string;
  value: string;
  /** What to compare the value with. */
  aside?: string;
  tone?: Tone;
}

export interface Face {
  /** "F" is a Fate die. */
  sides: number | "F";
  value: number;
  /** It fell, but does not count. */
  isSpent?: boolean;
  tone?: Tone;
}

export type Cell = string | number | null;

/** A costly line may put off being written, since a page shows only the two ends of a long text. */
export type ConsoleLine = string | { toString(): string };

export interface Table {
  /** The CSV header, which never changes once released. */
  columns: string[];
  rows: Cell[][];
}

export type Graphic = Chart | Shares | Ranges | PriceLabel | CoinStacks;

interface Described {
  /** What the graphic shows, for someone who cannot see it. */
  description: string;
}

export interface Axis {
  label: string;
  /** Written around each tick's number. */
  prefix?: string;
  suffix?: string;
  /** The axis runs at least this far, however little there is to show. */
  reaches?: number;
  /** Of x: each power of ten takes the same length. */
  isLogarithmic?: boolean;
  /** Of y: it spans just the values, where others start at zero. */
  floats?: boolean;
}

export type Point = readonly [x: number, y: number];

export interface Bar {
  from: number;
  to: number;
  value: number;
}

export interface Line {
  label: string;
  /** `theory` is a prediction, `area` a filled one, and `first` and `second` are two rivals. */
  role: "theory" | "area" | "first" | "second";
  points: Point[];
}

/** Bars and lines over whole-number x values. */
export interface Chart extends Described {
  kind: "chart";
  x: Axis;
  y: Axis;
  bars?: { label: string; items: Bar[] };
  lines: Line[];
  /** Stretches of x to shade behind the lines. */
  shade?: { label: string; spans: { from: number; to: number }[] };
  /** The space between two lines, shaded behind the others. */
  band?: { label: string; below: Point[]; above: Point[] };
  marker?: { x: number; label: string };
  goal?: { y: number; label: string };
}

/** Shares of a whole, each beside its exact chance. */
export interface Shares extends Described {
  kind: "shares";
  axis: string;
  rows: { label: string; observed: number; expected: number }[];
}

export interface Range {
  label: string;
  value: number;
  plausible: readonly [low: number, high: number];
  tone: Tone;
}

/** Reported figures against their plausible ranges. */
export interface Ranges extends Described {
  kind: "ranges";
  rows: Range[];
}

export interface PriceLabel extends Described {
  kind: "label";
  shop: string;
  /** Strokes beside the shop's name, about 90 units wide, each a path in the colour and width given. */
  emblem: { path: string; colour: string; width: number }[];
  headings: [quantity: string, unitPrice: string, price: string];
  items: { quantity: string; unitPrice: string; price: string }[];
  total: string;
}

export interface CoinStacks extends Described {
  kind: "coins";
  stacks: { name: string; count: number; millimetres: number; metal: "gold" | "silver" | "copper" }[];
}
