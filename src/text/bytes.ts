import { sum } from "d3-array";

const encoder = new TextEncoder();

/** Part of a text, which may be UTF-8 already. */
export type Chunk = string | Uint8Array;

/** A value that is too long to build as objects, and writes its own JSON when that is wanted. */
export class WrittenJson {
  constructor(readonly write: () => Chunk[]) {}
}

export function utf8(text: string | readonly Chunk[]): Uint8Array<ArrayBuffer> {
  if (typeof text === "string") return encoder.encode(text);
  const encoded = text.map((chunk) => (typeof chunk === "string" ? encoder.encode(chunk) : chunk));
  const bytes = new Uint8Array(sum(encoded, ({ length }) => length));
  let end = 0;
  for (const chunk of encoded) {
    bytes.set(chunk, end);
    end += chunk.length;
  }
  return bytes;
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
  private end: number = 0;

  /** @param capacity in bytes. Writing far past it throws, and nothing is ever cut short. */
  constructor(capacity: number) {
    this.view = new DataView(new ArrayBuffer(capacity + 8));
  }

  write({ doubles, length }: Piece): void {
    const { view, end } = this;
    for (let index = 0; index < doubles.length; index++)
      view.setFloat64(end + 8 * index, doubles[index] ?? 0, true);
    this.end = end + length;
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.view.buffer, 0, this.end);
  }
}
