import { morph } from "./morph.ts";
import { type Errand, fetchState } from "./request.ts";

/** The usual longest gap in a double click. */
const DOUBLE_TAP_MS = 500;

let lastTap: { link: Element; time: number } | undefined;
let latest: AbortController | undefined;
let shownQuery = location.search;

function replaceMain(main: Element, anchor: Element | null): void {
  const top = anchor?.getBoundingClientRect().top ?? 0;
  morph(document.querySelector("main") as Element, main);
  // The button stays under the thumb.
  if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - top);
}

/** The fragment, unless it only led to a place in this state. WordPress's secret and `#large` outlast a move. */
export function lastingHash(): string {
  return document.getElementById(location.hash.slice(1))?.closest("main") ? "" : location.hash;
}

/** Shows another state of this page in place of this one, and of any that is still on its way. */
export async function show(errand: Errand, isNewStep: boolean = false): Promise<void> {
  latest?.abort();
  latest = new AbortController();
  const arrival = await fetchState(errand, latest.signal);
  if (!arrival) return;
  const focused = document.activeElement;
  const hash = lastingHash();
  replaceMain(arrival.main, errand.isUnattended ? null : errand.from);
  // A new run is read from its top, which on a phone is far above the link that asked for it.
  if (errand.from?.matches("[data-live=new]"))
    document.querySelector("#result > *")?.scrollIntoView({ block: "nearest" });
  continueRun();
  // Not on to the next link, where one Enter too many would start a new game.
  if (!focused?.getClientRects().length) document.getElementById("result")?.focus({ preventScroll: true });
  // A frame shares its history with the page around it.
  const remember = isNewStep && parent === window ? "pushState" : "replaceState";
  history[remember](null, "", arrival.url + hash);
  shownQuery = location.search;
}

function continueRun(): void {
  const next = document.querySelector<HTMLAnchorElement>("a[rel=next]:not([data-pauses])");
  if (!next) return;
  next.hidden = true;
  show({ url: next.href, from: next, isUnattended: true });
}

function followInPlace(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[data-live][href]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const isDoubleTap = lastTap?.link === link && event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
  lastTap = { link, time: event.timeStamp };
  if (link.closest("[aria-busy]") || (isDoubleTap && link.dataset.live === "final")) return;
  // Not every browser focuses a link that is tapped.
  link.focus({ preventScroll: true });
  show({ url: link.href, from: link }, link.rel !== "next");
}

/** Plays a card's moves, new rolls and long runs without leaving the page. Each state has its own address. */
export function goLive(): void {
  addEventListener("click", followInPlace);
  addEventListener("popstate", () => {
    if (location.search === shownQuery) return;
    shownQuery = location.search;
    for (const form of document.forms) form.reset();
    show({ url: location.href, from: null });
  });
  continueRun();
}
