// The end of a round, and of the match.

import { ratingPanel } from "../community/rating.js";
import { ordinal, signed, t } from "../i18n.js";
import { cardRow } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { button, later } from "../ui/widgets.js";
import { showDealCheck } from "./deal.js";
import { showReview } from "./review.js";

export function roundResult(view, result, next) {
  return h("section.panel.result", {},
    h("h2", { tabindex: -1 }, t("result.round", result)),
    h("p", {}, view.game.outcome(result, view.nameOf)),
    standings(view, result, (seat) => -result.points[seat]),
    button(t("result.next"), next, ".primary.big"));
}

export function matchResult(view, rematch) {
  const { match, game, nameOf } = view;
  const finished = match.status === "finished";
  const last = match.results.at(-1);
  const seated = match.you !== null;
  return h("section.panel.result.final", {},
    h("h2", { tabindex: -1 }, headline(match)),
    finished && [
      h("p", {}, match.rounds > 1 && t("result.lastRound"), game.outcome(last, nameOf)),
      standings(view, last, (seat) => match.seats[seat].rank, true),
    ],
    h("p.rematch", { role: "status" }),
    finished && seated && button(t("result.rematch"), rematch, ".primary.big"),
    h("div.row", {},
      finished && seated && button(t("review.title"), () => showReview(match, game)),
      match.round > 0 && button(t("deal.title"), () => showDealCheck(match, game)),
      h("a.button", { href: `#/games/${match.game}` }, t("back"))),
    finished && later(ratingPanel(match.game)));
}

function headline({ status, seats, you }) {
  if (status === "abandoned") return t("result.abandoned");
  if (you === null) return t("result.over");
  const { rank } = seats[you];
  return rank === 1 ? t("result.youWon") : t("result.yourRank", { rank: ordinal(rank) });
}

function standings({ match, nameOf, scoreOf }, result, orderOf, ranked = false) {
  const seats = match.seats.map((_, seat) => seat).sort((a, b) => orderOf(a) - orderOf(b));
  const totals = match.rounds > 1;
  const row = (seat) =>
    h("tr", { flags: { yours: seat === match.you } },
      ranked && h("td", {}, h(`span.medal.rank-${orderOf(seat)}`, {}, orderOf(seat))),
      h("th", { scope: "row" }, h("div.who", {}, h("bdi", {}, nameOf(seat)), cardRow(result.hands[seat]))),
      h("td", {}, signed(result.points[seat])),
      totals && h("td", {}, h("b", {}, signed(scoreOf(seat)))));
  const heads = [ranked && "rank", "player", totals ? "thisRound" : "points", totals && "total"];
  return h("table.standings", {},
    h("thead", {}, h("tr", {}, heads.map((key) => key && h(`th.head-${key}`, {}, t(`head.${key}`))))),
    h("tbody", {}, seats.map(row)));
}
