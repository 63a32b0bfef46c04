// A game's page: starting a match, and what players say about the game.

import * as api from "../api/calls.js";
import { reportBug } from "../community/reports.js";
import { commentsPanel } from "../community/comments.js";
import { ratingPanel } from "../community/rating.js";
import { lookOf } from "../games/index.js";
import { formatDay, t } from "../i18n.js";
import { fill, h } from "../ui/dom.js";
import { showError } from "../ui/messages.js";
import { button, later } from "../ui/widgets.js";
import { dailyPanel } from "./daily.js";
import { resumePanel } from "./history.js";
import { noticeLinks } from "./home.js";
import { skillPanel } from "./leaderboard.js";
import { settingsForm } from "./settings.js";

export async function gameScreen(id) {
  const [game, service, safety] = await Promise.all([api.game(id), api.service(), api.safety()]);
  lookOf(id); // No match may be started in a game that this client can't draw.
  // The daily deal is above the form, so it is waited for: arriving late, it would move the buttons.
  const [unfinished, daily] = await Promise.all([resumePanel([game], id), dailyPanel(id).catch(() => null)]);
  const counters = h("p.counters", {}, counts(game, safety));
  const recount = () => api.game(id).then((now) => fill(counters, counts(now, safety)), showError);
  api.countView(id).then(recount, () => {}); // An uncounted view isn't worth a message.
  return [
    h("div.title", {},
      h("div", {}, h("h1", {}, game.name), counters),
      h("a.button", { href: `#/games/${id}/guide` }, t("guide"))),
    h("div.columns", {},
      h("div", {}, unfinished, daily, settingsForm(game, service.public_play && safety.strangers)),
      h("div", {},
        h("section.panel", {}, later(skillPanel(game))),
        h("section.panel", {}, later(ratingPanel(id, recount))),
        safety.comments && commentsPanel(game, recount),
        about(game))),
    noticeLinks(),
  ];
}

const counts = (game, safety) =>
  ["views", "ratings", safety.comments && "comments"].filter(Boolean).map((name) =>
    h("span", {}, t(`count.${name}`, { n: game.counts[name] })));

const about = ({ id, version, updated_on }) =>
  h("section.panel", {},
    h("p.counters", {},
      version && h("span", {}, t("version", { version })),
      updated_on && h("span", {}, t("updated", { day: formatDay(updated_on) }))),
    h("div.row", {},
      h("a.button", { href: `#/games/${id}/releases` }, t("releases")),
      button(t("bug.title"), () => reportBug(id))));
