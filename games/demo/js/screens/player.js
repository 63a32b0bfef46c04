// One's own page: the name, the results so far, moving to another device, and deleting.

import * as api from "../api/calls.js";
import { formatTime, t } from "../i18n.js";
import { fill, h } from "../ui/dom.js";
import { button, codeInput, confirmThen, field, form, submit, toast } from "../ui/widgets.js";

export async function playerScreen() {
  const [me, stats, games] = await Promise.all([api.me(), api.stats(), api.games()]);
  return [
    h("div.title", {}, h("h1", {}, t("me.title"))),
    h("div.columns", {},
      h("div", {}, namePanel(me), statsPanel(stats, games)),
      h("div", {}, transferPanel(), deletePanel())),
  ];
}

function goHome(message) {
  toast(message);
  location.hash = "#/";
}

function namePanel(me) {
  const input = h("input", { name: "name", value: me.name, required: true, autocomplete: "off" });
  const rename = async ({ name }) => toast(t("me.renamed", await api.rename(name)));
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
    h("table", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, stats.games.map(row))));
}

function transferPanel() {
  const shown = h("div", { role: "status" });
  async function makeCode() {
    const { code, expires_at } = await api.makeTransferCode();
    fill(shown, h("p.code", {}, code), h("p.note", {}, t("me.codeHelp", { time: formatTime(expires_at) })));
  }
  async function useCode({ code }) {
    await api.transfer(code);
    goHome(t("me.transferred", await api.me())); // Using the new token also spends the code.
  }
  const signOut = () => api.signOutOthers().then(() => toast(t("me.signedOut")));
  return h("section.panel", {},
    h("h2", {}, t("me.transfer")),
    button(t("me.makeCode"), makeCode),
    shown,
    form(useCode,
      h("div.inline", {}, field(t("me.code"), codeInput()), submit(t("me.useCode"), "")),
      h("p.note", {}, t("me.useCodeHelp"))),
    button(t("me.signOut"), () => confirmThen(t("me.signOut"), t("me.signOutHelp"), signOut)));
}

function deletePanel() {
  const erase = () => api.deleteMe().then(() => goHome(t("me.deleted")));
  return h("section.panel", {},
    button(t("me.delete"), () => confirmThen(t("me.delete"), t("me.deleteHelp"), erase), ".danger"));
}
