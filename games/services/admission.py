"""Who may sit down at a table, and who may look at one. A refusal is returned, for raising.

A block and a removal give the same 404 as a match that doesn't exist.
"""

from collections.abc import Iterable
from uuid import UUID

from community.models import Player
from community.services import switches
from community.services.problems import RESTRICTED
from config.base.problems import NOT_FOUND, Problem
from config.base.text import Text
from games.models import Match, visitors
from games.models.visitors import Visitor
from games.services import problems

_OFF_FOR_YOU = Text(
    "Playing with people you don't know is turned off in your safety settings. "
    "You can play with CPUs, or invite a friend.",
    "あんしん設定で、知らない人との対戦がオフになっています。CPUや、招待した友だちとはあそべます。",
)
_OFF_FOR_ALL = Text(
    "Playing with people you don't know is closed just now. "
    "You can play with CPUs, or invite a friend.",
    "知らない人との対戦は、いまお休みしています。CPUや、招待した友だちとはあそべます。",
)


def refusal_to_seat(match: Match, player_id: UUID) -> Problem | None:
    """It holds for as long as the player and the match are locked."""
    is_new_and_private = match._state.adding and not match.with_strangers
    if is_new_and_private or match.seat_of(player_id) is not None:
        return None
    visitor = visitors.look_up(match, [player_id]).get(player_id)
    return _to_seat(match, visitor) if visitor else NOT_FOUND()


def refusals_to_show(match: Match, player_ids: Iterable[UUID]) -> dict[UUID, Problem]:
    """For each of the players who may not read the match, why. It takes one query at most."""
    unseated = {each for each in player_ids if match.seat_of(each) is None}
    found = visitors.look_up(match, unseated) if unseated else {}
    refusals = {id_: _to_show(match, found.get(id_)) for id_ in unseated}
    return {id_: refusal for id_, refusal in refusals.items() if refusal}


def require_strangers(player: Player) -> None:
    if refusal := _to_meet_strangers(player.meets_strangers, switches.current().public_play):
        raise refusal


def _to_show(match: Match, visitor: Visitor | None) -> Problem | None:
    """A private match doesn't exist for anyone who never had a seat in it."""
    if visitor is None or not (match.public or visitor.has_sat):
        return NOT_FOUND()
    in_own_history = visitor.has_played or (match.over and visitor.has_sat and not visitor.removed)
    return None if in_own_history else _to_seat(match, visitor)


def _to_seat(match: Match, visitor: Visitor) -> Problem | None:
    # The switches come first, or a 404 among their 403s would give a block away.
    closed = _to_meet_strangers(visitor.meets_strangers, visitor.public_play)
    if closed and match.with_strangers:
        return closed
    return NOT_FOUND() if visitor.apart or visitor.removed else None


def _to_meet_strangers(own_switch: bool, public_play: bool) -> Problem | None:
    if own_switch and public_play:
        return None
    return RESTRICTED(_OFF_FOR_ALL if own_switch else _OFF_FOR_YOU, stand_in=problems.NOT_SEATED)
