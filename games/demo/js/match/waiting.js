// The room where a match waits for its players.

import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { button, toast } from "../ui/widgets.js";
import { avatar } from "./table.js";

export function waitingView({ match, seconds, start, leave }) {
  const row = (seat, index) =>
    h("li", { flags: { vacant: seat.kind === "open" } },
      avatar(seat, index),
      h("bdi", {}, seat.kind === "open" ? t("wait.open") : seat.name),
      index === match.you && h("span.tag", {}, t("you")));
  const seated = match.you !== null;
  return h("section.panel.waiting", {},
    h("h2", {}, t("wait.title")),
    match.invite_code && invitation(match.invite_code),
    h("ul.list", {}, match.seats.map(row)),
    seconds !== null && seconds < 120 && h("p", { role: "timer" }, t("wait.countdown", { n: seconds })),
    seated && h("div.row", {},
      button(t("wait.leave"), leave, "", { "data-key": "leave" }),
      match.you === match.host && button(t("wait.start"), start, ".primary")),
    seated && h("p.note", {}, t("wait.startHelp")));
}

function invitation(code) {
  const url = new URL(`#/join/${code}`, location.href).href;
  // Both need HTTPS. The link is also there to be copied by hand.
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
