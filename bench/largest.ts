// The costliest inputs that each endpoint allows. The browser tests draw their cards too.

function list(length: number, item: (index: number) => string | number, separator: string = ","): string {
  return Array.from({ length }, (_, index) => item(index)).join(separator);
}

const LONG_SEED = `seed=${encodeURIComponent("🎲".repeat(128))}`;
const JAVA = "rng=java&seed=-9223372036854775808";
const JAVA_DOUBLE = "rng=java-double&seed=-9223372036854775808";
const PYTHON = `rng=python&${LONG_SEED}`;
const PLAN = `plan=${list(20, (index) => `${["rock", "paper", "scissors"][index % 3]}:5000`)}`;

/** Long weights whose denominators differ make the largest fractions. */
const ORDERS = list(
  50,
  (index) =>
    `price=${999999999 - index}.99&weight=${index % 2 ? `9999.${"7".repeat(22 - (index % 9))}+kg` : `99999+1/${999 - index}`}`,
  "&",
);

/** `hold-2` keeps scoring, so `optimal` must work out a new turn as often as a game allows. */
const SHIFTING_SCORES = `players=optimal,hold-2&rolls=${list(49, () => `2,1,2,${list(12, () => "2,1,1")}`)}`;

export const LARGEST: Record<string, Record<string, string>> = {
  dice: {
    aes: `sides=10d100&times=1000&${LONG_SEED}`,
    "java-double": `sides=10d100&times=1000&${JAVA_DOUBLE}`,
    python: `sides=10d8&times=1000&${PYTHON}`,
  },
  roll: {
    "100,000 of 2d6": `times=100000&${LONG_SEED}`,
    "exploding coins": `dice=d2!-d2!&times=100000&view=running&${JAVA_DOUBLE}`,
    "two rerolled": `dice=d600ro%3C300-d600ro%3C400&times=100000&${JAVA}`,
    "100 exploding coins": `dice=100d2!&times=2000&${JAVA_DOUBLE}`,
    "most totals listed": `dice=d600ro%3C599-d600ro%3E1&times=100000&${JAVA_DOUBLE}`,
    "most totals rolled": `dice=${list(10, () => "d1000!", "-")}&times=20000&${JAVA}`,
    "widest keep": `dice=2d1000kh1&times=100000&${JAVA_DOUBLE}`,
    "100 dice kept": `dice=100d1000kl99&times=2000&${JAVA_DOUBLE}`,
    "costliest odds": `dice=100d20kh18-1000000&times=2000&${JAVA_DOUBLE}`,
    "most dice listed": `dice=100d1000ro%3C1000&times=2000&${LONG_SEED}`,
    "ten terms listed": `dice=${list(10, (term) => `10d${1000 - term}ro%3C990`, "-")}&times=2000&${JAVA}`,
    "costliest sums": `dice=100d8ro%3C8&times=2000&${JAVA_DOUBLE}`,
    "rerolled until they pass": `dice=d1000r%3C500&times=100000&${JAVA_DOUBLE}`,
    "20 rerolls a die": `dice=100d1000r%3C1000&times=96&${JAVA_DOUBLE}`,
    "two rerolled and kept": `dice=2d1000ro%3C500kh1&times=100000&${JAVA_DOUBLE}`,
    "100 rerolled and kept": `dice=100d1000ro%3C1000kl99&times=2000&${JAVA_DOUBLE}`,
    "rerolled, with costliest odds": `dice=100d20ro%3C20kh14&times=2000&${JAVA_DOUBLE}`,
    // Python skips half its words for a power of two.
    "exploding coins, python": `dice=d2!-d2!&times=100000&view=running&${PYTHON}`,
    "100 exploding coins, python": `dice=100d2!&times=2000&${PYTHON}`,
    "most totals listed, python": `dice=d512ro%3C511-d513ro%3E1&times=100000&${PYTHON}`,
    "most totals rolled, python": `dice=${list(10, () => "d1000!", "-")}&times=20000&${PYTHON}`,
    "ten terms listed, python": `dice=${list(10, (term) => `10d${512 + term}ro%3C500`, "-")}&times=2000&${PYTHON}`,
    "costliest sums, python": `dice=100d8ro%3C8&times=2000&${PYTHON}`,
    "20 rerolls a die, python": `dice=100d512r%3C512&times=96&${PYTHON}`,
    "two rerolled and kept, python": `dice=2d512ro%3C512kh1&times=100000&${PYTHON}`,
    "100 rerolled and kept, python": `dice=100d512ro%3C512kl99&times=2000&${PYTHON}`,
    "rerolled, with costliest odds, python": `dice=100d16ro%3C16kh16&times=2000&${PYTHON}`,
  },
  yahtzee: {
    "aes, full chunk": `trials=20000&tester=10d100&${LONG_SEED}`,
    "aes, finishing": "trials=1200&tester=10d100&seed=42",
    "java, full chunk": `trials=20000&tester=10d100&${JAVA}`,
    "blank values": "trials=&".repeat(1850),
    "java-double, full chunk": `trials=20000&tester=10d100&${JAVA_DOUBLE}`,
    "two coins": `match=2d2&trials=100000&tester=10d100&${LONG_SEED}`,
    "3d6, aes": `match=3d6&trials=100000&tester=10d100&${LONG_SEED}`,
    "snake eyes, java": `match=2d6&showing=1&trials=100000&tester=10d100&${JAVA}`,
    "6d6, aes": `match=6d6&trials=2000&tester=10d100&${LONG_SEED}`,
    "6d4, java-double": `match=6d4&trials=5000&tester=10d100&${JAVA_DOUBLE}`,
    "3d13, finishing": `match=3d13&trials=8500&tester=10d100&${JAVA_DOUBLE}`,
    "2d83 showing 1, java": `match=2d83&showing=1&trials=250&tester=10d100&${JAVA}`,
    "5d7, java": `match=5d7&trials=2000&tester=10d100&${JAVA}`,
    "python, full chunk": `trials=5000&tester=10d100&${PYTHON}`,
    "two coins, python": `match=2d2&trials=100000&tester=10d100&${PYTHON}`,
    "snake eyes, python": `match=2d6&showing=1&trials=100000&tester=10d100&${PYTHON}`,
    "6d2 showing 1, python": `match=6d2&showing=1&trials=30000&tester=10d100&${PYTHON}`,
    "2d100, python": `match=2d100&trials=100000&tester=10d100&${PYTHON}`,
    "2d63 showing 1, python": `match=2d63&showing=1&trials=2000&tester=10d100&${PYTHON}`,
  },
  "rock-paper-scissors": {
    aes: `${PLAN}&win=1000&tie=1000&loss=999&${LONG_SEED}`,
    java: `${PLAN}&win=1000&tie=-1&loss=-1000&${JAVA}`,
    "java-double": `${PLAN}&win=-1000&tie=-999&loss=-500&${JAVA_DOUBLE}`,
    python: `${PLAN}&win=-1000&tie=-999&loss=-500&${PYTHON}`,
  },
  pig: {
    aes: `games=10000&${LONG_SEED}`,
    "java-double": `games=10000&${JAVA_DOUBLE}`,
    python: `games=10000&${PYTHON}`,
    "20 rolls": `length=20&over=60&games=3000&${JAVA_DOUBLE}`,
  },
  "pig/game": {
    "2,000 turns": `players=you,optimal&rolls=${list(2000, () => 1)}&moves=${"r".repeat(2000)}`,
    "2,000 moves": `players=you,you&seed=52453&moves=${"r".repeat(1999)}`,
    "optimal, shifting scores": SHIFTING_SCORES,
    // The longest game among seeds 0 to 59,999: 1,221 turns.
    "hold-100 twice": "players=hold-100,hold-100&seed=52453",
  },
  "pig/advice": { opening: "turn=99" },
  bacon: { "50 orders": ORDERS },
  coins: { largest: "amount=999999999.99", "four coins": "amount=999999999.99&set=25,10,5,1" },
  "yahtzee/check": {
    "three bugs": "trials=100000&min=999999999999&max=129600000&average=7776",
    "at the mean": "trials=100000&min=1&max=15000&average=1296",
    "six sixes": "match=6d6&showing=6&trials=100000&min=999999999999&max=129600000&average=7776",
    "two coins": "match=2d2&showing=1&trials=100000&min=0&max=1000&average=3",
    "longest odds": "odds=100000&trials=100000&min=1&max=1200000&average=100000",
  },
  "rock-paper-scissors/check": {
    "coprime rewards": `${PLAN}&win=1000&tie=-37&loss=-1000&total=9000`,
    "near-equal rewards": `${PLAN}&win=1000&tie=999&loss=-1000&total=2000`,
  },
  "dice/check": {
    "100 faces": `counts=${list(100, (face) => (face === 99 ? 0 : 1e9 - 7e6 * ((face * 37) % 11)))}`,
  },
  "coins/check": {
    largest: `amount=999999999.99&coins=${list(6, () => 999999999)}&value=999999999999`,
    "four coins": `amount=999999999.99&set=25,10,5,1&coins=${list(4, () => 999999999)}&value=999999999999`,
  },
  "pig/check": {
    largest: `rolls=${list(20, () => -1000)}&score=NaN&outcome=win`,
    "20 rolls": `length=20&over=60&rolls=${list(20, (roll) => 2 + (roll % 5))}&score=999&outcome=lose`,
  },
  "bacon/check": {
    "50 orders": `${ORDERS}&${list(50, () => "total=1", "&")}&average-price=1&average-weight=1&average-total=1&cost-per-pound=1`,
  },
};

