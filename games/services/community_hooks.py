"""The games' answers to `community.services.hooks`."""

from uuid import UUID

from community.services import hooks
from config.base.problems import Problem
from games.engine.registry import GAMES
from games.models import Match, Participant
from games.services import access, seating


class Matches:
    def leave_all(self, player_id: UUID) -> None:
        unfinished = Participant.objects.filter(player_id=player_id, active=True)
        # In one order, so that two players who share matches can be deleted at once.
        for match_id in unfinished.order_by("match_id").values_list("match_id", flat=True):
            seating.leave(match_id, player_id)

    def has_finished_one(self, player_id: UUID) -> bool:
        stayed = Participant.objects.filter(player_id=player_id, left=False)
        return stayed.filter(match__status=Match.Status.FINISHED).exists()

    def may_report(self, player_id: UUID, match_id: UUID, game: str) -> bool:
        try:
            return access.find(match_id, player_id).game == game
        except Problem:
            return False


def register() -> None:
    hooks.register({game.id: game.name for game in GAMES.values()}, Matches())
