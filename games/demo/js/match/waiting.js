// The room where a match waits for its players.

import { humansOf } from "../api/feed.js";
import { t } from "../i18n.js";
import { kindTag } from "../skill/marks.js";
import { confirmThen } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { button } from "../ui/widgets.js";
import { personButton, removeButton } from "./people.js";
import { avatar } from "./table.js";

export function waitingView(view) {
  const { match, seconds } = view;
  const row = (seat, index) =>
    h("li", { flags: { vacant: seat.kind === "open" } },
      avatar(seat, index),
      h("bdi", {}, seat.kind === "open" ? t("wait.open") : seat.name),
      index === match.you && h("span.tag", {}, t("you")),
      seat.away && h("span.tag", {}, t("match.away")),
      h("span.person-buttons", {}, removeButton(view, index), personButton(view, index)));
  const seated = match.you !== null;
  return h("section.panel.waiting", {},
    h("h2", {}, t(seated ? "wait.title" : "wait.notSeated")),
    match.rated && h("p", {}, kindTag(match)),
    match.invite_code && !match.deadline && invitation(match.invite_code),
    seated && seconds !== null && h("p", { role: "timer" }, t("wait.countdown", { n: seconds })),
    h("ul.list", {}, match.seats.map(row)),
    seated ? controls(view) : h("a.button", { href: `#/games/${match.game}` }, t("back")));
}

function controls({ match, start, leave }) {
  const endsInvitation = match.invite_code && !match.deadline && humansOf(match).length === 1;
  const askToLeave = () => confirmThen(t("wait.close"), t("wait.closeHelp"), leave);
  return [
    h("div.row", {},
      button(t("wait.leave"), endsInvitation ? askToLeave : leave, "", { "data-key": "leave" }),
      match.you === match.host && button(t("wait.start"), start, ".primary")),
    h("p.note", {}, t(match.deadline ? "wait.quickHelp" : "wait.startHelp")),
  ];
}

function invitation(code) {
  const url = new URL(`#/join/${code}`, location.href).href;
  // Browsers share and copy only on HTTPS, so the link is also shown, to be copied by hand.
  const share = () => navigator.share({ url }).catch(() => {});
  const copy = () => navigator.clipboard.writeText(url).then(() => toast(t("wait.copied")), () => {});
  return h("div.invitation", {},
    h("p", {}, t("wait.invite")),
    h("p.code", {}, code),
    h("p.note.address", {}, url),
    h("div.row", {},
      navigator.clipboard && button(t("wait.copy"), copy),
      navigator.share && button(t("wait.share"), share)));
}
