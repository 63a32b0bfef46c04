// What this device remembers about its latest matches, beyond what the server keeps.

import { load, save } from "../storage.js";

const MATCHES_KEPT = 50;

export const notesOn = (id) => load("matches", []).find((notes) => notes.id === id) ?? { id };

export function addNotes(id, more) {
  const others = load("matches", []).filter((notes) => notes.id !== id);
  save("matches", [{ ...notesOn(id), ...more }, ...others].slice(0, MATCHES_KEPT));
}
