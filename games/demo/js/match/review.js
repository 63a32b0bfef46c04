// Looking back on a match: the choices where another would have earned the most.

import * as api from "../api/calls.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { dialog, later } from "../ui/widgets.js";
import { sameAction } from "./choice.js";

const SHOWN = 5;
const TOO_SMALL_TO_TELL = 0.05;

export function showReview(match, game) {
  const bar = h("progress", { "aria-label": t("review.working") });
  const working = h("p.working", {}, t("review.working"), bar);
  const review = api
    .review(match.id, ({ progress }) => (bar.value = progress))
    .then(({ decisions }) => lessons(decisions, game))
    .finally(() => working.remove());
  dialog(t("review.title"), h("div", { role: "status" }, working, later(review)));
}

function lessons(decisions, game) {
  if (!decisions.length) return h("p.review", {}, t("review.noChoices"));
  const slips = decisions
    .filter(({ action, best, loss }) => loss >= TOO_SMALL_TO_TELL && !sameAction(action, best))
    .sort((a, b) => b.loss - a.loss);
  const lesson = (decision) =>
    h("li", {},
      h("p.note", {}, t("review.when", { round: decision.round, n: numberInRound(decisions, decision) })),
      h("p", {}, t("review.yours", { action: game.describe(decision.action) })),
      h("p", {},
        h("b", {}, t("review.best", { action: game.describe(decision.best) })), " ",
        h("span.tag.good", {}, t("review.gain", { points: decision.loss.toFixed(1) }))));
  return [
    h("p.review", {}, t("review.summary", { n: decisions.length, good: decisions.length - slips.length })),
    h("ul.list", {}, slips.slice(0, SHOWN).map(lesson)),
  ];
}

const numberInRound = (decisions, { round, version }) =>
  decisions.filter((each) => each.round === round && each.version <= version).length;
