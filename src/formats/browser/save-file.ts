/** Has the browser save a `data:` or `blob:` address. */
export function saveFile(href: string, name: string): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
