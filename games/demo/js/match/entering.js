// The ways into a match's screen, and which events each of them has to show first.

import * as api from "../api/calls.js";
import { addNotes, notesOn } from "./notes.js";
import { leaveQueueIfElsewhere, queueAgainAfterReload, queueLeft, trackQueue } from "./queue.js";

// More events than this mean a return to a match under way, which needn't be shown from the start.
const LONGEST_OPENING = 30;

let entered = null;

/** Opens the match that a request makes or joins. The reply has the deal, so that is shown too. */
export async function enterMatch(request, { replace = false } = {}) {
  const from = location.hash;
  const match = await request;
  trackQueue(match);
  // The player may have gone elsewhere while waiting. A match of their own stays under "Resume".
  if (location.hash !== from) return leaveQueueIfElsewhere();
  entered = match.events.length > LONGEST_OPENING ? null : match;
  location[replace ? "replace" : "assign"](`#/matches/${match.id}`);
}

export const markResultSeen = (id, round) => addNotes(id, { roundsSeen: round });

/** Returns the Match whose events are to be shown, and the earlier events that explain them. */
export async function openMatch(id, signal) {
  const handedOver = entered?.id === id && entered;
  entered = null;
  await queueLeft(); // Otherwise a result could still offer the rematch that was just left.
  const match = handedOver || (await queueAgainAfterReload(id)) || (await api.readMatch(id));
  trackQueue(match);
  if (signal.aborted) leaveQueueIfElsewhere();
  else if (match.id !== id) history.replaceState(null, "", `#/matches/${match.id}`);
  addNotes(match.id, { game: match.game });
  if (notesOn(match.id).roundsSeen === undefined) markResultSeen(match.id, match.results.length);
  return match.events.length || !match.results.length ? { match, earlier: [] } : withLastResult(match);
}

/** A round's result that this device has not yet shown, because of a reload say, is shown now. */
async function withLastResult(match) {
  const { round, seq } = match.results.at(-1);
  const unseen = match.rounds > 1 && notesOn(match.id).roundsSeen < round;
  // The event just before a result says how the round ended, and those since explain the table.
  const { events, ...latest } = await api.readMatch(match.id, seq - 2);
  const firstShown = unseen ? 1 : events.length;
  return { match: { ...latest, events: events.slice(firstShown) }, earlier: events.slice(0, firstShown) };
}
