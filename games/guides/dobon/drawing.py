"""Draws a Dobon position from what the API would give seat 0: its table and legal actions."""

from collections.abc import Mapping
from typing import Any

from config.base.text import Language, Text
from games.engine.match import MatchState
from games.guides import svg
from games.guides.practice import seat_name

_CARD = 42
_MIDDLE = svg.WIDTH / 2
_SEAT = (svg.WIDTH - 2 * svg.MARGIN + 6) / 3


def opponents(position: MatchState, language: Language) -> svg.Band:
    drawn = (
        _opponent(seat, svg.MARGIN + index * _SEAT, seat_name(index + 1, language), language)
        for index, seat in enumerate(position.table(0)["seats"][1:])
    )
    return svg.Band(62, "".join(drawn))


def piles(position: MatchState, language: Language) -> svg.Band:
    table, stock, top = position.table(0), _MIDDLE - 42, _MIDDLE + 42
    parts = [
        svg.text(stock, 14, Text("Stock", "山札").into(language)),
        *(svg.card_back(stock - _CARD / 2 + lift, 22 + lift, _CARD) for lift in (4, 2, 0)),
        svg.text(stock, 58, table["stock"], 16),
        svg.text(top, 14, Text("Top card", "台札").into(language)),
        svg.card(table["top"], top - _CARD / 2, 22, _CARD),
    ]
    if table["penalty"]:
        words = Text("Draw {n}", "{n}枚引く").fill(n=table["penalty"])
        parts.append(_badge(top + 30, 42, 66, words.into(language)))
    return svg.Band(96, "".join(parts))


def hand(position: MatchState, language: Language) -> tuple[svg.Band, svg.Band]:
    table, actions = position.table(0), position.legal_actions(0)
    playable = {action["cards"][0] for action in actions if action["type"] == "play"}
    if {"type": "dobon"} in actions:
        playable = set(table["hand"])
    title = svg.text(_MIDDLE, 15, Text("Your hand", "あなたの手札").into(language))
    cards = svg.hand(table["hand"], playable, _CARD)
    if table["seats"][0]["reach"]:
        cards = cards._replace(markup=cards.markup + _reach(_MIDDLE + 30, 30, language))
    return svg.Band(23, title), cards


def shout(words: str) -> svg.Band:
    return svg.Band(36, svg.text(_MIDDLE, 26, words, 20, svg.GOLD))


def _opponent(seat: Mapping[str, Any], x: float, name: str, language: Language) -> str:
    parts = [svg.box(x, 0, _SEAT - 6, 54, svg.SHADE, radius=8)]
    parts.append(svg.text(x + 9, 18, name, anchor="start"))
    parts += [svg.card_back(x + 10 + index * 18, 25, 15) for index in range(seat["cards"])]
    if seat["reach"]:
        parts.append(_reach(x + 36, 26, language))
    return "".join(parts)


def _reach(x: float, y: float, language: Language) -> str:
    return _badge(x, y, 58, Text("Reach", "リーチ").into(language))


def _badge(x: float, y: float, width: float, words: str) -> str:
    pill = svg.box(x, y, width, 21, svg.RED, radius=10.5)
    return pill + svg.text(x + width / 2, y + 15, words, fill="#fff")