/** Its second request is nearly a full chunk, and ends the run. */
export const LONGEST_CURSOR_RUN = `trials=560&tester=10d100&${PYTHON}`;

/** Refusals of queries near the platform's 16 KB limit. */
export const LARGEST_REFUSALS: Record<string, string> = {
  "2,000 unknown names": `/v1/dice.svg?${list(2000, (index) => `x${index}=1`, "&")}`,
  "3,000 times 10d6": `/v1/dice.svg?sides=${list(3000, () => "10d6")}`,
  "7,500 bad rolls": `/v1/pig/game.svg?rolls=${list(7500, () => 7)}`,
  "2,000 bad rolls": `/play/pig/game?rolls=${list(2000, () => 7)}`,
  "4,000 counts": `/v1/dice/check.svg?counts=${list(4000, () => 111)}+x`,
  "1,700 weights": `/play/bacon?price=1&${list(1700, () => "weight=1", "&")}`,
  "an oEmbed host of 15 KB": `/oembed?url=http://${encodeURIComponent(list(1500, (index) => `a${String.fromCharCode(0x4e00 + 7 * index)}`, ""))}`,
  "a 15 KB path": `/play/${"yahtzee".repeat(2100)}`,
  "a 15 KB seed": `/play/dice?seed=${"%3C".repeat(5000)}`,
};

