// What a player can do about the other people at a table: block, report and, as the host, remove.

import * as api from "../api/calls.js";
import { flag } from "../community/reports.js";
import { t } from "../i18n.js";
import { askToBlock } from "../safety/blocks.js";
import { confirmThen, dialog, menuItem } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { trackQueue } from "./queue.js";

export const isOtherPerson = ({ seats, you }, seat) => seat !== you && Boolean(seats[seat].player);

/** Returns nothing for a CPU, an open seat or the player's own. */
export function personButton(view, seat, label = t("person.options"), style = ".link") {
  if (!isOtherPerson(view.match, seat)) return null;
  const attributes = { "data-key": "person", "aria-label": t("person.optionsFor", view.match.seats[seat]) };
  return button(label, () => personMenu(view, seat), style, attributes);
}

export function personMenu({ match, catchUp }, seat) {
  const onBlocked = leavesOnBlocking(match) ? () => leaveTable(match) : catchUp;
  blockOrReport(match.seats[seat], onBlocked, effectOfBlock(match));
}

export function blockOrReport({ player, name }, onBlocked, effect = "") {
  const block = () => askToBlock({ id: player, name }, onBlocked, effect);
  const report = () => flag((reason) => api.flagPlayer(player, reason));
  dialog(name, h("div.stack", {}, menuItem(t("block.confirm"), block), menuItem(t("person.report"), report)));
}

const leavesOnBlocking = ({ status, you, owner }) => status === "waiting" && you !== null && you !== owner;

function leaveTable({ id, game }) {
  trackQueue({ id, you: null });
  location.replace(`#/games/${game}`);
}

function effectOfBlock(match) {
  if (match.you === null) return "";
  if (match.status === "waiting") return t(leavesOnBlocking(match) ? "block.youLeave" : "block.theyLeave");
  return match.status === "playing" ? t("block.playGoesOn") : "";
}

export function removeButton({ match, remove }, seat) {
  const isHost = match.you !== null && match.you === match.host;
  if (!isHost || seat === match.owner || !isOtherPerson(match, seat)) return null;
  const { player, name } = match.seats[seat];
  const ask = () => confirmThen(t("person.remove"), t("person.removeAsk", { name }), () => remove(seat, player));
  const attributes = { "data-key": "remove", "aria-label": t("person.removeNamed", { name }) };
  return button(t("person.remove"), ask, ".link", attributes);
}
