// The bar above the table, and the menu behind it.

import { reportBug } from "../community/reports.js";
import { switchLanguage, t } from "../i18n.js";
import { guideSections } from "../screens/reading.js";
import { kindTag, leavingWarning } from "../skill/marks.js";
import { save } from "../storage.js";
import { confirmThen, dialog, menuItem } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { pills } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { soundIsOn, toggleSound } from "../ui/sound.js";
import { button, later } from "../ui/widgets.js";
import { isOtherPerson, personMenu } from "./people.js";
import { speed, SPEEDS } from "./playback.js";
import { wayBack } from "./way-back.js";

export const backLink = (href) =>
  h("a.button.round.quiet", { href, "aria-label": t("back") }, icon("back"));

export function toolbar(catalogue, match, roundLabel, currentView) {
  return h("header.toolbar", {},
    backLink(wayBack(match)),
    h("h1", {}, catalogue.name),
    h("span.about", {}, kindTag({ ...match, rating_change: null }), roundLabel),
    soundButton(),
    button(icon("menu"), () => menu(catalogue, currentView()), ".round.quiet", { "aria-label": t("menu") }));
}

function soundButton() {
  const draw = () => {
    fill(node, icon(soundIsOn() ? "sound" : "muted"));
    node.setAttribute("aria-pressed", soundIsOn());
  };
  const toggle = () => {
    toggleSound();
    draw();
  };
  const node = button(null, toggle, ".round.quiet", { "aria-label": t("menu.sound") });
  draw();
  return node;
}

function menu(catalogue, view) {
  const { match, leave } = view;
  const speeds = Object.keys(SPEEDS).map((value) => ({ value, label: t(`speed.${value}`) }));
  dialog(t("menu"),
    pills({ key: "speed", label: t("menu.speed"), values: speeds }, speed(), (value) => save("speed", value)),
    h("div.stack", {},
      menuItem(t("menu.rules"), () => dialog(t("menu.rules"), rulesInForce(catalogue, match))),
      menuItem(t("guide"), () => dialog(t("guide"), later(guideSections(match.game)))),
      menuItem(t("otherLanguage"), switchLanguage),
      menuItem(t("bug.title"), () => reportBug(match.game, match.id)),
      match.seats.map((person, seat) =>
        isOtherPerson(match, seat) && menuItem(t("person.optionsFor", person), () => personMenu(view, seat))),
      match.you !== null && match.status === "playing" &&
        menuItem(t("match.leave"), () => confirmThen(t("match.leave"), leavingWarning(match), leave), ".danger")),
    h("p.note.keys", {}, t("menu.keys")));
}

function rulesInForce({ options }, { rules }) {
  const row = ({ key, label, help, values }) =>
    h("li", {},
      h("p", {}, h("b", {}, label), " ",
        h("span.tag", {}, values.find(({ value }) => value === rules[key])?.label)),
      h("p.note", {}, help));
  return h("ul.list", {}, options.map(row));
}
