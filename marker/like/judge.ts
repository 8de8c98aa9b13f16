// Marks one program against the solution.

import { greatest, groups, least } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { type MarkVerdict, markOf, NO_DRAW, type TestMark, type Words, worstOf } from "../output/marks.ts";
import { placesIn } from "../output/places.ts";
import { Stop } from "../runner/stop.ts";
import { doubtAbout } from "./doubts.ts";
import { Duel, Sign } from "./duel.ts";
import type { FairRuns, Figure } from "./figures.ts";
import { LoadedDice, type LoadedFault } from "./loaded.ts";
import { type Candidate, candidatesIn, isFree, match, ranked, signOf } from "./matching.ts";
import { effortOf, isRandom, type Samples } from "./samples.ts";
import {
  crashedForInput,
  FAIR_EFFORT,
  fairTrial,
  requireEndings,
  type Solution,
  WANTS_INPUT,
} from "./solution.ts";
import { type Evidence, whatTheSolutionPrints, whichNumber, wordsFor } from "./stories.ts";

type Judged = Words & { verdict: MarkVerdict };

/** The chance of failing a correct program. Half of it goes to fair dice, and half to loaded ones. */
const RISK = 1e-6;
const OWN_WAY = "It uses its draws in another way than the solution, so fair dice alone decided.";

function riskEach({ figures }: Solution): number {
  return RISK / 2 / figures.length;
}

async function openDuels(solution: Solution, samples: Samples): Promise<Duel[]> {
  const risk = solution.isRandom ? riskEach(solution) / solution.fair.size : null;
  const duels: Duel[] = [];
  for (const [given, expected] of solution.fair) {
    const trial = fairTrial(given);
    const duel = await Duel.open(
      { samples: solution.samples, trial },
      { samples, trial },
      { effort: FAIR_EFFORT, risk },
    );
    requireEndings(duel.got, given);
    if (at(expected, 0).linesRead > 0 && duel.got.every(({ linesRead }) => linesRead === 0))
      throw new Stop("unmarked", "It does not read the input that the solution reads.");
    duels.push(duel);
  }
  if (solution.isRandom && !duels.some(({ got }) => isRandom(got))) throw new Stop("unmarked", NO_DRAW);
  return duels;
}

/** Gives more runs to the cheapest duel in which a figure seems to differ, until each is the same or surely not. */
async function settle(
  choose: () => Map<Figure, Candidate>,
  duels: readonly Duel[],
): Promise<Map<Figure, Candidate>> {
  for (;;) {
    const chosen = choose();
    const doubtful = [...chosen.values()].filter((each) => signOf(each, duels) < Sign.Sure);
    const open = duels.filter(
      (duel) => duel.canGrow && doubtful.some((each) => duel.differenceOf(each).sign > Sign.None),
    );
    const duel = least(open, ({ got }) => effortOf(got) * got.length);
    if (!duel) return chosen;
    await duel.grow();
    requireEndings(duel.got, duel.solution.trial.case);
  }
}

function fairEvidence(pairing: Candidate, duels: readonly Duel[], solution: Solution): Evidence {
  const duel = greatest(duels, (each) => each.differenceOf(pairing).sign) ?? at(duels, 0);
  const { expected, got } = duel;
  const dice = solution.isRandom ? "fair dice" : "";
  return {
    pairing,
    given: duel.solution.trial.case,
    dice,
    cell: duel.differenceOf(pairing).cell,
    expected,
    got,
  };
}

function notFound({ views }: Figure, { fair, cheapest }: Solution): Judged {
  const view = at(views, 0);
  const [given, runs] = [...fair].find(([, each]) =>
    each.some(({ sightings }) => sightings.has(view.key)),
  ) ?? [cheapest, []];
  const example = runs.filter(({ sightings }) => sightings.has(view.key)).slice(0, 1);
  return {
    verdict: "unmarked",
    expected: whatTheSolutionPrints(view, given, "", example, view.kind === "rows" ? "" : "last"),
    got: `We could not find ${whichNumber(view, example[0])} in its output.`,
  };
}

