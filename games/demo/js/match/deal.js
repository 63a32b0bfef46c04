// Checks, in the browser, that the cards were fixed before play began. docs/rules.md has the method.

import * as api from "../api/calls.js";
import { t } from "../i18n.js";
import { cardRow, sorted } from "../ui/cards.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { later } from "../ui/widgets.js";
import { addNotes, notesOn } from "./notes.js";

/** Notes the commitment and each hand when they first arrive. A later copy would prove nothing. */
export function witness(match) {
  const { commitment = match.commitment, deals = {} } = notesOn(match.id);
  for (const { type, round, dealer, hand } of match.events) {
    if (type === "round_started") deals[round] ??= { dealer, hand, seat: match.played_seat };
  }
  addNotes(match.id, { commitment, deals });
  return { commitment, deals };
}

export function showDealCheck(match, game) {
  dialog(t("deal.title"),
    h("p", {}, t("deal.help")),
    h("div", { role: "status" }, later(check(match.id, game))));
}

async function check(id, game) {
  if (!crypto.subtle) return h("p.error", {}, t("deal.needsHttps"));
  const match = await api.readMatch(id, 0); // This brings any deal that the device missed.
  const { commitment, deals } = witness(match);
  const hands = await Promise.all(
    Object.entries(deals)
      .filter(([, deal]) => deal.hand)
      .map(([round, deal]) => checkHand(match, game, round, deal)));
  const sealed = (await sha256(match.seed)) === commitment;
  const fair = sealed && hands.every(({ same }) => same);
  const mark = (ok) => (ok ? "✓ " : "✗ ");
  return [
    h("p.verdict", { flags: { error: !fair } }, t(fair ? "deal.fair" : "deal.unfair")),
    h("dl", {},
      h("dt", {}, t("deal.seed")), h("dd.hash", {}, match.seed),
      h("dt", {}, mark(sealed), t("deal.commitment")), h("dd.hash", {}, commitment),
      hands.map(({ round, hand, same }) => [
        h("dt", {}, mark(same), t("deal.hand", { round })), h("dd", {}, cardRow(hand)),
      ])),
  ];
}

async function checkHand(match, game, round, { dealer, seat, hand: seen }) {
  const deck = await shuffled(game.deck(match), `${match.seed}:${round}`);
  const dealt = deck.filter((_, index) => (dealer + 1 + index) % match.seats.length === seat);
  const hand = sorted(dealt.slice(0, seen.length));
  return { round, hand, same: hand.join() === sorted(seen).join() };
}

async function shuffled(cards, prefix) {
  const keyed = await Promise.all(cards.map(async (card) => [await sha256(`${prefix}:${card}`), card]));
  return keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, card]) => card);
}

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
