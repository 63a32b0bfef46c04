"""The two levels that don't search. They look at the table alone, never at the events."""

from random import Random

from games.cpu.contract import View
from games.cpu.sevens.actions import of_type
from games.cpu.sevens.rows import Sight
from games.engine.contract import Action

# Why `normal` would fill a slot, from the weakest reason to the strongest.
HELPS_OTHERS, MAY_BE_SHUT, LEADS_TO_OWN = range(3)


def easy(view: View, rng: Random) -> Action:
    return rng.choice(of_type(view, "play") + of_type(view, "joker") or view.legal_actions)


def normal(view: View, rng: Random) -> Action:
    """It only chooses the order of its cards. Passing to block the others is left to `strong`."""
    sight = Sight.of(view)
    if jokers := of_type(view, "joker"):
        return max(jokers, key=lambda each: (bool(each.get("card")), _appeal(sight, each["slot"])))
    if plays := of_type(view, "play"):
        return max(plays, key=lambda play: _appeal(sight, play["card"]))
    return of_type(view, "pass")[0]


def _appeal(sight: Sight, slot: str) -> tuple[int, int]:
    """Own cards first, the farthest off soonest. After that, whatever helps the others least."""
    own, before, past = sight.beyond(slot)
    other_side = sight.other_side(slot) if sight.ace_king == "tunnel" else None
    if other_side is None:
        return LEADS_TO_OWN if own else HELPS_OTHERS, own + before - past
    # The tunnel can still turn and shut this slot, most of all one that is near the seven.
    if own + past:
        return LEADS_TO_OWN if own else MAY_BE_SHUT, 2 * own + before + past
    # An ace or a king turns it, and the other side is then filled from its far end.
    now, turned = other_side
    return (MAY_BE_SHUT, 0) if turned.before <= now.before else (HELPS_OTHERS, -1)
