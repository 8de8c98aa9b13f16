// Which values of a figure and of a place are compared, and how closely.

import { ascending, min } from "d3-array";
import { cellsAt, type Place, type Run, valueAt, valueIn } from "../output/places.ts";
import type { Cells } from "../output/sightings.ts";

/** A view of the solution's figure, and a place of the student's that may be the same thing. */
export interface Pairing {
  view: Place;
  place: Place;
}

export function slackOf({ view, place }: Pairing, cell: string): number {
  const areCounts = view.isWhole && place.isWhole && place.scale === 1;
  return (areCounts || cell === "length" ? 0 : (view.step + place.step * place.scale) / 2) + 1e-9;
}

/** What some runs show at one place. */
export class Shown {
  readonly cells: string[];
  /** The middle of a long output is not kept. */
  readonly isWholeList: boolean;
  private readonly runs: (Cells | undefined)[];
  private readonly values = new Map<string, number[]>();

  constructor(
    private readonly place: Place,
    runs: readonly Run[],
  ) {
    this.runs = runs.map((run) => cellsAt(place, run));
    const distinct = [...new Set(this.runs)].filter((cells) => cells !== undefined);
    this.cells = [...new Set(distinct.flatMap(Object.keys))];
    this.isWholeList = distinct.every((cells) => "length" in cells);
  }

  /** Ascending. */
  valuesOf(cell: string): number[] {
    const values =
      this.values.get(cell) ?? this.runs.map((cells) => valueIn(cells, cell, this.place)).sort(ascending);
    this.values.set(cell, values);
    return values;
  }
}

export function cellsToCompare({ view }: Pairing, ours: Shown, theirs: Shown): string[] {
  const cells = [...new Set([...ours.cells, ...theirs.cells])];
  if (view.kind === "rows") {
    // A table may open with a row for the start, or for sums that cannot be rolled.
    const first = min(ours.cells, Number) ?? 0;
    return cells.filter((row) => Number(row) >= first);
  }
  const isWholeList = ours.isWholeList && theirs.isWholeList;
  const ofWhole = ["length", "mean"];
  return [
    ...(isWholeList ? ofWhole : []).filter((cell) => cells.includes(cell)),
    ...cells.filter((cell) => !ofWhole.includes(cell)),
  ];
}

/** The first cell in which two runs differ. */
export function differingCell(pairing: Pairing, expected: Run, got: Run): string | undefined {
  return cellsToCompare(pairing, new Shown(pairing.view, [expected]), new Shown(pairing.place, [got])).find(
    (cell) =>
      Math.abs(valueAt(pairing.view, expected, cell) - valueAt(pairing.place, got, cell)) >
      slackOf(pairing, cell),
  );
}
