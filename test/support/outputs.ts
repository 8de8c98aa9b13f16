/** The samples in a file, each under a line like "=== ok?amount=0.93: what it shows". */
export function parseSamples(text, exercise) {
  const [, ...parts] = text.split(/^=== (\w+)(?:\?(\S+))?: (.*)\n/m);
  return Array.from({ length: parts.length / 4 }, (_, index) => {
    const [mark, query = "", about, output] = parts.slice(4 * index, 4 * index + 4);
    const [verdict, isCorrect] = [mark === "asks" ? "unreadable" : mark, mark === "asks" || mark === "ok"];
    return { exercise: exercise === "none" ? null : exercise, verdict, isCorrect, query, about, output };
  });
}
