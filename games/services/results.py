"""What the end of a match means for each of its players."""

from games.engine import match as engine
from games.models import Match, Participant, participants


def record_results(match: Match) -> None:
    if match.status == Match.Status.ABANDONED:
        Participant.objects.filter(match_id=match.id, active=True).update(active=False)
        return
    ranks = engine.ranks(match.scores)
    for seat in match.humans:
        participants.store_result(match.id, seat, ranks[seat], match.scores[seat])
