from typing import Any

from django.utils.translation import gettext_lazy as _

from games.admin.layouts.contract import Layout, Table, face, suit_signs

_TITLES = {
    "daifugo": _("Tycoon"),
    "fugo": _("Rich"),
    "heimin": _("Commoner"),
    "hinmin": _("Poor"),
    "daihinmin": _("Beggar"),
}
_STATES = {"finished": _("Went out"), "fouled": _("Fouled"), "fallen": _("Fell from the top")}


def _board(table: Table) -> dict[str, Any]:
    pile = table["pile"]["cards"] if table["pile"] else []
    upside_down = table["revolution"] != table["back"]
    return {
        "pile": [face(card, "large") for card in pile],
        "facts": {
            _("Strongest rank"): "3" if upside_down else "2",
            _("Revolution"): _("In force") if table["revolution"] else "–",
            _("Jack back"): _("In force") if table["back"] else "–",
            _("Suit lock"): suit_signs(table["lock"]) or "–",
        },
        "notes": [_note(seat) for seat in table["seats"]],
    }


def _note(seat: Table) -> str:
    passed = _("Has passed") if seat["passed"] else None
    parts = (_TITLES.get(seat["title"]), _STATES.get(seat["state"]), passed)
    return " · ".join(str(part) for part in parts if part)


DAIFUGO_LAYOUT = Layout(
    _board,
    {
        "cards_given": _("{seat} gave {count} card(s) to {to}."),
        "card_discarded": _("{seat} threw {card} away."),
        "locked": _("The pile is locked to {suits}."),
        "order_changed:revolution": _("A revolution reversed the order."),
        "order_changed:back": _("A jack reversed the order until the pile is cleared."),
        "fouled": _("{seat} went out with a foul, and takes place {rank}."),
        "fallen": _("{seat} fell from the top, and takes place {rank}."),
        "pile_cleared": _("The pile was cleared, and {leader} leads."),
        "pile_cleared:eight_cut": _("An 8 cleared the pile, and {leader} leads."),
    },
    cards_in_brackets=["cards_given"],
    seat_fields=["to", "leader"],
)
