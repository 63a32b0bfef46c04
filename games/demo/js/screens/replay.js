// Stepping through a match that is over, with every hand face up.

import * as api from "../api/calls.js";
import { lookOf } from "../games/index.js";
import { t } from "../i18n.js";
import { Narrator } from "../match/stories.js";
import { shortName, stillBoard } from "../match/table.js";
import { backLink } from "../match/toolbar.js";
import { cardRow } from "../ui/cards.js";
import { h, patch } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { showError } from "../ui/messages.js";
import { button } from "../ui/widgets.js";

const KEYS = { ArrowLeft: -1, ArrowRight: 1 };

/** The address of the position that a round was in at one version of the match. */
export const replayAddress = (id, round, version) => `#/matches/${id}/replay/${round}/${version}`;

export async function replayScreen(id, signal, round = "1", version = "0") {
  const screen = new ReplayScreen(await api.readMatch(id, 0), signal);
  await screen.open(Number(round), Number(version));
  return screen.node;
}

class ReplayScreen {
  table = h("div.table");
  slider = h("input", { type: "range", min: 0, "aria-label": t("replay.position"), "data-repeats": true });
  previous = this.stepButton(-1, [icon("back"), t("replay.previous")], "");
  next = this.stepButton(1, [t("replay.next"), icon("forward")], ".primary");
  stepsByRound = new Map();

  constructor(match, signal) {
    Object.assign(this, { match, signal, game: lookOf(match.game) });
    this.narrator = new Narrator(this.game, match, match.events);
    this.slider.oninput = () => this.show(this.slider.valueAsNumber);
    this.rounds = this.roundMenu();
    this.node = h("div.match.replay", {},
      h("header.toolbar", {}, backLink(`#/matches/${match.id}`), h("h1", {}, t("replay.title")), this.rounds),
      this.table,
      h("div.stepper", {}, this.previous, this.slider, this.next));
    document.addEventListener("keydown", (event) => this.onKey(event), { signal });
  }

  stepButton(by, label, style) {
    return button(label, () => this.move(by), style, { "data-repeats": true });
  }

  roundMenu() {
    const { round: played, rounds } = this.match;
    const option = (_, index) => h("option", { value: index + 1 }, t("round.of", { round: index + 1, rounds }));
    const onchange = () => this.open(Number(this.rounds.value), 0).catch(showError);
    return h("select", { "aria-label": t("replay.round"), hidden: rounds === 1, onchange },
      Array.from({ length: played }, option));
  }

  onKey({ key, target, altKey, metaKey }) {
    if (altKey || metaKey || target.matches("input, select")) return;
    if (key in KEYS) this.move(KEYS[key]).catch(showError);
  }

  async open(round, version) {
    this.wanted = round;
    const steps = this.stepsByRound.get(round) ?? (await api.replay(this.match.id, round)).steps;
    this.stepsByRound.set(round, steps);
    if (this.wanted !== round || this.signal.aborted) return;
    Object.assign(this, { round, steps });
    if (steps.length) this.show(Math.max(0, steps.findLastIndex((step) => step.version <= version)));
  }

  /** A step beyond either end of a round leads into the round beside it. */
  async move(by) {
    const round = this.round + by;
    if (this.steps[this.index + by]) this.show(this.index + by);
    else if (round >= 1 && round <= this.match.round) await this.open(round, by > 0 ? 0 : Infinity);
  }

  show(index) {
    const { match, round, steps } = this;
    const step = steps[index];
    const stories = this.storiesOf(index);
    this.index = index;
    this.rounds.value = round;
    Object.assign(this.slider, { max: steps.length - 1, value: index });
    this.previous.disabled = round === 1 && index === 0;
    this.next.disabled = round === match.round && index === steps.length - 1;
    patch(this.table,
      h("div.far-side", {},
        stillBoard(this.game, step.table, stories.find(({ card }) => card)),
        h("p.story", { role: "status" }, stories.map(({ text }) => text).join(" "))),
      h("ul.hands", {}, step.hands.map((hand, seat) => this.handRow(step, hand, seat))));
    this.keepPlace(replayAddress(match.id, round, step.version));
  }

  /** The address follows the position, so that a reload comes back to it. */
  keepPlace(address) {
    try {
      history.replaceState(null, "", address);
    } catch {
      // Safari refuses more than 100 changes in ten seconds, which a drag of the slider can reach.
    }
  }

  /** What one decision led to. The deal that follows a round's end belongs to the next round. */
  storiesOf(index) {
    if (index === 0) return this.storiesOfDeal();
    const [before, step] = this.steps.slice(index - 1);
    const end = Math.min(step.version, this.match.results[this.round - 1]?.seq ?? Infinity);
    const events = this.match.events.filter(({ seq }) => seq > before.version && seq <= end);
    const stories = events.map((event) => this.narrator.tell(event)).filter((story) => story && !story.aside);
    if (stories.length) return stories;
    const name = this.narrator.nameOf(step.seat, step.version);
    return [{ text: t("replay.choice", { name, action: this.game.describe(step.action, before.table) }) }];
  }

  storiesOfDeal() {
    const after = this.match.results[this.round - 2]?.seq ?? 0;
    const events = this.match.events.filter(({ seq }) => seq > after && seq <= this.steps[0].version);
    const withDeal = events.map((event) => this.narrator.tell(event)).filter((story) => story?.withDeal);
    return [{ text: t("event.round_started", { round: this.round }) }, ...withDeal];
  }

  handRow({ seat: mover, table, version }, hand, seat) {
    return h("li", { flags: { active: seat === mover } },
      h("div.holder", {},
        shortName(this.narrator.nameOf(seat, version)),
        h("span.status", {}, this.game.status(table.seats[seat]))),
      cardRow(this.game.arrange(hand, table)));
  }
}
