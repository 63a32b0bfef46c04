// The reminder that a player reads before their first comment from this device.

import { ensurePlayer } from "../api/calls.js";
import { savedPlayer } from "../api/config.js";
import { t } from "../i18n.js";
import { load, save } from "../storage.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";

const POINTS = ["public", "details", "kind", "tell"];

const keyOf = (player) => `reminded:${player?.id}`;

/** Returns false if the player would rather go back to their text. */
export async function remindOnce() {
  if (load(keyOf(savedPlayer()))) return true;
  if (!(await agrees())) return false;
  await ensurePlayer();
  save(keyOf(savedPlayer()), true);
  return true;
}

function agrees() {
  const box = dialog(t("reminder.title"),
    h("ul.reminder", {}, POINTS.map((point) => h("li", {}, t(`reminder.${point}`)))),
    h("div.row", {},
      button(t("reminder.edit"), () => box.close()),
      button(t("reminder.send"), () => box.close("send"), ".primary")));
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue === "send")));
}
