import { showNotice } from "./notice.ts";

/** A server that says nothing for this long is taken to have dropped the request. */
const PATIENCE_MS = 10_000;
/** The wait between tries doubles up to this, so a run goes on soon after the server is back. */
const LONGEST_WAIT_SECONDS = 15;

export interface Errand {
  url: string;
  /** Sent by POST. */
  body?: FormData;
  /** What asked for the page. A failure is told beside it. */
  from: Element | null;
  /** Nobody may be watching, so a failure is tried again without asking. */
  isUnattended?: boolean;
}

interface Arrival {
  main: Element;
  /** After any redirect. */
  url: string;
}

interface Failure {
  /** Seconds, from a server that is busy. */
  retryAfter?: number;
  /** The request itself is at fault, so waiting will not help. */
  isRefused?: boolean;
}

async function attempt({ url, body }: Errand): Promise<Arrival | Failure> {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { method: body ? "POST" : "GET", body, signal: controller.signal });
    if (response.status === 429) return { retryAfter: Number(response.headers.get("Retry-After")) || 10 };
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const main = page.querySelector(".card")?.closest("main");
    // A form that is refused comes back with its mistakes marked.
    return main && (response.ok || body)
      ? { main, url: response.url }
      : { isRefused: response.status === 400 };
  } catch {
    return {};
  }
}

/** Resolves at a click on "Try again", after `seconds` if there are any, or when the errand is given up. */
async function offerRetry(
  from: Element | null,
  cause: string,
  seconds: number | undefined,
  signal: AbortSignal,
): Promise<void> {
  const again = Object.assign(document.createElement("button"), { type: "button", textContent: "Try again" });
  const notice = showNotice(from, seconds ? `${cause} Going on in ${seconds} s. ` : `${cause} `, again);
  await new Promise((resume) => {
    again.onclick = resume;
    signal.onabort = resume;
    if (seconds) setTimeout(resume, 1000 * seconds);
  });
  if (document.activeElement === again && from instanceof HTMLElement) from.focus();
  notice.remove();
}

/** Another state of this page, however many tries it takes; null once `signal` says that it is not wanted. */
export async function fetchState(errand: Errand, signal: AbortSignal): Promise<Arrival | null> {
  const { from, isUnattended } = errand;
  for (let failures = 0; !signal.aborted; failures++) {
    from?.parentElement?.setAttribute("aria-busy", "true");
    const outcome = await attempt(errand);
    from?.parentElement?.removeAttribute("aria-busy");
    if (signal.aborted) break;
    if ("main" in outcome) return outcome;
    const cause = outcome.retryAfter ? "The server is busy." : "The answer did not arrive.";
    const wait = outcome.retryAfter ?? Math.min(2 ** failures, LONGEST_WAIT_SECONDS);
    const seconds = isUnattended && !outcome.isRefused ? wait : undefined;
    await offerRetry(from, cause, seconds, signal);
  }
  return null;
}
