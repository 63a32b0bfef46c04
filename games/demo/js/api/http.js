// Requests that survive a bad network. Every call of this API is safe to repeat, so a request
// whose reply never came is sent again exactly as it was: the same body, the same Idempotency-Key.

import { language, t } from "../i18n.js";
import { API_LEVEL, ORIGIN, savedPlayer, savePlayer } from "./config.js";

const TIMEOUT_MS = 15_000;
const LONGEST_WAIT_MS = 10_000;
const TRIES_WHEN_BUSY = 5;

/** An error from the API. Branch on `code`; show `message`, which is in the player's language. */
export class Problem extends Error {
  constructor(status, body, retryAfter = 0) {
    super(body?.errors?.[0]?.detail ?? body?.detail ?? t("error.server"));
    this.status = status;
    this.code = body?.code;
    this.retryAfter = retryAfter;
  }
}

/**
 * Returns the reply's JSON, and keeps trying for as long as the network is down. The options are:
 *
 *   once        adds an Idempotency-Key, for a POST that makes something
 *   endsToken   says that success ends the token, so that a repeat which gets a 401 has worked
 *   keepalive   lets the request finish after the page has closed
 *   onProgress  is called with the body of each 202
 *   signal      calls the request off
 */
export async function request(method, path, options = {}) {
  const { body, query, once, endsToken, keepalive, onProgress, signal } = options;
  const url = urlOf(path, query);
  const token = savedPlayer()?.token;
  const headers = headersFor(token, body, once);
  const init = { method, headers, keepalive, body: JSON.stringify(body) };
  let failures = 0;
  let refusals = 0;
  for (;;) {
    const reply = await attempt(url, init, signal);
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
    } else if (reply.status === 401 && endsToken && failures + refusals > 0) {
      return null;
    } else {
      if (reply.status === 401) forgetToken(token);
      throw new Problem(reply.status, reply.body, reply.retryAfter);
    }
  }
}

/** Another device has signed this one out, or deleted the player. */
function forgetToken(token) {
  if (!token || savedPlayer()?.token !== token) return;
  savePlayer(null);
  dispatchEvent(new Event("signedout"));
}

function urlOf(path, query = {}) {
  const url = new URL(`/api/v1${path}`, ORIGIN);
  for (const [name, value] of Object.entries({ ...query, lang: language() })) {
    for (const each of [value ?? []].flat()) url.searchParams.append(name, each);
  }
  return url;
}

function headersFor(token, body, once) {
  const headers = { "Tefuda-Api-Level": API_LEVEL };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  // Browsers have no crypto.randomUUID on a plain http:// address, such as one on a home network.
  if (once) headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return headers;
}

/** Returns null if no whole reply came. The server may or may not have acted. */
async function attempt(url, init, signal) {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(url, { ...init, signal: stop.signal });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const text = await response.text();
    return {
      status: response.status,
      body: isJson && text ? JSON.parse(text) : null,
      retryAfter: 1000 * Number(response.headers.get("Retry-After")) || 0,
    };
  } catch {
    signal?.throwIfAborted();
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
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