function filled(item: (index: number) => string, start: string = ""): string {
  let text = start;
  for (let index = 0; text.length < 255_000; index++) text += item(index);
  return text.slice(0, 255_000);
}

/** Names every exercise, so that every reader has to look. */
const ALL_CUES = "yahtzee rock scissors pig bacon quarters dimes dice\n";

const ROWS = filled((n) => `${(n % 6) + 1} ${n % 97} ${n % 5} ${n}\n`, ALL_CUES);

/** The longest outputs, and the hardest to judge, that can be pasted. */
const OUTPUTS: Record<string, string> = {
  // Each run that fails is judged again under every other reading of it.
  "four wrong hunts": "Yahtzee results: 1 min, 1 max, 1.0 average\n".repeat(4),
  "four wrong hunts, with thousands": "Yahtzee results -> max: 9,341, min: 0, average: 1.302\n".repeat(4),
  "a line for each game": filled(
    (game) => `Game ${game}: you played rock, the computer paper. You lose. Total: $${game}\r\n`,
  ),
  "every keyword": filled(
    (n) =>
      `max ${n} wins ${n % 7} of total dimes ${n}, average price per pound ${n}.5 score${"s".repeat(n % 9)}\n`,
    ALL_CUES,
  ),
  "rows of figures": ROWS,
  "a digit a line": filled((n) => `${(n % 6) + 1}\n`, ALL_CUES),
  "one line of figures": filled((n) => `${n % 10} `, ALL_CUES),
  "one line of words": filled(() => "min roll total win ", ALL_CUES),
  "one number": filled(() => "1,2", ALL_CUES),
  "blank lines": `${filled(() => "\r", ALL_CUES)}1`,
  "spaces between figures": filled((n) => `${" ".repeat(400)}${n}`, ALL_CUES),
};

export interface Upload {
  body: string;
  headers?: Record<string, string>;
}

export const LARGEST_PASTES: Record<string, Upload> = {
  ...Object.fromEntries(Object.entries(OUTPUTS).map(([name, body]) => [name, { body }])),
  "rows of figures, chunked": { body: ROWS, headers: { "Transfer-Encoding": "chunked" } },
  "rows of figures, in a form": {
    body: `--edge\r\nContent-Disposition: form-data; name="output"\r\n\r\n${ROWS}\r\n--edge--\r\n`,
    headers: { "Content-Type": "multipart/form-data; boundary=edge" },
  },
};
