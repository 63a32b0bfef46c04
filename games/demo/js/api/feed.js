// Follows one match, and hands on each event exactly once and in order.
//
// Matches arrive both from the stream and as replies to our own requests, in any order. Each was
// asked for with a version that we had already seen, so none can leave a gap, and dropping the
// events up to `version` removes the repeats.

import * as api from "./calls.js";
import { backOff } from "./http.js";

const CHECK_MS = 15_000;

export const isOver = (match) => match.status === "finished" || match.status === "abandoned";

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

  /** Takes any Match that the server sent. It says whether there was news in it. */
  accept(match) {
    if (this.signal.aborted || match.version <= this.version) return false;
    const events = match.events.filter((event) => event.seq > this.version);
    this.version = match.version;
    this.#latest = match;
    if (isOver(match)) this.#source?.close();
    this.onMatch({ ...match, events, due: localDeadline(match) });
    return true;
  }

  async catchUp() {
    return this.accept(await api.readMatch(this.id, this.version));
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
    await backOff(Math.min(this.#failures++, 3)); // Never so long that a dobon offer lapses.
    if (this.#done) return;
    await this.catchUp();
    await this.#connect();
  }

  // Scripts can't see the stream's heartbeats, so only asking shows that it has gone silent.
  // Asking is also the way to hear of a rematch, since the stream ends with the match.
  async #check() {
    const { seats, rematch } = this.#latest;
    const mayRematch = !rematch && seats.filter((seat) => seat.kind === "human").length > 1;
    if (this.#checking || document.hidden || (this.#done && !mayRematch)) return;
    this.#checking = true;
    try {
      if (await this.catchUp()) await this.#connect();
    } catch (error) {
      this.onError(error);
    } finally {
      this.#checking = false;
    }
  }
}

/** The deadline on this device's clock, however wrongly that is set. */
function localDeadline({ deadline, server_time }) {
  return deadline && Date.now() + Date.parse(deadline) - Date.parse(server_time);
}
