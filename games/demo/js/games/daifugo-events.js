// Copies what each event says onto the shown table, so that moves can be shown one at a time.
// The server's own table takes its place after the last event.

import { sorted, without } from "../ui/cards.js";

export function apply(table, event, match) {
  if (event.type === "round_started") return dealt(event, match);
  const seat = table.seats[event.seat];

  const spend = (cards, count = cards.length) => {
    seat.cards -= count;
    if (event.seat === match.you) table.hand = without(table.hand, cards);
  };
  const unmark = () => table.seats.forEach((each) => (each.passed = false));

  switch (event.type) {
    case "cards_played":
      spend(event.cards);
      if (!match.rules.pass_locks) unmark();
      return { ...table, pile: { seat: event.seat, cards: event.cards, kind: event.kind, face: event.face } };
    case "cards_given":
      spend(event.cards, event.count);
      table.seats[event.to].cards += event.count;
      if (event.to === match.you) table.hand = sorted([...table.hand, ...event.cards]);
      break;
    case "card_discarded":
      spend([event.card]);
      break;
    case "passed":
      seat.passed = true;
      break;
    case "locked":
      return { ...table, lock: event.suits };
    case "order_changed":
      return { ...table, revolution: event.revolution, back: event.back };
    case "pile_cleared":
      unmark();
      return { ...table, pile: null, lock: [], back: false };
    case "finished":
    case "fouled":
    case "fallen":
      spend(table.hand ?? [], seat.cards);
      Object.assign(seat, { state: event.type, rank: event.rank });
      break;
  }
  return table;
}

function dealt({ round, dealer, hand, counts }, match) {
  // The event doesn't give the titles. Any later table of the round does.
  const later = match.results.find((result) => result.round === round)?.table ?? match.table;
  const seats = later.seats.map(({ title }, seat) => ({
    cards: counts[seat],
    state: "playing",
    rank: null,
    title,
    passed: false,
  }));
  return { dealer, hand, seats, pile: null, lock: [], revolution: false, back: false };
}
