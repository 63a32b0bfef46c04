"""Draws the plots in docs/images/ from measurements saved as JSON."""

import argparse
import json
from pathlib import Path

import matplotlib.pyplot as plt

IMAGES = Path(__file__).parents[2] / "docs/images"


def strength(sevens, dobon):
    figure, panels = plt.subplots(1, 2, figsize=(9, 3.2), layout="constrained")
    for panel, game, mine in zip(panels, ("Sevens", "Dobon"), (sevens, dobon), strict=True):
        ms, mean, error = ([p[k] for p in mine] for k in ("mean_ms", "mean_points", "points_ci95"))
        panel.errorbar(ms, mean, error, marker="o", capsize=3)
        for point, place in zip(mine, zip(ms, mean, strict=True), strict=True):
            panel.annotate(point["budget"], place, (6, 5), textcoords="offset points")
        panel.axvline(2, color="grey", linestyle=":")
        panel.set(title=f"{game}: strong against three greedy", ylabel="Points a round")
        panel.set(xlabel="CPU ms a decision (labels: budget; dotted: the limit)")
    return figure


def latency(points):
    figure, panel = plt.subplots(figsize=(6.5, 3.4), layout="constrained")
    for level, colour in (("normal", "C0"), ("strong", "C1")):
        for release, name, style in (("today", "today", "o"), ("released", "first release", "x")):
            mine = [p for p in points if (p["level"], p["release"]) == (level, release)]
            players, times = zip(*sorted((p["players"], p["p99"]) for p in mine), strict=True)
            panel.plot(players, times, style, color=colour, label=f"{level}, {name}")
    panel.axhline(250, color="grey", linestyle=":")
    panel.set(xlabel="Solo players who think for 4 s", yscale="log")
    panel.set(ylabel="ms to the next turn, 99th percentile")
    panel.legend()
    return figure


def main():
    plots = {"strength": strength, "latency": latency}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plot", choices=plots)
    parser.add_argument("points", type=Path, nargs="+")
    options = parser.parse_args()
    figure = plots[options.plot](*(json.loads(each.read_text()) for each in options.points))
    figure.savefig(IMAGES / f"{options.plot}.png", dpi=100)


if __name__ == "__main__":
    main()
