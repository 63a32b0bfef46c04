// Buttons, forms, dialogs and messages.

import { Problem } from "../api/http.js";
import { t } from "../i18n.js";
import { fill, h } from "./dom.js";

let toastTimer;

export function toast(text) {
  const box = document.getElementById("toast");
  fill(box, h("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(box), 5000);
}

/** For screen readers only. */
export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(h("p", {}, text));
  if (log.children.length > 20) log.firstChild.remove();
}

export function messageOf(error) {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return t("error.page");
}

export const showError = (error) => toast(messageOf(error));

const busy = new WeakSet();

/** Ignores a second tap while the first is at work. `disabled` would throw the focus away. */
async function whileBusy(node, work, onError) {
  if (busy.has(node)) return;
  busy.add(node);
  node.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    onError(error);
  } finally {
    busy.delete(node);
    node.removeAttribute("aria-busy");
  }
}

export function button(label, work, style = "", attributes = {}) {
  const onclick = (event) => whileBusy(event.currentTarget, work, showError);
  return h(`button.button${style}`, { type: "button", onclick, ...attributes }, label);
}

export const submit = (label, style = ".primary") => h(`button.button${style}`, {}, label);

/** A refusal appears under the fields, and what was typed stays. */
export function form(work, ...children) {
  const error = h("p.error", { role: "alert" });
  const node = h("form", {}, children, error);
  node.onsubmit = (event) => {
    event.preventDefault();
    fill(error);
    const values = Object.fromEntries(new FormData(node));
    whileBusy(node, () => work(values, node), (problem) => fill(error, messageOf(problem)));
  };
  return node;
}

export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

export const codeInput = () =>
  h("input", { name: "code", required: true, autocomplete: "off", autocapitalize: "characters" });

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

export function dialog(title, ...children) {
  const node = h("dialog", { "aria-label": title, onclose: () => node.remove() },
    h("header", {},
      h("h2", {}, title),
      button("×", () => node.close(), ".round", { "aria-label": t("close") })),
    children);
  document.body.append(node);
  node.showModal();
  return node;
}

export function confirmThen(label, warning, work) {
  const yes = async () => {
    await work();
    box.close();
  };
  const no = button(t("cancel"), () => box.close());
  const box = dialog(label,
    form(yes, h("p", {}, warning), h("div.row", {}, no, submit(label, ".danger"))));
}

/** A list with a "more" button. `fetchPage` takes the last page's `next`. */
export async function pagedList(fetchPage, drawItem) {
  const list = h("ul.list");
  const more = button(t("more"), addPage);
  let next = null;
  async function addPage() {
    const page = await fetchPage(next);
    list.append(...page.results.map(drawItem));
    next = page.next;
    more.hidden = !next;
  }
  await addPage();
  return { list, more };
}

/** A part of a page that arrives later, and whose failure spares the rest. */
export function later(promise) {
  const node = h("div.later");
  promise.then(
    (content) => fill(node, content),
    (error) => fill(node, h("p.error", {}, messageOf(error))),
  );
  return node;
}
