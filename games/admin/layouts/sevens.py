from typing import Any

from django.utils.translation import gettext_lazy as _

from games.admin.layouts.contract import Layout, Table, face
from games.engine import cards


def _board(table: Table) -> dict[str, Any]:
    slots = {slot["card"]: face(slot["card"], "open") for slot in table["open"]}
    for laid in table["laid"]:
        slots[laid["card"]] = face(cards.JOKER if laid["how"] == "stand_in" else laid["card"])
    return {
        "slots": [slots.get(card) or face(card, "gap") for card in cards.DECK],
        "notes": [_("Passes: %d") % seat["passes_used"] for seat in table["seats"]],
    }


SEVENS_LAYOUT = Layout(
    _board,
    {
        "seven_laid": _("{seat} laid {card}."),
        "joker_played": _("{seat} put the joker on {slot}."),
        "eliminated": _("{seat} is out of passes, and takes place {rank}."),
    },
    cards_in_brackets=["joker_played"],
)
