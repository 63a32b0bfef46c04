"""Advice on the decision in hand, from the caller's own view."""

from collections.abc import Sequence
from random import Random
from uuid import UUID

from games.cpu.contract import Advice, view_of
from games.cpu.registry import PLAYERS
from games.engine.events import Event, Json
from games.engine.match import MatchState
from games.models import Hint, Match
from games.services import cpu_turns, problems


def hint(match: Match, player_id: UUID) -> list[Json]:
    seat = match.seat_of(player_id)
    if match.status != Match.Status.PLAYING:
        raise problems.MATCH_NOT_PLAYING()
    if match.humans != [seat]:
        raise problems.HINT_NOT_ALLOWED()
    if match.to_move != seat:
        raise problems.NOT_YOUR_TURN()
    decision = {"match_id": match.id, "decision_version": match.decision_version}
    given = Hint.objects.filter(**decision).first()
    if given is None:
        advice = advise(match, match.play, match.round_events())
        given = Hint(**decision, advice=[each._asdict() for each in advice])
        Hint.objects.bulk_create(
            [given],
            update_conflicts=True,
            unique_fields=["match"],
            update_fields=["decision_version", "advice"],
        )
    if match.hinted_seat is None:
        Match.objects.filter(id=match.id).update(hinted_seat=seat)
    return list(given.advice)


def advise(match: Match, play: MatchState, round_events: Sequence[Event]) -> list[Advice]:
    """Value each legal action, best first.

    A decision always gets the same values, so that following a hint never shows as a loss in the
    review.
    """
    if match.practice:
        random = cpu_turns.practice_random(play)
    else:
        random = Random(f"{match.id}:{round_events[-1].public['seq']}")
    advice = PLAYERS[play.setup.game.id].advise(view_of(play, round_events), random)
    return [Advice(action, round(value, 2)) for action, value in advice]
