import { csv } from "./csv.ts";
import type { Format } from "./format.ts";
import { html } from "./html.tsx";
import { json } from "./json.ts";
import { svg } from "./svg.tsx";
import { text } from "./text.ts";

export const FORMATS: readonly Format[] = [json, text, csv, svg, html];
