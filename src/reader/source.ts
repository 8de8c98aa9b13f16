import type { TextLine } from "./line.ts";

/** What a line of Java, Python, C or JavaScript may be, and a line of output hardly ever is. */
const CODE: readonly RegExp[] = [
  /^(?:import [\w.*]+(?:$|;|,| as )|from [\w.]+ import |package [\w.]+;|# ?(?:include|define|if|endif|undef|pragma)|using \w|def \w+\(|(?:abstract |final )?(?:class|enum|interface) \w+(?:.*\{|[^:]*:$)|(?:public|private|protected|static) \w|(?:const|let|var) \w+ =|@[A-Za-z]+$)/,
  /^(?:(?:for .* in|while|if|elif|with|except) .*[^\w ].*|else|try|finally|except(?: \w+)?|while True|for \w+ in \w+):(?: +#.*)?$|^(?:return\b|break$|continue$|pass$)/,
  /^[a-z_][\w.]*\(.*\)$|\b(?:print(?:ln|f)?|input|range|randint|nextInt)\(/,
  /^[\w.,[\] ]{1,60}(?:[-+*/%]=| = [\w.]+[([]| = [[{("]).*(?:[a-z]|\[\]|\{\}|\] ?\* ?\d+)|^\w+ [-+]= /,
  /(?:[)\]]|\+\+|--|=[^;=]*|^\w+ \w+|^break);(?: *\/\/.*)?$|(?:\)|else|try|do) ?\{$|^\}/,
];
/** What may stand beside code and belong to it. */
const COMMENT = /^(?:\/\/|\/\*|\* |\*+\/|\*$|#(?:!|$| ?[a-z])|"""|'''|[{})\]]+;?$)/i;

/** The lines without a program's source, which runs from the first line of code to the last. */
export function withoutSource(lines: readonly TextLine[]): readonly TextLine[] {
  const texts = lines.map(({ text }) => text.trimStart().slice(0, 200));
  const isCode = (text: string): boolean => CODE.some((pattern) => pattern.test(text));
  let first = texts.findIndex(isCode);
  if (first < 0) return lines;
  let last = texts.findLastIndex(isCode);
  while (last > first && COMMENT.test(texts[first - 1] ?? "")) first--;
  while (last > first && COMMENT.test(texts[last + 1] ?? "")) last++;
  // A comment of several lines that opens the text may have lines of any kind.
  if (first > 0 && /^(?:\/\*|"""|''')/.test(texts[0] ?? "") && /\*\/|"""|'''/.test(texts[first] ?? ""))
    first = 0;
  return lines.toSpliced(first, last - first + 1);
}
