// Blocking a player, and the list in which a block is taken back.

import * as api from "../api/calls.js";
import { t } from "../i18n.js";
import { confirmThen, keepFocusNear } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { button, pagedList } from "../ui/widgets.js";

/** `here` says what the block does to the match on the screen, if there is one. It returns the dialog. */
export function askToBlock({ id, name }, onBlocked, here = "") {
  async function block() {
    await api.block(id);
    toast(t("block.done", { name }));
    await onBlocked();
  }
  return confirmThen(t("block.confirm"), [t("block.ask", { name }), here, t("block.undoHelp")], block);
}

export async function blocksPanel() {
  const title = h("h2", { tabindex: -1 }, t("block.list"));
  const { list, more } = await pagedList(api.blocks, (player) => blockedRow(player, title));
  list.classList.add("blocks");
  return h("section.panel", {}, title, list, h("p.note.no-blocks", {}, t("block.none")), more);
}

function blockedRow({ id, name }, title) {
  async function unblock() {
    await api.unblock(id);
    row.remove();
    toast(t("block.undone", { name }));
  }
  function ask() {
    const box = confirmThen(t("block.undo"), t("block.undoAsk", { name }), unblock);
    keepFocusNear(box, row, title);
  }
  const row = h("li", {}, h("bdi", {}, name), button(t("block.undo"), ask));
  return row;
}
