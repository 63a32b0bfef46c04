"""The diagrams and facts that the guide to Sevens names."""

from functools import partial
from pathlib import Path

from config.base.text import Language, Text
from games.engine.sevens.game import SEVENS
from games.guides import svg, tables
from games.guides.contract import Guide
from games.guides.sevens import drawing, positions


def _whole_table(moves: str, language: Language) -> str:
    position = positions.after(moves)
    seats, hand = drawing.seats(position, language), drawing.hand(position, language)
    return svg.picture(seats, drawing.rows(position), *hand)


def _some_rows(moves: str, suits: str, language: Language) -> str:
    position = positions.after(moves)
    return svg.picture(drawing.rows(position, suits), *drawing.hand(position, language))


def _joker(language: Language) -> str:
    before = positions.after(positions.SECOND_TURN, joker="alone")
    after = positions.after(positions.JOKER_PLAYED, joker="alone")
    return svg.picture(
        drawing.rows(before, "S"),
        *drawing.hand(before, language),
        svg.Band(8, ""),
        svg.caption(Text("After you play the joker", "ジョーカーを出したあと").into(language)),
        svg.Band(8, ""),
        drawing.rows(after, "S"),
    )


def _ace_king(language: Language) -> str:
    option = next(option for option in SEVENS.options if option.key == "ace_king")
    bands = []
    for value, label in option.values.items():
        position = positions.after(positions.SPADES_REACH_THE_ACE, ace_king=value)
        bands += [svg.caption(label.into(language)), drawing.rows(position, "S")]
    return svg.picture(*bands)


SEVENS_GUIDE = Guide(
    Path(__file__).parent,
    diagrams={
        "table": partial(_whole_table, positions.MIDDLE),
        "start": partial(_whole_table, positions.START),
        "playable": partial(_some_rows, positions.SECOND_TURN, "SHDC"),
        "elimination": partial(_whole_table, positions.ONE_IS_OUT),
        "blocking": partial(_some_rows, positions.MIDDLE, "C"),
        "joker": _joker,
        "ace_king": _ace_king,
        "choice": partial(_some_rows, positions.START, "SC"),
        "stalled": partial(_some_rows, positions.MIDDLE, "S"),
    },
    facts={"presets": partial(tables.presets, SEVENS), "options": partial(tables.options, SEVENS)},
)
