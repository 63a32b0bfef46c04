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

/** A list of the player's own things, which is empty for a visitor who has no player yet. */
const ownPage = async (path, query) =>
  savedPlayer() ? get(path, query) : { results: [], next_cursor: null };

// Players

export const me = () => asPlayer("GET", "/players/me");
export const stats = () => asPlayer("GET", "/players/me/stats");
export const rename = (name) => asPlayer("PATCH", "/players/me", { body: { name } });
export const makeTransferCode = () => asPlayer("POST", "/players/me/transfer-code");
export const makeRecoveryCode = () => asPlayer("POST", "/players/me/recovery-code");
export const signOutOthers = () => asPlayer("DELETE", "/players/me/other-tokens");
export const flagPlayer = (id, reason) =>
  asPlayer("POST", `/players/${id}/flags`, { body: { reason } });

/** Returns the code's player with a token. The code isn't spent until that token is used. */
export const redeemTransferCode = (code) => request("POST", "/players/transfer", { body: { code } });

export async function deleteMe() {
  // A 401 proves that the player was deleted only if the token worked just before.
  await get("/players/me");
  await request("DELETE", "/players/me", { endsToken: true });
  savePlayer(null);
}

// Safety

const USUAL_SWITCHES = { strangers: true, comments: true, listed: false, has_pin: false };

export const safety = async () => (savedPlayer() ? get("/players/me/safety") : USUAL_SWITCHES);
export const changeSafety = (body) => asPlayer("PATCH", "/players/me/safety", { body });
export const block = (id) => asPlayer("PUT", `/players/me/blocks/${id}`);
export const unblock = (id) => asPlayer("DELETE", `/players/me/blocks/${id}`);
export const blocks = (cursor) => ownPage("/players/me/blocks", { limit: 20, cursor });
export const exportPart = (cursor) => asPlayer("GET", "/players/me/export", { query: { cursor } });

// Games

export const service = () => get("/service");
export const games = async () => (await get("/games")).results;
export const game = (id) => get(`/games/${id}`);
export const guide = (id) => get(`/games/${id}/guide`);

// Matches. `after` is the last version seen, and the reply has the events since then.

export const createMatch = (body) => asPlayer("POST", "/matches", { body, once: true });
export const quickMatch = (body) => asPlayer("POST", "/matches/quick", { body, once: true });
export const joinMatch = (code) =>
  asPlayer("POST", "/matches/join", { body: { invite_code: code } });
export const previewInvitation = (code) =>
  request("POST", "/invitations/preview", { body: { invite_code: code } });
export const readMatch = (id, after, { wait, signal } = {}) =>
  asPlayer("GET", `/matches/${id}`, { query: { after, wait }, signal });
export const streamTicket = (id) => asPlayer("POST", `/matches/${id}/stream-ticket`);
export const start = (id, after) => asPlayer("POST", `/matches/${id}/start`, { query: { after } });
export const resume = (id, after) => asPlayer("POST", `/matches/${id}/resume`, { query: { after } });
export const leave = (id) => request("POST", `/matches/${id}/leave`, { keepalive: true });
/** Gives up a waiting seat. If the match has started meanwhile, the seat is kept. */
export const leaveIfWaiting = (id) =>
  request("POST", `/matches/${id}/leave`, { query: { only_if_waiting: true }, keepalive: true });
/** With `player`, a repeat can't remove someone who has taken the seat since. */
export const remove = (id, after, seat, player) =>
  asPlayer("POST", `/matches/${id}/remove`, { query: { after }, body: { seat, player } });
export const rematch = (id) => asPlayer("POST", `/matches/${id}/rematch`);
export const hint = (id) => asPlayer("GET", `/matches/${id}/hint`);
export const review = (id, options) => asPlayer("GET", `/matches/${id}/review`, options);
export const replay = (id, round) => asPlayer("GET", `/matches/${id}/replay`, { query: { round } });

/** An action needs no Idempotency-Key, because the server knows a repeat by its version and action. */
export const act = (id, version, action) =>
  asPlayer("POST", `/matches/${id}/actions`, { body: { version, action } });

/** These are whole Matches, so that a list of them can show each one's hand. */
export const unfinishedMatches = (game, cursor) =>
  ownPage("/matches", { game, status: ["waiting", "playing"], limit: 5, cursor });

export const history = ({ game, status }, cursor) =>
  ownPage("/players/me/matches", { game, status, limit: 20, cursor });

// The daily deal and skill

export const playDaily = (id) => asPlayer("POST", `/games/${id}/daily`);
export const daily = (id, date) => get(`/games/${id}/daily`, { date });
export const skills = async () => (await ownPage("/players/me/skill")).results;
/** A short page keeps the player's own line on the screen. */
export const leaderboard = (id, around, cursor) =>
  get(`/games/${id}/leaderboard`, { around, cursor, limit: around ? 7 : 20 });

// Community

const pageAt = (path, cursor, query) => get(path, { limit: 10, cursor, ...query });

export const countView = (id) => request("POST", `/games/${id}/views`);
export const rating = (id) => get(`/games/${id}/rating`);
export const rate = (id, score) => asPlayer("PUT", `/games/${id}/rating`, { body: { score } });
export const unrate = (id) => asPlayer("DELETE", `/games/${id}/rating`);
export const comments = (id, cursor) => pageAt(`/games/${id}/comments`, cursor);
export const replies = (id, cursor) =>
  pageAt(`/comments/${id}/replies`, cursor, { order: "oldest", limit: 100 });
export const postComment = (id, body, parent) =>
  asPlayer("POST", `/games/${id}/comments`, { body: { body, parent }, once: true });
export const flagComment = (id, reason) =>
  asPlayer("POST", `/comments/${id}/flags`, { body: { reason } });
export const releases = (id, cursor) => pageAt(`/games/${id}/releases`, cursor);
export const notices = async () => (await get("/notices")).results;
export const notice = (slug) => get(`/notices/${slug}`);

/** A comment that isn't there is gone, whether this request or an earlier try removed it. */
export const deleteComment = (id) =>
  asPlayer("DELETE", `/comments/${id}`).catch((problem) => {
    if (problem.status !== 404) throw problem;
  });

export const reportBug = (id, body, match) =>
  asPlayer("POST", `/games/${id}/bug-reports`, {
    body: { body, match, client_version: CLIENT_VERSION },
    once: true,
  });
