import type { Choice, Face, Fact, Graphic, Report, Table } from "../exercises/report.ts";
import type { Answer } from "./format.ts";

/** One part of a card. The picture and the embed each have a switch that must handle every kind. */
export type Block =
  | { kind: "facts"; facts: Fact[] }
  | { kind: "dice"; faces: Face[]; caption?: string }
  | { kind: "choices"; choices: (Choice & { url: string | null })[] }
  | { kind: "progress"; done: number; of: number; pauses: boolean; next: string }
  | { kind: "graphic"; graphic: Graphic }
  | { kind: "variant" | "advice" | "note"; text: string }
  | { kind: "table"; table: Table };

/** What a card shows under its summary, from top to bottom. */
export function blocksOf(report: Report<string>, { variant, envelope: { links, notes } }: Answer): Block[] {
  const { facts, dice = [], graphic, advice = [], remarks = [], table, progress } = report;
  const choices = (report.choices ?? [])
    .map((choice) => ({ ...choice, url: links[choice.link] ?? null }))
    .filter(({ url, limit }) => url ?? limit);
  const blocks: Block[] = [];
  if (variant && !variant.isInSummary) blocks.push({ kind: "variant", text: `Variant: ${variant.words}.` });
  if (facts.length > 0) blocks.push({ kind: "facts", facts });
  if (dice.length > 0) blocks.push({ kind: "dice", faces: dice });
  if (choices.length > 0) blocks.push({ kind: "choices", choices });
  for (const row of report.earlierDice ?? []) blocks.push({ kind: "dice", ...row });
  if (progress && links.next) blocks.push({ kind: "progress", ...progress, next: links.next });
  if (graphic) blocks.push({ kind: "graphic", graphic });
  for (const text of advice) blocks.push({ kind: "advice", text });
  for (const text of [...remarks, ...notes]) blocks.push({ kind: "note", text });
  if (table.rows.length > 0) blocks.push({ kind: "table", table });
  return blocks;
}
