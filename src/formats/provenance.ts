import { excerpt } from "../text/excerpt.ts";
import type { Envelope } from "./format.ts";

export const BRAND = "Chalkdice";

/** A card's last line: who drew it, and what is needed to draw it again. */
export function provenanceOf({ seed, rng }: Envelope): string {
  if (seed === null) return BRAND;
  return `Seed ${excerpt(seed)}${rng === "aes" ? "" : ` (${rng})`} · ${BRAND}`;
}
