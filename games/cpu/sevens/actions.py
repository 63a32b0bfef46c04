"""Legal actions in a fixed order, so that a choice never depends on how they were listed."""

from games.cpu.contract import View
from games.engine.cards import ORDER
from games.engine.contract import Action


def in_card_order(view: View) -> list[Action]:
    return sorted(view.legal_actions, key=_order)


def of_type(view: View, kind: str) -> list[Action]:
    return sorted((action for action in view.legal_actions if action["type"] == kind), key=_order)


def _order(action: Action) -> tuple[int, int]:
    return ORDER.get(action.get("slot") or "", -1), ORDER.get(action.get("card") or "", -1)
