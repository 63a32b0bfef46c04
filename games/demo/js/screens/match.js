// A match, from the waiting room to the result.
//
// News flows one way. The Feed takes each event from the server once and in order, the Playback
// shows them one at a time, and this screen turns what has been shown into a view to be drawn.

import * as api from "../api/calls.js";
import { Feed, humansOf, isOver } from "../api/feed.js";
import { lookOf } from "../games/index.js";
import { t } from "../i18n.js";
import { Choice, sameAction } from "../match/choice.js";
import { witness } from "../match/deal.js";
import { enterMatch, markResultSeen, openMatch } from "../match/entering.js";
import { focusTurn, listenForKeys } from "../match/keyboard.js";
import { Playback } from "../match/playback.js";
import { isPaused, promptFor } from "../match/prompt.js";
import { joinRematch, trackQueue } from "../match/queue.js";
import { matchResult, roundResult } from "../match/results.js";
import { isShutOut, shutOutPanel } from "../match/shut-out.js";
import { tableView } from "../match/table.js";
import { toolbar } from "../match/toolbar.js";
import { waitingView } from "../match/waiting.js";
import { explainIfTurnedOff } from "../safety/turned-off.js";
import { allowsHints } from "../skill/marks.js";
import { fly } from "../ui/cards.js";
import { confirmThen } from "../ui/dialogs.js";
import { fill, h, patch, redrawScreen } from "../ui/dom.js";
import { announce, showError, toast } from "../ui/messages.js";
import { play } from "../ui/sound.js";

// While a clock runs, a round's result closes by itself within the ten seconds that the server adds.
const RESULT_MS = 7000;

export const matchScreen = (id, signal) =>
  openScreen(id, signal).catch((problem) => {
    if (!isShutOut(id, problem)) throw problem;
    return shutOutPanel(id, problem);
  });

async function openScreen(id, signal) {
  const { match, earlier } = await openMatch(id, signal);
  const loading = Date.now();
  const catalogue = await api.game(match.game);
  if (signal.aborted) return null;
  // Countdowns start from `server_time`, which has aged while the catalogue came.
  match.server_time = new Date(Date.parse(match.server_time) + Date.now() - loading).toISOString();
  return new MatchScreen(match, earlier, catalogue, signal).node;
}

class MatchScreen {
  roundLabel = h("span.round-label");
  panel = h("div.outcome");
  table = h("div.table");
  sending = null;
  advice = null;
  question = null;

  constructor(match, earlier, catalogue, signal) {
    Object.assign(this, { id: match.id, game: lookOf(match.game), hinted: match.hinted, signal });
    this.offer([]);
    this.node = h("div.match", {},
      toolbar(catalogue, match, this.roundLabel, () => this.view()),
      h("div.stage", {}, this.panel, this.table));
    this.shown = new Playback(this.game, earlier, signal, {
      onEvent: (story) => this.showEvent(story),
      onRoundEnd: (result) => this.showRoundEnd(result),
      onSettled: () => this.settle(),
      onError: showError,
    });
    this.feed = new Feed(match, {
      signal,
      onMatch: (next) => this.receive(next),
      onError: (problem) => this.fail(problem),
    });
    listenForKeys(this.table, () => this.choice, signal);
    const ticker = setInterval(() => this.shown.match.due && this.draw(), 500);
    signal.addEventListener("abort", () => clearInterval(ticker));
  }

  // What arrives

  receive(match) {
    witness(match);
    trackQueue(match);
    if (this.seated && match.you === null && !this.leaving) toast(t("match.lostSeat"));
    this.seated = match.you !== null;
    this.sending = null; // The stream may bring the news while the reply is still lost.
    this.shown.add(match);
  }

  /** If the table has been closed to the player, opening it again says so. */
  fail(problem) {
    if (!isShutOut(this.id, problem)) showError(problem);
    else if (!this.signal.aborted) redrawScreen();
  }

  showEvent({ type, text, sound, card, seat, aside }) {
    // Someone else leaving is no reason to drop the cards that the player has selected.
    if (!aside) this.offer([]);
    // The next moves soon take the story's place, and this player wasn't looking.
    if (type === "timed_out" && seat === this.shown.match.you) toast(t("match.timedOut"));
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
    if (!this.signal.aborted) markResultSeen(this.id, result.round);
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
    const rematch = () => enterMatch(joinRematch(this.id)).catch(explainIfTurnedOff);
    if (!this.panel.firstChild) this.showPanel(matchResult(this.view(), rematch));
    fill(this.panel.querySelector(".rematch"), this.shown.match.rematch && t("result.rematchOffered"));
  }

