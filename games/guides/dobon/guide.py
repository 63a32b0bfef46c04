"""The diagrams and facts that the guide to Dobon names."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from config.base.text import Language, Text
from games.engine.cards import NUMBER, RANKS, label
from games.engine.dobon.game import DOBON
from games.engine.dobon.state import POINTS
from games.engine.match import MatchState
from games.guides import svg, tables
from games.guides.contract import Guide
from games.guides.dobon import drawing, positions
from games.guides.practice import seat_name


def _bands(position: MatchState, language: Language) -> tuple[svg.Band, ...]:
    opponents, piles = drawing.opponents(position, language), drawing.piles(position, language)
    return opponents, piles, *drawing.hand(position, language)


def _table(position: Callable[[], MatchState], language: Language) -> str:
    return svg.picture(*_bands(position(), language))


def _dobon(language: Language) -> str:
    return svg.picture(*_bands(positions.dobon_offered(), language), drawing.shout(_sum(language)))


def _sum(language: Language) -> str:
    table = positions.dobon_offered().table(0)
    return f"{' + '.join(str(NUMBER[card]) for card in table['hand'])} = {NUMBER[table['top']]}"


def _card_points(language: Language) -> str:
    ranks: dict[int, list[str]] = {}
    for rank in RANKS:
        ranks.setdefault(POINTS[f"{rank}S"], []).append(rank)
    comma = Text(", ", "・").into(language)
    rows: list[list[tables.Cell]] = [
        [comma.join(same), points] for points, same in ranks.items() if len(same) > 1
    ]
    by_number = comma.join(same[0] for same in ranks.values() if len(same) == 1)
    rows.append([by_number, Text("The number on the card", "数字のとおり")])
    return tables.table(language, [Text("Card", "カード"), Text("Points", "点数")], rows)


def _round_points(language: Language) -> str:
    ended = positions.dobon_called()
    head = [Text("Player", "だれ"), Text("Cards left", "残った手札"), Text("Points", "点数")]
    rows = [
        [seat_name(seat, language), _worth(ended, seat, language), f"{points:+}"]
        for seat, points in enumerate(ended.scores)
    ]
    return tables.table(language, head, rows)


def _worth(ended: MatchState, seat: int, language: Language) -> tables.Cell:
    if seat == ended.state.winner:
        return Text("Won by dobon", "ドボンで勝ち")
    return " ".join(label(card).into(language) for card in ended.table(seat)["hand"])


DOBON_GUIDE = Guide(
    Path(__file__).parent,
    diagrams={
        "table": partial(_table, positions.start),
        "penalty": partial(_table, positions.facing_twos),
        "reach": partial(_table, positions.your_reach),
        "dobon": _dobon,
        "steering": partial(_table, positions.next_seat_in_reach),
    },
    facts={
        "sum": _sum,
        "card_points": _card_points,
        "round_points": _round_points,
        "presets": partial(tables.presets, DOBON),
        "options": partial(tables.options, DOBON),
    },
)
