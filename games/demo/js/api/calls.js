// Every route that this client uses.

import { CLIENT_VERSION, savedPlayer, savePlayer } from "./config.js";
import { request } from "./http.js";

const get = (path, query) => request("GET", path, { query });

let signingUp = null;

/** A guest is made only when one is first needed, so a visitor who just reads leaves nothing. */
export async function ensurePlayer() {
  if (!savedPlayer()) {
    signingUp ??= request("POST", "/players", { body: {} })
      .then(savePlayer)
      .finally(() => (signingUp = null));
    await signingUp;
  }
}

async function asPlayer(method, path, options) {
  await ensurePlayer();
  return request(method, path, options);
}

/** When a DELETE is repeated after a lost reply, "it isn't there" means that it worked. */
const unlessGone = (status) => (problem) => {
  if (problem.status !== status) throw problem;
};

// Players

export const me = () => asPlayer("GET", "/players/me");
export const stats = () => asPlayer("GET", "/players/me/stats");
export const rename = (name) => asPlayer("PATCH", "/players/me", { body: { name } });
export const makeTransferCode = () => asPlayer("POST", "/players/me/transfer-code");
export const signOutOthers = () => asPlayer("DELETE", "/players/me/other-tokens");
export const flagPlayer = (id, reason) =>
  asPlayer("POST", `/players/${id}/flags`, { body: { reason } });

export async function transfer(code) {
  savePlayer(await request("POST", "/players/transfer", { body: { code } }));
}

export async function deleteMe() {
  await request("DELETE", "/players/me").catch(unlessGone(401));
  savePlayer(null);
}

// Games

export const games = async () => (await get("/games")).results;
export const game = (id) => get(`/games/${id}`);
export const guide = (id) => get(`/games/${id}/guide`);

// Matches. `after` is the last version seen: the reply has the events since.

export const createMatch = (body) => asPlayer("POST", "/matches", { body, once: true });
export const quickMatch = (body) => asPlayer("POST", "/matches/quick", { body, once: true });
export const joinMatch = (code) =>
  asPlayer("POST", "/matches/join", { body: { invite_code: code } });
export const readMatch = (id, after) => asPlayer("GET", `/matches/${id}`, { query: { after } });
export const streamTicket = (id) => asPlayer("POST", `/matches/${id}/stream-ticket`);
export const start = (id, after) => asPlayer("POST", `/matches/${id}/start`, { query: { after } });
export const resume = (id, after) => asPlayer("POST", `/matches/${id}/resume`, { query: { after } });
export const leave = (id, after) => asPlayer("POST", `/matches/${id}/leave`, { query: { after } });
export const rematch = (id) => asPlayer("POST", `/matches/${id}/rematch`);
export const hint = (id) => asPlayer("GET", `/matches/${id}/hint`);
export const review = (id, onProgress) => asPlayer("GET", `/matches/${id}/review`, { onProgress });

/** It needs no Idempotency-Key: the server knows a repeat by its version and action. */
export const act = (id, version, action) =>
  asPlayer("POST", `/matches/${id}/actions`, { body: { version, action } });

export async function unfinishedMatches(gameId) {
  if (!savedPlayer()) return [];
  const page = await get("/matches", { game: gameId, status: ["waiting", "playing"], limit: 5 });
  return page.results.filter((match) => match.you !== null);
}

// Community. Only the cursor is taken from `next`, so the token never follows a URL from a reply.

const pageAfter = (path, next) =>
  get(path, { limit: 10, cursor: next && new URL(next).searchParams.get("cursor") });

export const countView = (id) => request("POST", `/games/${id}/views`);
export const rating = (id) => get(`/games/${id}/rating`);
export const rate = (id, score) => asPlayer("PUT", `/games/${id}/rating`, { body: { score } });
export const unrate = (id) => asPlayer("DELETE", `/games/${id}/rating`);
export const comments = (id, next) => pageAfter(`/games/${id}/comments`, next);
export const replies = (id, next) => pageAfter(`/comments/${id}/replies`, next);
export const postComment = (id, body, parent) =>
  asPlayer("POST", `/games/${id}/comments`, { body: { body, parent }, once: true });
export const deleteComment = (id) => asPlayer("DELETE", `/comments/${id}`).catch(unlessGone(404));
export const flagComment = (id, reason) =>
  asPlayer("POST", `/comments/${id}/flags`, { body: { reason } });
export const releases = (id, next) => pageAfter(`/games/${id}/releases`, next);
export const notices = async () => (await get("/notices")).results;
export const notice = (slug) => get(`/notices/${slug}`);

export const reportBug = (id, body, match) =>
  asPlayer("POST", `/games/${id}/bug-reports`, {
    body: { body, match, client_version: CLIENT_VERSION },
    once: true,
  });
