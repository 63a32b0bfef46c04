// The settings of a new match. They are drawn from the catalogue, so a new option needs no new code.

import * as api from "../api/calls.js";
import { t } from "../i18n.js";
import { enterMatch } from "../match/entering.js";
import { joinQueue } from "../match/queue.js";
import { explainIfTurnedOff } from "../safety/turned-off.js";
import { load, save } from "../storage.js";
import { fill, h } from "../ui/dom.js";
import { draftOf, keepDraft } from "../ui/drafts.js";
import { form, pills } from "../ui/forms.js";
import { button } from "../ui/widgets.js";

export function settingsForm(game, meetsStrangers) {
  const key = `settings:${game.id}`;
  const chosen = choicesFrom(game, draftOf(key) ?? load(key, {}));
  const { settings, rules } = chosen;

  const options = h("div");
  const custom = h("span.tag", {}, t("settings.changed"));
  const friends = h("div");
  const rated = h("div");
  const easyNote = h("p.note", {}, t("skill.easyNote"));
  const start = h("button.button.primary.big");
  const quickHelp = h("p.note");

  function setSetting(name, value) {
    if (name === "preset") {
      Object.assign(rules, game.presets.find(({ id }) => id === value).rules);
      drawOptions();
    } else {
      settings[name] = value;
      drawFriends();
    }
    changed();
  }

  function setRule(name, value) {
    rules[name] = value;
    changed();
  }

  function setHumans(count) {
    chosen.humans = count;
    changed();
  }

  function setRated(value) {
    chosen.rated = value;
    changed();
  }

  function drawOptions() {
    fill(options, game.options.map((option) =>
      pills(option, rules[option.key], (value) => setRule(option.key, value))));
  }

  function drawFriends() {
    chosen.humans = Math.min(chosen.humans, settings.players);
    fill(friends, pills(friendsOption(settings.players), chosen.humans, setHumans));
  }

  function changed() {
    keepDraft(key, chosen);
    drawSummary();
  }

  // A preset is lit only while the rules are exactly its own, so what is lit is what is played.
  function drawSummary() {
    const preset = presetWith(game, rules);
    for (const radio of node.querySelectorAll("[name=preset]")) radio.checked = radio.value === preset?.id;
    custom.hidden = Boolean(preset);
    rated.hidden = !mayBeRated(game, chosen);
    easyNote.hidden = !(chosen.rated && settings.cpu_level === "easy");
    fill(start, t(chosen.humans > 1 ? "settings.invite" : isRated(game, chosen) ? "skill.start" : "settings.start"));
    fill(quickHelp, isRated(game, chosen) ? t("skill.quickHelp") : quickMatchHelp(game, rules));
  }

  function create() {
    save(key, { settings, rules, rated: chosen.rated });
    return enterMatch(api.createMatch(newMatch(game, chosen)));
  }

  const quick = () =>
    enterMatch(joinQueue(game.id, quickPreset(game, rules).id, isRated(game, chosen))).catch(explainIfTurnedOff);
  const settingPills = (setting) =>
    pills({ ...setting, help: null }, settings[setting.key], (value) => setSetting(setting.key, value));
  const node = h("section.panel", {},
    h("h2", {}, t("settings.title")),
    form(create,
      game.settings.map(settingPills),
      h("details", { open: !presetWith(game, rules) }, h("summary", {}, t("settings.custom"), custom), options),
      friends,
      rated,
      start),
    meetsStrangers && h("div.quick", {}, button(t("settings.quick"), quick), quickHelp));
  fill(rated, pills(ratedOption(), chosen.rated, setRated), easyNote);
  drawOptions();
  drawFriends();
  drawSummary();
  return node;
}

/** The preset is not among the choices, because it follows from the rules. */
const choicesFrom = (game, { settings, rules, humans = 1, rated = false }) => ({
  settings: stillOffered(game.settings.filter(({ key }) => key !== "preset"), settings),
  rules: stillOffered(game.options, rules),
  humans,
  rated,
});

/** Returns the earlier choices, with the default wherever the catalogue no longer offers one. */
function stillOffered(options, chosen = {}) {
  const pick = ({ key, values, default: usual }) =>
    [key, values.some(({ value }) => value === chosen[key]) ? chosen[key] : usual];
  return Object.fromEntries(options.map(pick));
}

function newMatch(game, chosen) {
  const { settings, rules, humans } = chosen;
  // Nobody waits for a player who is alone, so a slow network needn't cost them their reach.
  const clock = humans === 1 ? { reach_seconds: 0 } : {};
  return { game: game.id, ...settings, humans, rules, rated: isRated(game, chosen), ...clock };
}

const presetWith = (game, rules) =>
  game.presets.find((preset) => Object.keys(rules).every((key) => rules[key] === preset.rules[key]));

const mayBeRated = (game, { rules, humans }) => humans === 1 && presetWith(game, rules)?.id === "basic";

const isRated = (game, chosen) => chosen.rated && mayBeRated(game, chosen);

const ratedOption = () => ({
  key: "rated",
  label: t("skill.rated"),
  help: t("skill.ratedHelp"),
  values: [
    { value: false, label: t("skill.no") },
    { value: true, label: t("skill.yes") },
  ],
});

function usualPreset(game) {
  const { default: usual } = game.settings.find(({ key }) => key === "preset");
  return game.presets.find(({ id }) => id === usual);
}

/** Each preset has a queue of its own, and custom rules have none. */
const quickPreset = (game, rules) => presetWith(game, rules) ?? usualPreset(game);

function quickMatchHelp(game, rules) {
  const [preset, usual] = [quickPreset(game, rules), usualPreset(game)];
  const labels = { rules: preset.label, usual: usual.label };
  return [t("settings.quickHelp", labels), preset !== usual && t("settings.quickRare", labels)];
}

const friendsOption = (players) => ({
  key: "humans",
  label: t("settings.friends"),
  values: Array.from({ length: players }, (_, n) => ({
    value: n + 1,
    label: n ? t("settings.friendCount", { n }) : t("settings.alone"),
  })),
});
