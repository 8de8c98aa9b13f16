// Correct programs that play or print in an unusual way may be left unmarked, but never fail.

import { expect, test } from "vitest";
import { like, verdicts } from "./like-support.ts";

function expectOnlyWrongToFail(marked) {
  const failures = Object.values(marked).filter(({ verdict }) => verdict === "fail");
  const accused = failures.filter(({ name }) => name !== "wrong");
  expect(accused.map(({ name, said }) => `${name}: ${said}`)).toEqual([]);
  expect(marked.wrong.verdict).toBe("fail");
}

test("a draw may stand for something else than a face", () => {
  const collect = (isNew, start = 0) =>
    `def one():\n    seen, boxes = set(), ${start}\n    while len(seen) < 6:\n        boxes += 1\n        ${isNew}\n    return boxes\nprint("Average:", sum(one() for _ in range(40)) / 40)`;
  const plain = "seen.add(random.randrange(6))";
  expectOnlyWrongToFail(
    like(collect(plain), {
      byChance: collect("if random.random() >= len(seen) / 6: seen.add(len(seen))"),
      byNeed: collect("if random.randrange(6) < 6 - len(seen): seen.add(len(seen))"),
      wrong: collect(plain, 1),
    }),
  );
});

test("a die may be added to the last, or matched with a fixed face", () => {
  const doubles = (isDouble) =>
    `d = lambda: random.randint(1, 6)\nprint("Doubles:", sum(${isDouble} for _ in range(300)))`;
  expectOnlyWrongToFail(
    like(doubles("d() == d()"), {
      modulo: doubles("(d() + d()) % 6 == 0"),
      second: doubles("[d(), d()][1] == 1"),
      wrong: doubles("d() <= d()"),
    }),
  );
});

test("the winner's figure may come first", () => {
  const roll = (sides) => `you, me = random.randint(1, 6), random.randint(1, ${sides})\n`;
  const plain =
    'print("You:", you, "Me:", me)\nprint("You win" if you > me else "I win" if me > you else "A tie")';
  expectOnlyWrongToFail(
    like(roll(6) + plain, {
      sentences: `${roll(6)}print(f"Your {you} beats my {me}" if you > me else f"My {me} beats your {you}" if me > you else f"We both rolled {me}")`,
      score: `${roll(6)}print("Draw" if you == me else "Player wins" if you > me else "Computer wins", max(you, me), "to", min(you, me))`,
      wrong: roll(3) + plain,
    }),
  );
});

test("a race may be told as the winner's score to the loser's", () => {
  const race = (goal) =>
    `h = t = 0\nwhile max(h, t) < ${goal}:\n    if random.random() < 0.5: h += 1\n    else: t += 1\n`;
  const plain = 'print("Heads:", h)\nprint("Tails:", t)\nprint("Heads won" if h > t else "Tails won")';
  expectOnlyWrongToFail(
    like(race(10) + plain, {
      score: `${race(10)}print("Heads" if h > t else "Tails", "wins,", max(h, t), "to", min(h, t))`,
      margin: `${race(10)}print("Heads" if h > t else "Tails", "by", abs(h - t))`,
      wrong: race(11) + plain,
    }),
  );
});

test("one ending may be told in several ways", () => {
  const craps = (naturals) =>
    `d = lambda: random.randint(1, 6) + random.randint(1, 6)\nfirst = last = d()\nisOver = first in (2, 3, 12, ${naturals})\nwhile not isOver:\n    last = d()\n    isOver = last in (7, first)\nwon = first == last and first not in (2, 3, 12)\n`;
  const plain = 'print("You win" if won else "You lose")';
  expectOnlyWrongToFail(
    like(craps("7, 11") + plain, {
      byReason: `${craps("7, 11")}print("A natural!" if first in (7, 11) else "Craps." if first in (2, 3, 12) else "Point made, you win" if won else "Seven out.")`,
      synonyms: `${craps("7, 11")}print(random.choice(["You win", "Well done", "Jackpot"] if won else ["You lose", "Bad luck"]))`,
      wrong: craps("7, 11, 6") + plain,
    }),
  );
});

