// Never run. The compiler must accept the first of these, and catch every other.
import type { components } from "./api.js";

type Schemas = components["schemas"];

export const onlyTheGameIsRequired: Schemas["NewMatch"][] = [{ game: "sevens" }, { game: "dobon" }];

// @ts-expect-error
export const otherGamesRule: Schemas["NewMatch"] = { game: "dobon", rules: { joker: "alone" } };
// @ts-expect-error
export const tooManySeats: Schemas["NewMatch"] = { game: "sevens", players: 7 };
// @ts-expect-error
export const playWithNoCard: Schemas["Action"] = { type: "play" };
// @ts-expect-error
export const unknownCode: Schemas["Problem"]["code"] = "not_my_turn";
// @ts-expect-error
export const otherGamesField = (match: Schemas["Match"]) => match.table?.stock;
