// Joining a friend: the form that takes a code, and the screen that an invitation's link opens.

import * as api from "../api/calls.js";
import { Problem } from "../api/http.js";
import { lookOf } from "../games/index.js";
import { t } from "../i18n.js";
import { enterMatch } from "../match/entering.js";
import { isTurnedOff } from "../safety/turned-off.js";
import { h } from "../ui/dom.js";
import { codeInput, field, form, submit } from "../ui/forms.js";
import { presetLabel } from "./history.js";

export function invitationForm() {
  async function look({ code: typed }) {
    const code = codeIn(typed);
    await preview(code); // A wrong code is reported here, where it can be corrected.
    location.hash = `#/join/${code}`;
  }
  return h("section.panel", {},
    h("h2", {}, t("join.title")),
    form(look, h("div.inline", {}, field(t("join.code"), codeInput("invitation")), submit(t("join.look")))));
}

/** Takes a code however it was typed, or the whole link, even in the middle of a pasted message. */
function codeIn(typed) {
  const text = typed.normalize("NFKC");
  return text.match(/#\/join\/([\w-]+)/i)?.[1] ?? text.replace(/[^a-z\d]/gi, "");
}

async function preview(code) {
  const noSuchMatch = new Problem(404, { detail: t("join.unknown") });
  if (!code) throw noSuchMatch;
  return api.previewInvitation(code).catch((problem) => {
    throw [400, 404].includes(problem.status) ? noSuchMatch : problem;
  });
}

export async function invitationScreen(code) {
  const invitation = await preview(code).catch((problem) => {
    if (problem.status !== 404 && !isTurnedOff(problem)) throw problem;
    return { refusal: problem.message };
  });
  if (invitation.refusal) return panel(t("join.unusable"), h("p", {}, invitation.refusal), homeLink());
  const { host, players, rounds, preset } = invitation;
  lookOf(invitation.game); // No seat may be taken in a game that this client can't draw.
  const game = await api.game(invitation.game);
  return panel(t("join.invited", { game: game.name }),
    host && h("p", {}, t("join.host"), h("bdi.host", {}, host)),
    h("p.note", {}, t("join.about", { players, n: rounds, rules: presetLabel(game, preset) })),
    invitation.rated && h("p.note", {}, h("span.tag", {}, t("skill.rated")), " ", t("skill.ratedHelp")),
    wayIn(code, invitation));
}

const panel = (title, ...children) => h("section.panel.centred", {}, h("h1", {}, title), children);

const homeLink = () => h("a.button", { href: "#/" }, t("home"));

// Joining waits for a tap, so that merely opening a link takes no seat.
function wayIn(code, { match, status, open_seats }) {
  if (match) {
    const over = status === "finished" || status === "abandoned";
    return h("a.button.primary.big", { href: `#/matches/${match}` }, t(over ? "result.show" : "join.return"));
  }
  if (status !== "waiting" || !open_seats) return [h("p.error", {}, t("join.started")), homeLink()];
  return form(() => enterMatch(api.joinMatch(code), { replace: true }), submit(t("join.go"), ".primary.big"));
}
