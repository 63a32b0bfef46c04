// How Daifugō looks and reads. index.js says what each export is for.

import { ordinal, t } from "../i18n.js";
import { cardName, cardNames, cardRow, DECK, JOKER, rankOf, suitName } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { asLaid, isReversed, standsFor } from "./daifugo-order.js";

export { board, status } from "./daifugo-board.js";
export { apply } from "./daifugo-events.js";
export { arrange } from "./daifugo-order.js";

export const emblem = ["2S", "JOKER", "2H"];

export const deck = ({ rules }) => (rules.jokers ? [...DECK, JOKER] : DECK);

export const cardsOf = ({ card, cards }) => cards ?? (card ? [card] : []);

/** Plays of the same cards differ in what the joker stands for. */
export const option = (play) => cardRow(standsFor(play) ? [standsFor(play)] : asLaid(play));

export function describe(action) {
  const { type, card } = action;
  if (type === "pass") return t("action.pass");
  if (type !== "play") return t(`daifugo.action.${type}`, { card: cardName(card) });
  return t("action.play", { cards: playNames(action) });
}

/** A joker in a run is named with the card that it stands for. */
function playNames(play) {
  const wild = standsFor(play);
  const name = (card) => (card === JOKER && wild ? t("daifugo.jokerAs", { card: cardName(wild) }) : cardName(card));
  return asLaid(play).map(name).join(t("and"));
}

export const confirmLabel = ({ phase }) =>
  ["exchange", "give", "discard"].includes(phase) ? t(`daifugo.confirm.${phase}`) : t("match.confirm");

/** A foul is legal, so `legal_actions` can't warn of one. */
export function warning({ type, cards, face }, { table, match: { rules } }) {
  if (type !== "play" || !rules.foul_finish || cards.length < table.hand.length) return null;
  const ranks = cards.map(rankOf);
  const isSet = cards.every((card) => card === JOKER || rankOf(card) === face);
  const cuts = ranks.includes("8") && (isSet ? rules.eight_cut !== "none" : rules.eight_cut === "set_or_run");
  const foul = cards.includes(JOKER) || ranks.includes(table.revolution ? "3" : "2") || cuts;
  return foul || table.pile?.face === null ? t("daifugo.foulWarning") : null;
}

export function prompt({ table, actions, choice, match }) {
  if (table.phase !== "play") return t(`daifugo.phase.${table.phase}`, { n: table.owed });
  if (choice.options.length > 1 && !choice.action) return t("daifugo.chooseRun");
  if (choice.action) return t("daifugo.mayAdd");
  if (choice.cards.length) return t("daifugo.mustAdd");
  if (!table.pile) return t(match.rules.runs ? "daifugo.leadWithRuns" : "daifugo.lead");
  if (!actions.some(({ type }) => type === "play")) return t("turn.nothing");
  return t(table.pile.kind === "run" ? "daifugo.answerRun" : "daifugo.answer", { n: table.pile.cards.length });
}

export function tell(event, nameOf) {
  const name = nameOf(event.seat);
  switch (event.type) {
    case "cards_played": {
      const text = t("event.played", { name, cards: playNames(event) });
      return { text, card: asLaid(event).at(-1), sound: "card", chosen: true };
    }
    case "passed":
      return { text: t("event.passed", { name }), shout: t("action.pass"), sound: "pass", beats: 0.7, chosen: true };
    case "skipped":
      return { text: t("event.skipped", { name }), shout: t("daifugo.skip"), beats: 0.6 };
    case "cards_given": {
      const withDeal = event.reason === "tribute";
      return { text: giftStory(event, nameOf), sound: "pass", beats: 1.5, chosen: !withDeal, withDeal };
    }
    case "card_discarded":
      return { text: t("daifugo.discarded", { name, card: cardName(event.card) }), sound: "card", chosen: true };
    case "locked":
      return { text: t("daifugo.locked", { suits: event.suits.map(suitName).join(t("and")) }), sound: "alert" };
    case "order_changed": {
      const text = t(`daifugo.changed.${event.reason}`, { top: isReversed(event) ? "3" : "2" });
      return { text, sound: "alert" };
    }
    case "pile_cleared":
      return { text: t(`daifugo.cleared.${event.reason}`, { name: nameOf(event.leader) }) };
    case "finished":
      return { text: t("event.finished", { name }), shout: t("daifugo.done"), sound: "turn", beats: 0.5 };
    case "fouled":
    case "fallen": {
      const text = t(`daifugo.story.${event.type}`, { name, rank: ordinal(event.rank) });
      return { text, shout: t(`daifugo.state.${event.type}`), sound: "alert" };
    }
  }
}

function giftStory({ seat, to, count, cards }, nameOf) {
  const names = { name: nameOf(seat), to: nameOf(to) };
  if (cards) return t("daifugo.gave", { ...names, cards: cardNames(cards) });
  return t("daifugo.gaveHidden", { ...names, n: count });
}

/** The exchange passes quickly, so the player's own part in it is shown until their first move. */
export function news({ narrator: { events }, match: { you }, table, settled }) {
  const round = events.slice(events.findLastIndex(({ type }) => type === "round_started") + 1);
  const moves = round.filter(({ type }) => type === "cards_played" || type === "passed");
  if (!settled || !table.hand || moves.some(({ seat }) => seat === you)) return null;
  const gifts = round.filter(({ type, cards }) => type === "cards_given" && cards);
  const received = gifts.filter(({ to }) => to === you).flatMap(({ cards }) => cards);
  const summary = (key, cards) => cards.length > 0 && t(`daifugo.${key}`, { cards: cardNames(cards) });
  const given = gifts.filter(({ seat }) => seat === you).flatMap(({ cards }) => cards);
  const text = [summary("received", received), summary("given", given)].filter(Boolean).join(" ");
  return { cards: received, text: moves.length ? null : text };
}

export const outcome = ({ ranks }, nameOf) => t("daifugo.won", { name: nameOf(ranks.indexOf(1)) });

export function fate({ table, ranks }, seat) {
  const { state } = table.seats[seat];
  if (state === "fouled" || state === "fallen") return h("span.tag.hot", {}, t(`daifugo.state.${state}`));
  return ranks[seat] === 1 && h("span.tag.good", {}, t("daifugo.title.daifugo"));
}
