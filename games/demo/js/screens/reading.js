// Pages that are only read: a game's guide, its changelog and the notices.

import * as api from "../api/calls.js";
import { formatDay, formatTime, t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { markdown } from "../ui/markdown.js";
import { pagedList } from "../ui/widgets.js";

export async function guideSections(gameId) {
  const { sections } = await api.guide(gameId);
  return sections.map(({ title, body }, index) =>
    h("details.prose", { open: index === 0 },
      h("summary", {}, h("h2", {}, title)),
      markdown(body, 3)));
}

export async function guideScreen(id) {
  const [game, sections] = await Promise.all([api.game(id), guideSections(id)]);
  return [title(game, t("guide")), h("article.panel", {}, sections)];
}

export async function releasesScreen(id) {
  const entry = ({ version, date, notes }) =>
    h("li", {},
      h("p", {}, version && h("b", {}, t("version", { version }), " "), h("span.note", {}, formatDay(date))),
      h("p.typed", {}, notes));
  const [game, { list, more }] =
    await Promise.all([api.game(id), pagedList((cursor) => api.releases(id, cursor), entry)]);
  return [title(game, t("releases")), h("article.panel", {}, list, more)];
}

const title = (game, page) =>
  h("div.title", {},
    h("h1", {}, t("gamePage", { game: game.name, page })),
    h("a.button.primary", { href: `#/games/${game.id}` }, t("play")));

export async function noticeScreen(slug) {
  const notice = await api.notice(slug);
  return h("article.panel.prose", {},
    h("h1", {}, notice.title),
    markdown(notice.body),
    h("p.note", {}, t("updated", { day: formatTime(notice.updated_at) })));
}
