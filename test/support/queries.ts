import fc from "fast-check";

const AWKWARD = [
  ...["", "0", "1", "-1", "2", "6", "7", "20", "99", "100", "1000", "1,000", "-1000", "100000", "2147483647"],
  ...[
    "1e3",
    "NaN",
    "Infinity",
    "9".repeat(31),
    "0.005",
    "1296.5",
    "$3.45",
    "1/3",
    "2½",
    "500 g",
    "1000000000",
  ],
  ...[
    "10d100",
    "3d6",
    "1,2,3,4,5,6",
    "0,0,0,0,0,0",
    "9,9",
    "rock:1",
    "paper:100000",
    "rrrhrh",
    "you,you",
    "hold-1,optimal",
  ],
  ...[
    "java",
    "java-double",
    "python",
    "half-up",
    "dark",
    "__proto__",
    "<b>\"'&",
    "=1+1",
    "\u0000",
    "\u202e",
    "\uffff",
  ],
];

/** Queries near an exercise's example, with its own parameters given awkward values. Most get past the names. */
export function queriesFor({ parameters, examples }) {
  const value = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...AWKWARD) },
    fc.string({ unit: "grapheme" }),
  );
  const name = fc.oneof(
    { weight: 20, arbitrary: fc.constantFrom(...Object.keys(parameters), "theme") },
    fc.string(),
  );
  const changes = fc.array(fc.tuple(name, value, fc.boolean()), { maxLength: 3 });
  return fc.tuple(fc.constantFrom(...examples), changes).map(([example, list]) => {
    const query = new URLSearchParams(example.query);
    for (const [key, text, replaces] of list) query[replaces ? "set" : "append"](key, text);
    return String(query);
  });
}
