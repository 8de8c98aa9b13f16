/** A stream of draws. Rules take one as an argument, so a test can script the dice. */
export interface Random {
  /** A whole number, uniform on 0…n−1, for n from 1 to 65,536. */
  draw(n: number): number;
}

/** Where a stream stands: a whole number below 2^48, or the bytes of a state that is too large for one. */
export type Position = number | Uint8Array;

/** A stream that can be put down in one request and taken up in another. */
export interface ResumableRandom<At extends Position = Position> extends Random {
  readonly position: At;
}

/** A way of drawing, with its own seeds and state. `Stream` is what it makes of a seed. */
export interface Generator<Stream, At extends Position = number> {
  /** When to choose it, as it follows the generator's name in a form's help. */
  purpose: string;
  makeSeed(): string;
  /** The seed as it is reported. Throws `Unreadable` for one that this generator cannot take. */
  readSeed(text: string): string;
  open(seed: string): Stream | Promise<Stream>;
  /** Runs `rules` from a position, or else from the start. They may be run twice, so they keep no outside state. */
  play<T>(
    stream: Stream,
    expectedDraws: number,
    rules: (random: ResumableRandom<At>) => T,
    from?: At,
  ): T | Promise<T>;
  /** Whether a real run could have reached `position` in at least `draws` draws. */
  canStandAt(position: Position, draws: number): boolean;
}
