// Saves all that the server stores about the player as one JSON file.

import * as api from "../api/calls.js";

const LINK_LASTS_MS = 60_000;

export async function downloadExport() {
  const data = await wholeExport();
  saveFile(`tefuda-${data.exported_at.slice(0, 10)}.json`, JSON.stringify(data, null, 2));
}

async function wholeExport() {
  let part = await api.exportPart(null);
  const { next, next_cursor, ...whole } = part;
  const lists = Object.keys(whole).filter((name) => Array.isArray(whole[name]));
  while (part.next) {
    part = await api.exportPart(part.next_cursor);
    for (const name of lists) whole[name].push(...part[name]);
  }
  return whole;
}

function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LASTS_MS);
}
