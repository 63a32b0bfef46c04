// Buttons, and parts of a page that load by themselves.

import { t } from "../i18n.js";
import { fill, h } from "./dom.js";
import { messageOf, showError } from "./messages.js";
import { whileBusy } from "./taps.js";

export function button(label, work, style = "", attributes = {}) {
  const onclick = (event) => whileBusy(event.currentTarget, work, showError);
  return h(`button.button${style}`, { type: "button", onclick, ...attributes }, label);
}

/** A list with a "more" button. `fetchPage` takes a cursor, which is null for the first page. */
export async function pagedList(fetchPage, drawItem) {
  const list = h("ul.list");
  const more = button(t("more"), addPage);
  let cursor = null;
  async function addPage() {
    const page = await fetchPage(cursor);
    list.append(...page.results.map(drawItem).filter(Boolean));
    cursor = page.next_cursor;
    more.hidden = !cursor;
  }
  await addPage();
  return { list, more };
}

/** A part of a page that arrives later. If it fails, the rest of the page still works. */
export function later(promise) {
  const node = h("div.later");
  promise.then(
    (content) => fill(node, content),
    (error) => fill(node, h("p.error", {}, messageOf(error))),
  );
  return node;
}
