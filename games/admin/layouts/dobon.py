from typing import Any

from django.utils.translation import gettext_lazy as _

from games.admin.layouts.contract import Layout, Table, face
from games.engine import cards


def _board(table: Table) -> dict[str, Any]:
    clockwise = table["direction"] == "clockwise"
    return {
        "pile": [face(table["top"], "large")],
        "facts": {
            _("Suit to follow"): cards.SUIT_SIGNS[table["suit"]],
            _("Direction"): _("Clockwise") if clockwise else _("Counterclockwise"),
            _("Cards to draw"): table["penalty"],
            _("Stock"): table["stock"],
        },
        "notes": [_("Reach") if seat["reach"] else "" for seat in table["seats"]],
    }


DOBON_LAYOUT = Layout(
    _board,
    {
        "reach_declared": _("{seat} called reach."),
        "dobon_passed": _("{seat} let a dobon go."),
        "dobon_called": _("{seat} called dobon."),
    },
)
