// The player's skill rating in a game, and that game's leaderboard.

import * as api from "../api/calls.js";
import { t } from "../i18n.js";
import { blockOrReport } from "../match/people.js";
import { fill, h, redrawScreen } from "../ui/dom.js";
import { pills } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { button, later, pagedList } from "../ui/widgets.js";
import { adultsLink } from "./home.js";

const skillIn = async (id) => (await api.skills()).find(({ game, matches }) => game === id && matches);

export async function skillPanel(game) {
  const link = h("a.button", { href: `#/games/${game.id}/leaderboard` }, t("board.title"));
  return [ownRating(game, await skillIn(game.id)), link];
}

function ownRating(game, skill) {
  if (!skill) return [h("h2", {}, t("skill.title")), h("p.note", {}, t("skill.none"))];
  const { rating, provisional, matches, provisional_matches, cpu_ratings } = skill;
  const levels = game.settings.find(({ key }) => key === "cpu_level").values;
  return [
    h("h2", {}, t("skill.title")),
    h("p.skill", {}, h("b", {}, rating), provisional && h("span.tag", {}, t("skill.provisional"))),
    provisional && h("p.note", {}, t("skill.toGo", { n: provisional_matches - matches })),
    h("p.counters", {}, levels.map(({ value, label }) =>
      h("span", {}, t("skill.cpu", { level: label, rating: cpu_ratings[value] })))),
  ];
}

export async function leaderboardScreen(id) {
  const [game, skill, safety] = await Promise.all([api.game(id), skillIn(id), api.safety()]);
  const names = h("div");
  const load = (where) => fill(names, later(board(id, where === "me" && skill)));
  const values = ["top", "me"].map((value) => ({ value, label: t(`board.${value}`) }));
  load("top");
  return [
    h("div.title", {},
      h("div", {}, h("h1", {}, t("board.title")), h("p.counters", {}, game.name)),
      h("a.button", { href: `#/games/${id}` }, t("back"))),
    h("div.columns", {},
      h("div", {},
        h("section.panel", {}, skill && pills({ key: "where", label: t("board.where"), values }, "top", load), names)),
      h("div", {},
        h("section.panel", {}, ownRating(game, skill)),
        h("section.panel", {},
          h("p.note", {}, t("board.who")),
          !safety.listed && [h("p", {}, t("board.notListed")), adultsLink()]))),
  ];
}

/** With `near`, the player's own skill, the list starts around their rating. */
async function board(id, near) {
  const { list, more } = await pagedList((cursor) => api.leaderboard(id, near ? "me" : null, cursor), row);
  if (!list.firstChild) return h("p.note", {}, t("board.empty"));
  list.classList.add("board-list");
  if (near && !list.querySelector(".yours")) markOwnPlace(list, near.rating);
  return [list, more];
}

function markOwnPlace(list, rating) {
  const below = [...list.children].find((each) => Number(each.dataset.rating) <= rating);
  const own = h("li.yours", {}, h("bdi", {}, t("board.youWouldBe")), h("b", {}, rating), h("span.last"));
  list.insertBefore(own, below ?? null);
}

const row = (entry) =>
  h("li", { "data-rating": entry.rating, flags: { yours: entry.yours } },
    h(`span.medal.rank-${entry.rank}`, {}, entry.rank),
    h("bdi", {}, entry.name),
    h("b", {}, entry.rating),
    h("span.last", {}, entry.yours ? h("span.tag.good", {}, t("you")) : menuButton(entry)));

const menuButton = (entry) =>
  button(icon("open"), () => blockOrReport(entry, redrawScreen), ".link", { "aria-label": t("person.optionsFor", entry) });
