// Copies what each event says onto the shown table, so that moves can be shown one at a time.
// The server's own table takes its place after the last event.

import { JOKER, sorted, without } from "../ui/cards.js";

export function apply(table, event, match) {
  if (event.type === "round_started") return dealt(event, match);
  const seat = table.seats[event.seat];

  const lay = (card, how) => table.laid.push({ card, how });
  const spend = (card) => {
    seat.cards -= 1;
    if (event.seat === match.you) table.hand = without(table.hand, [card]);
  };

  switch (event.type) {
    case "seven_laid":
    case "card_played":
      spend(event.card);
      lay(event.card, event.type === "seven_laid" ? "start" : "play");
      break;
    case "joker_played":
      spend(JOKER);
      lay(event.slot, event.taken_by === null ? "stand_in" : "forced");
      if (event.card) {
        spend(event.card);
        lay(event.card, "play");
      }
      if (table.hand && event.taken_by === match.you) {
        table.hand = sorted([...without(table.hand, [event.slot]), JOKER]);
      }
      break;
    case "passed":
      seat.passes_left = event.passes_left;
      seat.passes_used += 1;
      break;
    case "eliminated":
      Object.assign(seat, { state: "eliminated", rank: event.rank, cards: 0 });
      if (event.seat === match.you) table.hand = [];
      if (match.rules.eliminated_hand === "laid") {
        without(event.cards, [JOKER]).forEach((card) => lay(card, "eliminated"));
      }
      break;
    case "finished":
      Object.assign(seat, { state: "finished", rank: event.rank });
      break;
  }
  return { ...table, open: event.open ?? table.open };
}

function dealt({ round, dealer, hand, cards }, match) {
  // The event doesn't say how many passes a seat has. Any later table of the round does, as the
  // sum of those used and those left.
  const later = match.results.find((result) => result.round === round)?.table ?? match.table;
  const seats = later.seats.map(({ passes_left, passes_used }, seat) => ({
    cards: cards[seat],
    passes_left: passes_left === null ? null : passes_left + passes_used,
    passes_used: 0,
    state: "playing",
    rank: null,
  }));
  return { dealer, hand, seats, laid: [], open: [] };
}
