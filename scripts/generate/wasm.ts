import { readFile } from "node:fs/promises";
import loadWabt from "wabt";

export async function assembleScan(): Promise<Uint8Array> {
  const wabt = await loadWabt();
  const parsed = wabt.parseWat("scan.wat", await readFile("src/exercises/yahtzee/scan.wat", "utf8"));
  parsed.validate();
  return parsed.toBinary({}).buffer;
}
