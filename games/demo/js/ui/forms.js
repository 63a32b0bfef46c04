// Forms and their fields.

import { fill, h } from "./dom.js";
import { sendingDrafts, textBox } from "./drafts.js";
import { messageOf, showError } from "./messages.js";
import { whileBusy } from "./taps.js";

/** A form's `work` returns this if what was typed may be needed again. */
export const KEEP_TEXT = Symbol("keep text");

/** `work` gets the fields' values. If it fails, the reason appears and what was typed stays. */
export function form(work, ...children) {
  const error = h("p.error", { role: "alert" });
  const node = h("form", {}, children, error);

  async function send() {
    fill(error);
    const removeSent = sendingDrafts(node);
    const outcome = await work(Object.fromEntries(new FormData(node)));
    if (outcome !== KEEP_TEXT) removeSent();
  }

  // The player may have left the form while the request was being retried.
  function refuse(problem) {
    if (!node.isConnected) return showError(problem);
    fill(error, messageOf(problem));
    error.scrollIntoView({ block: "nearest" });
  }

  node.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(node, send, refuse);
  };
  return node;
}

export const submit = (label, style = ".primary") => h(`button.button${style}`, {}, label);

export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

export const codeInput = (draftKey) =>
  textBox("input", draftKey, { name: "code", autocapitalize: "characters", spellcheck: "false" });

/** Radio buttons that look like pills, for a list of {value, label}. */
export function pills({ key, label, help, values }, current, onChange) {
  const pill = ({ value, label: text }) => {
    const radio = { type: "radio", name: key, value: String(value), checked: value === current };
    const input = h("input", { ...radio, onchange: () => onChange?.(value) });
    return h("label.pill", {}, input, h("span", {}, text));
  };
  return h("fieldset", {},
    h("legend", {}, label),
    h("div.row", {}, values.map(pill)),
    help && h("p.note", {}, help));
}