  showPanel(panel) {
    fill(this.panel, panel);
    this.draw();
    panel.querySelector("h2").focus();
  }

  // What the player does

  /** Starts a new decision. A hint or an open question about the last one no longer applies. */
  offer(actions) {
    this.advice = null;
    this.question?.close();
    this.choice = new Choice(actions, this.game.cardsOf, () => {
      this.advice = null;
      this.draw();
      if (this.choice.options.length > 1 && !this.choice.action) announce(this.view().prompt);
    });
  }

  choose(action) {
    const view = this.view();
    const warning = this.game.warning(action, view);
    if (!warning) return this.act(action);
    // The name of a play of several cards would crowd the warning out.
    const label = this.game.cardsOf(action).length > 1 ? t("match.playAnyway") : this.game.describe(action, view.table);
    this.question = confirmThen(label, warning, () => this.act(action));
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

  askForHint() {
    if (this.hinted || this.shown.match.practice) this.hint().catch(showError);
    else this.question = confirmThen(t("match.useHint"), t("match.hintHelp"), () => this.hint());
  }

  async hint() {
    const { choice } = this;
    const { advice } = await api.hint(this.id);
    this.hinted = true;
    if (choice !== this.choice) return; // The decision has been made meanwhile.
    const best = choice.actions.find((action) => sameAction(action, advice[0].action));
    choice.pick(best);
    this.advice = t("match.advice", { action: this.game.describe(best, this.shown.table) });
    announce(this.advice);
    this.draw();
  }

  async send(call, ...details) {
    this.feed.accept(await call(this.id, this.feed.version, ...details));
  }

  async leave() {
    const { status, game } = this.shown.match;
    this.leaving = true;
    const match = await (status === "waiting" ? api.leaveIfWaiting : api.leave)(this.id);
    trackQueue(match);
    if (match.status === "playing" && match.you !== null) toast(t("wait.tooLate"));
    else if (!this.signal.aborted) location.replace(`#/games/${game}`);
  }

  // What is drawn

  view() {
    const { match, table, story, settled, narrator } = this.shown;
    const { game, advice, sending, hinted } = this;
    const live = settled && !sending;
    const choice = live ? this.choice : new Choice([], game.cardsOf);
    const mayHint = humansOf(match).length === 1 && allowsHints(match);
    const view = {
      match, table, story, settled, narrator, game, advice, sending, hinted, choice,
      nameOf: narrator.nameOf,
      actions: choice.actions,
      active: settled ? !isPaused(match) && !isOver(match) && table?.turn : story?.seat,
      ended: Boolean(this.panel.firstChild),
      seconds: live && match.due ? Math.max(0, Math.ceil((match.due - Date.now()) / 1000)) : null,
      scoreOf: (seat) => this.shown.scoreOf(seat),
      act: (action) => this.choose(action),
      hint: mayHint && choice.actions.length > 1 && (() => this.askForHint()),
      resume: () => this.send(api.resume).catch(showError),
      start: () => this.send(api.start),
      leave: () => this.leave().catch((problem) => this.fail(problem)),
      remove: (seat, player) => this.send(api.remove, seat, player),
      catchUp: () => this.feed.catchUp().catch((problem) => this.fail(problem)),
    };
    return { ...view, prompt: promptFor(view), news: table && game.news?.(view) };
  }

  draw() {
    const view = this.view();
    const { rounds, status } = view.match;
    // The last round's table would put that round's ranks beside the totals of the whole match.
    const showsTotals = rounds > 1 && status === "finished" && view.settled;
    const { round } = this.shown;
    this.roundLabel.textContent = round && rounds > 1 && !showsTotals ? t("round.of", { round, rounds }) : "";
    const content = view.table ? !showsTotals && tableView(view) : status === "waiting" && waitingView(view);
    patch(this.table, content);
    this.node.classList.toggle("in-play", Boolean(view.table) && !view.ended);
  }
}
