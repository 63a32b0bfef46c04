// Everyone's scores in a daily deal, as a few bars with the player's own marked.

import { formatPoints, signed, t } from "../i18n.js";
import { h } from "../ui/dom.js";

const MOST_BARS = 8;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

export function scoresView({ players, histogram, yours }, isOpen) {
  if (!players) return h("p.note", {}, t(isOpen ? "daily.nobodyYet" : "daily.nobody"));
  const bars = barsOf(histogram);
  const tallest = Math.max(...bars.map(({ count }) => count));
  return [
    yours && h("p.review", {}, t("daily.yourScore", { points: formatPoints(yours.score) })),
    yours && h("p", {}, comparison(histogram, players, yours.score)),
    h("table.scores", {},
      h("caption", {}, t("daily.players", { n: players })),
      h("tbody", {}, bars.map((bar) => row(bar, tallest, yours?.score)))),
  ];
}

/** Counts of people are easier for a child than a percentile. */
function comparison(histogram, players, own) {
  if (players === 1) return t("daily.onlyYou");
  const [above, below] = [(score) => score > own, (score) => score < own].map((test) => total(histogram, test));
  const groups = Object.entries({ above, level: players - above - below - 1, below });
  return groups.filter(([, n]) => n).map(([group, n]) => t(`daily.${group}`, { n })).join(" ");
}

const total = (histogram, test) =>
  histogram.filter(({ score }) => test(score)).reduce((sum, { count }) => sum + count, 0);

/** The best scores come first. Widely spread scores, as in Dobon, are grouped in round numbers. */
function barsOf(histogram) {
  const [lowest, highest] = [histogram[0].score, histogram.at(-1).score];
  const barCount = (width) => Math.floor(highest / width) - Math.floor(lowest / width) + 1;
  const width = BAR_WIDTHS.find((each) => barCount(each) <= MOST_BARS) ?? BAR_WIDTHS.at(-1);
  return Array.from({ length: barCount(width) }, (_, n) => {
    const from = (Math.floor(highest / width) - n) * width;
    const to = from + width - 1;
    return { from, to, count: total(histogram, (score) => from <= score && score <= to) };
  });
}

function row({ from, to, count }, tallest, own) {
  const yours = from <= own && own <= to;
  const label = from === to ? formatPoints(from) : t("daily.range", { from: signed(from), to: signed(to) });
  return h("tr", { flags: { yours } },
    h("th", { scope: "row" }, label),
    h("td.bar", {}, h("progress", { max: tallest, value: count, "aria-hidden": "true" })),
    h("td", {}, t("daily.people", { n: count })),
    h("td", {}, yours && h("span.tag.good", {}, t("you"))));
}
