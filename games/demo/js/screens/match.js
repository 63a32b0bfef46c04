// A match, from the waiting room to the result. Matches flow one way:
// the server → Feed (once each, in order) → Playback (one move at a time) → a view → the DOM.

import * as api from "../api/calls.js";
import { Feed, isOver } from "../api/feed.js";
import { GAMES } from "../games/index.js";
import { t } from "../i18n.js";
import { Choice, sameAction } from "../match/choice.js";
import { witness } from "../match/deal.js";
import { focusTurn, listenForKeys } from "../match/keyboard.js";
import { Playback } from "../match/playback.js";
import { matchResult, roundResult } from "../match/results.js";
import { tableView } from "../match/table.js";
import { toolbar } from "../match/toolbar.js";
import { waitingView } from "../match/waiting.js";
import { fly } from "../ui/cards.js";
import { fill, h, patch } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { announce, showError, toast } from "../ui/widgets.js";

// The server adds ten seconds to the clock after a round.
const RESULT_MS = 7000;
// More events than this mean a return to a match under way, which needn't be shown from the start.
const LONGEST_OPENING = 30;

let entered = null;

/** Opens the match that a request makes or joins. The reply has the deal, so that is shown too. */
export async function enterMatch(request, { replace = false } = {}) {
  const from = location.hash;
  const match = await request;
  if (location.hash !== from) return; // The player went elsewhere. The match is under "resume".
  entered = match.events.length > LONGEST_OPENING ? null : match;
  location[replace ? "replace" : "assign"](`#/matches/${match.id}`);
}

export async function matchScreen(id, signal) {
  const handedOver = entered?.id === id && entered;
  entered = null;
  const match = handedOver || (await api.readMatch(id));
  const loading = Date.now();
  const catalogue = await api.game(match.game);
  if (signal.aborted) return null;
  // Countdowns start from `server_time`, which has aged while the catalogue came.
  match.server_time = new Date(Date.parse(match.server_time) + Date.now() - loading).toISOString();
  return new MatchScreen(match, catalogue, signal).node;
}

class MatchScreen {
  roundLabel = h("span.round-label");
  panel = h("div.outcome");
  table = h("div.table");
  sending = null;
  advice = null;

  constructor(match, catalogue, signal) {
    this.id = match.id;
    this.game = GAMES[match.game];
    this.offer([]);
    this.node = h("div.match", {},
      toolbar(catalogue, this.roundLabel, () => this.view()),
      h("div.stage", {}, this.panel, this.table));
    this.shown = new Playback(this.game, signal, {
      onEvent: (story) => this.showEvent(story),
      onRoundEnd: (result) => this.showRoundEnd(result),
      onSettled: () => this.settle(),
      onError: showError,
    });
    this.feed = new Feed(match, { signal, onMatch: (next) => this.receive(next), onError: showError });
    listenForKeys(this.table, () => this.choice, signal);
    const ticker = setInterval(() => this.shown.match.due && this.draw(), 500);
    signal.addEventListener("abort", () => clearInterval(ticker));
  }

  // What arrives

  receive(match) {
    witness(match);
    this.sending = null; // The stream may bring the news while the reply is still lost.
    this.shown.add(match);
  }

  showEvent({ text, sound, card, seat, aside }) {
    // Someone else leaving is no reason to drop the cards that the player has selected.
    if (!aside) this.offer([]);
    announce(text);
    play(sound);
    this.draw();
    const find = (selector) => this.table.querySelector(selector);
    if (card) fly(find(`[data-lands="${card}"] .card`), find(`[data-seat="${seat}"]`));
  }

  async showRoundEnd(result) {
    await new Promise((next) => {
      this.showPanel(roundResult(this.view(), result, next));
      if (this.shown.match.turn_seconds) setTimeout(next, RESULT_MS);
    });
    fill(this.panel);
  }

