#!/usr/bin/env node
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { version } from "../package.json";
import { listed } from "../src/text/words.ts";
import { ASSIGNMENT_OPTIONS, chooseAssignment } from "./assignment.ts";
import type { Student } from "./downloads/students.ts";
import { DELIVERY_OPTIONS, prepareDelivery } from "./gradebook/delivery.ts";
import { print } from "./gradebook/outputs.ts";
import { markAll } from "./mark.ts";
import { MARKINGS } from "./markings/index.ts";
import { inert } from "./reports.ts";
import { RUNNER_HELP, RUNNER_OPTIONS, runnerFor } from "./runner/options.ts";
import { submissionAt, submissionsIn } from "./submissions.ts";
import { WrongCall } from "./wrong-call.ts";

const NAMES = MARKINGS.map(({ name }) => name);

const HELP = `Marks unmodified Java and Python programs, by running them on dice of our own.

  chalkdice mark <exercise> <submission>...
  chalkdice mark --like <solution> [--input <file>]... <submission>...
  chalkdice mark <exercise> --each <download> --gradebook <csv> --column <name>

  <exercise>           ${NAMES.join(", ")}
  --like <solution>    in place of an exercise: your own program, to compare each with
  --input <file>       for --like, what one case types; repeat it for more cases
  --args <words>       for --like, one case's command line; pairs with --input in order
  --with <file>        a file of yours that every run gets: data, or a driver with a main
  <submission>         a file, a folder or a zip of Java (JDK 11 or later) or Python 3
  --each <download>    a folder or a zip in which every entry is a submission; one from
                       Canvas, Moodle, Blackboard or Brightspace is sorted by student
  --points <test>=<n>  what a test is worth; repeat it for others. 0 leaves the test out
  --marks <csv>        what --format csv wrote, with your own points in its test cells
  --format <format>    text (the default), json, csv, or gradescope for one submission
  --gradebook <csv>    in place of a format: the site's own sheet, with one column filled in
  --column <name>      that column's heading; Grade by default for Moodle
  --out-of <points>    scales the marks; by default to the sheet's own maximum
  --out <file>         in place of standard output
  --feedback <folder>  writes a text file for each student
${RUNNER_HELP}
  --help, --version

A verdict is pass, fail, or unmarked where a person must look.
The exit status is 0 when all pass, 1 when any does not, and 2 for a wrong call
or an output that cannot be written.
`;

async function findSubmissions(paths: readonly string[], downloads: readonly string[]): Promise<Student[]> {
  const found = [
    ...(await Promise.all(paths.map(submissionAt))),
    ...(await Promise.all(downloads.map(submissionsIn))).flat(),
  ];
  if (found.length === 0)
    throw new WrongCall(
      downloads.length > 0
        ? `There is nothing in ${listed(downloads)}.`
        : "Name a submission, such as . for this folder.",
    );
  return found;
}

async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      each: { type: "string", multiple: true, default: [] },
      ...ASSIGNMENT_OPTIONS,
      ...DELIVERY_OPTIONS,
      ...RUNNER_OPTIONS,
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  if (values.help || values.version) {
    await print(values.help ? HELP : `${version}\n`);
    return 0;
  }
  const [command, ...named] = positionals;
  if (command !== "mark") throw new WrongCall("The one command is mark, as in chalkdice mark yahtzee .");
  const { paths, teachersFiles, prepareDesk } = chooseAssignment(values, named);

  const inputs = [...paths, ...values.each, ...teachersFiles, values.gradebook, values.marks].filter(
    (path) => path !== undefined,
  );
  const missing = inputs.find((path) => !existsSync(path));
  if (missing !== undefined) throw new WrongCall(`There is no file or folder ${missing}.`);
  const submissions = await findSubmissions(paths, values.each);
  const deliveryFor = prepareDelivery(values, submissions, inputs);

  const runner = await runnerFor(values, submissions);
  try {
    const desk = await prepareDesk(runner);
    const deliver = deliveryFor(desk.marking);
    let done = 0;
    const marked = await markAll(desk, submissions, ({ name }) => {
      if (submissions.length > 1) console.error(`[${++done}/${submissions.length}] ${inert(name)}`);
    });
    const results = await deliver(marked);
    return results.every(({ verdict }) => verdict === "pass") ? 0 : 1;
  } finally {
    runner.close();
  }
}

// Exiting runs the clean-up, which a signal's default would skip.
for (const [signal, number] of [
  ["SIGHUP", 1],
  ["SIGINT", 2],
  ["SIGTERM", 15],
] as const)
  process.on(signal, () => process.exit(128 + number));
// Whatever prints is told of its own failure.
process.stdout.on("error", () => {});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof WrongCall || (error instanceof Error && "code" in error))) throw error;
  console.error(`chalkdice: ${inert(error.message)}\nSee chalkdice --help.`);
  process.exitCode = 2;
}
