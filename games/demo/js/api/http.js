// Requests that survive a bad network. Every call of this API is safe to repeat, so a request
// whose reply never came is sent again exactly as it was: the same body, the same Idempotency-Key.

import { language, t } from "../i18n.js";
import { ORIGIN, savedPlayer, savePlayer } from "./config.js";

const TIMEOUT_MS = 15_000;
const LONGEST_WAIT_MS = 10_000;
const TRIES_WHEN_BUSY = 5;

/** An error from the API. Branch on `code`; show `message`, which is in the player's language. */
export class Problem extends Error {
  constructor(status, body) {
    super(body?.errors?.[0]?.detail ?? body?.detail ?? t("error.server"));
    this.status = status;
    this.code = body?.code;
  }
}

/**
 * The reply's JSON. It keeps trying for as long as the network is down.
 * `once` is for a POST that makes something; `onProgress` hears each 202's body.
 */
export async function request(method, path, { body, query, once, onProgress } = {}) {
  const url = urlOf(path, query);
  const token = savedPlayer()?.token;
  const init = { method, headers: headersFor(token, body, once), body: JSON.stringify(body) };
  let failures = 0;
  let refusals = 0;
  for (;;) {
    const reply = await attempt(url, init);
    reportOnline(reply !== null);
    if (reply === null) {
      await backOff(++failures);
    } else if (reply.status === 202) {
      onProgress?.(reply.body);
      await sleep(reply.retryAfter || 1000);
    } else if (reply.status < 300) {
      return reply.body;
    } else if (worthRetrying(reply) && ++refusals < TRIES_WHEN_BUSY) {
      await (reply.retryAfter ? sleep(reply.retryAfter) : backOff(refusals));
    } else {
      // The token was revoked on another device. The next move makes a new guest.
      if (reply.status === 401 && savedPlayer()?.token === token) savePlayer(null);
      throw new Problem(reply.status, reply.body);
    }
  }
}

function urlOf(path, query = {}) {
  const url = new URL(`/api/v1${path}`, ORIGIN);
  for (const [name, value] of Object.entries({ ...query, lang: language() })) {
    for (const each of [value ?? []].flat()) url.searchParams.append(name, each);
  }
  return url;
}

function headersFor(token, body, once) {
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  // Not randomUUID, which a phone lacks when it opens a plain http:// address on the home network.
  if (once) headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return headers;
}

/** Null if no whole reply came. The server may or may not have acted. */
async function attempt(url, init) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { ...init, signal: timeout.signal });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const text = await response.text();
    return {
      status: response.status,
      body: isJson && text ? JSON.parse(text) : null,
      retryAfter: 1000 * Number(response.headers.get("Retry-After")) || 0,
    };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// A long Retry-After is better shown to the player than waited out in silence.
const worthRetrying = ({ status, retryAfter }) =>
  (status === 429 || status >= 500) && retryAfter <= LONGEST_WAIT_MS;

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The jitter keeps a whole classroom from retrying in step. Coming back online cuts it short. */
export function backOff(failures) {
  const ms = Math.min(LONGEST_WAIT_MS, 400 * 2 ** failures) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const wake = () => {
      removeEventListener("online", wake);
      resolve();
    };
    addEventListener("online", wake);
    setTimeout(wake, ms);
  });
}

function reportOnline(online) {
  dispatchEvent(new CustomEvent("connection", { detail: { online } }));
}
