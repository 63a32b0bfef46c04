// A switch can be turned off, on another device or by the moderators, after a screen was drawn.

import { t } from "../i18n.js";
import { dialog } from "../ui/dialogs.js";
import { h, redrawScreen } from "../ui/dom.js";
import { KEEP_TEXT } from "../ui/forms.js";

export const isTurnedOff = (problem) => problem.code === "restricted";

/** A `catch` that draws the screen again without what is off, and says why. */
export function explainIfTurnedOff(problem) {
  if (!isTurnedOff(problem)) throw problem;
  redrawScreen();
  dialog(t("turnedOff"), h("p", {}, problem.message));
  return KEEP_TEXT;
}
