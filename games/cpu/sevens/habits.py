"""The two levels that don't search. They look at the table alone, never at the events."""

from random import Random

from games.cpu.contract import View
from games.cpu.sevens.actions import of_type
from games.cpu.sevens.rows import Beyond, Sight
from games.engine.contract import Action

# `normal` holds back a card that opens this many of the others' cards and none of its own.
WORTH_A_PASS = 3


def easy(view: View, rng: Random) -> Action:
    return rng.choice(of_type(view, "play") + of_type(view, "joker") or view.legal_actions)


def normal(view: View, rng: Random) -> Action:
    sight = Sight.of(view)
    if jokers := of_type(view, "joker"):
        return max(jokers, key=lambda j: (bool(j.get("card")), _appeal(sight.beyond(j["slot"]))))
    plays, passes = of_type(view, "play"), of_type(view, "pass")
    if not plays:
        return passes[0]
    best = max(plays, key=lambda play: _appeal(sight.beyond(play["card"])))
    beyond, left = sight.beyond(best["card"]), view.table["seats"][view.you]["passes_left"]
    only_helps_others = not beyond.own and beyond.others >= WORTH_A_PASS
    # It keeps its last pass for when it is stuck.
    return passes[0] if only_helps_others and passes and left != 1 else best


def _appeal(beyond: Beyond) -> tuple[bool, int]:
    """Own cards first, the farthest off soonest. After that, whatever helps the others least."""
    return beyond.own > 0, beyond.own + beyond.before - beyond.past
