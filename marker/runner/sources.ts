import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { listed } from "../../src/text/words.ts";
import { classesIn, withoutTextAndComments } from "./java/rewrites.ts";
import type { Files, Language } from "./program.ts";

export interface SourceFile {
  /** Within the submission. */
  name: string;
  text: string;
  /** Whether it is the teacher's. */
  isGiven: boolean;
  isDriver?: boolean;
  /** Whether it is in no form of Unicode, so that Windows-1252 was only a guess. */
  isLegacy: boolean;
}

const MAX_SOURCE_BYTES = 1_000_000;

export function languageOf({ name }: SourceFile): Language {
  return /\.java$/i.test(name) ? "java" : "python";
}

export function whyNoSource(files: Files): string {
  const names = [...files.keys()];
  if (names.length === 0) return "The submission is empty.";
  if (names.some((name) => /\.(?:zip|rar|7z|tar|gz|jar)$/i.test(name)))
    return "It is an archive. Unzip it, and mark the folder.";
  return `It has no Java or Python source, only ${listed(names.slice(0, 3).map((name) => basename(name)))}.`;
}

/** Whether a source imports or runs another, or names one of its classes. A teacher's may mean its twin in the other language. */
export function uses(user: SourceFile, used: SourceFile): boolean {
  if (user === used) return false;
  const stem = basename(used.name)
    .replace(/\.\w+$/, "")
    .replace(/\W/g, "_");
  if (languageOf(user) === "python") {
    const imports = `^\\s*(?:import .*|from [\\w.]*|from [.\\w]*\\. import .*)\\b${stem}\\b`;
    const runs = `["']${stem}\\.py["']|(?:module|__import__)\\(["']${stem}["']`;
    return new RegExp(`${imports}|${runs}`, "im").test(user.text);
  }
  const names = [stem.replace(/^./, (letter) => letter.toUpperCase()), ...classesIn(used.text)];
  const words = new Set(withoutTextAndComments(user.text).match(/\w+/g));
  return names.some((name) => words.has(name) && !classesIn(user.text).includes(name));
}

export async function sourcesIn(files: Files, isGiven: boolean = false): Promise<SourceFile[]> {
  const sources: SourceFile[] = [];
  for (const [name, path] of files) {
    if (!/\.(?:java|py)$/i.test(name) || (await stat(path)).size > MAX_SOURCE_BYTES) continue;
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
