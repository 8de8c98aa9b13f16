/** Tells of a failure beside what was clicked, or else under the card's heading. */
export function showNotice(from: Element | null, ...content: (string | Node)[]): HTMLElement {
  const notice = document.createElement("p");
  notice.className = "callout";
  notice.setAttribute("role", "alert");
  notice.append(...content);
  (from?.closest("p, form") ?? document.getElementById("result"))?.after(notice);
  return notice;
}
