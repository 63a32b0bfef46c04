// All that differs between games. A game knows how things look, and never what is allowed:
//
//   emblem                    cards for its tile
//   deck(match)               the cards that were shuffled, for checking the deal
//   apply(table, event, match)  changes the shown table by what one event says
//   tell(event, name)         {text, shout, sound, beats, card} for one of its events
//   board(view), status(seat) the middle of the table, and what goes under a seat's name
//   cardsOf(action)           the cards to select for an action; none makes it a button
//   option(action)            its label among actions that use the same cards
//   describe(action, table)   its name, on a button and in a review
//   prompt(view)              what the player is being asked
//   outcome(result, name)     a line about how a round ended

import * as dobon from "./dobon.js";
import * as sevens from "./sevens.js";

export const GAMES = { sevens, dobon };
