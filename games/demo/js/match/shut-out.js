// What a player sees in place of a table that is closed to them.
//
// A removal and a block give the same 404, and the words don't tell them apart either.

import { t } from "../i18n.js";
import { isTurnedOff } from "../safety/turned-off.js";
import { h } from "../ui/dom.js";
import { notesOn } from "./notes.js";
import { trackQueue } from "./queue.js";

/** A 404 for a match that this device never showed is just a wrong address. */
export const isShutOut = (id, problem) =>
  isTurnedOff(problem) || (problem.status === 404 && Boolean(notesOn(id).game));

export function shutOutPanel(id, problem) {
  const { game } = notesOn(id);
  trackQueue({ id, you: null });
  return h("section.panel.centred", {},
    h("h1", {}, t("shutOut.title")),
    h("p", {}, isTurnedOff(problem) ? problem.message : t("shutOut.help")),
    h("a.button.primary.big", { href: game ? `#/games/${game}` : "#/" }, t("shutOut.playOn")));
}
