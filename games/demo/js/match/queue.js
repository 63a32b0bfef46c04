// A seat in a quick match's waiting room is held only while that room is on the screen.
// Otherwise the match would start with someone who has gone, and the others would wait for them.

import * as api from "../api/calls.js";
import { thisTab } from "../storage.js";
import { addNotes, notesOn } from "./notes.js";

// A request sent later than this might arrive after the start, when leaving counts as last place.
const LAST_MOMENT_MS = 1500;

let queued = null;
let leaving = Promise.resolve();

/** Call this with each Match that the player enters or is shown. Only a queue has a start time. */
export function trackQueue({ id, status, you, deadline, server_time }) {
  if (status === "waiting" && you !== null && deadline) {
    queued = { id, startsAt: Date.now() + Date.parse(deadline) - Date.parse(server_time) };
  } else if (queued?.id === id) {
    queued = null;
  }
}

/** Gives up a waiting seat, and returns the Match. If it has started meanwhile, the seat is kept. */
export async function leaveIfWaiting(id) {
  const match = await api.readMatch(id);
  return match.status === "waiting" ? api.leave(id) : match;
}

export function leaveQueueIfElsewhere() {
  if (!queued || location.hash === `#/matches/${queued.id}`) return;
  leaving = leaveIfWaiting(queued.id).catch(() => {}); // The server also drops a silent player.
  queued = null;
}

/** Resolves once the server knows that the last queue was left. */
export const queueLeft = () => leaving;

export async function joinQueue(game, preset) {
  await leaving; // The same room may be offered again, and a late "leave" would undo the new seat.
  return api.quickMatch({ game, preset });
}

// A page can't tell being closed from being reloaded. So it always leaves, and notes in the tab
// that it did. After a reload the note is still there, and the player queues again.
function leaveWithThePage() {
  if (!queued || queued.startsAt - Date.now() < LAST_MOMENT_MS) return;
  thisTab.save("leftQueue", queued.id);
  api.leave(queued.id).catch(() => {});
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
  const { game, preset, you } = await leaveIfWaiting(id);
  thisTab.save("leftQueue", null);
  if (you !== null) return null;
  const { rematchOf } = notesOn(id);
  return rematchOf ? joinRematch(rematchOf) : joinQueue(game, preset);
}

addEventListener("hashchange", leaveQueueIfElsewhere);
addEventListener("pagehide", leaveWithThePage);
