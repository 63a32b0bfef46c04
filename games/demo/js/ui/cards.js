// How a card looks, and what it is called.

import { t } from "../i18n.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

export const JOKER = "JOKER";
export const SUITS = ["S", "H", "D", "C"];
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

export const rankOf = (card) => card.slice(0, -1);
export const suitOf = (card) => card.slice(-1);
export const suitName = (suit) => t(`suit.${suit}`);
export const sorted = (cards) => [...DECK, JOKER].filter((card) => cards.includes(card));
export const without = (hand, cards) => hand.filter((card) => !cards.includes(card));

export const cardName = (card) =>
  card === JOKER ? t("card.joker") : t("card", { rank: rankOf(card), suit: suitName(suitOf(card)) });

export const cardNames = (cards) => cards.map(cardName).join(t("and"));

export const suitMark = (suit) =>
  h(`span.suit.suit-${suit}`, { role: "img", "aria-label": suitName(suit) }, icon(suit));

export function cardFace(card, flags = {}) {
  const [rank, suit] = card === JOKER ? [JOKER, JOKER] : [rankOf(card), suitOf(card)];
  const attributes = { role: "img", "aria-label": cardName(card), "data-key": card, flags };
  return h(`span.card.suit-${suit}`, attributes, h("b", {}, rank), icon(suit));
}

export const cardBack = () => h("span.card.back");

export const cardRow = (cards) => h("span.cards", {}, cards.map((card) => cardFace(card)));

/** Slides a node that is already in place in from another. */
export function fly(node, from) {
  if (!node || !from || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [start, end] = [from, node].map((each) => each.getBoundingClientRect());
  const x = start.x + start.width / 2 - end.x - end.width / 2;
  const y = start.y + start.height / 2 - end.y - end.height / 2;
  const frames = { translate: [`${x}px ${y}px`, "0 0"], zIndex: [5, 5] };
  node.animate(frames, { duration: 280, easing: "ease-out" });
}
