"""The rule-based levels, `easy` and `normal`. They look at the table, and never at the events."""

from random import Random

from games.cpu.contract import View
from games.cpu.sevens.actions import of_type
from games.cpu.sevens.rows import Sight
from games.engine.contract import Action

# The reasons that `normal` has for filling a slot, from the weakest to the strongest.
HELPS_OTHERS, MAY_BE_SHUT, LEADS_TO_OWN = range(3)


def easy(view: View, rng: Random) -> Action:
    return rng.choice(of_type(view, "play") + of_type(view, "joker") or view.legal_actions)


def normal(view: View, rng: Random) -> Action:
    """Play the joker if possible, or else the most useful card.

    Unlike `strong`, it never blocks.
    """
    sight = Sight.of(view)
    if jokers := of_type(view, "joker"):
        return max(jokers, key=lambda each: (bool(each.get("card")), _appeal(sight, each["slot"])))
    if plays := of_type(view, "play"):
        return max(plays, key=lambda play: _appeal(sight, play["card"]))
    return of_type(view, "pass")[0]


def _appeal(sight: Sight, slot: str) -> tuple[int, int]:
    """A sort key for playing on `slot`, where higher is better.

    Slots that lead to the seat's own cards come first, and the farther away those cards are, the
    better. After them come the slots that help the other seats least.
    """
    own, before, past = sight.beyond(slot)
    other_side = sight.other_side(slot) if sight.ace_king == "tunnel" else None
    if other_side is None:
        return LEADS_TO_OWN if own else HELPS_OTHERS, own + before - past
    # Under the tunnel rule, this slot closes if the other side of the row reaches its end first.
    # The nearer the slot is to the seven, the greater that risk.
    if own + past:
        return LEADS_TO_OWN if own else MAY_BE_SHUT, 2 * own + before + past
    # This card is the last on its side, so playing it makes the other side fill from its far end.
    # That is good unless it puts more rival cards in the way of the seat's own.
    now, turned = other_side
    return (MAY_BE_SHUT, 0) if turned.before <= now.before else (HELPS_OTHERS, -1)
