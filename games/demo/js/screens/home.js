// The first screen.

import * as api from "../api/calls.js";
import { canDraw, GAMES } from "../games/index.js";
import { t } from "../i18n.js";
import { cardRow } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { later } from "../ui/widgets.js";
import { historyLink, resumePanel } from "./history.js";
import { invitationForm } from "./invitation.js";

export async function homeScreen() {
  const games = await api.games();
  return [
    h("h1.welcome", {}, t("home.title")),
    h("div.tiles", {}, games.filter(({ id }) => canDraw(id)).map(tile)),
    await resumePanel(games),
    invitationForm(),
    historyLink(),
    adultsLink(),
    noticeLinks(),
  ];
}

const tile = ({ id, name }) =>
  h("a.tile.felt", { href: `#/games/${id}` },
    h("span.fan", { "aria-hidden": "true" }, cardRow(GAMES[id].emblem)),
    h("h2", {}, name),
    h("p", {}, t(`${id}.pitch`)));

export const adultsLink = () => h("a.button", { href: "#/adults" }, t("adults.title"));

export function noticeLinks() {
  const link = ({ slug, title }) => h("a", { href: `#/notices/${slug}` }, title);
  return h("footer", {}, later(api.notices().then((notices) => notices.map(link))));
}
