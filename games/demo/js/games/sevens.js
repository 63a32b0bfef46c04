// How Sevens looks and reads. index.js says what each export is for.

import { t } from "../i18n.js";
import { cardName, cardRow, DECK, JOKER } from "../ui/cards.js";

export { board, status } from "./sevens-board.js";
export { apply } from "./sevens-events.js";

export const emblem = ["6H", "7H", "8H"];

export const deck = ({ rules }) => (rules.joker === "none" ? DECK : [...DECK, JOKER]);

export function cardsOf(action) {
  if (action.type === "play") return [action.card];
  return action.type === "joker" ? [JOKER] : [];
}

export const option = ({ slot, card }) => cardRow(card ? [slot, card] : [slot]);

export function describe({ type, slot, card }) {
  if (type === "pass") return t("action.pass");
  if (type === "play") return t("action.play", { cards: cardName(card) });
  if (!card) return t("sevens.joker", { slot: cardName(slot) });
  return t("sevens.jokerWith", { slot: cardName(slot), card: cardName(card) });
}

export function prompt({ actions, choice }) {
  if (choice.options.length > 1) return t("sevens.chooseSlot");
  return t(actions.some(({ type }) => type !== "pass") ? "turn.choose" : "turn.nothing");
}

export function tell(event, nameOf) {
  const name = nameOf(event.seat);
  switch (event.type) {
    case "seven_laid":
    case "card_played": {
      const text = t("event.played", { name, cards: cardName(event.card) });
      return { text, card: event.card, sound: "card", beats: event.type === "seven_laid" ? 0.4 : 1 };
    }
    case "joker_played":
      return { text: jokerStory(event, nameOf), shout: t("card.joker"), card: event.slot, sound: "alert" };
    case "passed":
      return { text: t("event.passed", { name }), shout: t("action.pass"), sound: "pass" };
    case "eliminated":
      return { text: t("event.eliminated", { name }), shout: t("sevens.out"), sound: "alert" };
    case "finished":
      return { text: t("event.finished", { name }), shout: t("sevens.done"), sound: "turn", beats: 0.5 };
  }
}

function jokerStory({ seat, slot, card, taken_by }, nameOf) {
  return [
    t("event.joker", { name: nameOf(seat), slot: cardName(slot) }),
    card && t("event.jokerCard", { card: cardName(card) }),
    taken_by !== null && t("event.jokerTaken", { name: nameOf(taken_by) }),
  ].filter(Boolean).join(" ");
}

export const outcome = ({ ranks }, nameOf) => t("result.won", { name: nameOf(ranks.indexOf(1)) });
