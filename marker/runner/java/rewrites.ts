import type { SourceFile } from "../sources.ts";

/** A comment, a text block, a string or a character. */
const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const PACKAGE = /^[ \t]*package +[\w.]+ *;/m;
const TIMES = "(Instant|Year|YearMonth|Local(?:Date|Time|DateTime)|(?:Zoned|Offset)(?:Date)?Time)";

/**
 * A class that a student may have written, which switches the rewrite off; what is matched, perhaps after its package;
 * and what takes its place.
 */
const REWRITES: readonly (readonly [string, RegExp, string])[] = [
  ["Math", /import +static +java\.lang\.(?:Strict)?Math\.\*;/, "$& import static chalkdice.Dice.random;"],
  ["Math", /(?:Strict)?Math(\.|::)random\b/, "chalkdice.Dice$1random"],
  // Imported, our Dice would hide a student's own.
  ["", /import +java\.[\w.]+\.(?:(?:ThreadLocal|Secure|Splittable)Random|Console) *;/, ""],
  ["", /ThreadLocalRandom\b/, "chalkdice.Dice.Local"],
  ["", /SecureRandom\b/, "chalkdice.Dice.Secure"],
  ["", /SplittableRandom\b/, "chalkdice.Dice"],
  ["", /(new|extends)(\s+)java\.util\.Random\b/, "$1$2chalkdice.Dice"],
  ["Random", /(new|extends)(\s+)Random\b/, "$1$2chalkdice.Dice"],
  ["Random", /Random::new/, "chalkdice.Dice::new"],
  ["RandomGenerator", /RandomGenerator\.(?:getDefault\(\)|of\("\w*"\))/, "new chalkdice.Dice()"],
  ["Collections", /import +static +java\.util\.Collections\.\*;/, "$& import static chalkdice.Dice.shuffle;"],
  ["Collections", /Collections(\.|::)shuffle\b/, "chalkdice.Dice$1shuffle"],
  ["System", /System(\.|::)(exit|currentTimeMillis|nanoTime)\b/, "chalkdice.Host$1$2"],
  ["Runtime", /Runtime\.getRuntime\(\)\.(exit|addShutdownHook)\b/, "chalkdice.Host.$1"],
  ["Thread", /Thread(?:\.currentThread\(\))?\.sleep\b/, "chalkdice.Host.sleep"],
  ["TimeUnit", /(TimeUnit\.[A-Z]+)\.sleep *\(/, "chalkdice.Host.sleep(java.util.concurrent.$1, "],
  ["", new RegExp(`${TIMES}\\.now\\((?! *\\))`), "chalkdice.Host.now(java.time.$1::now, "],
  ["", new RegExp(`${TIMES}\\.now\\( *\\)`), "java.time.$1.now(chalkdice.Host.clock())"],
  ["Date", /(new +(?:java\.util\.)?Date)\(\)/, "$1(chalkdice.Host.currentTimeMillis())"],
  ["Calendar", /Calendar\.getInstance\(\)|new +GregorianCalendar\(\)/, "chalkdice.Host.calendar()"],
  ["Console", /Console( +\w+ *[=;,)])/, "chalkdice.Console$1"],
  ["Console", /System\.console\(\)/, "new chalkdice.Console()"],
];

export function withoutTextAndComments(source: string): string {
  return source.replace(new RegExp(NOT_CODE, "g"), (text) =>
    text.startsWith('"""') ? '"""\n' : text.startsWith("/") ? " " : '""',
  );
}

export function classesIn(source: string): string[] {
  return withoutTextAndComments(source).match(/(?<=\b(?:class|interface|record|enum)\s+)\w+/g) ?? [];
}

/** Allows white space around a dot. Its line breaks are put after the replacement, so that later lines keep their numbers. */
function rewrite(text: string, [, pattern, replacement]: (typeof REWRITES)[number]): string {
  const spaced = `(?:java\\.(?:[a-z]+\\.)+)?(${pattern.source})`.replace(/(?<!\[)\\\.|::/g, "\\s*$&\\s*");
  return text.replace(new RegExp(`${NOT_CODE.source}|\\b${spaced}`, "g"), (whole, found?: string) => {
    if (found === undefined) return whole;
    const replaced = found.replace(/\s*(\.|::)\s*/g, "$1").replace(pattern, replacement);
    return replaced + "\n".repeat(whole.split("\n").length - replaced.split("\n").length);
  });
}

/** The sources, with our generators, clock and console in place of the library's. */
export function rewritten(sources: readonly SourceFile[]): SourceFile[] {
  const ownClasses = new Set(sources.flatMap(({ text }) => classesIn(text)));
  const rewrites = REWRITES.filter(([name]) => !ownClasses.has(name));
  return sources.map((source) => ({ ...source, text: rewrites.reduce(rewrite, source.text) }));
}

/** An editor may have put a student's classes in a package, where the teacher's driver would not find them. */
export function inDriversPackage(sources: readonly SourceFile[]): readonly SourceFile[] {
  const packagesOf = (isGiven: boolean): Set<string | undefined> =>
    new Set(
      sources.filter((source) => source.isGiven === isGiven).map(({ text }) => PACKAGE.exec(text)?.[0]),
    );
  if (!packagesOf(true).has(undefined) || packagesOf(false).size > 1) return sources;
  return sources.map((source) =>
    source.isGiven ? source : { ...source, text: source.text.replace(PACKAGE, "") },
  );
}
