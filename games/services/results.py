"""What the end of a match means for each of its players, and for the studio's server."""

from typing import Any

from community.models import ServerEvent
from community.services.studio import events
from games.engine import match as engine
from games.models import Match, Participant, participants
from games.services import daily_scores, skills


def record_results(match: Match, abandoned_for: str | None) -> None:
    """A match that the service itself had to give up costs nobody any rating."""
    if match.status == Match.Status.FINISHED:
        daily_scores.count_in(match)
        skills.rate_finishers(match)
    elif abandoned_for != "error":
        # Its players are long gone, so this must not put them back on a leaderboard.
        skills.rate_as_last(match, match.humans, just_played=False)
    seats = _seats(match)
    if match.status == Match.Status.ABANDONED:
        Participant.objects.filter(match_id=match.id, active=True).update(active=False)
    else:
        for number in match.humans:
            seat = seats[number]
            participants.store_result(match.id, number, seat["rank"], seat["score"])
    ended = {
        "match": match.id,
        "game": match.game,
        "status": match.status,
        "practice": match.practice,
        "rated": match.rated,
        "daily": match.daily,
        "seats": [seat | {"rating_change": match.rating_change(n)} for n, seat in enumerate(seats)],
    }
    events.record(ServerEvent.Type.MATCH_ENDED, [ended])


def _seats(match: Match) -> list[dict[str, Any]]:
    """A player who left keeps the result that leaving gave them, whatever the CPU then did."""
    nothing = [None] * len(match.seats)
    scores = match.scores if match.state else nothing
    ranks = engine.ranks(match.scores) if match.status == Match.Status.FINISHED else nothing
    seats = [
        {"player": seat["player"], "rank": rank, "score": score, "left": False}
        for seat, rank, score in zip(match.seats, ranks, scores, strict=True)
    ]
    if match.state and len(match.humans) < match.people:
        leavers = Participant.objects.filter(match_id=match.id, left=True, seat__isnull=False)
        for number, player, rank, score in leavers.values_list("seat", "player", "rank", "score"):
            seats[number or 0] = {"player": player, "rank": rank, "score": score, "left": True}
    return seats
