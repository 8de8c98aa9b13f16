import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { sum } from "d3-array";

interface Usage {
  pid: number;
  parent: number;
  ms: number;
}

/** A limit is kept to within about one part in this many, and a run that is shorter than that costs nothing. */
const LOOKS = 20;
const [SHORTEST_LOOK_MS, LONGEST_LOOK_MS] = [50, 1000];
/** A program that gets a twentieth of a processor is working, on a busy machine. With less, it is partly waiting. */
const BUSIEST = 20;
const JIFFY_MS = 10;
const WINDOWS_LISTING =
  "Get-CimInstance Win32_Process | % { ($_.ProcessId, $_.ParentProcessId, [long](($_.UserModeTime + $_.KernelModeTime) / 1e7)) -join ' ' }";

function usageOnLinux(pid: string): Usage[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")")).split(" ").map(Number);
    // Its own time and its ended children's, each in user and in system mode.
    return [{ pid: Number(pid), parent: fields[2] ?? 0, ms: JIFFY_MS * sum(fields.slice(12, 16)) }];
  } catch {
    return []; // It has just ended.
  }
}

async function everyProcess(): Promise<Usage[]> {
  if (process.platform === "linux") return readdirSync("/proc").filter(Number).flatMap(usageOnLinux);
  const listing =
    process.platform === "win32"
      ? promisify(execFile)("powershell", ["-NoProfile", "-Command", WINDOWS_LISTING], { windowsHide: true })
      : promisify(execFile)("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "time="]);
  return (await listing).stdout.split("\n").map((line) => {
    const [pid, parent, time = ""] = line.trim().split(/\s+/);
    const seconds = time.split(":").reduce((total, part) => 60 * total + Number(part), 0);
    return { pid: Number(pid), parent: Number(parent), ms: 1000 * seconds };
  });
}

/** The processor time of a process and of all that it started. Where it cannot be read, a run can only stall. */
async function processorMs(root: number): Promise<number> {
  const all = await everyProcess().catch(() => []);
  const family = new Set(all.filter(({ pid }) => pid === root));
  for (const { pid } of family) for (const each of all) if (each.parent === pid) family.add(each);
  return sum(family, ({ ms }) => ms);
}

/** Calls back once a process has worked for the limit, or has only waited for it. Gives what ends the watch. */
export function watchTime(
  pid: number,
  limitMs: number,
  onOver: (ending: "timed-out" | "stalled") => void,
): () => void {
  const lookMs = Math.min(Math.max(limitMs / LOOKS, SHORTEST_LOOK_MS), LONGEST_LOOK_MS);
  let [worked, waited, isWatching] = [0, 0, true];
  let before: number | undefined;
  const timer = setTimeout(async () => {
    const total = await processorMs(pid);
    if (!isWatching) return;
    // A look that comes late, as after Ctrl-Z or a closed lid, counts for little more than any other.
    const used = Math.min(Math.max(total - (before ?? total), 0), 2 * lookMs);
    before = total;
    worked += used;
    waited += Math.max(lookMs - BUSIEST * used, 0);
    if (worked >= limitMs) onOver("timed-out");
    else if (waited > limitMs) onOver("stalled");
    else timer.refresh();
  }, lookMs);
  return () => {
    isWatching = false;
    clearTimeout(timer);
  };
}