test("a table may be printed as the language prints it", () => {
  const sums = (sides) =>
    `from collections import Counter\nc = Counter(random.randint(1, ${sides}) + random.randint(1, 6) for _ in range(720))\n`;
  const plain = 'for s in range(2, 13): print(f"{s}: {c[s]}")';
  expectOnlyWrongToFail(
    like(sums(6) + plain, {
      counter: `${sums(6)}print(c)`,
      map: `${sums(6)}print("{" + ", ".join(f"{s}={c[s]}" for s in sorted(c)) + "}")`,
      array: `${sums(6)}print([c[s] for s in range(13)])`,
      twoToALine: `${sums(6)}for s in range(2, 13, 2): print(f"{s}: {c[s]}", f"{s + 1}: {c[s + 1]}" if s < 12 else "")`,
      across: `${sums(6)}print(*range(2, 13))\nprint(*[c[s] for s in range(2, 13)])`,
      percentages: `${sums(6)}for s in range(2, 13): print(f"{s}: {c[s] / 720:.1%}")`,
      countFirst: `${sums(6)}for s in range(2, 13): print(c[s], "rolls came to", s)`,
      wrong: sums(5) + plain,
    }),
  );
});

test("a path may be on one line, or open with its start", () => {
  const walk = (moves) =>
    `path = [(0, 0)]\nfor _ in range(12):\n    dx, dy = random.choice([(0, 1), (1, 0), ${moves}])\n    path.append((path[-1][0] + dx, path[-1][1] + dy))\nx, y = path[-1]\nprint("Squared distance:", x * x + y * y)\n`;
  const [fair, plain] = ["(0, -1), (-1, 0)", "for p in path[1:]: print(p)"];
  expectOnlyWrongToFail(
    like(walk(fair) + plain, {
      oneLine: `${walk(fair)}print(*path, sep=" -> ")`,
      withStart: `${walk(fair)}for p in path: print(p)`,
      wrong: walk("(0, -1)") + plain,
    }),
  );
});

test("a count may be given as a share, or by its opposite", () => {
  const sixes = (face) => `n = sum(random.randint(1, 6) >= ${face} for _ in range(300))\n`;
  const plain = 'print("Hits:", n)';
  expectOnlyWrongToFail(
    like(sixes(5) + plain, {
      share: `${sixes(5)}print(f"Hits: {n / 3:.1f}%")`,
      misses: `${sixes(5)}print("Misses:", 300 - n, "of 300")`,
      wrong: sixes(6) + plain,
    }),
  );
});

test("a histogram's bars may be of any sign, and anywhere in the row", () => {
  const table = (row, each = 10) =>
    `from collections import Counter\nc = Counter(random.randint(1, 6) + random.randint(1, 6) for _ in range(360))\nfor s in range(2, 13):\n    n, bar = c[s], c[s] // ${each}\n    print(${row})`;
  const plain = 's, n, "*" * bar';
  const marked = like(table(plain), {
    barFirst: table('s, "|", "*" * bar, f"({n})"'),
    letters: table('f"{s}s [{n}]", "X" * bar'),
    withShare: table('s, n, f"{n / 360:.1%}", "=" * bar'),
    wrong: table(plain, 5),
  });
  expect(verdicts(marked)).toEqual({ barFirst: "pass", letters: "pass", withShare: "pass", wrong: "fail" });
});

test.each(['f"You rolled {you}, I rolled {me}. {word}."', 'f"Round {turn}: {word} with {you} against {me}"'])(
  "a solution's line for each round is one table, whoever won: %s",
  (line) => {
    const rounds = (printed, sides = 6) =>
      `for turn in range(1, 6):\n    you, me = random.randint(1, 6), random.randint(1, ${sides})\n    word = "You win" if you > me else "You lose" if you < me else "Tie"\n    print(${printed})`;
    const marked = like(rounds(line), {
      apart: rounds('f"Player {you}\\nComputer {me}\\n{word}"'),
      highFirst: rounds('f"{max(you, me)} beats {min(you, me)}" if you != me else f"Both have {me}"'),
      sorted: rounds('word, max(you, me), "to", min(you, me)'),
      wrong: rounds(line, 4),
    });
    expectOnlyWrongToFail(marked);
    expect(marked.apart).toMatchObject({ verdict: "pass" });
  },
);

test("a session's rows need no numbers, and their signs may be in words", () => {
  const session = (printed, stake = 5) =>
    `money = 20\nfor bet in range(1, 13):\n    if money < 5: break\n    die = random.randint(1, 6)\n    gain = ${stake} * (die - 3) if die > 3 else -5\n    money += gain\n    word = "won" if gain > 0 else "lost"\n    print(${printed})\nprint("Left:", money)`;
  const plain = 'f"Bet {bet}: die {die}, {word} {abs(gain)}, purse {money}"';
  const marked = like(session(plain), {
    bare: session('f"[{die}] {gain:+} -> {money}"'),
    sentences: session('f"It shows {die}. You {word} {abs(gain)} and have {money}."'),
    wrong: session(plain, 4),
  });
  expect(verdicts(marked)).toMatchObject({ sentences: "pass", wrong: "fail" });
  // Only a person can tell that a minus sign says "lost".
  expect(marked.bare.tests.map(({ verdict }) => verdict)).toEqual(["pass", "pass", "unmarked"]);
});