/** With no dice, a message of one case alone has no behaviour to be found by. If most are in our words, all should be. */
function isInOtherWords(
  candidate: Candidate,
  chosen: ReadonlyMap<Figure, Candidate>,
  solution: Solution,
): boolean {
  const messages = [...chosen.values()].filter(({ view }) => view.kind === "wording");
  const named = messages.filter(({ naming }) => naming > 0);
  const isOneOfMany = !solution.isRandom && messages.length > 2 && messages.includes(candidate);
  const isOurs = candidate.naming > 0 || candidate.view.key === candidate.place.key;
  const cases = [...solution.fair.values()].filter((runs) => at(runs, 0).sightings.has(candidate.view.key));
  return isOneOfMany && cases.length === 1 && !isOurs && 2 * named.length >= messages.length;
}

export async function judge(solution: Solution, samples: Samples): Promise<TestMark[]> {
  const duels = await openDuels(solution, samples);
  const fair: FairRuns = new Map(duels.map((duel) => [duel.solution.trial.case, duel.got]));
  const fairRuns = [...fair.values()].flat();
  const loaded = await LoadedDice.tryOn(solution, samples, fair);
  const places = placesIn([...fairRuns, ...(loaded?.runs ?? [])]);
  const candidates = candidatesIn(places, fair, solution, loaded);
  const chosen = await settle(() => match(candidates, duels, fair, solution), duels);
  const agreeing = [...chosen.values()].filter((each) => signOf(each, duels) < Sign.Sure);
  const isOwnWay = !loaded?.hasTheSameFaces(agreeing);
  const renamings = loaded?.renamings(agreeing.filter(({ steadyFault }) => !steadyFault)) ?? [];

  /** Several places may have fitted so far, and the fault must be in them all. */
  async function loadedFault(first: Candidate): Promise<LoadedFault | undefined> {
    const rivals = ranked(candidates, duels).filter(
      (each) =>
        each !== first &&
        each.figure === first.figure &&
        signOf(each, duels) < Sign.Strong &&
        isFree(each, chosen),
    );
    const faults: LoadedFault[] = [];
    for (const each of [first, ...rivals.filter(({ isCoarse }) => !isCoarse)]) {
      const fault = each.steadyFault ?? (await loaded?.mixedFault(each, renamings, riskEach(solution)));
      if (!fault) return undefined;
      faults.push(fault);
    }
    return faults[0];
  }

  async function judgeFigure(figure: Figure): Promise<Judged> {
    const candidate = chosen.get(figure);
    if (!candidate) return notFound(figure, solution);
    const onFairDice = fairEvidence(candidate, duels, solution);
    const sign = signOf(candidate, duels);
    if (sign === Sign.Sure) {
      const hint = doubtAbout(candidate, { solution, duels, places, chosen: [...chosen.values()] });
      if (hint) return { verdict: "unmarked", ...wordsFor(onFairDice), hint };
      // One face for ever is far easier to follow than a hundred fair runs.
      return { verdict: "fail", ...wordsFor(candidate.steadyFault?.evidence ?? onFairDice) };
    }
    const fault = isOwnWay ? undefined : await loadedFault(candidate);
    if (fault?.isPlain) return { verdict: "fail", ...wordsFor(fault.evidence) };
    const doubts: [boolean, string][] = [
      [sign === Sign.Strong, "It seems to differ, but we could not make enough runs to be sure."],
      [candidate.isCoarse, "It is rounded too much to tell."],
      [isInOtherWords(candidate, chosen, solution), "Does that say the same?"],
    ];
    const hint = doubts.find(([holds]) => holds)?.[1];
    if (hint) return { verdict: "unmarked", ...wordsFor(onFairDice), hint };
    return { verdict: "pass", got: fault || (solution.die && isOwnWay) ? OWN_WAY : null };
  }

  const marks: TestMark[] = [];
  for (const [test, figures] of groups(solution.figures, (figure) => figure.test)) {
    const judged: Judged[] = [];
    for (const figure of figures) judged.push(await judgeFigure(figure));
    const { verdict, ...words } = worstOf(judged) ?? at(judged, 0);
    const isCutShort = verdict === "fail" && fairRuns.some(crashedForInput);
    marks.push(
      isCutShort ? markOf(test, "unmarked", { ...words, hint: WANTS_INPUT }) : markOf(test, verdict, words),
    );
  }
  return marks;
}
