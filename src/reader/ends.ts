// Bounds the work, whatever the text. A program states its rules first and its results last.

import type { TextLine } from "./line.ts";

const HEAD = { characters: 1200, items: 45 };
const TAIL = { characters: 2600, items: 105 };
/** What takes time to read: a figure, or a line of words alone. */
const ITEM = /\d[\d.]*|^[ \t]*[^\s\d][^\d\r\n]*$/gm;

/** The lines that are read. `gap` is the number of the first one after a part that was left out. */
export interface Ends {
  lines: readonly TextLine[];
  gap: number | null;
}

/** Colour codes, also as an old Windows console shows them, and characters that cannot be seen or decoded. */
const UNPRINTABLE = /(?![\t\r\n])(?:[\p{Cc}←]\[[\d;?]{0,20}[A-Za-z]|[\p{Cc}\p{Cf}\ufffd-\uffff])/gu;
/** An undecodable byte that opens a number was its €, £ or ¤. */
const LOST_CURRENCY = /(?<![\d\ufffd])\ufffd(?=\d)/g;
/** A line ends in LF, or in a CR that no LF follows. Windows may double the CR of a CRLF. */
const LINE_END = /\r{0,2}\n|\r/;
/** A space of another kind is a plain one, unless it may part thousands. */
const OTHER_SPACE = /(?! )\p{Zs}(?<!\d.(?=\d))/gu;
const HTML_BREAK = /<br ?\/?>\r?\n?/gi;

function printable(text: string): string {
  return text
    .replaceAll("\0", "")
    .replace(LOST_CURRENCY, "$")
    .replace(UNPRINTABLE, "")
    .replace(OTHER_SPACE, " ")
    .replace(HTML_BREAK, "\n");
}

function numbered(text: string, first: number): TextLine[] {
  const lines: TextLine[] = [];
  text.split(LINE_END).forEach((line, index) => {
    if (line.trim()) lines.push({ text: line.trimEnd(), number: first + index });
  });
  return lines;
}

/** Looks at four bytes at once. A look at each adds a fifth to the costliest paste, and a search for each far more. */
function countOf(character: "\r" | "\n", text: string): number {
  const bytes = new TextEncoder().encode(`${text}   `);
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  const sought = character.charCodeAt(0) * 0x01010101;
  let count = 0;
  for (let index = 0; index < words.length; index++) {
    const differences = (words[index] ?? 0) ^ sought;
    // The top bit of each byte that is 0, and then the sum of those bits.
    const found = ~(((differences & 0x7f7f7f7f) + 0x7f7f7f7f) | differences | 0x7f7f7f7f);
    count += Math.imul(found >>> 7, 0x01010101) >>> 24;
  }
  return count;
}

/** The lines at the two ends of a text. A cut falls between lines where it can, and else between words. */
export function endsOf(whole: string): Ends {
  const text = whole.trimEnd();
  // Unprintables may be every other character, as in UTF-16 without its mark.
  const room = HEAD.characters + TAIL.characters;
  const isHuge = text.length > 2 * room;
  const near = printable(
    isHuge ? text.slice(0, 2 * HEAD.characters) + text.slice(-2 * TAIL.characters) : text,
  );
  const starts = Array.from(near.matchAll(ITEM), ({ index }) => index);
  if (!isHuge && near.length <= room && starts.length <= HEAD.items + TAIL.items)
    return { lines: numbered(near, 1), gap: null };

  const tailStart = Math.max(near.length - TAIL.characters, starts.at(-TAIL.items) ?? 0);
  const head = near.slice(0, Math.min(HEAD.characters, starts[HEAD.items] ?? tailStart, tailStart));
  const tail = near.slice(tailStart);
  const breakIn = (part: string): string => ["\n", "\r"].find((each) => part.includes(each)) ?? " ";
  const wholeHead = head.slice(0, head.lastIndexOf(breakIn(head)) + 1);
  const wholeTail = tail.slice(tail.indexOf(breakIn(tail)) + 1);
  const lineEnd = breakIn(tail) === "\r" ? "\r" : "\n";
  const first = numbered(wholeHead, 1);
  const gap = 1 + Math.max(countOf(lineEnd, text) - countOf(lineEnd, wholeTail), first.at(-1)?.number ?? 0);
  return { lines: [...first, ...numbered(wholeTail, gap)], gap };
}
