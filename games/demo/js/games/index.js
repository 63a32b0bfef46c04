// Everything that differs between games. A game's module says how things look and read, and never
// what is allowed. It exports:
//
//   emblem                           the cards on its tile
//   deck(match)                      the cards that were shuffled, for checking the deal
//   apply(table, event, match)       the shown table after one more event
//   tell(event, nameOf)              the story of one of its events: see match/stories.js
//   board(view)                      the middle of the table
//   status(seat)                     what goes under a seat's name
//   arrange(hand, table)             a hand in the order that a player would hold it
//   cardsOf(action)                  the cards to select for an action; with none it is a button
//   option(action)                   an action's label among those that use the same cards
//   describe(action, table)          an action's name, given the table that it was chosen at
//   confirmLabel(table)              the button that sends the selected cards
//   warning(action, view)            what an action would cost, if the player must be asked first
//   prompt(view)                     what the player is being asked
//   outcome(result, nameOf, cause)   how a round ended; `cause` is the event just before the end
//   fate(result, seat)               a tag for a seat in a round's result
//   news(view)                       optional: {text, cards} to keep in sight, and to mark in the hand

import { Problem } from "../api/http.js";
import { t } from "../i18n.js";
import * as daifugo from "./daifugo.js";
import * as dobon from "./dobon.js";
import * as sevens from "./sevens.js";

export const GAMES = { sevens, dobon, daifugo };

/** The service may gain a game that this client has no module for. Lists leave such a game out. */
export const canDraw = (id) => Object.hasOwn(GAMES, id);

/** Returns a game's module, or fails with a message for the player. */
export function lookOf(id) {
  if (!canDraw(id)) throw new Problem(404, { detail: t("error.unknownGame") });
  return GAMES[id];
}
