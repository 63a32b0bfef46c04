// The table as it is now: the seats, the game's board, the hand and the buttons.
// It is a plain function of `view`, which screens/match.js builds.

import { formatPoints, t } from "../i18n.js";
import { cardFace, cardName } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { Choice } from "./choice.js";
import { personButton } from "./people.js";

const CALLS = new Set(["dobon", "reach"]);

export function tableView(view) {
  const { match, story } = view;
  // The seats go clockwise from the player's left, so that turns run left to right on the screen.
  const order = match.seats.map((_, index) => ((match.you ?? -1) + 1 + index) % match.seats.length);
  const others = order.filter((seat) => seat !== match.you);
  return [
    h("div.far-side", {},
      h("ul.seats", { flags: { crowded: others.length > 4 } },
        others.map((seat) => otherSeat(view, seat))),
      board(view),
      h("p.story", {}, view.news?.text || story?.text)),
    match.you === null ? !view.ended && h("p.prompt.watching", {}, view.prompt) : ownSide(view),
  ];
}

const otherSeat = (view, seat) =>
  h("li.seat", seatAttributes(view, seat),
    personButton(view, seat, icon("dots"), ".whole-seat"),
    seatParts(view, seat));

const board = (view) =>
  h("section.board", { "aria-label": t("match.board") }, view.game.board(view));

/** A board from the past, on which nothing can be tapped. */
export const stillBoard = (game, table, story = null) =>
  board({ game, table, story, actions: [], choice: new Choice([], game.cardsOf) });

const seatAttributes = ({ active, match }, seat) => ({
  "data-seat": seat,
  flags: { active: seat === active, away: match.seats[seat].away },
});

export const avatar = ({ kind }, seat) => h(`span.avatar.colour-${seat}`, {}, icon(kind));

/** A long name is cut short. The "(2)" with which the server tells two alike apart stays whole. */
export function shortName(name) {
  const [, own, number] = name.match(/^(.*?)( \(\d\))?$/s);
  return h("span.name", {}, h("bdi", {}, own), number);
}

function seatParts({ match, table, game, story, nameOf, scoreOf, active, seconds }, seat) {
  const { cards } = table.seats[seat];
  return [
    avatar(match.seats[seat], seat),
    shortName(nameOf(seat)),
    h("span.count", { role: "img", "aria-label": t("match.cards", { n: cards }) }, cards),
    h("span.status", {},
      game.status(table.seats[seat]),
      match.seats[seat].away && h("span.tag", {}, t("match.away")),
      match.rounds > 1 && h("span.score", {}, formatPoints(scoreOf(seat)))),
    seat === active && seat !== match.you && clock(seconds),
    story?.seat === seat && story.shout &&
      h("span.shout", { "data-key": story.seq, "aria-hidden": "true" }, story.shout),
  ];
}

const clock = (seconds) =>
  seconds !== null &&
  h("span.clock", { role: "timer", flags: { urgent: seconds <= 5 } },
    seconds < 120 ? t("seconds", { n: seconds }) : t("minutes", { n: Math.floor(seconds / 60) }));

function ownSide(view) {
  const { match, game, table, actions, choice, seconds } = view;
  const calling = actions.some(({ type }) => CALLS.has(type));
  return h("section.own-side", { "aria-label": t("match.hand"), flags: { deciding: actions.length > 0 } },
    h("div.seat.mine", seatAttributes(view, match.you), seatParts(view, match.you)),
    !view.ended && h("p.prompt", {}, view.prompt, actions.length > 0 && !calling && clock(seconds)),
    // The options go above the hand, so that no card moves from under a finger when they appear.
    choice.options.length > 1 && h("div.options", {}, choice.options.map((each) => option(view, each))),
    h("div.hand", { "data-several": true, flags: { calling, large: table.hand.length > 14 } },
      game.arrange(table.hand, table).map((card) => handCard(view, card))),
    !view.ended && h("div.actions", {}, actionButtons(view)));
}

function handCard({ choice, table, news }, card) {
  const drawn = card === table.drawn || news?.cards.includes(card);
  const playable = choice.isPlayable(card);
  // A card that can't be played is still a button, so that the focus survives from one turn to the next.
  return h("button.held",
    {
      "data-key": card,
      "aria-label": cardName(card),
      "aria-pressed": String(choice.cards.includes(card)),
      "aria-disabled": String(!playable),
      tabindex: playable ? 0 : -1,
      flags: { playable, apart: playable && choice.isApart(card), drawn },
      onclick: playable && (() => choice.toggle(card)),
    },
    cardFace(card));
}

const option = ({ game, choice }, action) =>
  h("button.option",
    {
      "aria-label": game.describe(action),
      "aria-pressed": String(action === choice.action),
      onclick: () => choice.pick(action),
    },
    game.option(action));

function actionButtons({ match, game, table, choice, act, seconds, hint, resume }) {
  const button = (key, label, onclick, flags) =>
    h("button.button", { "data-key": key, onclick, flags, disabled: !onclick }, label);
  const plain = (action) => {
    const call = CALLS.has(action.type);
    const label = [game.describe(action, table), call && clock(seconds)];
    return button(action.type, label, () => act(action), { call, advised: action === choice.picked });
  };
  const ready = choice.cards.length > 0 && choice.action;
  return [
    match.seats[match.you].away && button("resume", t("match.resume"), resume, { primary: true }),
    hint && button("hint", t("match.hint"), hint, { quiet: true }),
    choice.buttons.map(plain),
    choice.buttons.length < choice.actions.length &&
      button("confirm", game.confirmLabel(table), ready && (() => act(choice.action)), { primary: true }),
  ];
}