  settle() {
    const { match } = this.shown;
    const sameDecision = JSON.stringify(match.legal_actions) === JSON.stringify(this.choice.actions);
    if (!sameDecision) this.offer(match.legal_actions);
    if (isOver(match)) this.showMatchEnd();
    this.draw();
    if (!sameDecision && match.legal_actions.length) {
      announce(this.view().prompt);
      play("turn");
      focusTurn(this.table);
    }
  }

  showMatchEnd() {
    const rematch = () => enterMatch(api.rematch(this.id));
    if (!this.panel.firstChild) this.showPanel(matchResult(this.view(), rematch));
    fill(this.panel.querySelector(".rematch"), this.shown.match.rematch && t("result.rematchOffered"));
  }

  showPanel(panel) {
    fill(this.panel, panel);
    this.draw();
    panel.querySelector("h2").focus();
  }

  // What the player does

  offer(actions) {
    this.advice = null;
    this.choice = new Choice(actions, this.game.cardsOf, () => {
      this.advice = null;
      this.draw();
    });
  }

  async act(action) {
    if (this.sending) return;
    this.sending = action;
    this.offer([]);
    this.draw();
    try {
      this.feed.accept(await api.act(this.id, this.shown.match.version, action));
    } catch (error) {
      // Most often the clock ran out first, and the server has news for us.
      showError(error);
      await this.feed.catchUp().catch(showError);
    }
    if (this.sending !== action) return;
    this.sending = null;
    if (this.shown.settled) this.settle();
  }

  async hint() {
    const { choice } = this;
    const { advice } = await api.hint(this.id);
    if (choice !== this.choice) return; // The decision has been made meanwhile.
    const best = choice.actions.find((action) => sameAction(action, advice[0].action));
    choice.pick(best);
    this.advice = t("match.advice", { action: this.game.describe(best, this.shown.table) });
    if (!this.hinted) toast(t("match.hinted"));
    this.hinted = true;
    announce(this.advice);
    this.draw();
  }

  async send(call) {
    this.feed.accept(await call(this.id, this.feed.version));
  }

  async leave() {
    await api.leave(this.id, this.feed.version);
    location.hash = `#/games/${this.shown.match.game}`;
  }

  // What is drawn

  view() {
    const { match, table, story, settled, nameOf } = this.shown;
    const live = settled && !this.sending;
    const choice = live ? this.choice : new Choice([], this.game.cardsOf);
    const solo = match.seats.filter((seat) => seat.kind === "human").length === 1;
    const view = {
      match, table, story, nameOf, choice,
      game: this.game,
      actions: choice.actions,
      active: settled ? table?.turn : story?.seat,
      ended: Boolean(this.panel.firstChild),
      seconds: live && match.due ? Math.max(0, Math.ceil((match.due - Date.now()) / 1000)) : null,
      scoreOf: (seat) => this.shown.scoreOf(seat),
      act: (action) => this.act(action),
      hint: solo && choice.actions.length > 1 && (() => this.hint().catch(showError)),
      resume: () => this.send(api.resume).catch(showError),
      start: () => this.send(api.start),
      leave: () => this.leave(),
    };
    return { ...view, prompt: this.prompt(view) };
  }

  prompt(view) {
    const { match, actions, choice, active, nameOf } = view;
    if (actions.length && this.advice) return this.advice;
    if (choice.action && !choice.canAdd) return t("turn.confirm");
    if (actions.length) return this.game.prompt(view);
    if (match.seats[match.you]?.away) return t("turn.away");
    if (!this.shown.settled) return "";
    if (this.sending) return t("turn.sending");
    return Number.isInteger(active) ? t("turn.other", { name: nameOf(active) }) : t("turn.paused");
  }

  draw() {
    const view = this.view();
    const { round } = this.shown;
    const { rounds, status } = view.match;
    this.roundLabel.textContent = round && rounds > 1 ? t("round.of", { round, rounds }) : "";
    patch(this.table, view.table ? tableView(view) : status === "waiting" && waitingView(view));
  }
}
