// Looking back on a match: each choice where another would have earned more, in playing order.

import * as api from "../api/calls.js";
import { lookOf } from "../games/index.js";
import { formatPoints, t } from "../i18n.js";
import { sameAction } from "../match/choice.js";
import { shortName, stillBoard } from "../match/table.js";
import { cardFace } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { later } from "../ui/widgets.js";
import { replayAddress } from "./replay.js";

const TOO_SMALL_TO_TELL = 0.05;

export async function reviewScreen(id, signal) {
  const match = await api.readMatch(id);
  const game = lookOf(match.game);
  const bar = h("progress", { "aria-label": t("review.working") });
  const working = h("p.working", { role: "status" }, t("review.working"), bar);
  const review = api
    .review(id, { signal, onProgress: ({ progress }) => (bar.value = progress) })
    .then(({ decisions, strong_score }) => [beside(match, strong_score), lessons(match, game, decisions)])
    .finally(() => working.remove());
  return [
    h("div.title", {},
      h("h1", {}, t("review.title")),
      h("a.button", { href: `#/matches/${id}` }, t("result.show"))),
    working,
    later(review),
  ];
}

function beside({ seats, played_seat, status }, strong) {
  if (strong === null) return null;
  const own = status === "finished" && t("daily.yourScore", { points: formatPoints(seats[played_seat].score) });
  return h("p.review", {}, t("daily.strong", { points: formatPoints(strong) }), " ", own);
}

const isSlip = ({ action, best, loss }) => loss >= TOO_SMALL_TO_TELL && !sameAction(action, best);

function lessons(match, game, decisions) {
  if (!decisions.length) return h("p.review", {}, t("review.noChoices"));
  const slips = decisions.filter(isSlip);
  const numberOf = (slip) => decisions.filter(({ round }) => round === slip.round).indexOf(slip) + 1;
  return [
    h("p.review", {}, t("review.summary", { n: decisions.length, good: decisions.length - slips.length })),
    h("ol.lessons", {}, slips.map((slip) => lesson(match, game, slip, numberOf(slip)))),
  ];
}

function lesson(match, game, { round, version, table, action, best, loss }, number) {
  const advised = game.cardsOf(best);
  return h("li.panel.lesson", {},
    h("h2", {}, t(match.rounds > 1 ? "review.whenInRound" : "review.when", { round, n: number })),
    h("div.scene", {},
      otherSeats(match, game, table),
      stillBoard(game, table),
      h("div.cards", { role: "group", "aria-label": t("match.hand") },
        game.arrange(table.hand, table).map((card) => cardFace(card, { advised: advised.includes(card) })))),
    h("p", {}, t("review.yours", { action: game.describe(action, table) })),
    h("p", {},
      h("b", {}, t("review.best", { action: game.describe(best, table) })), " ",
      h("span.tag.good", {}, t("review.gain", { points: loss.toFixed(1) }))),
    h("a.button", { href: replayAddress(match.id, round, version) }, t("review.replay")));
}

function otherSeats({ seats, played_seat }, game, table) {
  const item = (seat, index) =>
    h("li", {},
      shortName(seats[index].name),
      h("span.status", {}, t("match.cards", { n: seat.cards }), game.status(seat)));
  return h("ul.others", {}, table.seats.map((seat, index) => index !== played_seat && item(seat, index)));
}
