import { basename } from "node:path";
import type { Files, Language } from "./program.ts";
import { isUsedIn, type SourceFile, sourcesIn } from "./sources.ts";
import { Stop } from "./stop.ts";

const NAMES: Record<Language, string> = { java: "Java", python: "Python" };
/** In Python, a line at the margin that does more than define something. */
const HAS_MAIN: Record<Language, RegExp> = {
  java: /\bvoid\s+main\s*\(/,
  python: /^(?:(?:if|for|while|with|try)\b|[\w.]+\()/m,
};

/** A teacher's file with a main is a driver, unless another file uses it as a library. */
function driversAmong(sources: readonly SourceFile[], language: Language): SourceFile[] {
  return sources.filter(
    (source) => source.isGiven && HAS_MAIN[language].test(source.text) && !isUsedIn(sources, source),
  );
}

/** The student's sources joined with the teacher's, and those of them whose mains may be run. */
export async function withGiven(
  own: readonly SourceFile[],
  given: Files,
  language: Language,
): Promise<{ sources: SourceFile[]; runnable: SourceFile[] }> {
  const teachers = await sourcesIn(given, language, true);
  const kept = own.filter(({ name }) => !teachers.some((source) => basename(source.name) === basename(name)));
  // The teacher's own work would earn the marks.
  if (kept.length === 0)
    throw new Stop("no-program", "The teacher's files take the place of all its sources.");
  const sources = [...kept, ...teachers];
  const drivers = driversAmong(sources, language);
  if (drivers.length > 0) return { sources, runnable: drivers };
  const other = language === "java" ? "python" : "java";
  const [foreign] = driversAmong(await sourcesIn(given, other, true), other);
  if (foreign)
    throw new Stop(
      "no-program",
      `It is in ${NAMES[language]}, and the driver ${foreign.name} is in ${NAMES[other]}.`,
    );
  return { sources, runnable: kept };
}
