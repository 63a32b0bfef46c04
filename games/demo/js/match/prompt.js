// The line that tells the player what is happening, or what to do.

import { humansOf } from "../api/feed.js";
import { t } from "../i18n.js";

/** The server stops play while every human is away. */
export const isPaused = (match) => match.status === "playing" && humansOf(match).every((seat) => seat.away);

export function promptFor(view) {
  const { match, game, actions, choice, advice, active, nameOf } = view;
  if (match.you === null) return t(isPaused(match) ? "turn.allAway" : "match.watching");
  if (actions.length && advice) return advice;
  if (choice.action && !choice.canAdd) return t("turn.confirm", { button: game.confirmLabel(view.table) });
  if (actions.length) return game.prompt(view);
  if (view.sending) return t("turn.sending");
  if (match.seats[match.you].away) return t(isPaused(match) ? "turn.paused" : "turn.away");
  if (!view.settled) return "";
  return Number.isInteger(active) ? t("turn.other", { name: nameOf(active) }) : t("turn.wait");
}
