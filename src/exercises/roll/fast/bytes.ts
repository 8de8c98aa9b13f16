// Writes thousands of dice as bytes, since strings or objects would add up to half to the costliest rolls.

import { type FallenDie, faceOf, isKept } from "../rules.ts";
import { MAX_SIDES } from "../terms.ts";

const encoder = new TextEncoder();

/** A few words are copied as three doubles. No ASCII reads as a NaN, whose bits an engine may change. */
const PIECE_BYTES = 24;
/** A Fate die that shows -1 is the lowest, at -2. */
const LOWEST_DIE = -2;
const DICE = 2 * MAX_SIDES + 2 - LOWEST_DIE;

/** A format's way to write a die. Only some 2,000 dice differ, so each is spelled once in an isolate's life. */
export class Spelling {
  readonly pieces = new DataView(new ArrayBuffer(DICE * PIECE_BYTES));
  readonly lengths = new Uint8Array(DICE);

  constructor(
    private readonly spell: (face: number, kept: boolean) => string,
    readonly separator: string,
  ) {}

  /** Spells a die into its piece, and gives its length. */
  learn(die: FallenDie): number {
    const index = die - LOWEST_DIE;
    const piece = new Uint8Array(this.pieces.buffer, index * PIECE_BYTES, PIECE_BYTES);
    const { written } = encoder.encodeInto(this.spell(faceOf(die), isKept(die)) + this.separator, piece);
    this.lengths[index] = written;
    return written;
  }
}

export class ByteWriter {
  private readonly bytes: Uint8Array<ArrayBuffer>;
  private readonly view: DataView;
  private end: number = 0;

  /** @param room in bytes, for all that will be written. Too little throws. */
  constructor(room: number) {
    // The last piece may reach past its words.
    this.bytes = new Uint8Array(room + PIECE_BYTES);
    this.view = new DataView(this.bytes.buffer);
  }

  write(text: string): void {
    const { read, written } = encoder.encodeInto(text, this.bytes.subarray(this.end));
    if (read < text.length) throw new RangeError("There is no room for the text.");
    this.end += written;
  }

  /** Faster than `write` for a few characters. */
  writeAscii(text: string): void {
    for (let index = 0; index < text.length; index++) this.view.setUint8(this.end++, text.charCodeAt(index));
  }

  /** Writes one die or more, each after its `opening`, which is up to 24 characters of ASCII. */
  writeDice(dice: readonly FallenDie[], opening: string, spelling: Spelling): void {
    const { view } = this;
    const { pieces, lengths } = spelling;
    let { end } = this;
    this.writeAscii(opening);
    const first = view.getFloat64(end, true);
    const second = view.getFloat64(end + 8, true);
    const third = view.getFloat64(end + 16, true);
    for (let place = 0; place < dice.length; place++) {
      view.setFloat64(end, first, true);
      view.setFloat64(end + 8, second, true);
      view.setFloat64(end + 16, third, true);
      end += opening.length;
      const die = dice[place] ?? 0;
      const length = lengths[die - LOWEST_DIE] || spelling.learn(die);
      const piece = (die - LOWEST_DIE) * PIECE_BYTES;
      view.setFloat64(end, pieces.getFloat64(piece, true), true);
      view.setFloat64(end + 8, pieces.getFloat64(piece + 8, true), true);
      view.setFloat64(end + 16, pieces.getFloat64(piece + 16, true), true);
      end += length;
    }
    this.end = end - spelling.separator.length;
  }

  /** What has been written. Anything more is written over it. */
  finish(): Uint8Array<ArrayBuffer> {
    const written = this.bytes.subarray(0, this.end);
    this.end = 0;
    return written;
  }
}
