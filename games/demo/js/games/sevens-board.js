// Four rows of thirteen slots, and each seat's passes.

import { ordinal, t } from "../i18n.js";
import { cardFace, cardName, JOKER, RANKS, rankOf, suitName, suitOf, SUITS } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

export function board(view) {
  const row = (suit) =>
    h("div.slots", { role: "group", "aria-label": suitName(suit) },
      RANKS.map((rank) => slot(view, rank + suit)));
  return h("div.sevens", {}, SUITS.map(row));
}

function slot(view, card) {
  const laid = view.table.laid.find((each) => each.card === card);
  return laid ? filledSlot(view, laid) : emptySlot(view, card);
}

function filledSlot({ story }, { card, how }) {
  const flags = { latest: story?.card === card, faded: how === "eliminated" };
  const marked = how === "forced" || how === "stand_in";
  const label = marked ? t(`sevens.${how}`, { card: cardName(card) }) : cardName(card);
  return h("div.slot.filled", { "data-key": card, "data-lands": card, role: "img", "aria-label": label },
    cardFace(how === "stand_in" ? JOKER : card, flags),
    how === "forced" && h("span.forced", {}, icon("star")));
}

function emptySlot({ table, choice }, card) {
  const open = table.open.find((each) => each.card === card);
  const own = table.hand?.includes(card);
  // A tap on a slot is a short cut for a tap on its card, or on one of the joker's buttons.
  const playable = choice.isPlayable(card);
  const option = choice.options.find((action) => action.slot === card);
  const choose = option ? () => choice.pick(option) : playable && (() => choice.toggle(card));
  const { slot: jokerSlot, card: played } = choice.action ?? {};
  const preview = (card === jokerSlot && JOKER) || (card === played && card);
  return h("div.slot",
    {
      "data-key": card,
      flags: { open, own, playable, option, target: preview },
      onclick: choose,
      ...(open ? { role: "img", "aria-label": openLabel(open, own) } : { "aria-hidden": "true" }),
    },
    preview ? cardFace(preview) : [h("b", {}, rankOf(card)), open && icon(suitOf(card))],
    open?.stalled && h("span.stalled", {}, `止${open.circuits}`));
}

const openLabel = ({ card, stalled, circuits }, own) =>
  [
    t("sevens.open", { card: cardName(card) }),
    own && t("sevens.own"),
    stalled && t("sevens.stalled", { n: circuits }),
  ].filter(Boolean).join(" ");

export function status({ state, rank, passes_left: left, passes_used: used }) {
  if (state === "finished") return h("span.tag.good", {}, t("sevens.finishedAs", { rank: ordinal(rank) }));
  if (state === "eliminated") return h("span.tag", {}, t("sevens.out"));
  const label = left === null ? t("sevens.anyPasses") : t("sevens.passesLeft", { n: left });
  const dot = (_, index) => h("i", { flags: { used: index >= left } });
  return h("span.passes", { role: "img", "aria-label": label },
    h("small", {}, t("action.pass")),
    left === null ? "∞" : Array.from({ length: left + used }, dot));
}
