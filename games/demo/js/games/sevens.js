// How Sevens looks and reads. index.js says what each export is for.

import { t } from "../i18n.js";
import { cardName, cardRow, DECK, JOKER } from "../ui/cards.js";
import { h } from "../ui/dom.js";

export { board, status } from "./sevens-board.js";
export { apply } from "./sevens-events.js";

export const emblem = ["6H", "7H", "8H"];

export const deck = ({ rules }) => (rules.joker === "none" ? DECK : [...DECK, JOKER]);

export const arrange = (hand) => hand;

export const confirmLabel = () => t("match.confirm");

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

const passesLeft = ({ table, match }) => table.seats[match.you].passes_left;

export function warning({ type }, view) {
  if (type !== "pass") return null;
  if (passesLeft(view) === 0) return t("sevens.passPutsOut");
  return passesLeft(view) === 1 && view.actions.length > 1 ? t("sevens.lastPass") : null;
}

export function prompt(view) {
  if (view.choice.options.length > 1) return t("sevens.chooseSlot");
  if (view.actions.some(({ type }) => type !== "pass")) return t("turn.choose");
  return t(passesLeft(view) === 0 ? "sevens.stuck" : "turn.nothing");
}

export function tell(event, nameOf) {
  const name = nameOf(event.seat);
  switch (event.type) {
    case "seven_laid":
    case "card_played": {
      const text = t("event.played", { name, cards: cardName(event.card) });
      const chosen = event.type === "card_played";
      return { text, card: event.card, sound: "card", beats: chosen ? 1 : 0.4, chosen };
    }
    case "joker_played": {
      const text = jokerStory(event, nameOf);
      return { text, shout: t("card.joker"), card: event.slot, sound: "alert", chosen: true };
    }
    case "passed":
      return { text: t("event.passed", { name }), shout: t("action.pass"), sound: "pass", chosen: true };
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

export function outcome({ ranks, table }, nameOf) {
  const winner = ranks.indexOf(1);
  const wentOut = table.seats[winner].state === "finished";
  return t(wentOut ? "result.won" : "sevens.lastOneIn", { name: nameOf(winner) });
}

export function fate({ table }, seat) {
  const { state } = table.seats[seat];
  if (state === "finished") return h("span.tag.good", {}, t("sevens.finished"));
  return state === "eliminated" && h("span.tag.hot", {}, t("sevens.out"));
}
