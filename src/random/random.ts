/** A stream of draws. Rules take one as an argument, so a test can script the dice. */
export interface Random {
  /** A whole number, uniform on 0…n−1, for n from 1 to 65,536. */
  draw(n: number): number;
}

/** A stream that can be put down in one request and taken up in another. */
export interface ResumableRandom extends Random {
  /** Below 2^48: the words read for `aes`, the generator's state for Java. */
  readonly position: number;
}
