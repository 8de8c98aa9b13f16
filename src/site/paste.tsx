import type { Child } from "hono/jsx";
import { BRAND, type Content } from "../formats/format.ts";
import { readSent } from "../http/body.ts";
import { answerForPaste } from "../http/paste.ts";
import { HttpError, problemFor } from "../http/problem.ts";
import type { Reply } from "../http/respond.ts";
import type { Handlers, Visit } from "../http/route.ts";
import { InputError, type InputIssue } from "../input/errors.ts";
import { formatQuery, type Query } from "../input/query.ts";
import { READING_CHECKS } from "../reader/index.ts";
import { listed } from "../text/words.ts";
import { answerFields, type Paste } from "./answers.tsx";
import { answersSent, fingerprintOf, withoutBlankEnds } from "./answers-sent.ts";
import { checkNamedIn, type Setting, settingOf } from "./class-link.ts";
import { withDecimalPoints } from "./fields.ts";
import { Fields } from "./form.tsx";
import { writeSitePage } from "./layout.tsx";
import { isNotText, NOT_TEXT } from "./not-text.ts";
import { PasteBox } from "./paste-box.tsx";
import { Judgement, PasteRefusal } from "./paste-result.tsx";

const TITLE = "Is my output right?";
const SUMMARY = `Paste what your program printed. It works for ${listed(READING_CHECKS.map(({ name }) => name))}.`;

/** Well beyond what is read at either end. */
const KEPT_AT_EACH_END = 8000;

/** The middle of a very long paste is never read, and a phone would struggle to show it again. */
function keptOf(text: string): string {
  return text.length <= 3 * KEPT_AT_EACH_END
    ? text
    : `${text.slice(0, KEPT_AT_EACH_END)}\n...\n${text.slice(-KEPT_AT_EACH_END)}`;
}

function pastePage(
  { base, action, text }: Paste,
  words: string | undefined,
  result?: Child,
  fields?: Child,
): Content {
  const main = (
    <>
      <div class="intro">
        <h1>{TITLE}</h1>
        {words ? (
          <p id="setting">
            <b>{words}.</b> This holds for every paste here.{" "}
            <a href={`${base}/play/check`}>Check something else</a>
          </p>
        ) : (
          !result && <p>{SUMMARY}</p>
        )}
      </div>
      <div class={result ? "bench" : undefined}>
        {result}
        <PasteBox action={action} text={text} hasResult={Boolean(result)}>
          {fields}
        </PasteBox>
      </div>
    </>
  );
  return writeSitePage({ base, title: `${TITLE} · ${BRAND}`, description: words ?? SUMMARY, main });
}

function pasteAt(base: string, { kept, settled }: Setting, given: Query): Paste {
  const answers = new Map([...given].filter(([name]) => !kept.has(name) && !settled.includes(name)));
  const action = `${base}/play/check${formatQuery(kept)}`;
  return { base, action, text: "", fingerprint: "", query: new Map([...kept, ...answers]), answers, settled };
}

function issuesOf(error: unknown): InputIssue[] {
  return error instanceof InputError
    ? error.issues
    : [{ parameter: "output", detail: problemFor(error).detail }];
}

function showBox({ base, query }: Visit): Reply {
  const address = withoutBlankEnds(query);
  const setting = settingOf(address);
  const paste = pasteAt(base, setting, address);
  const fields = <Fields fields={answerFields(paste.answers.keys(), address)} query={address} issues={[]} />;
  return { content: pastePage(paste, setting.words, undefined, fields), repeatable: true };
}

async function checkPaste({ base, request, query }: Visit): Promise<Reply> {
  const address = withoutBlankEnds(query);
  const setting = settingOf(address);
  // A browser cannot go Back to the answer to a POST that it may not store.
  const headers = { "Cache-Control": "private, no-cache" };
  let paste = pasteAt(base, setting, address);
  try {
    const { output, fields } = await readSent(request);
    if (isNotText(output)) throw new HttpError(400, NOT_TEXT);
    const text = keptOf(output);
    const fingerprint = await fingerprintOf(text);
    const sent = answersSent(fields, fingerprint);
    const typed = new Map([...address, ...sent.answers]);
    const check = checkNamedIn(typed)?.check;
    paste = { ...pasteAt(base, setting, check ? withDecimalPoints(check, typed) : typed), text, fingerprint };
    const judged = await answerForPaste(READING_CHECKS, paste, output, (path) => `/play/${path}`, sent);
    const judgement = <Judgement paste={paste} isBlank={sent.isBlank} {...judged} />;
    return { headers, content: pastePage(paste, setting.words, judgement) };
  } catch (error) {
    const { status } = problemFor(error);
    if (status === 500) throw error;
    const refusal = <PasteRefusal paste={paste} issues={issuesOf(error)} />;
    return { status, headers, content: pastePage(paste, setting.words, refusal) };
  }
}

export const PASTE_HANDLERS: Handlers = { GET: showBox, POST: checkPaste };