test("each draw may be looked up in a table of its own, in any order", () => {
  const races = (tortoise, hare) =>
    `wins = ticks = 0\nfor _ in range(100):\n    t = h = 0\n    while max(t, h) < 20:\n        t = max(0, t + random.choice([${tortoise}]))\n        h = max(0, h + random.choice([${hare}]))\n        ticks += 1\n    wins += t > h\nprint("Tortoise:", wins)\nprint("Ticks:", ticks)`;
  const [tortoise, hare] = ["3, 3, 3, 3, 3, -6, -6, 1, 1, 1", "0, 0, 9, 9, -12, 1, 1, 1, -2, -2"];
  const marked = like(races(tortoise, hare), {
    sorted: races("3, 3, 3, 3, 3, 1, 1, 1, -6, -6", "9, 9, 1, 1, 1, 0, 0, -2, -2, -12"),
    nearlyOurs: races(tortoise, "0, 0, 9, 9, 1, 1, 1, -12, -2, -2"),
    wrong: races(tortoise, hare.replace("-12", "12")),
  });
  expect(verdicts(marked)).toEqual({ sorted: "pass", nearlyOurs: "pass", wrong: "fail" });
});

test("a few numbered lines are figures, and no list", () => {
  const bets = (printed, bar = 4) =>
    `for bet, name, wins in [(1, "First", 5), (2, "Second", ${bar})]:\n    n = sum(random.randint(1, 6) >= wins for _ in range(200))\n    print(${printed})`;
  const plain = 'f"Bet {bet}: {n} wins"';
  const marked = like(bets(plain), { inWords: bets('f"{name} bet won {n} times"'), wrong: bets(plain, 3) });
  expect(verdicts(marked)).toEqual({ inWords: "pass", wrong: "fail" });
});

test("a label may have a number of its own, and the figures come in any order", () => {
  const roots = (printed) => `n = int(input())\na, b = 1 + n ** 0.5, 1 - n ** 0.5\n${printed}`;
  const plain = 'print(f"Two roots: {a:.2f} and {b:.2f}" if n else f"Just one: {a:.2f}")';
  const students = {
    numbered: roots('for i, x in enumerate(sorted({a, b})): print(f"Root {i + 1}: {x:.3f}")'),
    wrong: roots(`a += 1\n${plain}`),
  };
  expectOnlyWrongToFail(like(roots(plain), students, { inputs: ["7", "2", "0", "11"] }));
});

test("a closing message may hold the figures too", () => {
  const roots = (sign) =>
    `n = int(input())\nprint(f"Two roots: {n ** 0.5:.2f} and {-n ** 0.5:.2f}" if n ${sign} 0 else f"One root: {n}" if n == 0 else "No real roots")`;
  const inputs = ["9", "2", "0", "-4"];
  const marked = like(
    roots(">"),
    {
      same: roots(">"),
      apart: roots(">").replace("Two roots:", "x =").replace(" and ", "\\nor x = "),
      wrong: roots(">="),
    },
    { inputs },
  );
  expect(marked.same.verdict).toBe("pass");
  expect(marked.apart.verdict).not.toBe("fail");
  expect(marked.wrong.verdict).not.toBe("pass");
});

test("a number in a label is part of the figure's name, and stands for no other figure", () => {
  const families = (size, words) =>
    `def one():\n    sexes = []\n    while len(set(sexes)) < 2: sexes.append(random.randrange(2))\n    return len(sexes)\nsizes = [${size} for _ in range(500)]\nprint(f"${words}: {sum(sizes) / 500:.3f}")\nfor n in 2, 3: print(f"With {n} children:", sizes.count(n))`;
  const marked = like(families("one()", "Average"), {
    right: families("one()", "Mean"),
    wrong: families("min(one(), 4)", "Mean"),
  });
  expect(verdicts(marked)).toEqual({ right: "pass", wrong: "fail" });
  expect(marked.right.tests.map(({ name }) => name)).toEqual([
    "Average",
    "With 2 children",
    "With 3 children",
  ]);
});

