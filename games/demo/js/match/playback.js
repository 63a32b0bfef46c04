// One reply can hold many moves. This shows them one at a time, then settles on the server's table.

import { sleep } from "../api/http.js";
import { load } from "../storage.js";
import { Narrator } from "./stories.js";

export const SPEEDS = { slow: 1000, normal: 650, fast: 300, instant: 0 };
export const speed = () => load("speed", "normal");

const TIME_TO_THINK_MS = 6000;
const LONGEST_BACKLOG = 80;

export class Playback {
  /** The Match being shown, its table as far as it has been shown, and the last event's story. */
  match = null;
  table = null;
  story = null;
  round = 0;
  seq = 0;
  /** True once everything has been shown. Only then may the player act. */
  settled = false;
  #queue = [];
  #log;

  /**
   * `stage` has onEvent(story), onRoundEnd(result), onSettled() and onError(error).
   * `earlier` has events that are not to be shown, but that explain the ones which are.
   */
  constructor(game, earlier, signal, stage) {
    Object.assign(this, { game, signal, stage });
    this.#log = [...earlier];
  }

  add(match) {
    this.#log.push(...match.events);
    this.#queue.push(match);
    if (this.#queue.length === 1) this.#run().catch(this.stage.onError);
  }

  get narrator() {
    return new Narrator(this.game, this.match, this.#log);
  }

  /** A seat's score, leaving out the rounds that are still to be shown. */
  scoreOf(seat) {
    const shown = this.match.results.filter((result) => result.seq <= this.seq);
    return shown.reduce((sum, result) => sum + result.points[seat], 0);
  }

  async #run() {
    this.settled = false;
    for (; this.#queue.length; this.#queue.shift()) {
      const match = (this.match = this.#queue[0]);
      for (const event of match.events) {
        await this.#show(event);
        if (this.signal.aborted) return;
      }
      this.table = structuredClone(match.table);
      this.round = match.round;
      this.seq = match.version;
    }
    this.settled = true;
    this.stage.onSettled();
  }

  async #show(event) {
    const story = this.narrator.tell(event);
    // The pause comes first, so that the player's turn begins as soon as the last move is shown.
    if (story && this.table && event.seat !== this.match.you) await this.#pause(story.beats ?? 1);
    if (this.signal.aborted) return;
    this.#advance(event);
    if (story) {
      this.story = { ...story, type: event.type, seat: event.seat, seq: event.seq };
      this.stage.onEvent(this.story);
    }
    if (event.type === "round_ended") {
      await this.#pause(2);
      if (this.match.rounds > 1 && !this.#hurried) await this.stage.onRoundEnd(event);
    }
  }

  #advance(event) {
    this.seq = event.seq;
    if (event.type === "round_started") this.round = event.round;
    if (event.type === "round_ended") this.table = structuredClone(event.table);
    else if (this.table || event.type === "round_started") {
      this.table = this.game.apply(this.table, event, this.match);
    }
  }

  async #pause(beats) {
    const ms = beats * SPEEDS[speed()];
    if (ms && !this.#hurried) await sleep(ms);
  }

  /** Pauses are dropped when the player's clock is running low, or when there is much to catch up on. */
  get #hurried() {
    const { due, legal_actions, version } = this.#queue.at(-1);
    const pressed = due && legal_actions.length > 0 && due - Date.now() < TIME_TO_THINK_MS;
    return pressed || version - this.seq > LONGEST_BACKLOG;
  }
}
