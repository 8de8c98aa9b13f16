import { type Spelling, spellingsOf } from "../text/spelling.ts";
import { endsOf } from "./ends.ts";
import { type OutputLine, splitLine } from "./line.ts";
import { withoutSource } from "./source.ts";

/** What a program printed, without its source and what its IDE and its shell added. */
export interface Output {
  /** Those with words or figures, in the likeliest spelling. */
  lines: OutputLine[];
  /** The other ways in which its numbers may be spelt. */
  otherSpellings: Spelling[];
  /** The first line after the middle of a long output, which was left out. */
  gap: number | null;
  hasSource: boolean;
  /** The error that a stack trace names. */
  crash: { error: string; line: number } | undefined;
}

const NOT_THE_PROGRAMS: readonly RegExp[] = [
  /^\s*(?:process (?:finished|exited|returned)|build (?:successful|success|failed)|\[(?:info|done|running|finished|warning)\b|run:$|<terminated>|picked up |-+jgrasp|-+ \S+-plugin:|> task |\d+ actionable|=+ restart|\.*program finished|\*\* process|=== code execution|exit code|(?:real|user|sys)\s+\d+m|finished at|python \d\.\d|(?:dis)?connected to the target|sh: \d|microsoft windows|\(c\) |copyright)/i,
  /\b[A-Z]:\\|\/(?:Users|home|usr)\/|^last login|^> run |^\s*(?:\(\w+\) )?\[?[\w.-]{1,40}@[\w.-]{1,60}[: ]/i,
  /(?:^|[\\/])(?:javac?|javaw|python[\d.]*|py|node)(?:\.exe)?["']? +[-\w"'./\\@]|^\S{0,60} ?[$%>❯➜] +(?:javac?|python[\d.]*|py|node|cd|gcc|g\+\+|dotnet|ruby|\.\/\S*)(?: |$)/,
  /^\s+at [\w$.<>/]+ ?\(|^\s+File ".*", line \d/,
];

const CRASH =
  /Exception in thread "[^"]{0,40}" (?:[a-z]+\.)*([\w$]+)|^(?:[a-z]+\.)*([A-Z]\w{0,40}(?:Error|Exception)|KeyboardInterrupt)(?::|$)|(Segmentation fault|Unhandled exception|Traceback \(most recent)|\.java:\d+: (error):/;

export function parseOutput(text: string): Output {
  const ends = endsOf(text);
  const printed = withoutSource(ends.lines);
  const own = printed.filter(({ text }) => !NOT_THE_PROGRAMS.some((noise) => noise.test(text)));
  const [spelling = ",", ...otherSpellings] = spellingsOf(own.map(({ text }) => text).join("\n"));
  const crash = printed.findLast(({ text }) => CRASH.test(text));
  return {
    lines: own.map((line) => splitLine(line, spelling)).filter(({ shape }) => /[a-z#]/.test(shape)),
    otherSpellings,
    gap: ends.gap,
    hasSource: printed.length < ends.lines.length,
    crash: crash && { error: CRASH.exec(crash.text)?.slice(1).join("") ?? "", line: crash.number },
  };
}
