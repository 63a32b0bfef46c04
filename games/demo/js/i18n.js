// The page's own words. The names of the games' options and the error messages come from the API.

import { load, save } from "./storage.js";
import en from "./strings/en.js";
import ja from "./strings/ja.js";

export const language = () => load("language", navigator.language.startsWith("ja") ? "ja" : "en");

export function switchLanguage() {
  save("language", language() === "ja" ? "en" : "ja");
  dispatchEvent(new Event("languagechange"));
}

/** Fills in each {name}. A string with a "|" has a singular and a plural, chosen by `n`. */
export function t(key, values = {}) {
  const [one, many = one] = (language() === "ja" ? ja : en)[key].split("|");
  return (values.n === 1 ? one : many).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const formatTime = (time) =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

export const formatDay = (day) =>
  new Date(day).toLocaleDateString(language(), { dateStyle: "medium", timeZone: "UTC" });

export const ordinal = (rank) => t("ordinals").split(" ")[rank - 1];

export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

export const formatPoints = (points) => t("points", { points: signed(points), n: Math.abs(points) });
