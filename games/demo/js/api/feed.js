// Follows one match, and hands on each event exactly once and in order.
//
// Matches arrive both from the stream and as replies to our own requests, in any order. Each was
// asked for with a version that we had already seen, so none can leave a gap, and dropping the
// events up to `version` removes the repeats.

import * as api from "./calls.js";
import { backOff, sleep } from "./http.js";

const CHECK_MS = 15_000;
const LONG_POLL_SECONDS = 8;

export const isOver = (match) => match.status === "finished" || match.status === "abandoned";

export const humansOf = (match) => match.seats.filter((seat) => seat.kind === "human");

export class Feed {
  version = -1;
  #latest;
  #source = null;
  #ticket = null;
  #failures = 0;
  #checking = false;

  constructor(first, { signal, onMatch, onError }) {
    Object.assign(this, { id: first.id, signal, onMatch, onError });
    const timer = setInterval(() => this.#check(), CHECK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.#source?.close();
    });
    // A phone that slept or changed network often has a dead connection that still looks open.
    addEventListener("online", () => this.#check(), { signal });
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
    this.accept(first);
    this.#connect().catch(onError);
  }

  /** Takes any Match that the server sent, and returns whether there was news in it. */
  accept(match) {
    if (this.signal.aborted || !this.#isNews(match)) return false;
    const events = match.events.filter((event) => event.seq > this.version);
    const justEnded = isOver(match) && !(this.#latest && isOver(this.#latest));
    this.version = match.version;
    this.#latest = match;
    this.onMatch({ ...match, events, due: localDeadline(match) });
    if (justEnded) {
      this.#source?.close();
      this.#watchForRematch().catch(this.onError);
    }
    return true;
  }

  async catchUp(wait) {
    return this.accept(await api.readMatch(this.id, this.version, { wait, signal: this.signal }));
  }

  // A rematch can start or be called off without any event in this match.
  #isNews({ version, rematch }) {
    return version > this.version || (version === this.version && rematch !== this.#latest.rematch);
  }

  get #done() {
    return this.signal.aborted || isOver(this.#latest);
  }

  async #connect() {
    if (this.#done) return;
    this.#ticket ??= await api.streamTicket(this.id);
    if (this.#done) return;
    this.#source?.close();
    this.#source = new EventSource(`${this.#ticket.url}&after=${this.version}`);
    this.#source.onopen = () => (this.#failures = 0);
    this.#source.onmessage = (message) => this.accept(JSON.parse(message.data));
    this.#source.onerror = () => this.#reconnect().catch(this.onError);
  }

  // EventSource gives up after any HTTP error, and never says why. A plain request does say,
  // raises the offline notice, and keeps the game going where streams are blocked.
  async #reconnect() {
    this.#source.close();
    await backOff(Math.min(this.#failures++, 3)); // A longer wait could let a dobon offer lapse.
    if (this.#done) return;
    // The server frees a waiting seat unless its player holds a stream or a long poll.
    await this.catchUp(this.#latest.status === "waiting" && this.#failures > 1 ? LONG_POLL_SECONDS : null);
    await this.#connect();
  }

  // Scripts can't see the stream's heartbeats, so only asking shows that it has gone silent.
  async #check() {
    if (this.#checking || document.hidden || this.#done) return;
    this.#checking = true;
    try {
      const missedNews = await this.catchUp();
      if (missedNews || this.#source?.readyState !== EventSource.OPEN) await this.#connect();
    } catch (error) {
      this.onError(error);
    } finally {
      this.#checking = false;
    }
  }

  // The stream ends with the match, so a friend's offer of a rematch comes by long poll.
  async #watchForRematch() {
    if (this.#latest.you === null || humansOf(this.#latest).length < 2) return;
    while (!this.signal.aborted) {
      if (!document.hidden) await this.catchUp(LONG_POLL_SECONDS);
      await sleep(1000);
    }
  }
}

/** The deadline on this device's clock, however wrongly that is set. */
function localDeadline({ deadline, server_time }) {
  return deadline && Date.now() + Date.parse(deadline) - Date.parse(server_time);
}
