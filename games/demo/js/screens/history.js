// Lists of the player's own matches: the unfinished ones to resume, and the whole history.

import * as api from "../api/calls.js";
import { canDraw } from "../games/index.js";
import { formatPoints, formatTime, ordinal, t } from "../i18n.js";
import { queueLeft } from "../match/queue.js";
import { noteWayBack } from "../match/way-back.js";
import { kindTag } from "../skill/marks.js";
import { cardRow } from "../ui/cards.js";
import { fill, h } from "../ui/dom.js";
import { draftOf, keepDraft } from "../ui/drafts.js";
import { pills } from "../ui/forms.js";
import { later, pagedList } from "../ui/widgets.js";

const STATUSES = { all: null, over: ["finished", "abandoned"], unfinished: ["waiting", "playing"] };

export const historyLink = () => h("a.button", { href: "#/history" }, t("history.title"));

/** Returns nothing if there is no match to resume. Without `gameId` it lists every game's. */
export async function resumePanel(games, gameId = null) {
  await queueLeft(); // Otherwise the quick match that was just left could still be listed.
  const { list, more } =
    await pagedList((cursor) => api.unfinishedMatches(gameId, cursor), (match) => resumeRow(games, match));
  return list.firstChild && h("section.panel", {}, h("h2", {}, t("resume.title")), list, more);
}

// Matches against CPUs have the same names, so it is the rules and the hand that tell them apart.
function resumeRow(games, match) {
  const { seats, you, legal_actions, table, preset } = match;
  const game = games.find(({ id }) => id === match.game);
  const names = seats.map(({ name }) => name);
  const summary = { ...match, names, score: seats[you]?.score, your_turn: legal_actions.length > 0 };
  const rules = h("span.tag", {}, presetLabel(game, preset));
  return row(game, summary, rules, table?.hand && cardRow(table.hand));
}

export const presetLabel = (game, preset) =>
  game?.presets.find(({ id }) => id === preset)?.label ?? t("settings.customRules");

export async function historyScreen() {
  const games = (await api.games()).filter(({ id }) => canDraw(id));
  const filter = draftOf("history") ?? { game: "all", status: "all" };
  const results = h("div");
  const load = () => fill(results, later(historyList(games, filter)));

  function filterPills(key, values) {
    return pills({ key, label: t(`history.${key}`), values }, filter[key], (value) => {
      keepDraft("history", Object.assign(filter, { [key]: value }));
      load();
    });
  }

  const choice = (value) => ({ value, label: t(`history.${value}`) });
  load();
  return [
    h("div.title", {}, h("h1", {}, t("history.title"))),
    h("section.panel", {},
      filterPills("game", [choice("all"), ...games.map(({ id, name }) => ({ value: id, label: name }))]),
      filterPills("status", Object.keys(STATUSES).map(choice)),
      results),
  ];
}

async function historyList(games, { game, status }) {
  const query = { game: game === "all" ? null : game, status: STATUSES[status] };
  const draw = (summary) => row(games.find(({ id }) => id === summary.game), summary);
  const { list, more } = await pagedList((cursor) => api.history(query, cursor), draw);
  if (list.firstChild || !more.hidden) return [list, more];
  return h("p.note", {}, t(query.game || query.status ? "history.noneFound" : "history.empty"));
}

function row(game, summary, tag = null, hand = null) {
  const { id, names, played_seat, created_at, ended_at } = summary;
  if (!game || !canDraw(game.id)) return null;
  const others = names.filter((name, seat) => name && seat !== played_seat);
  return h("li", {},
    h("a.match-row", { href: `#/matches/${id}`, onclick: () => noteWayBack(id) },
      h("span.heading", {}, h("b", {}, game.name), tag, kindTag(summary), progress(summary)),
      hand,
      h("span.note.details", {},
        h("time", {}, formatTime(ended_at ?? created_at)),
        others.map((name) => h("bdi", {}, name)))));
}

function progress({ status, round, rounds, rank, score, your_turn }) {
  const tag = (text, good) => h("span.tag", { flags: { good } }, text);
  const points = h("span", {}, formatPoints(score));
  if (status === "waiting") return tag(t("wait.title"));
  if (status === "abandoned") return [tag(t("history.abandoned")), rank !== null && tag(ordinal(rank))];
  if (status === "finished") return [tag(ordinal(rank), rank === 1), points];
  return [
    your_turn && tag(t("history.yourTurn"), true),
    rounds > 1 && [h("span", {}, t("round.of", { round, rounds })), points],
  ];
}
