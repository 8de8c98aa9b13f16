#!/usr/bin/env node
// The command's first lines. An old Node cannot even parse the rest, so this file is built for Node 12.

import { engines } from "../package.json";

/** Each alternative in `engines` is a version after ^, for that major alone, or after >=. */
function isSupported(version: string): boolean {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return engines.node.split("||").some((range) => {
    const [oldestMajor = 0, oldestMinor = 0] = range
      .replace(/[^\d.]/g, "")
      .split(".")
      .map(Number);
    return major === oldestMajor ? minor >= oldestMinor : major > oldestMajor && range.includes(">=");
  });
}

if (isSupported(process.versions.node)) {
  void import("./cli.ts");
} else {
  console.error(
    `chalkdice: This is Node ${process.versions.node}, and the command needs Node ${engines.node}.`,
  );
  process.exitCode = 2;
}
