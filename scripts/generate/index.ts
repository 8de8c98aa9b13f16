// Rebuilds src/generated. With --check it writes nothing, and fails if a shipped file differs.
import { readFile, writeFile } from "node:fs/promises";
import { writeAssets } from "./assets.ts";
import { writePigTable } from "./pig-table.ts";
import { assemble } from "./wasm.ts";

const GENERATORS: Record<string, () => Promise<Uint8Array | string>> = {
  "src/generated/assets.ts": writeAssets,
  "src/generated/scan.wasm": () => assemble("src/exercises/yahtzee/scan.wat"),
  "src/generated/totals.wasm": () => assemble("src/exercises/roll/totals.wat"),
  "src/generated/twister.wasm": () => assemble("src/random/twister.wat"),
  "src/generated/pig-table.ts": writePigTable,
};

for (const [path, generate] of Object.entries(GENERATORS)) {
  const fresh = Buffer.from(await generate());
  if (!process.argv.includes("--check")) {
    await writeFile(path, fresh);
    console.log(`wrote ${path}`);
  } else if (fresh.equals(await readFile(path))) {
    console.log(`${path} is up to date`);
  } else {
    console.error(`${path} differs from what its source gives. Run "npm run generate".`);
    process.exitCode = 1;
  }
}
