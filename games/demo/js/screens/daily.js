// The daily deal: the way in from a game's page, and the page of one day's scores.

import * as api from "../api/calls.js";
import { formatDay, formatTime, t } from "../i18n.js";
import { enterMatch } from "../match/entering.js";
import { noteWayBack } from "../match/way-back.js";
import { scoresView } from "../skill/histogram.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";

const DAY_MS = 86_400_000;

const dayAfter = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const dailyAddress = (game, day) => `#/games/${game}/daily/${day}`;

export async function dailyPanel(id) {
  const today = await api.daily(id);
  return h("section.panel.daily", {},
    h("h2", {}, t("daily.title")),
    h("p.note", {}, t("daily.help")),
    notCounted(today),
    h("div.row", {},
      wayIn(id, today),
      h("a.button", { href: dailyAddress(id, today.date) }, t("daily.scores"))));
}

export async function dailyScreen(id, _signal, day) {
  const [game, today, asked] = await Promise.all([api.game(id), api.daily(id), day && api.daily(id, day)]);
  const results = asked || today;
  const isToday = results.date === today.date;
  const dayLink = (days, label) => h("a.button", { href: dailyAddress(id, dayAfter(results.date, days)) }, label);
  return [
    h("div.title", {},
      h("div", {}, h("h1", {}, t("daily.title")), h("p.counters", {}, `${game.name} · ${formatDay(results.date)}`)),
      h("a.button", { href: `#/games/${id}` }, t("back"))),
    h("section.panel.daily", {},
      scoresView(results, isToday),
      notCounted(results, isToday),
      isToday && h("p.note", {}, closing(results.closes_at)),
      h("div.row", {}, isToday ? wayIn(id, results) : results.attempt && lookBack(results.attempt))),
    h("div.row", {}, dayLink(-1, t("daily.dayBefore")), !isToday && dayLink(1, t("daily.dayAfter"))),
  ];
}

/** "0:00" with the next day's date reads as if there were a day to go. */
function closing(time) {
  const [hours, minutes] = [new Date(time).getHours(), new Date(time).getMinutes()];
  return hours || minutes ? t("daily.closes", { time: formatTime(time) }) : t("daily.closesTonight");
}

/** A match that has begun is opened by its id. Asking again after midnight would deal a new one. */
function wayIn(id, { attempt }) {
  if (!attempt) return button(t("daily.play"), () => enterMatch(api.playDaily(id)), ".primary");
  const playing = attempt.status === "playing";
  return matchLink(attempt, "", t(playing ? "daily.resume" : "result.show"), playing);
}

const lookBack = (attempt) =>
  attempt.status === "playing"
    ? matchLink(attempt, "", t("daily.resume"))
    : matchLink(attempt, "/review", t("review.title"), true);

const matchLink = ({ match }, page, label, primary = false) =>
  h("a.button", { href: `#/matches/${match}${page}`, flags: { primary }, onclick: () => noteWayBack(match) }, label);

function notCounted({ attempt, yours }, isToday = true) {
  if (!attempt || yours || (isToday && attempt.status === "playing")) return null;
  return h("p", {}, t(attempt.status === "abandoned" ? "daily.left" : "daily.late"));
}
