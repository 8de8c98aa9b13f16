import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { greatest, sum } from "d3-array";
import { listed } from "../../src/text/words.ts";
import type { Files, Language } from "./program.ts";
import { Stop } from "./stop.ts";

export interface SourceFile {
  /** Within the submission. */
  name: string;
  text: string;
  /** Whether it is the teacher's. */
  isGiven: boolean;
  /** Whether it is in no form of Unicode, so that Windows-1252 was only a guess. */
  isLegacy: boolean;
}

const EXTENSIONS: Record<Language, string> = { java: ".java", python: ".py" };
const MAX_SOURCE_BYTES = 1_000_000;

function whyNoSource(files: Files): string {
  const names = [...files.keys()];
  if (names.length === 0) return "The submission is empty.";
  if (names.some((name) => /\.(?:zip|rar|7z|tar|gz|jar)$/i.test(name)))
    return "It is an archive. Unzip it, and mark the folder.";
  return `It has no Java or Python source, only ${listed(names.slice(0, 3).map((name) => basename(name)))}.`;
}

export function mentions(text: string, cue: RegExp | undefined): number {
  return (cue && text.match(cue)?.length) ?? 0;
}

/** Whether another of the sources imports this one, or calls its class. */
export function isUsedIn(sources: readonly SourceFile[], source: SourceFile): boolean {
  const stem = basename(source.name)
    .replace(/\.\w+$/, "")
    .replace(/\W/g, "_");
  const use = source.name.endsWith(".py")
    ? `^\\s*(?:import .*|from [\\w.]*|from [.\\w]*\\. import .*)\\b${stem}\\b`
    : `\\b${stem}\\.\\w+\\(|\\bnew ${stem}\\b`;
  return sources.some((other) => other !== source && new RegExp(use, "m").test(other.text));
}

export async function sourcesIn(files: Files, language: Language, isGiven: boolean): Promise<SourceFile[]> {
  const sources: SourceFile[] = [];
  for (const [name, path] of files) {
    if (!name.toLowerCase().endsWith(EXTENSIONS[language]) || (await stat(path)).size > MAX_SOURCE_BYTES)
      continue;
    const bytes = await readFile(path);
    const isLegacy = !isUtf8(bytes) && !getBOMEncoding(bytes);
    sources.push({
      name,
      text: legacyHookDecode(bytes, isLegacy ? "windows-1252" : "utf-8"),
      isGiven,
      isLegacy,
    });
  }
  return sources;
}

/** The student's sources in the language that has most to say about the exercise. */
export async function likeliestSources(
  files: Files,
  cue: RegExp | undefined,
): Promise<{ language: Language; sources: SourceFile[] }> {
  const found = [];
  for (const language of ["java", "python"] as const) {
    const sources = await sourcesIn(files, language, false);
    if (sources.length > 0) found.push({ language, sources });
  }
  const best = greatest(found, ({ sources }) => sum(sources, ({ text }) => mentions(text, cue)));
  if (!best) throw new Stop("no-program", whyNoSource(files));
  return best;
}
