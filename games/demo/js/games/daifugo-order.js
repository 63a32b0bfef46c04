// The order in which Daifugō's cards are shown: from weak to strong.

import { JOKER, rankOf, sorted, suitOf } from "../ui/cards.js";

const FACES = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];

/** It takes a table, or an `order_changed` event. */
export const isReversed = ({ revolution, back }) => revolution !== back;

export const facesByStrength = (reversed) => (reversed ? [...FACES].reverse() : FACES);

function byStrength(cards, reversed) {
  const faces = facesByStrength(reversed);
  const place = (card) => (card === JOKER ? faces.length : faces.indexOf(rankOf(card)));
  return sorted(cards).sort((a, b) => place(a) - place(b));
}

/** A jack back lasts only a few turns, so only a revolution turns the hand round. */
export const arrange = (hand, table) => byStrength(hand, table.revolution);

/** The cards that a run covers, lowest first. A set has no span. */
function spanOf({ cards, face }) {
  const own = cards.filter((card) => card !== JOKER);
  if (own.every((card) => rankOf(card) === face)) return null;
  const low = FACES.indexOf(face);
  return FACES.slice(low, low + cards.length).map((rank) => rank + suitOf(own[0]));
}

/** A play's cards from left to right, with the joker in the place that it fills. */
export const asLaid = (play) =>
  spanOf(play)?.map((card) => (play.cards.includes(card) ? card : JOKER)) ?? sorted(play.cards);

/** The card that the joker stands for in a run, if there is one. */
export const standsFor = (play) => spanOf(play)?.find((card) => !play.cards.includes(card));
