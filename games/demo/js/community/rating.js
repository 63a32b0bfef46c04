// Five stars: one tap rates the game.

import * as api from "../api/calls.js";
import { t } from "../i18n.js";
import { h, patch } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button } from "../ui/widgets.js";

const SCORES = [1, 2, 3, 4, 5];

export async function ratingPanel(gameId, onChange = () => {}) {
  const node = h("div.rating");

  async function rate(score) {
    draw(await api.rate(gameId, score));
    onChange();
  }

  async function takeBack() {
    await api.unrate(gameId);
    draw(await api.rating(gameId));
    onChange();
  }

  function draw({ count, mean, histogram, yours }) {
    const star = (n) =>
      button(icon("star"), () => rate(n), ".star", {
        "aria-label": t("rating.stars", { n }),
        "aria-pressed": String(n === yours),
        flags: { lit: n <= yours },
      });
    const bar = (n) =>
      h("label", {}, n, h("progress", { max: count || 1, value: histogram[n - 1] }));
    patch(node,
      h("div", {},
        h("h2", {}, t("rating.title")),
        h("div.stars", {}, SCORES.map(star)),
        h("p.note", { role: "status" },
          count ? t("rating.mean", { mean: mean.toFixed(1), n: count }) : t("rating.none")),
        yours !== null && button(t("rating.takeBack"), takeBack, ".link")),
      h("div.histogram", {}, [...SCORES].reverse().map(bar)));
  }

  draw(await api.rating(gameId));
  return node;
}
