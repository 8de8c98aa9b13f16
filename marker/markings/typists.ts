import type { Typist } from "../runner/program.ts";

const RESULT = /\b(?:w[io]n|los[et]|new value|av(?:era)?g|reward)|total\W+\$/i;

/** A prompt holds all that was printed since the last answer, and its last line is what it asks. */
function questionIn(prompt: string): string {
  return prompt.trimEnd().split("\n").at(-1)?.toLowerCase() ?? "";
}

/** Answers what any program may ask, or gives undefined for a prompt that is the exercise's own. */
export function smallTalk(prompt: string): string | undefined {
  const line = questionIn(prompt);
  if (/(?:press|hit) (?:\W?enter|\W?return|any)/.test(line) && !/amount|price|weight|sides|number/.test(line))
    return "";
  const yesOrNo = /yes\W+(?:or )?no/.test(line)
    ? ["yes", "no"]
    : /true\W+(?:or )?false/.test(line)
      ? ["true", "false"]
      : ["y", "n"];
  if (/(?<!roll )again|another|more\?|anything else/.test(line) && /\?|y\W+n/.test(line)) return yesOrNo[1];
  // Before a result it is the next step that is offered, and after one another go.
  if (/keep (?:play|go)|continue|one more|new game|replay/.test(line) && /\?|y\W+n/.test(line))
    return yesOrNo[Number(RESULT.test(prompt))];
  if (/\by(?:es)?\W+(?:or )?no?\b|ready/.test(line)) return yesOrNo[0];
  return /\bname\b|\bwho\b/.test(line) ? "Student" : undefined;
}

/** For programs that roll: the assignment's own numbers, whichever is asked for. */
export const rollersTypist: Typist = (prompt) => {
  const line = questionIn(prompt);
  if (/side|size/.test(line)) return /yahtzee|five dice|each/.test(line) ? "6" : "20";
  return (
    smallTalk(prompt) ??
    (/yahtzee|trial|simul|games|rounds|repe|experiment/.test(line)
      ? "1000"
      : /(?:how many|number of) dice/.test(line)
        ? "5"
        : /how m|number|seed|enter|\bbet\b|wager/.test(line)
          ? "6"
          : "")
  );
};

const QUITS = /\b(?:quit|exit|stop|end|leave|done)\b/;
/** What a menu may call the exercise, the surest first. */
const STARTS = [/y[aht]+zee|1,?000/, /play|start|convert|change|order|label|buy|simul|\brun|roll/];
/** "2) Find Yahtzees", "[q] Quit" or "1 - Play". */
const LISTED = /(?:^|\t| {2})[ \t]*[[(]?(\d|[a-z])(?:[\]).:]| ?[-=]) *([a-z](?:(?! {2})[^\t\n])*)/gm;
/** "r to roll", "'yes' to play again" or "(q)uit". */
const SPELLED_OUT =
  /(?:^|press |type |enter |hit |\bor |[,(] ?)["'(]?(\d|[a-z]|yes|no|roll|quit)["')]? (?:to|for) (?=([a-z ]{3,12}))|\(([a-z])\)(?=([a-z]{2,}))/g;

interface Option {
  key: string;
  words: string;
}

function optionsIn(prompt: string): Option[] {
  const lastLines = prompt.trimEnd().split("\n").slice(-10).join("\n").toLowerCase();
  const listed = [...lastLines.matchAll(LISTED)].map(([, key = "", words = ""]) => ({ key, words }));
  if (listed.length > 1 && listed.some(({ words }) => QUITS.test(words))) return listed;
  return [...questionIn(prompt).matchAll(SPELLED_OUT)].map(([, key, words, initial = "", rest]) => ({
    key: key ?? initial,
    words: words ?? initial + rest,
  }));
}

/** Goes through a program's menu once: it starts the exercise, rolls whenever asked to, and then quits. */
export function throughMenus(typist: Typist): Typist {
  let hasStarted = false;
  const answer: Typist = (prompt) => {
    const options = optionsIn(prompt);
    const quit = options.find(({ words }) => QUITS.test(words));
    const [start] = STARTS.flatMap((cue) =>
      options.filter((option) => option !== quit && cue.test(option.words)),
    );
    if (!start) return typist(prompt);
    const isOver = /again/.test(start.words) || hasStarted;
    const isOneRoll = /^roll(?! again| (?:until|for|\d|five))/.test(start.words) && options.length <= 2;
    hasStarted = true;
    if (isOneRoll || !isOver) return start.key;
    return quit?.key ?? typist(prompt);
  };
  let typed: string | null = null;
  return (prompt) => {
    // A Scanner that wants a word waits on, in silence, after an empty line.
    typed = typed === "" && prompt === "" ? "y" : answer(prompt);
    return typed;
  };
}
