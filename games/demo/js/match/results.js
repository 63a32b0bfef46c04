// The end of a round, and of the match. A screen shows one or the other, so that a round's winner
// and ranks are never taken for the match's.

import * as api from "../api/calls.js";
import { ratingPanel } from "../community/rating.js";
import { ordinal, signed, t } from "../i18n.js";
import { scoresView } from "../skill/histogram.js";
import { ratingChange } from "../skill/marks.js";
import { cardRow } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { button, later } from "../ui/widgets.js";
import { showDealCheck } from "./deal.js";
import { personButton } from "./people.js";
import { wayBack } from "./way-back.js";

export function roundResult(view, result, next) {
  const last = result.round === view.match.rounds;
  return h("section.panel.result", {},
    h("h2", { tabindex: -1 }, t("result.round", result)),
    h("p.outcome-line", {}, view.narrator.outcome(result)),
    standings(view, (seat) => -result.points[seat], {
      player: (seat) => playerAfter(view, result, seat),
      thisRound: (seat) => signed(result.points[seat]),
      total: (seat) => signed(view.scoreOf(seat)),
    }),
    button(t(last ? "result.toFinal" : "result.next"), next, ".primary.big"));
}

export function matchResult(view, rematch) {
  const { match, game } = view;
  const finished = match.status === "finished";
  const link = (page, label) => h("a.button", { href: `#/matches/${match.id}/${page}` }, label);
  return h("section.panel.result.final", {},
    h("h2", { tabindex: -1 }, headline(match)),
    finished && (match.rounds > 1 ? totals(view) : onlyRound(view)),
    match.round > 0 && note(view),
    match.rating_change !== null && h("p.review", {}, ratingChange(match.rating_change)),
    match.daily && dailyScores(match),
    h("p.rematch", { role: "status" }),
    finished && match.you !== null && button(t(match.daily ? "daily.rematch" : "result.rematch"), rematch, ".primary.big"),
    h("div.row", {},
      match.round > 0 && match.seed !== null && [
        match.played_seat !== null && link("review", t("review.title")),
        link("replay", t("replay.title")),
        button(t("deal.title"), () => showDealCheck(match, game)),
      ],
      h("a.button", { href: wayBack(match) }, t("back"))),
    finished && later(ratingPanel(match.game)));
}

function headline({ status, round, seats, you }) {
  if (status === "abandoned") return t(round ? "result.abandoned" : "result.neverStarted");
  if (you === null) return t("result.over");
  const { rank } = seats[you];
  return rank === 1 ? t("result.youWon") : t("result.yourRank", { rank: ordinal(rank) });
}

function note({ match, hinted }) {
  if (match.you === null && match.played_seat !== null) return h("p.note", {}, t("result.youLeft"));
  return hinted && h("p.note", {}, t("result.hinted"));
}

const dailyScores = ({ game, daily, seed, status }) =>
  h("div.daily", {},
    later(api.daily(game, daily).then((results) =>
      [scoresView(results, seed === null), status === "finished" && !results.yours && h("p", {}, t("daily.late"))])),
    seed === null && h("p.note", {}, t("daily.tomorrow")));

function onlyRound(view) {
  const [result] = view.match.results;
  return [
    h("p.outcome-line", {}, view.narrator.outcome(result)),
    ranking(view, {
      player: (seat) => playerAfter(view, result, seat),
      points: (seat) => signed(result.points[seat]),
    }),
  ];
}

const totals = (view) => [
  h("p.outcome-line", {}, t("result.totalOf", view.match)),
  ranking(view, {
    player: (seat) => [h("bdi", {}, view.nameOf(seat)), pointsByRound(view.match, seat)],
    total: (seat) => signed(view.match.seats[seat].score),
  }),
];

const pointsByRound = ({ results }, seat) =>
  h("p.note.by-round", {}, results.map(({ points }) => signed(points[seat])).join(" / "));

const playerAfter = ({ game, nameOf }, result, seat) =>
  h("div.who", {},
    h("bdi", {}, nameOf(seat)),
    game.fate(result, seat),
    cardRow(game.arrange(result.hands[seat], result.table)));

function ranking(view, columns) {
  const rankOf = (seat) => view.match.seats[seat].rank;
  const medal = (seat) => h(`span.medal.rank-${rankOf(seat)}`, {}, rankOf(seat));
  return standings(view, rankOf, { rank: medal, ...columns });
}

/** `columns` has a function for each heading, which draws a seat's cell. */
function standings(view, orderOf, columns) {
  const { match } = view;
  const seats = match.seats.map((_, seat) => seat).sort((a, b) => orderOf(a) - orderOf(b));
  const names = Object.keys(columns);
  const cell = (name, seat) =>
    name === "player"
      ? h("th", { scope: "row" }, columns.player(seat), personButton(view, seat))
      : h("td", {}, columns[name](seat));
  const row = (seat) => h("tr", { flags: { yours: seat === match.you } }, names.map((name) => cell(name, seat)));
  return h("table.standings", {},
    h("thead", {}, h("tr", {}, names.map((name) => h(`th.head-${name}`, {}, t(`head.${name}`))))),
    h("tbody", {}, seats.map(row)));
}
