// Copies what each event says onto the shown table, so that moves can be shown one at a time.
// The server's own table takes its place after the last event.

import { DECK, sorted, suitOf, without } from "../ui/cards.js";

export function apply(table, event, match) {
  if (event.type === "round_started") return dealt(event, match);
  const seat = table.seats[event.seat];
  const own = event.seat === match.you;

  switch (event.type) {
    case "cards_played":
      seat.cards -= event.cards.length;
      if (own) table.hand = without(table.hand, event.cards);
      table.discards.push(...event.cards);
      return { ...table, top: event.cards.at(-1), suit: event.suit, penalty: event.penalty };
    case "cards_drawn":
      seat.cards += event.count;
      seat.reach &&= event.count === 0;
      if (own) table.hand = sorted([...table.hand, ...event.cards]);
      if (event.reason === "penalty") table.penalty = 0;
      return { ...table, stock: table.stock - event.count };
    case "reshuffled":
      return { ...table, stock: table.stock + event.stock, discards: [table.top] };
    case "reversed":
      return { ...table, direction: event.direction };
    case "reach_declared":
      seat.reach = true;
  }
  return table;
}

function dealt({ dealer, hand, top }, match) {
  const cards = match.rules.hand_size;
  return {
    dealer,
    hand,
    top,
    seats: match.seats.map(() => ({ cards, reach: false })),
    suit: suitOf(top),
    direction: "clockwise",
    penalty: 0,
    stock: DECK.length - cards * match.seats.length - 1,
    discards: [top],
  };
}
