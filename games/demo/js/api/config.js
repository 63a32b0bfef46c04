// Which server this page talks to, and who the player is there.

import { load, save } from "../storage.js";

// The address comes from the page and never from the URL, so no link can send a token elsewhere.
const configured = document.querySelector('meta[name="tefuda-api"]').content;

export const ORIGIN = new URL(configured || location.origin).origin;
export const CLIENT_VERSION = "tefuda-demo 1.0.0";

/** The level of the API that this client was written for. The server sends it nothing newer. */
export const API_LEVEL = 2;

// Each server has its own entry, so a page that is pointed at a new one keeps the old token secret.
export const savedPlayer = () => load(`player:${ORIGIN}`);
export const savePlayer = (player) => save(`player:${ORIGIN}`, player);

/** Calls back when another tab replaces or removes this device's player. */
export function onPlayerReplaced(callback) {
  addEventListener("storage", ({ key, oldValue }) => {
    if (key === `tefuda:player:${ORIGIN}` && JSON.parse(oldValue)) callback();
  });
}
