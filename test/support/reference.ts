// Slow, plain second implementations, written from the manual and sharing no code with src.
import { createCipheriv, createHash } from "node:crypto";

export function referenceAes(seed) {
  const key = createHash("sha256").update(seed.normalize("NFC")).digest().subarray(0, 16);
  const cipher = createCipheriv("aes-128-ctr", key, Buffer.alloc(16));
  let bytes = Buffer.alloc(0);
  let at = 0;
  return (n) => {
    const q = Math.floor(65536 / n);
    for (;;) {
      if (at === bytes.length) [bytes, at] = [cipher.update(Buffer.alloc(8192)), 0];
      const word = bytes[at++] + 256 * bytes[at++];
      if (word < q * n) return Math.floor(word / q);
    }
  };
}

/** The five dice that an `aes` roll stands for. */
export function decodeRoll(v) {
  const [a, ...others] = [1, 6, 36, 216, 1296].map((place) => Math.floor(v / place) % 6);
  return [1 + a, ...others.map((digit) => 1 + ((a + digit) % 6))];
}

export function referenceHunt(rollFive, trials) {
  const waits = [];
  const faces = [0, 0, 0, 0, 0, 0];
  while (waits.length < trials) {
    let dice = rollFive();
    let wait = 1;
    for (; dice.some((die) => die !== dice[0]); wait++) dice = rollFive();
    waits.push(wait);
    faces[dice[0] - 1]++;
  }
  return { waits, faces };
}

/** Every way that dice of these sizes can fall. */
export function allRolls(sizes) {
  return sizes.reduce(
    (rolls, sides) =>
      rolls.flatMap((roll) => Array.from({ length: sides }, (_, face) => [...roll, face + 1])),
    [[]],
  );
}

export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

export const times = (length, make) => Array.from({ length }, (_, index) => make(index));
