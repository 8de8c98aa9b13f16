import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { grouped } from "../../src/text/numbers.ts";
import { type Files, isClutter, MAX_ENTRIES } from "./files.ts";

const MAX_BYTES = 1e9;
const MAX_NAME_BYTES = 1024;
const UTF8_FLAG = 0x800;

/** Its message is a sentence that names the zip and the cause. */
export class BadZip extends Error {}

/** What has been taken of the limits. A zip shares them with the zips inside it. */
export interface Unpacked {
  entries: number;
  bytes: number;
}

let workspace: string | undefined;

/** No name in a zip becomes a path, so none can lead out of the workspace. */
function newPath(): string {
  if (workspace === undefined) {
    const folder = mkdtempSync(join(tmpdir(), "chalkdice-"));
    process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    workspace = folder;
  }
  return join(workspace, randomUUID());
}

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS writes UTF-8 without saying so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).replace(/(?<=^|\/)\.{0,2}\//g, "");
}

/** Reads the whole table of contents, so that a zip is refused before any of it is unpacked. */
async function entriesOf(zip: ZipFile, zipName: string, unpacked: Unpacked): Promise<Map<string, Entry>> {
  unpacked.entries += zip.entryCount;
  if (unpacked.entries > MAX_ENTRIES)
    throw new BadZip(`${zipName} is too large: it has over ${grouped(MAX_ENTRIES)} entries.`);
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    unpacked.bytes += entry.uncompressedSize;
    if (unpacked.bytes > MAX_BYTES) throw new BadZip(`${zipName} is too large: it unpacks to over 1 GB.`);
    if (entry.isEncrypted()) throw new BadZip(`${zipName} is encrypted. Unzip it with its password first.`);
    if (entry.fileNameLength > MAX_NAME_BYTES) throw new BadZip(`${zipName} holds a name that is too long.`);
    const name = nameOf(entry);
    if (name === "" || name.split("/").some(isClutter)) continue;
    if ((entries.get(name) ?? entry).crc32 !== entry.crc32)
      throw new BadZip(`${zipName} holds two different files named ${name}.`);
    entries.set(name, entry);
  }
  return entries;
}

async function unpack(zip: ZipFile, entry: Entry): Promise<string> {
  const path = newPath();
  // yauzl checks sizes but not checksums, and a damaged source would fail as the student's own mistake.
  let checksum = 0;
  const content = await zip.openReadStreamPromise(entry);
  const written = pipeline(content, createWriteStream(path));
  content.on("data", (chunk: Buffer) => {
    checksum = crc32(chunk, checksum);
  });
  await written;
  if (checksum !== entry.crc32) throw new Error(`wrong checksum for ${nameOf(entry)}`);
  return path;
}

/** Unpacks into a workspace that goes when the process ends. */
export async function filesInZip(
  path: string,
  zipName: string,
  unpacked: Unpacked = { entries: 0, bytes: 0 },
): Promise<Files> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
    const files: Files = new Map();
    for (const [name, entry] of await entriesOf(zip, zipName, unpacked))
      files.set(name, name.endsWith("/") ? "" : await unpack(zip, entry));
    return files;
  } catch (error) {
    // A full disk is no fault of the zip's.
    if (error instanceof BadZip || !(error instanceof Error) || "syscall" in error) throw error;
    throw new BadZip(`${zipName} is broken, or is no zip (${error.message.replace(/\. .*|\.$/, "")}).`);
  } finally {
    zip?.close();
  }
}
