// The page for a child's grown-up: the switches, their PIN, and the player's data.

import * as api from "../api/calls.js";
import { t } from "../i18n.js";
import { downloadExport } from "../safety/export.js";
import { askForNewPin, askForPin } from "../safety/pin.js";
import { h, patch } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { button } from "../ui/widgets.js";
import { deleteButton } from "./player.js";

const SWITCHES = ["strangers", "comments", "listed"];

export async function adultsScreen() {
  const [me, safety, service] = await Promise.all([api.me(), api.safety(), api.service()]);
  return [
    h("div", {}, h("h1", {}, t("adults.title")), h("p.note", {}, t("adults.help", me))),
    h("div.columns", {}, switchesAndPin(safety, service), h("div", {}, dataPanel())),
  ];
}

function switchesAndPin(first, service) {
  const node = h("div");

  function draw(safety) {
    patch(node,
      h("section.panel", {},
        h("h2", {}, t("adults.switches")),
        SWITCHES.map((name) => switchRow(name, safety[name], () => turn(name, !safety[name]))),
        !service.public_play && h("p.note", {}, t("adults.offForAll"))),
      pinPanel(safety, async () => askForNewPin(await hasPin(), saved)));
  }

  function saved(safety) {
    draw(safety);
    toast(t("adults.saved"));
  }

  async function turn(name, on) {
    const title = t(on ? "switch.turnOn" : "switch.turnOff", { name: t(`switch.${name}`) });
    if (await hasPin()) askForPin(title, { [name]: on }, saved);
    else saved(await api.changeSafety({ [name]: on }));
  }

  // Another device may have set a PIN since the page was drawn.
  async function hasPin() {
    const safety = await api.safety();
    draw(safety);
    return safety.has_pin;
  }

  draw(first);
  return node;
}

const switchRow = (name, on, toggle) =>
  h("div.switch-row", {},
    h("b", {}, t(`switch.${name}`)),
    button(t(on ? "switch.on" : "switch.off"), toggle, ".switch", {
      role: "switch",
      "aria-label": t(`switch.${name}`),
      "aria-checked": String(on),
    }),
    h("p.note", {}, t(`switch.${name}.help`)));

const pinPanel = ({ has_pin }, choosePin) =>
  h("section.panel", {},
    h("h2", {}, t("pin.title")),
    h("p", {}, t(has_pin ? "pin.isSet" : "pin.none")),
    button(t(has_pin ? "pin.change" : "pin.set"), choosePin),
    h("p.note", {}, t("pin.limits")));

const dataPanel = () =>
  h("section.panel", {},
    h("h2", {}, t("adults.data")),
    h("p", {}, t("adults.dataHelp")),
    h("div.stack", {},
      button(t("adults.download"), () => downloadExport().then(() => toast(t("adults.downloaded")))),
      h("a.button", { href: "#/notices/privacy" }, t("adults.privacy")),
      deleteButton()));
