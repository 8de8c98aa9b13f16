/** The keystream that is made and scanned at a time: 256 KB, less the block that a read may start in the middle of. */
export const MAX_PIECE_WORDS: number = 128 * 1024 - 8;
