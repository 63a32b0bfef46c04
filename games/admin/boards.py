"""A game's table, laid out for the viewer's templates."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import gettext as _

from games.engine import cards

Table = Mapping[str, Any]


def face(card: str, how: str = "") -> dict[str, str]:
    if card == cards.JOKER:
        return {"rank": "JK", "sign": "★", "classes": how}
    suit = cards.SUIT[card]
    colour = "red" if suit in "HD" else ""
    sign = cards.SUIT_SIGNS[suit]
    return {"rank": cards.rank_of(card), "sign": sign, "classes": f"{colour} {how}"}


def _sevens(table: Table) -> dict[str, Any]:
    slots = {slot["card"]: face(slot["card"], "open") for slot in table["open"]}
    for laid in table["laid"]:
        slots[laid["card"]] = face(cards.JOKER if laid["how"] == "stand_in" else laid["card"])
    return {
        "slots": [slots.get(card) or face(card, "gap") for card in cards.DECK],
        "notes": [_("Passes: %d") % seat["passes_used"] for seat in table["seats"]],
    }


def _dobon(table: Table) -> dict[str, Any]:
    clockwise = table["direction"] == "clockwise"
    return {
        "top": face(table["top"], "large"),
        "facts": {
            _("Suit to follow"): cards.SUIT_SIGNS[table["suit"]],
            _("Direction"): _("Clockwise") if clockwise else _("Counterclockwise"),
            _("Cards to draw"): table["penalty"],
            _("Stock"): table["stock"],
        },
        "notes": [_("Reach") if seat["reach"] else "" for seat in table["seats"]],
    }


_BOARDS: dict[str, Callable[[Table], dict[str, Any]]] = {"sevens": _sevens, "dobon": _dobon}


def board(game: str, table: Table | None) -> dict[str, Any]:
    """A game with no layout here is still shown by its seats and events."""
    return _BOARDS[game](table) if table and game in _BOARDS else {}
