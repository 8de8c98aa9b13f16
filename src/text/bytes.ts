const encoder = new TextEncoder();

/** A value that is too long to build as objects, and writes its own JSON when that is wanted. */
export class WrittenJson {
  /** @param between gives it in UTF-8 with the text that surrounds it, which spares copying it */
  constructor(readonly between: (before: string, after: string) => Uint8Array<ArrayBuffer>) {}
}

/** A few words that are encoded once, to be written many times. */
export interface Piece {
  /** Their UTF-8, eight bytes to a double. No UTF-8 reads as a NaN, whose bits an engine may change. */
  doubles: number[];
  length: number;
}

const scratch = new Uint8Array(64);
const scratchView = new DataView(scratch.buffer);

export function pieceOf(text: string): Piece {
  const { read, written } = encoder.encodeInto(text, scratch.fill(0));
  if (read < text.length) throw new RangeError(`A piece holds ${scratch.length} bytes.`);
  const doubles: number[] = [];
  for (let start = 0; start < written; start += 8) doubles.push(scratchView.getFloat64(start, true));
  return { doubles, length: written };
}

/** Writes thousands of short pieces as UTF-8, several times faster than strings are joined and encoded. */
export class ByteWriter {
  private readonly view: DataView<ArrayBuffer>;
  private end: number;

  /** @param room in bytes, for all the pieces. Nothing is ever cut short: too little room throws. */
  constructor(
    room: number,
    before: string = "",
    private readonly after: string = "",
  ) {
    // A character takes up to three bytes, and a piece's last double may reach seven past its end.
    this.view = new DataView(new ArrayBuffer(room + 3 * (before.length + after.length) + 7));
    this.end = encoder.encodeInto(before, new Uint8Array(this.view.buffer)).written;
  }

  write({ doubles, length }: Piece): void {
    const { view, end } = this;
    for (let index = 0; index < doubles.length; index++)
      view.setFloat64(end + 8 * index, doubles[index] ?? 0, true);
    this.end = end + length;
  }

  finish(): Uint8Array<ArrayBuffer> {
    const { view, end, after } = this;
    const { written } = encoder.encodeInto(after, new Uint8Array(view.buffer, end, 3 * after.length));
    return new Uint8Array(view.buffer, 0, end + written);
  }
}
