// How Dobon looks and reads. index.js says what each export is for.

import { t } from "../i18n.js";
import { cardBack, cardFace, cardName, cardNames, cardRow, DECK } from "../ui/cards.js";
import { suitMark, suitName, suitOf } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

export { apply } from "./dobon-events.js";

export const emblem = ["3C", "5D", "8S"];

export const deck = () => DECK;

export const arrange = (hand) => hand;

export const confirmLabel = () => t("match.confirm");

export const cardsOf = (action) => action.cards ?? [];

export const option = ({ cards, suit }) => (suit ? suitMark(suit) : cardRow(cards.slice(-1)));

export function describe({ type, cards, suit }, table) {
  if (type === "play" && suit) return t("dobon.playSuit", { cards: cardNames(cards), suit: suitName(suit) });
  if (type === "play") return t("action.play", { cards: cardNames(cards) });
  if (type === "draw" && table.penalty) return t("dobon.drawPenalty", { n: table.penalty });
  if (type === "dobon" && table.phase === "return") return t("dobon.callBack");
  if (type === "pass" && table.phase !== "drawn") return t(`dobon.decline.${table.phase}`);
  return t(`action.${type}`);
}

// The choices that cost something here are against the clock, so their buttons name the cost.
export const warning = () => null;

export function prompt({ table, actions, choice }) {
  if (choice.options.length > 1) return t(choice.options[0].suit ? "dobon.chooseSuit" : "dobon.chooseTop");
  if (choice.canAdd) return t(choice.action ? "dobon.mayAdd" : "dobon.mustAdd");
  if (table.phase === "drawn") return t("dobon.phase.drawn", { card: cardName(table.drawn) });
  if (table.phase !== "play") return t(`dobon.phase.${table.phase}`);
  if (table.penalty) return t("dobon.underPenalty", { n: table.penalty });
  return t(actions.some(({ type }) => type === "play") ? "turn.choose" : "turn.nothing");
}

export function board({ table, actions, act }) {
  const draw = actions.find(({ type }) => type === "draw");
  const pile = table.discards.slice(-3);
  const part = (name, picture, caption) =>
    h(`div.${name}`, {}, picture, h("span.caption", {}, caption));
  return h("div.dobon", {},
    part("stock",
      // A tap on the stock is a short cut for the draw button.
      h("div.pile", { flags: { ready: draw, empty: !table.stock }, onclick: draw && (() => act(draw)) },
        cardBack()),
      t("dobon.stock", { n: table.stock })),
    part("discards",
      h("div.pile", {},
        h("div.under", { "aria-hidden": "true" }, pile.slice(0, -1).map((card) => cardFace(card))),
        h("div.top", { "data-lands": table.top }, cardFace(table.top)),
        table.penalty > 0 &&
          h("span.penalty", { role: "img", "aria-label": t("dobon.penalty", { n: table.penalty }) },
            `+${table.penalty}`)),
      t("dobon.top")),
    h("div.signs", {},
      part("follow", suitMark(table.suit), t("dobon.suit")),
      part("direction", icon(table.direction), t(`dobon.${table.direction}`))));
}

export const status = ({ reach }) => reach && h("span.tag.hot", {}, t("dobon.reach"));

export function tell(event, nameOf) {
  const name = nameOf(event.seat);
  switch (event.type) {
    case "cards_played":
      return { text: playStory(event, name), card: event.cards.at(-1), sound: "card", chosen: true };
    case "cards_drawn": {
      const chosen = event.reason !== "missed_reach";
      const key = chosen ? "event.drew" : "event.missedReach";
      const text = t(event.count ? key : "event.drewNothing", { name, n: event.count });
      return { text, shout: event.count > 0 && `+${event.count}`, sound: "pass", chosen };
    }
    case "reshuffled":
      return { text: t("event.reshuffled"), beats: 0.5 };
    case "skipped":
      return { text: t("event.skipped", { name }), shout: t("dobon.skip"), beats: 0.6 };
    case "reversed":
      return { text: t("event.reversed"), beats: 0.6 };
    case "reach_declared":
      return { text: t("event.reach", { name }), shout: t("action.reach"), sound: "turn", beats: 0.5 };
    case "dobon_called": {
      const cards = cardNames(event.cards);
      const text = t(event.returned ? "event.calledBack" : "event.dobon", { name, cards });
      return { text, shout: t(event.returned ? "dobon.callBack" : "action.dobon"), sound: "alert", chosen: true };
    }
  }
}

function playStory({ cards, suit }, name) {
  const played = t("event.played", { name, cards: cardNames(cards) });
  return suit === suitOf(cards.at(-1)) ? played : `${played} ${t("event.suit", { suit: suitName(suit) })}`;
}

export function outcome({ ending, winner, caught, table }, nameOf, cause) {
  if (ending === "no_winner") return t("result.nobody");
  const values = { name: nameOf(winner), caught: nameOf(caught), card: cardName(table.top) };
  if (ending === "empty_hand") return t("result.won", values);
  // After a return it is the winner who played the card, and the first caller who is caught.
  if (cause?.returned) return t("result.returned", values);
  return t(caught === null ? "result.dobon" : "result.caught", values);
}

export function fate({ winner, caught }, seat) {
  if (seat === winner) return h("span.tag.good", {}, t("result.winner"));
  return seat === caught && h("span.tag", {}, t("dobon.caught"));
}
