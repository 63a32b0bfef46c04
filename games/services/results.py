"""What the end of a match means for each of its players."""

from games.engine import match as engine
from games.models import Match, Participant


def record_results(match: Match) -> None:
    seated = Participant.objects.filter(match_id=match.id, active=True)
    if match.status == Match.Status.ABANDONED:
        seated.update(active=False)
        return
    ranks = engine.ranks(match.scores)
    for seat in match.humans:
        seated.filter(seat=seat).update(active=False, rank=ranks[seat], score=match.scores[seat])
