"""What lies beyond an open slot, as the players that don't search see it."""

from functools import cache
from typing import NamedTuple

from games.cpu.contract import View
from games.engine.cards import ORDER
from games.engine.contract import Action
from games.engine.sevens.shapes import AceKing
from games.engine.sevens.slots import BIT, ROW, bits_of

SEVEN = 6


class Beyond(NamedTuple):
    """The cards that a slot leads to, leaving out those already laid."""

    own: int
    # Other seats' cards on the way to the farthest own card, and after it.
    before: int
    past: int

    @property
    def others(self) -> int:
        return self.before + self.past


class Sight(NamedTuple):
    """A hand and the table, as bit sets."""

    hand: int
    filled: int
    ace_king: AceKing

    @classmethod
    def of(cls, view: View) -> "Sight":
        filled = sum(BIT[laid["card"]] for laid in view.table["laid"])
        return cls(bits_of(view.table["hand"]), filled, view.rules["ace_king"])

    def beyond(self, slot: str) -> Beyond:
        place = ORDER[slot] % 13
        shift = ORDER[slot] - place
        return beyond(self.hand >> shift & ROW, self.filled >> shift & ROW, place, self.ace_king)


def beyond(hand: int, row: int, place: int, ace_king: AceKing) -> Beyond:
    """The same for one suit's 13 bits."""
    own = before = past = 0
    for path in paths(row, place, ace_king):
        gap = 0
        for step in path:
            if hand >> step & 1:
                own, before, gap = own + 1, before + gap, 0
            else:
                gap += 1
        past += gap
    return Beyond(own, before, past)


@cache
def paths(row: int, place: int, ace_king: AceKing) -> tuple[tuple[int, ...], ...]:
    """The empty places that follow an open one, in order. A seven leads both ways."""
    down, up = range(SEVEN - 1, -1, -1), range(SEVEN + 1, 13)
    if place == SEVEN:
        walks = [[*down], [*up]]
    elif ace_king != "ends" and all(row >> step & 1 for step in down):
        walks = [[*up] if _is_first(row, place, up, ace_king) else [*reversed(up)]]
    elif ace_king != "ends" and all(row >> step & 1 for step in up):
        walks = [[*down] if _is_first(row, place, down, ace_king) else [*reversed(down)]]
    else:
        walks = [[*down] if place < SEVEN else [*up]]
    return tuple(
        tuple(step for step in walk if step != place and not row >> step & 1) for walk in walks
    )


def _is_first(row: int, place: int, side: range, ace_king: AceKing) -> bool:
    """Whether the last side of a row is being filled outward from the seven."""
    return ace_king == "wrap" and place == next(step for step in side if not row >> step & 1)


def of_type(view: View, kind: str) -> list[Action]:
    """The legal actions of one type, in card order."""
    found = [action for action in view.legal_actions if action["type"] == kind]
    return sorted(found, key=card_order)


def card_order(action: Action) -> tuple[int, int]:
    """A sort key, since the order of the legal actions has no meaning."""
    return ORDER.get(action.get("slot") or "", -1), ORDER.get(action.get("card") or "", -1)
