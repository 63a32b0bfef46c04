// A match that was opened from a list leads back to that list, and any other to its game's page.

import { thisTab } from "../storage.js";

export const noteWayBack = (id) => thisTab.save("wayBack", { id, address: location.hash || "#/" });

export function wayBack({ id, game }) {
  const noted = thisTab.load("wayBack");
  return noted?.id === id ? noted.address : `#/games/${game}`;
}
