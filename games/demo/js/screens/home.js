// The first screen, and the one that an invitation's link opens.

import * as api from "../api/calls.js";
import { GAMES } from "../games/index.js";
import { formatTime, t } from "../i18n.js";
import { cardRow } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { button, codeInput, field, form, later, submit } from "../ui/widgets.js";
import { enterMatch } from "./match.js";

export async function homeScreen() {
  const [games, unfinished] = await Promise.all([api.games(), api.unfinishedMatches()]);
  const join = ({ code }) => enterMatch(api.joinMatch(code));
  return [
    h("h1.welcome", {}, t("home.title")),
    // The service may gain a game that this client can't draw.
    h("div.tiles", {}, games.filter((game) => game.id in GAMES).map(tile)),
    resumeList(unfinished, games),
    h("section.panel", {},
      h("h2", {}, t("join.title")),
      form(join, h("div.inline", {}, field(t("join.code"), codeInput()), submit(t("join.go"))))),
    noticeLinks(),
  ];
}

const tile = ({ id, name }) =>
  h("a.tile.felt", { href: `#/games/${id}` },
    h("span.fan", { "aria-hidden": "true" }, cardRow(GAMES[id].emblem)),
    h("h2", {}, name),
    h("p", {}, t(`${id}.pitch`)));

export function resumeList(matches, games) {
  const row = (match) =>
    h("li", {},
      h("a.resume", { href: `#/matches/${match.id}` },
        h("b", {}, games.find((game) => game.id === match.game).name),
        h("span", {}, match.status === "waiting" ? t("wait.title") : t("round.of", match)),
        h("span.note", {}, formatTime(match.created_at))));
  const known = matches.filter((match) => match.game in GAMES);
  return known.length > 0 &&
    h("section.panel", {}, h("h2", {}, t("resume.title")), h("ul.list", {}, known.map(row)));
}

export function noticeLinks() {
  const link = ({ slug, title }) => h("a", { href: `#/notices/${slug}` }, title);
  return h("footer", {}, later(api.notices().then((notices) => notices.map(link))));
}

// It waits for a tap, so that merely opening a link takes no seat.
export async function joinScreen(code) {
  return h("section.panel.centred", {},
    h("h1", {}, t("join.invited")),
    h("p.code", {}, code),
    button(t("join.go"), () => enterMatch(api.joinMatch(code), { replace: true }), ".primary.big"));
}
