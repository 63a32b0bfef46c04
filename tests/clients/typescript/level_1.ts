// What a client of the first release knows. `run` copies one level's file to `level.ts`.
import type { components } from "./api.js";

export const headers = {};
export const newMatches: components["schemas"]["NewMatch"][] = [
  { game: "sevens", preset: "joker", rules: { pass_limit: "5" }, seed: "typescript" },
  { game: "dobon", rules: { auto_reach: false }, reach_seconds: 0, seed: "typescript" },
];
