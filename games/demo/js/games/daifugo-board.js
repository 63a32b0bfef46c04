// The middle of a Daifugō table: what is in force, the pile, and the order of strength.

import { ordinal, t } from "../i18n.js";
import { cardFace, suitMark } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { asLaid, facesByStrength, isReversed } from "./daifugo-order.js";

export const board = ({ table }) =>
  h("div.daifugo", { flags: { "upside-down": isReversed(table) } }, effects(table), pile(table), order(table));

function effects({ revolution, back, lock }) {
  const effect = (name, ...more) =>
    h("span.effect", { "data-key": name, flags: { [name]: true } }, t(`daifugo.effect.${name}`), more);
  return h("div.effects", {},
    revolution && effect("revolution"),
    back && effect("jackBack"),
    lock.length > 0 && effect("lock", lock.map(suitMark)));
}

function pile({ pile }) {
  if (!pile) return h("div.laid.cleared", {}, t("daifugo.emptyPile"));
  const place = (card) => h("span", { "data-key": card, "data-lands": card }, cardFace(card));
  return h("div.laid", { role: "group", "aria-label": t("daifugo.pile") }, asLaid(pile).map(place));
}

/** Every face from weak to strong, with the pile's own marked. */
function order(table) {
  const faces = facesByStrength(isReversed(table));
  const label = t("daifugo.order", { weakest: faces[0], strongest: faces.at(-1) });
  return h("div.order", { role: "img", "aria-label": label },
    h("small", {}, t("daifugo.weak")),
    faces.map((face) => h("b", { "data-key": face, flags: { current: face === table.pile?.face } }, face)),
    h("small", {}, t("daifugo.strong")));
}

export function status({ state, rank, title, passed }) {
  if (state === "finished") return h("span.tag.good", {}, t("daifugo.finishedAs", { rank: ordinal(rank) }));
  if (state !== "playing") return h("span.tag.hot", {}, t(`daifugo.state.${state}`));
  if (passed) return h("span.tag", {}, t("daifugo.passed"));
  return title && h("span", {}, t(`daifugo.title.${title}`));
}
