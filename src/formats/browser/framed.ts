import { FOLLOWS_READER } from "../frame-name.ts";
import { lastingHash } from "./live.ts";
import { showNotice } from "./notice.ts";
import { saveFile } from "./save-file.ts";

/** WordPress heeds only messages that carry the secret which it put in the frame's address. */
export const secret = /[?&]secret=([a-z\d]+)/i.exec(location.hash)?.[1];

let downloadNotice: Element | undefined;

/** A sandbox may forbid downloads, and tells the page nothing when it stops one. */
export function offerOutsideFrame(from: Element, url: string): void {
  const address = Object.assign(document.createElement("code"), { textContent: url });
  downloadNotice?.remove();
  downloadNotice = showNotice(from, "If nothing was saved, open this address in a new tab: ", address);
  downloadNotice.scrollIntoView({ block: "nearest" });
}

/** Going to the file would do, but that WebKit shows it in place of the card. */
async function download(link: HTMLAnchorElement): Promise<void> {
  offerOutsideFrame(link, link.href);
  const response = await fetch(link.href);
  if (response.ok) saveFile(URL.createObjectURL(await response.blob()), link.pathname.replace(/.*\//, ""));
}

function openTab(url: string): Window | null {
  try {
    return window.open(url, "_blank");
  } catch {
    // Where a sandbox forbids it, Firefox throws and others give null.
    return null;
  }
}

function openOutside(url: string): boolean {
  const opened = openTab(url);
  if (opened) opened.opener = null;
  // The sandbox allows no new tab. WordPress will open the link for us.
  else if (secret) parent.postMessage({ message: "link", value: url, secret }, "*");
  return Boolean(opened ?? secret);
}

/** A frame shares its history with the page around it, so each of its pages replaces the last. */
function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link.target && openOutside(link.href)) return;
  if (link.pathname.endsWith(".csv")) download(link);
  else location.replace(link.hash ? link.href : link.href + lastingHash());
}

/** What any page does to be a good guest in a frame. It comes after `goLive`, whose links it leaves alone. */
export function settleInFrame(): void {
  if (window.name === FOLLOWS_READER) document.documentElement.style.colorScheme = "light dark";
  addEventListener("click", followLink);
}
