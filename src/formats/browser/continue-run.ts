const DEFAULT_WAIT_SECONDS = 10;

function say(message: string): void {
  const status = document.querySelector("#live [role=status]");
  if (status) status.textContent = message;
}

async function fetchChunk(url: string): Promise<Element> {
  for (;;) {
    const response = await fetch(url);
    if (response.status !== 429) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const live = page.getElementById("live");
      if (!response.ok || !live) throw new Error(`The server answered ${response.status}.`);
      return live;
    }
    const seconds = Number(response.headers.get("Retry-After")) || DEFAULT_WAIT_SECONDS;
    say(`The server is busy. Going on in ${seconds} s.`);
    await new Promise((resume) => setTimeout(resume, 1000 * seconds));
  }
}

/** Fetches an unfinished run's next chunk and shows it in place of this one, until none is left. */
export async function continueRun(): Promise<void> {
  for (;;) {
    const next = document.querySelector<HTMLAnchorElement>("#live a[rel=next]");
    if (!next) return;
    next.hidden = true;
    try {
      document.getElementById("live")?.replaceWith(await fetchChunk(next.href));
    } catch {
      // The link still holds the cursor, so nothing that was rolled is lost.
      say("The next part did not arrive.");
      next.hidden = false;
      await new Promise<void>((retry) => {
        next.onclick = (event: MouseEvent): void => {
          event.preventDefault();
          say("Going on.");
          retry();
        };
      });
    }
  }
}
