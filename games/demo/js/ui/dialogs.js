// Dialogs, and the one question that is asked before the player loses anything.

import { t } from "../i18n.js";
import { h } from "./dom.js";
import { form, submit } from "./forms.js";
import { button } from "./widgets.js";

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

/** A button that closes its dialog before it does its work. */
export function menuItem(label, work, style) {
  const node = button(label, () => {
    node.closest("dialog").close();
    return work();
  }, style);
  return node;
}

/**
 * Says what would be lost, in one paragraph or a list of them, and does `work` only if the player
 * agrees. It returns the dialog.
 */
export function confirmThen(label, warning, work) {
  const yes = async () => {
    setClosable(box, false); // A request that is being retried can't be taken back.
    try {
      await work();
      box.close();
    } finally {
      setClosable(box, true);
    }
  };
  const no = button(t("cancel"), () => box.close());
  const paragraphs = [warning].flat().filter(Boolean).map((text) => h("p", {}, text));
  const box = dialog(label, form(yes, paragraphs, h("div.row", {}, no, submit(label, ".danger"))));
  return box;
}

function setClosable(box, closable) {
  for (const wayOut of box.querySelectorAll("[type=button]")) wayOut.disabled = !closable;
  box.oncancel = () => closable; // Returning false stops Escape.
}

/** If the dialog's work has taken `opener` off the page, the focus goes to `heading` instead. */
export function keepFocusNear(box, opener, heading) {
  box.addEventListener("close", () => opener.isConnected || heading.focus());
}
