import { createHash } from "node:crypto";
import { build } from "esbuild";

async function minified(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome100", "firefox100", "safari15"],
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join("");
}

async function pageAssets(styleSheet: string, entry: string): Promise<string> {
  const script = await minified(entry);
  const scriptHash = `sha256-${createHash("sha256").update(script).digest("base64")}`;
  return JSON.stringify({ css: await minified(styleSheet), script, scriptHash }, null, 2);
}

/** The style sheets and browser scripts as strings, with the hashes that the content security policy needs. */
export async function writeAssets(): Promise<string> {
  return `// Written by \`npm run generate\`.
import type { Assets } from "../formats/page.tsx";

export const PICTURE_CSS: string = ${JSON.stringify(await minified("src/formats/styles/picture.css"))};

export const EMBED_ASSETS: Assets = ${await pageAssets("src/formats/styles/card.css", "src/formats/browser/embed.ts")};

export const SITE_ASSETS: Assets = ${await pageAssets("src/site/site.css", "src/site/browser/site.ts")};
`;
}
