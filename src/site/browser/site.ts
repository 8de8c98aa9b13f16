import { offerOutsideFrame, settleInFrame } from "../../formats/browser/framed.ts";
import { goLive, show } from "../../formats/browser/live.ts";
import { acceptFiles } from "./drop-file.ts";
import { savePng } from "./save-png.ts";

async function copy(button: HTMLElement, field: HTMLElement): Promise<void> {
  if (field instanceof HTMLTextAreaElement) field.select();
  else getSelection()?.selectAllChildren(field);
  try {
    await navigator.clipboard.writeText(field.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    // Without the clipboard the text is at least selected.
    button.textContent = "Selected";
  }
  setTimeout(() => {
    button.textContent = "Copy";
  }, 2000);
}

async function save(button: HTMLElement, url: string): Promise<void> {
  button.textContent = await savePng(url, button.dataset.name ?? "").then(
    () => "Save as PNG",
    () => "Not saved. Try again",
  );
  if (window.origin === "null") offerOutsideFrame(button, location.href);
}

/** Opened inside an embed's sandbox, a form may not be submitted, though its buttons still get clicks and Enter. */
function submitInSandbox(form: HTMLFormElement, button: HTMLButtonElement): void {
  const body = new FormData(form, button);
  if (form.method === "post") {
    show({ url: form.action, body, from: button }).then(() => scrollTo(0, 0));
    return;
  }
  const url = new URL(form.action);
  for (const [name, value] of body) url.searchParams.append(name, String(value));
  location.replace(url);
}

document.documentElement.classList.add("has-script");
addEventListener("click", (event: MouseEvent) => {
  const button = (event.target as Element).closest("button");
  if (!button) return;
  const { copies, saves } = button.dataset;
  const field = copies && document.getElementById(copies);
  if (field) copy(button, field);
  if (saves) save(button, saves);
  if (button.form && window.origin === "null") {
    event.preventDefault();
    submitInSandbox(button.form, button);
  }
});

// A page that was kept whole for Back would show the next run's fields beside its own result.
addEventListener("pageshow", ({ persisted }: PageTransitionEvent) => {
  for (const form of document.forms) if (persisted && form.autocomplete === "off") form.reset();
});

acceptFiles();
goLive();
if (parent !== window) settleInFrame();
