"""The picture in docs/skill.md. It needs matplotlib, from the `research` group."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from games.engine.registry import GAMES
from games.training.skill.careers import Careers
from games.training.skill.tuning import Trial

COLOURS = {"easy": "#009e73", "normal": "#0072b2", "strong": "#d55e00"}


def plot(trials: Mapping[str, Trial], farmers: Mapping[str, Careers], path: Path) -> None:
    figure = Figure(figsize=(4.2 * len(trials), 4), layout="constrained")
    row = figure.subplots(1, len(trials), sharey=True, squeeze=False)[0]
    for axes, (game, trial) in zip(row, trials.items(), strict=True):
        _draw(axes, trial, farmers[game])
        axes.set(title=GAMES[game].name.en, xlabel="Rated matches")
    row[0].set_ylabel("Rating: the mean, and 8 players in 10")
    figure.legend(*row[0].get_legend_handles_labels(), loc="outside lower center", ncols=5)
    figure.savefig(path, dpi=90)


def _draw(axes: Axes, trial: Trial, farmers: Careers) -> None:
    matches = np.arange(farmers.shape[1]) + 1
    for level, careers in trial.careers.items():
        low, high = np.percentile(careers, [10, 90], axis=0)
        axes.fill_between(matches, low, high, color=COLOURS[level], alpha=0.2, linewidth=0)
        axes.plot(matches, careers.mean(axis=0), color=COLOURS[level], label=f"{level} play")
        axes.axhline(trial.scale.anchors[level], color=COLOURS[level], linewidth=0.6)
    label = "normal play, against easy CPUs only"
    axes.plot(matches, farmers.mean(axis=0), "--", color=COLOURS["normal"], label=label)
    axes.axvline(trial.scale.provisional_matches, color="0.3", ls=":", label="provisional ends")
