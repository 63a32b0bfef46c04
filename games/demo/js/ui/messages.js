// Short messages to the player, and the words for an error.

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

/** Only a screen reader shows this text. */
export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(h("p", {}, text));
  if (log.children.length > 20) log.firstChild.remove();
}

/** A request ends this way when its screen has been left, which is nothing to report. */
const wasCalledOff = (error) => error.name === "AbortError";

export function messageOf(error) {
  if (error instanceof Problem) return error.message;
  if (!wasCalledOff(error)) console.error(error);
  return t("error.page");
}

export function showError(error) {
  if (!wasCalledOff(error)) toast(messageOf(error));
}
