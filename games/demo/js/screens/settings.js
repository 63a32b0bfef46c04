// The settings of a new match, drawn wholly from the catalogue: a new option needs no new code.

import * as api from "../api/calls.js";
import { t } from "../i18n.js";
import { load, save } from "../storage.js";
import { fill, h } from "../ui/dom.js";
import { button, form, pills } from "../ui/widgets.js";
import { enterMatch } from "./match.js";

export function settingsForm(game) {
  const last = load(`settings:${game.id}`, {});
  const settings = stillOffered(game.settings, last.settings);
  let rules = stillOffered(game.options, last.rules);
  let humans = 1;

  const options = h("div");
  const changed = h("span.tag");
  const friends = h("div");
  const start = h("button.button.primary.big");
  const presetRules = () => game.presets.find((preset) => preset.id === settings.preset).rules;

  function setSetting(key, value) {
    settings[key] = value;
    if (key === "players") drawFriends();
    if (key === "preset") {
      rules = { ...presetRules() };
      drawOptions();
    }
  }

  function setRule(key, value) {
    rules[key] = value;
    markChanges();
  }

  function markChanges() {
    changed.hidden = Object.keys(rules).every((key) => rules[key] === presetRules()[key]);
  }

  function drawOptions() {
    fill(options, game.options.map((option) =>
      pills(option, rules[option.key], (value) => setRule(option.key, value))));
    markChanges();
  }

  function setHumans(count) {
    humans = Math.min(count, settings.players);
    fill(start, t(humans > 1 ? "settings.invite" : "settings.start"));
  }

  function drawFriends() {
    setHumans(humans);
    fill(friends, pills(friendsOption(settings.players), humans, setHumans));
  }

  function create() {
    save(`settings:${game.id}`, { settings, rules });
    return enterMatch(api.createMatch({ game: game.id, ...settings, humans, rules }));
  }

  const quick = () => enterMatch(api.quickMatch({ game: game.id, preset: settings.preset }));

  fill(changed, t("settings.changed"));
  drawOptions();
  drawFriends();
  return h("section.panel", {},
    h("h2", {}, t("settings.title")),
    form(create,
      game.settings.map((setting) =>
        pills({ ...setting, help: null }, settings[setting.key], (v) => setSetting(setting.key, v))),
      h("details", {}, h("summary", {}, t("settings.custom"), changed), options),
      friends,
      start),
    h("div.quick", {}, button(t("settings.quick"), quick), h("p.note", {}, t("settings.quickHelp"))));
}

/** Last time's choices, or the default where the catalogue no longer has one. */
function stillOffered(options, chosen = {}) {
  const pick = ({ key, values, default: usual }) =>
    [key, values.some(({ value }) => value === chosen[key]) ? chosen[key] : usual];
  return Object.fromEntries(options.map(pick));
}

const friendsOption = (players) => ({
  key: "humans",
  label: t("settings.friends"),
  values: Array.from({ length: players }, (_, n) => ({
    value: n + 1,
    label: n ? t("settings.friendCount", { n }) : t("settings.alone"),
  })),
});
