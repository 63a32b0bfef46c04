// Puts a match's events into words, for the live table, the results and the replay alike.
//
// A story has `text`, and may also have:
//
//   shout    a word to show at the seat
//   sound    a tune to play
//   card     a card to fly from the seat to the board
//   beats    how long to pause before it, where 1 is an ordinary move
//   chosen   true for a move that the seat chose, which a CPU may have made for a human
//   withDeal true for something that happens with the deal, which the replay tells at its first step
//   aside    true for something that leaves the player's own decision as it was

import { t } from "../i18n.js";

const ASIDES = ["seat_taken", "seat_left", "timed_out", "seat_away", "seat_back", "rematch_offered"];

export class Narrator {
  /** `events` are all the events that are known, in order. Those around one often explain it. */
  constructor(game, match, events) {
    Object.assign(this, { game, match, events });
  }

  /** A seat's name as it was at event `seq`. Once its human leaves, it has a CPU's name. */
  nameOf = (seat, seq = Infinity) => {
    const leftLater = this.#nextAt(seat, seq, ["seat_left"]);
    if (seat === (leftLater ? this.match.played_seat : this.match.you)) return t("you");
    return (!leftLater && this.match.seats[seat]?.name) || t("someone");
  };

  outcome(result) {
    const cause = this.events.find(({ seq }) => seq === result.seq - 1);
    return this.game.outcome(result, (seat) => this.nameOf(seat, result.seq), cause);
  }

  /** Returns nothing for an event that this client doesn't know, so that it is passed over. */
  tell(event) {
    if (event.type === "round_started") return { text: t("event.round_started", event), beats: 0 };
    if (event.type === "round_ended") return { text: this.outcome(event), sound: "end" };
    // It may come from a blocked player, whose rematch is not open to you.
    if (event.type === "rematch_offered" && event.match !== this.match.rematch) return undefined;
    if (!ASIDES.includes(event.type)) return this.#tellMove(event);
    const name = this.nameOf(event.seat, event.seq);
    return { text: t(`event.${event.type}`, { name }), beats: 0, aside: true };
  }

  #tellMove(event) {
    const nameOf = (seat) => this.nameOf(seat, event.seq);
    const story = this.game.tell(event, nameOf);
    if (!story?.chosen || !(this.#timedOut(event) || this.#wasAway(event))) return story;
    const key = event.seat === this.match.you ? "standIn.yours" : "standIn";
    const standIn = t(key, { name: nameOf(event.seat) });
    return this.game.tell(event, (seat) => (seat === event.seat ? standIn : nameOf(seat)));
  }

  /** Whether the seat's clock ran out just before this move. */
  #timedOut({ seat, seq }) {
    const earlier = (each) => each.seq < seq && each.seat === seat && each.type !== "seat_away";
    return this.events.findLast(earlier)?.type === "timed_out";
  }

  /** The Match says who is away now. If that changed after the move, the change says how it was. */
  #wasAway({ seat, seq }) {
    const change = this.#nextAt(seat, seq, ["seat_away", "seat_back"]);
    return change ? change.type === "seat_back" : this.match.seats[seat].away;
  }

  #nextAt(seat, seq, types) {
    return this.events.find((each) => each.seq > seq && each.seat === seat && types.includes(each.type));
  }
}
