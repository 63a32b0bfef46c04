// Plays, rates and comments on each game through the generated types: `node play.js URL [TOKEN]`.
import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";
import { headers, newMatches } from "./level.js";

type Schemas = components["schemas"];
type Match = Schemas["Match"];

const api = createClient<paths>({ baseUrl: process.argv[2], headers });
const query = { wait: 30 };

function ok<T>(reply: { data?: T; error?: Schemas["Problem"] }): T {
  if (reply.data === undefined) throw new Error(`${reply.error?.code}: ${reply.error?.detail}`);
  return reply.data;
}

function send(match: Match, action: Schemas["Action"]) {
  return api.POST("/api/v1/matches/{id}/actions", {
    params: { path: { id: match.id }, query },
    body: { version: match.version, action },
  });
}

/** This compiles only if a Match narrows by `game`, and an event by `type`. */
function cardsPlayed(match: Match): string[] {
  if (match.game === "sevens") {
    return match.events.flatMap((event) => (event.type === "card_played" ? [event.card] : []));
  }
  return match.events.flatMap((event) => (event.type === "cards_played" ? event.cards : []));
}

async function play(settings: Schemas["NewMatch"]): Promise<void> {
  let match = ok(await api.POST("/api/v1/matches", { params: { query }, body: settings }));
  const cards = cardsPlayed(match);
  for (let turn = 0; match.status === "playing"; turn++) {
    // Taking turns through the list sends back many kinds of action.
    const action = match.legal_actions[turn % match.legal_actions.length];
    assert(action, "the wait ended with nothing to decide");
    match = ok(await send(match, action));
    cards.push(...cardsPlayed(match));
  }
  assert.equal(match.status, "finished");
  assert.equal(match.results.length, match.rounds);
  assert(cards.length > 0);
  assert.equal((await send(match, { type: "pass" })).error?.code, "match_not_playing");
  console.log(`${match.game}: ${cards.length} cards, scores ${match.seats.map((s) => s.score)}`);
}

async function rateAndComment(game: Schemas["GameId"]): Promise<void> {
  const params = { path: { game } };
  const rating = ok(await api.PUT("/api/v1/games/{game}/rating", { params, body: { score: 5 } }));
  assert.equal(rating.yours, 5);
  const body = { body: "たのしかった！" };
  const comment = ok(await api.POST("/api/v1/games/{game}/comments", { params, body }));
  const page = ok(await api.GET("/api/v1/games/{game}/comments", { params }));
  assert.deepEqual(page.results[0], comment);
}

/** Nothing checks a reply's type at run time here, so this looks for games that it doesn't know. */
async function browse(): Promise<void> {
  const known: Schemas["GameId"][] = newMatches.map((settings) => settings.game).sort();
  const lists = {
    catalogue: ok(await api.GET("/api/v1/games")).results.map((game) => game.id),
    lobby: ok(await api.GET("/api/v1/lobby")).results.map((match) => match.game),
    matches: ok(await api.GET("/api/v1/matches")).results.map((match) => match.game),
    stats: ok(await api.GET("/api/v1/players/me/stats")).games.map((stats) => stats.game),
  };
  for (const games of Object.values(lists)) {
    assert.deepEqual(games.filter((game) => !known.includes(game)), []);
  }
  assert.deepEqual([...new Set(lists.matches)].sort(), known);
  console.log(Object.entries(lists).map(([name, games]) => `${name}: ${games.length}`).join(", "));
}

const token = process.argv[3] ?? ok(await api.POST("/api/v1/players", {})).token;
api.use({ onRequest: ({ request }) => request.headers.set("Authorization", `Bearer ${token}`) });

for (const settings of newMatches) await play(settings);
for (const game of ok(await api.GET("/api/v1/games")).results) await rateAndComment(game.id);
await browse();
