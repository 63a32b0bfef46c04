// What sets a daily deal or a rated match apart, wherever a match is shown.

import { signed, t } from "../i18n.js";
import { h } from "../ui/dom.js";

export const allowsHints = ({ daily, rated }) => !daily && !rated;

export function kindTag({ daily, rated, rating_change }) {
  if (daily) return h("span.tag", {}, t("daily.title"));
  if (!rated) return null;
  return h("span.tag", {}, rating_change === null ? t("skill.rated") : ratingChange(rating_change));
}

export const ratingChange = (change) => t("skill.change", { change: change ? signed(change) : "±0" });

export const leavingWarning = ({ daily, rated }) =>
  t(daily ? "daily.leaveHelp" : rated ? "skill.leaveHelp" : "match.leaveHelp");
