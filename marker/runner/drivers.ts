import { basename } from "node:path";
import type { Language } from "./program.ts";
import { languageOf, type SourceFile, uses } from "./sources.ts";
import { Stop } from "./stop.ts";

const NAMES: Record<Language, string> = { java: "Java", python: "Python" };
/** In Python, a line at the margin that does more than define something. */
const HAS_MAIN: Record<Language, RegExp> = {
  java: /\bvoid\s+main\s*\(/,
  python: /^(?:(?:if|for|while|with|try|assert)\b|[\w.]+\()/m,
};

function isReplaced({ name }: SourceFile, teachers: readonly SourceFile[]): boolean {
  return teachers.some((source) => basename(source.name) === basename(name));
}

/**
 * A teacher's main is a driver if it uses the work, and none of the teacher's other files uses it. The work is the
 * student's sources and the solution's, so that a student who misnames a file still meets the driver.
 */
export function driversAmong(teachers: readonly SourceFile[], work: readonly SourceFile[]): SourceFile[] {
  return teachers.filter(
    (source) =>
      HAS_MAIN[languageOf(source)].test(source.text) &&
      work.some((each) => !isReplaced(each, teachers) && uses(source, each)) &&
      !teachers.some((other) => uses(other, source)),
  );
}

/** The student's sources in one language, joined with the teacher's. */
export function withGiven(
  language: Language,
  own: readonly SourceFile[],
  teachers: readonly SourceFile[],
  drivers: readonly SourceFile[],
): SourceFile[] {
  const kept = own.filter((source) => !isReplaced(source, teachers));
  // The teacher's own work would earn the marks.
  if (kept.length === 0)
    throw new Stop("no-program", "The teacher's files take the place of all its sources.");
  const [driver] = drivers;
  if (driver && !drivers.some((each) => languageOf(each) === language))
    throw new Stop(
      "no-program",
      `It is in ${NAMES[language]}, and the driver ${driver.name} is in ${NAMES[languageOf(driver)]}.`,
    );
  const given = teachers.filter((source) => languageOf(source) === language);
  return [...kept, ...given.map((source) => ({ ...source, isDriver: drivers.includes(source) }))];
}
