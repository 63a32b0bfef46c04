// Keeps what the player has typed or chosen but not yet sent.
//
// A draft survives a reload, a visit to another screen and a change of language. It ends with the
// tab, so the next child at a shared device doesn't find it.

import { thisTab } from "../storage.js";
import { h } from "./dom.js";

const drafts = () => thisTab.load("drafts", {});

export const draftOf = (key) => drafts()[key];

export const keepDraft = (key, value) => thisTab.save("drafts", { ...drafts(), [key]: value });

export const forgetDrafts = () => thisTab.save("drafts", {});

/** An input or a textarea whose text is kept under `key`. Without a draft it shows `value`. */
export function textBox(tag, key, { value = "", ...attributes }) {
  const oninput = () => keepDraft(key, box.value);
  const box = h(tag, { required: true, autocomplete: "off", "data-draft": key, oninput, ...attributes });
  box.defaultValue = value;
  box.value = draftOf(key) ?? value;
  return box;
}

/**
 * Call this as a form is sent, and call what it returns once the server has taken the form.
 * Only the text that was sent is then removed, since the player may have typed on in between.
 */
export function sendingDrafts(form) {
  const sent = [...form.querySelectorAll("[data-draft]")].map((box) => [box.dataset.draft, box.value]);
  return () => sent.forEach(([key, text]) => removeSent(key, text));
}

function removeSent(key, sent) {
  const draft = draftOf(key);
  if (!draft?.startsWith(sent)) return;
  const rest = draft.slice(sent.length).trimStart() || undefined;
  keepDraft(key, rest);
  // The screen may have been drawn again since, so the box is looked up afresh.
  const box = document.querySelector(`[data-draft="${CSS.escape(key)}"]`);
  if (box) box.value = rest ?? box.defaultValue;
}
