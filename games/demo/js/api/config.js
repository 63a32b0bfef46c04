// The address comes from the page and never from the URL, so no link can send a token elsewhere.

import { load, save } from "../storage.js";

const configured = document.querySelector('meta[name="tefuda-api"]').content;

export const ORIGIN = new URL(configured || location.origin).origin;
export const CLIENT_VERSION = "tefuda-demo 1.0.0";

// Kept per server: a page that is pointed at a new one doesn't show it the old token.
export const savedPlayer = () => load(`player:${ORIGIN}`);
export const savePlayer = (player) => save(`player:${ORIGIN}`, player);
