"""Turns arena results into a game's anchors, and the luck of each kind of match."""

from collections.abc import Mapping
from typing import Any

from games.engine.contract import Game
from games.skill.scales import NORMAL, SPAN, Scale
from games.training.skill.matches import Format, Ranks, Table, default_format, edge, formats

Played = Mapping[Table, Ranks]


def fit(game: Game[Any], played: Played) -> Scale:
    """The drift and the number of provisional matches are left at 0, for `tuning` to set."""
    usual = default_format(game)
    easy_alone = edge(played[Table("easy", "normal", usual)])
    below = (edge(played[Table("normal", "easy", usual)]) - easy_alone) / 2
    above = edge(played[Table("strong", "normal", usual)])
    luck = SPAN / (below + above)
    easy = round(NORMAL - below * luck)
    luckier = {each: round(_span(played, usual) / _span(played, each), 2) for each in formats(game)}
    return Scale(
        anchors={"easy": easy, "normal": NORMAL, "strong": easy + SPAN},
        luck=round(luck),
        by_seats={each.seats: by for each, by in luckier.items() if each.rounds == usual.rounds},
        by_rounds={each.rounds: by for each, by in luckier.items() if each.seats == usual.seats},
        drift=0,
        provisional_matches=0,
    )


def _span(played: Played, format: Format) -> float:
    """The log-odds that lie between `easy` and `strong` in this kind of match."""
    steps = Table("normal", "easy", format), Table("strong", "normal", format)
    return sum(edge(played[table]) for table in steps)
