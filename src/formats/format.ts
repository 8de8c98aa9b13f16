import type { ConsoleLine, Report, VariantLabel } from "../exercises/report.ts";
import type { InputIssue } from "../input/errors.ts";
import { DEFAULT_RNG } from "../random/generators.ts";
import { excerpt } from "../text/excerpt.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** The JSON answer. */
export interface Envelope {
  exercise: string;
  input: Record<string, unknown>;
  seed: string | null;
  rng: string | null;
  result: unknown;
  theory: unknown;
  notes: string[];
  /** `replay` is null only for an output that could not be read. */
  links: { replay: string | null } & Record<string, string | null>;
}

/** A run, with all that any format needs to write it. */
export interface Answer {
  /** The card's heading. */
  title: string;
  variant?: VariantLabel | null;
  againLabel?: string;
  envelope: Envelope;
  transcript(): ConsoleLine[];
  report(): Report<string>;
  theme: Theme;
  /** The origin, and the path that the app is mounted under. */
  base: string;
  /** The exercise's address, to which an extension and one of `queries` are added. */
  api: string;
  playground: string;
  /** Query strings that work with any format of this exercise. */
  queries: {
    replay: string;
    /** Gives this result in one request, by a cursor if it took several. Null until there is a result. */
    finished: string | null;
    /** The same exercise on a new seed; null where nothing is drawn. */
    again: string | null;
    /** The request tidied: it has a seed only if the request had one, and a cursor only if that ends the run. */
    asked: string;
  };
  /** Where this format of this exercise is served, without a query. */
  url: string;
  /** Whether the same URL always gives this same answer. */
  repeatable: boolean;
}

/** RFC 9457. */
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  errors: InputIssue[];
}

const MAX_CAUSES = 8;

/** A problem's detail, a paragraph for each cause. */
export function causesOf({ detail, errors }: Problem): string[] {
  if (errors.length === 0) return [detail];
  const causes = errors.slice(0, MAX_CAUSES).map((error) => error.detail);
  return errors.length > MAX_CAUSES ? [...causes, `And ${errors.length - MAX_CAUSES} more.`] : causes;
}

export interface Way {
  label: string;
  url: string;
  /** It leads to a page of the site, which is no card. */
  leavesFrame?: boolean;
}

export interface Content {
  /** The media type. The body is always sent as UTF-8. */
  type: string;
  body: string | Uint8Array<ArrayBuffer>;
  /** Content security policy directives, beyond allowing nothing. */
  allows?: string;
}

export interface Format {
  extension: string;
  mediaType: string;
  problemMediaType: string;
  /** How an unfinished run goes on: left to the client, by a redirect, or by the page itself. */
  goesOn: "by-hand" | "by-redirect" | "by-itself";
  write(answer: Answer): Content;
  /** @param ways where a reader might go next, for a format that has links */
  writeProblem(problem: Problem, theme: Theme, ways?: readonly Way[]): Content;
}

export const BRAND = "Chalkdice";

/** A card's last line: who drew it, and what is needed to draw it again. */
export function provenanceOf({ seed, rng }: Envelope): string {
  if (seed === null) return BRAND;
  return `Seed ${excerpt(seed)}${rng === DEFAULT_RNG ? "" : ` (${rng})`} · ${BRAND}`;
}

/** For wherever a run is named without its card: a tab, a frame, a link or a picture's title. */
export function fullTitleOf({ title, variant }: Answer): string {
  return variant ? `${title}: ${variant.words}` : title;
}
