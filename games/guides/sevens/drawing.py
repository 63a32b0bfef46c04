"""Draws a Sevens position from what the API would give seat 0: its table and legal actions."""

from collections.abc import Mapping, Sequence
from typing import Any

from config.base.text import Language, Text
from games.engine.cards import JOKER, RANKS, SUITS, rank_of
from games.engine.match import MatchState
from games.guides import svg
from games.guides.practice import seat_name

Table = Mapping[str, Any]
_CARD, _STEP, _ROW = 24, 26, 41
_FAINT = "#4c8a6e"
_SEAT = (svg.WIDTH - 2 * svg.MARGIN + 4) / 4


def seats(position: MatchState, language: Language) -> svg.Band:
    drawn = (
        _seat(seat, svg.MARGIN + index * _SEAT, seat_name(index, language), language)
        for index, seat in enumerate(position.table(0)["seats"])
    )
    return svg.Band(56, "".join(drawn))


def rows(position: MatchState, suits: Sequence[str] = SUITS) -> svg.Band:
    table = position.table(0)
    slots = (
        _slot(table, rank + suit, svg.MARGIN + 1 + column * _STEP, 3 + row * _ROW)
        for row, suit in enumerate(suits)
        for column, rank in enumerate(RANKS)
    )
    return svg.Band(len(suits) * _ROW, "".join(slots))


def hand(position: MatchState, language: Language) -> tuple[svg.Band, svg.Band]:
    actions = position.legal_actions(0)
    playable = {action["card"] for action in actions if action["type"] == "play"}
    playable |= {JOKER for action in actions if action["type"] == "joker"}
    title = svg.caption(Text("Your hand", "あなたの手札").into(language))
    return title, svg.hand(position.table(0)["hand"], playable, _CARD)


def _seat(seat: Table, x: float, name: str, language: Language) -> str:
    parts = [svg.box(x, 0, _SEAT - 4, 47, svg.SHADE, radius=8)]
    parts.append(svg.text(x + 8, 18, name, anchor="start"))
    if seat["state"] == "eliminated":
        out = Text("Out", "失格").into(language)
        return "".join(parts) + svg.text(x + 8, 38, out, fill=svg.GOLD, anchor="start")
    parts += [svg.card_back(x + 9, 26, 9), svg.text(x + 22, 38, seat["cards"], anchor="start")]
    for index in range(seat["passes_left"] + seat["passes_used"]):
        fill = svg.GOLD if index < seat["passes_left"] else "none"
        parts.append(svg.box(x + 45 + index * 11, 29, 8, 8, fill, svg.outline(svg.GOLD, 1), 4))
    return "".join(parts)


def _slot(table: Table, card: str, x: float, y: float) -> str:
    for laid in table["laid"]:
        if laid["card"] == card:
            face = svg.card(card, x, y, _CARD, "dim" if laid["how"] == "eliminated" else "plain")
            return face + _star(x + _CARD / 2, y - 5) if laid["how"] == "forced" else face
    for slot in table["open"]:
        if slot["card"] == card:
            return _open_slot(slot, x, y, yours=card in table["hand"])
    rank = svg.text(x + _CARD / 2, y + 15, rank_of(card), 11, _FAINT)
    return svg.box(x, y, _CARD, _CARD * 1.45, svg.SHADE) + rank


def _open_slot(slot: Table, x: float, y: float, *, yours: bool) -> str:
    fill, ink = (svg.GOLD, svg.BLACK) if yours else ("none", svg.CHALK)
    edge = svg.outline(svg.CHALK, 1.5, dotted=True)
    drawn = svg.box(x + 0.75, y + 0.75, _CARD - 1.5, _CARD * 1.45 - 1.5, fill, edge)
    drawn += svg.text(x + _CARD / 2, y + 15, rank_of(slot["card"]), fill=ink)
    if slot["stalled"]:
        drawn += svg.box(x, y + 20, _CARD, 15, svg.RED)
        drawn += svg.text(x + _CARD / 2, y + 31.5, f"止{slot['circuits']}", 11, "#fff")
    return drawn


def _star(x: float, y: float) -> str:
    return svg.box(x - 8, y - 8, 16, 16, svg.BLACK, radius=8) + svg.sign("star", x, y, 12, svg.GOLD)