test("a line with a word of its own is not the solution's line", () => {
  const told = (lost) => `print("Win" if int(input()) > 3 else "${lost}")`;
  const students = { casino: told("Casino wins"), wrong: told("Lose").replace(">", ">=") };
  expectOnlyWrongToFail(like(told("Lose"), students, { inputs: ["1", "3", "4", "6"] }));
});

test("with dice, a typed name is a message, however seldom it is printed", () => {
  const duel = (names) => `a, b = input().split()\nprint(${names}[random.random() < 0.05], "wins")`;
  const marked = like(
    duel("[a, b]"),
    { right: duel("[b, a]").replace("< 0.05", "< 0.95"), wrong: duel("[b, a]") },
    { inputs: ["Ann Bob", "Eve Tom"] },
  );
  expect(verdicts(marked)).toEqual({ right: "pass", wrong: "fail" });
});

test("the order of a line's words is a result, but for the word that names what is judged", () => {
  const spelt = (order) =>
    `h, u = [["one", "two", "three", "four"][int(d) - 1] for d in input()[::2]]\nprint(${order})`;
  const inputs = ["102", "304"];
  expect(
    like(spelt('h, "hundred", u'), { swapped: spelt('u, "hundred", h') }, { inputs }).swapped.verdict,
  ).not.toBe("pass");
  const kinds = (told) =>
    `n = int(input())\nkind = ["scalene", "isosceles", "equilateral"][n % 3]\nprint(${told} if n else "Impossible")`;
  const marked = like(
    kinds('"The triangle is " + kind'),
    { reworded: kinds('kind + " triangle"') },
    { inputs: ["0", "1", "2", "3"] },
  );
  expect(marked.reworded.verdict).toBe("pass");
});

test("a row of zeros may be left out, but not by a loop that is off by one", () => {
  const squares = (start) => `for n in range(${start}, 40): print(n, n * n)`;
  const { early } = like(squares(1), { early: squares(0) });
  expect(early.verdict).toBe("unmarked");
  // Both outputs are shown where they differ.
  expect(early.tests[0].example).toMatchObject({
    expected: expect.stringMatching(/^1 1\n/),
    got: expect.stringMatching(/^0 0\n1 1\n/),
  });
  expect(verdicts(like(squares(0), { late: squares(1) }))).toEqual({ late: "unmarked" });
  const notes = (shown) =>
    `left = int(input())\nfor note in (100, 50, 20, 10, 5, 1):\n  count, left = divmod(left, note)\n  if ${shown}: print(note, "x", count)`;
  const marked = like(notes("True"), { sparing: notes("count") }, { inputs: ["388", "247", "565"] });
  expect(verdicts(marked)).toEqual({ sparing: "pass" });
});

const sixes = (rolls, printed) =>
  `import random\nshare = sum(random.randint(1, 6) == 6 for _ in range(${rolls})) / ${rolls}\n${printed}`;

test("a share is no percentage, whatever sign it is given", () => {
  const marked = like(sixes(600, 'print(f"Sixes: {share:.4f}")'), {
    percentage: sixes(600, 'print(f"Sixes: {100 * share:.2f}%")'),
    onlyTheSign: sixes(600, 'print(f"Sixes: {share:.4f}%")'),
  });
  expect(verdicts(marked)).toEqual({ percentage: "pass", onlyTheSign: "unmarked" });
});

test("the right number does not pass under other words, beside its complement under some of the solution's", () => {
  const played = (printed) =>
    `import random\nsides, games = map(int, input().split())\nshare = sum(random.randrange(sides) == 0 for _ in range(games)) / games\n${printed}`;
  const both = (won, other) => played(`print(f"Won: {${won}:.2%}   Went broke: {${other}:.2%}")`);
  // The two are alike in the cheap case, and the other gets few runs at first.
  const marked = like(
    played('print(f"Percent of games won: {share:.2%}")'),
    { right: both("share", "1 - share"), swapped: both("1 - share", "share") },
    { inputs: ["2 1000", "6 100000"] },
  );
  expect(verdicts(marked)).toEqual({ right: "pass", swapped: "unmarked" });
});

test("a long simulation does not pass on far too few games, though its mean is right", () => {
  const told = 'print(f"Sixes: {share:.5f}")';
  const backwards = (rolls) => sixes(rolls, told).replace("== 6", "== 1");
  const marked = like(sixes(100_000, told), { right: backwards(100_000), few: backwards(1000) });
  expect(verdicts(marked)).toEqual({ right: "pass", few: "fail" });
});
