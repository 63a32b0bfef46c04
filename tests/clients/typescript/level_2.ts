// What a client of API level 2 knows.
import type { components } from "./api.js";

export const headers = { "Tefuda-Api-Level": "2" };
export const newMatches: components["schemas"]["NewMatch"][] = [
  { game: "sevens", preset: "joker", rules: { starter: "last_winner" }, rounds: 3, seed: "typescript" },
  { game: "dobon", rules: { auto_reach: false, hand_size: 7 }, reach_seconds: 0, seed: "typescript" },
  { game: "daifugo", preset: "party", rules: { jokers: 1 }, seed: "typescript" },
];
