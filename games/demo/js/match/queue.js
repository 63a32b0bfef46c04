// A seat in a quick match's waiting room is held only while that room is on the screen.
// Otherwise the match would start with someone who has gone, and the others would wait for them.

import * as api from "../api/calls.js";
import { thisTab } from "../storage.js";
import { addNotes, notesOn } from "./notes.js";

// The id of the match that the player is queued in.
let queued = null;
let leaving = Promise.resolve();

/** Call this with each Match that the player enters or is shown. Only a queue has a start time. */
export function trackQueue({ id, status, you, deadline }) {
  if (status === "waiting" && you !== null && deadline) {
    queued = id;
  } else if (queued === id) {
    queued = null;
  }
}

export function leaveQueueIfElsewhere() {
  if (!queued || location.hash === `#/matches/${queued}`) return;
  leaving = api.leaveIfWaiting(queued).catch(() => {}); // The server also drops a silent player.
  queued = null;
}

/** Resolves once the server knows that the last queue was left. */
export const queueLeft = () => leaving;

export async function joinQueue(game, preset, rated) {
  await leaving; // The same room may be offered again, and a late "leave" would undo the new seat.
  return api.quickMatch({ game, preset, rated });
}

// A page can't tell being closed from being reloaded. So it always leaves, and notes in the tab
// that it did. After a reload the note is still there, and the player queues again.
function leaveWithThePage() {
  if (!queued) return;
  thisTab.save("leftQueue", queued);
  api.leaveIfWaiting(queued).catch(() => {});
  queued = null;
}

/** Asks for a rematch, and notes which match it follows in case the player has to ask again. */
export async function joinRematch(id) {
  await leaving;
  const match = await api.rematch(id);
  addNotes(match.id, { rematchOf: id });
  return match;
}

/** If a reload took the player out of this match, returns the Match that they wait in instead. */
export async function queueAgainAfterReload(id) {
  if (thisTab.load("leftQueue") !== id) return null;
  // The old page's request may not have arrived yet, and must not undo the new seat.
  const { game, preset, rated, you } = await api.leaveIfWaiting(id);
  thisTab.save("leftQueue", null);
  if (you !== null) return null;
  const { rematchOf } = notesOn(id);
  return rematchOf ? joinRematch(rematchOf) : joinQueue(game, preset, rated);
}

addEventListener("hashchange", leaveQueueIfElsewhere);
addEventListener("pagehide", leaveWithThePage);
