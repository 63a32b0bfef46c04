// One's own page: the name, the results so far, blocks, codes for another device, and deleting.

import * as api from "../api/calls.js";
import { savePlayer } from "../api/config.js";
import { formatTime, t } from "../i18n.js";
import { blocksPanel } from "../safety/blocks.js";
import { confirmThen } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { forgetDrafts, textBox } from "../ui/drafts.js";
import { codeInput, field, form, KEEP_TEXT, submit } from "../ui/forms.js";
import { toast } from "../ui/messages.js";
import { button } from "../ui/widgets.js";
import { historyLink } from "./history.js";
import { adultsLink } from "./home.js";

export async function playerScreen() {
  const [me, stats, games, blocks] = await Promise.all([api.me(), api.stats(), api.games(), blocksPanel()]);
  return [
    h("div.title", {}, h("h1", {}, t("me.title")), adultsLink()),
    h("div.columns", {},
      h("div", {}, namePanel(me), statsPanel(stats, games), blocks),
      h("div", {}, transferPanel(), recoveryPanel(), h("section.panel", {}, deleteButton()))),
  ];
}

/** The player has changed, and the new one must not find what the old one was writing. */
function startAfresh(message) {
  forgetDrafts();
  toast(message);
  location.hash = "#/";
}

function namePanel(me) {
  const input = textBox("input", `name:${me.id}`, { name: "name", value: me.name });
  async function rename({ name }) {
    const renamed = await api.rename(name);
    input.defaultValue = renamed.name;
    toast(t("me.renamed", renamed));
  }
  return h("section.panel", {},
    form(rename,
      h("div.inline", {}, field(t("me.name"), input), submit(t("me.rename"))),
      h("p.note", {}, t("me.nameHelp"))));
}

function statsPanel(stats, games) {
  const row = ({ game, matches, wins, mean_rank }) =>
    h("tr", {},
      h("th", { scope: "row" }, games.find(({ id }) => id === game).name),
      [matches, wins, mean_rank?.toFixed(1) ?? "–"].map((value) => h("td", {}, value)));
  const heads = [t("me.matches"), t("me.wins"), t("me.meanRank")].map((text) => h("th", {}, text));
  return h("section.panel", {},
    h("h2", {}, t("me.stats")),
    h("table.record", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, stats.games.map(row))),
    historyLink());
}

function transferPanel() {
  const shown = h("div", { role: "status" });

  // Both requests end the code that is shown. It is taken down first, since a reply may be lost.
  async function makeCode() {
    fill(shown);
    const { code, expires_at } = await api.makeTransferCode();
    fill(shown, h("p.code", {}, code), h("p.note", {}, t("me.codeHelp", { time: formatTime(expires_at) })));
    shown.scrollIntoView({ block: "nearest" });
  }
  async function signOutOthers() {
    fill(shown);
    await api.signOutOthers();
    toast(t("me.signedOut"));
  }

  const askForCode = () =>
    shown.firstChild ? confirmThen(t("me.makeCode"), t("me.makeCodeHelp"), makeCode) : makeCode();
  return h("section.panel", {},
    h("h2", {}, t("me.transfer")),
    button(t("me.makeCode"), askForCode),
    shown,
    form(useCode,
      h("div.inline", {}, field(t("me.code"), codeInput("transfer")), submit(t("me.useCode"), "")),
      h("p.note", {}, t("me.useCodeHelp"))),
    button(t("me.signOut"), () => confirmThen(t("me.signOut"), t("me.signOutHelp"), signOutOthers)));
}

function recoveryPanel() {
  const shown = h("div", { role: "status" });

  async function makeCode() {
    fill(shown);
    const { code } = await api.makeRecoveryCode();
    fill(shown, h("p.code.recovery", {}, code), h("p.note", {}, t("me.recoveryKeep")));
    shown.scrollIntoView({ block: "nearest" });
  }

  // It always asks, because a code that was put away long ago may be about to stop working.
  return h("section.panel", {},
    h("h2", {}, t("me.recovery")),
    h("p.note", {}, t("me.recoveryHelp")),
    button(t("me.makeRecovery"), () => confirmThen(t("me.makeRecovery"), t("me.makeRecoveryHelp"), makeCode)),
    shown);
}

async function useCode({ code }) {
  const [current, arriving] = await Promise.all([api.me(), api.redeemTransferCode(code)]);
  if (arriving.id === current.id) return toast(t("me.ownCode"));
  async function replacePlayer() {
    savePlayer(arriving);
    startAfresh(t("me.transferred", await api.me())); // Using the new token also spends the code.
  }
  const warning = t("me.replaceHelp", { current: current.name, arriving: arriving.name });
  confirmThen(t("me.useCode"), warning, replacePlayer);
  return KEEP_TEXT; // The player may cancel, to make a code for the current player first.
}

export function deleteButton() {
  const erase = () => api.deleteMe().then(() => startAfresh(t("me.deleted")));
  return button(t("me.delete"), () => confirmThen(t("me.delete"), t("me.deleteHelp"), erase), ".danger");
}
