"""The games' answers to `community.services.hooks`."""

from uuid import UUID

from community.services import hooks
from games.engine.registry import GAMES
from games.models import Match, Participant, storing
from games.services import access, seating, unreadable


class Matches:
    def leave_all(self, player_id: UUID) -> None:
        unfinished = Participant.objects.filter(player_id=player_id, active=True)
        # Locking in a fixed order avoids a deadlock when two players of one match are deleted.
        for match_id in unfinished.order_by("match_id").values_list("match_id", flat=True):
            match = access.locked().get(id=match_id)
            # An unreadable match is never changed. The seat later shows as a former player's.
            if unreadable.can_read(match):
                seating.get_up(match, player_id)

    def has_finished_one(self, player_id: UUID) -> bool:
        stayed = Participant.objects.filter(player_id=player_id, left=False)
        return stayed.filter(match__status=Match.Status.FINISHED).exists()

    def may_report(self, player_id: UUID, match_id: UUID, game: str) -> bool:
        match = storing.load(match_id)
        return match is not None and match.game == game and access.exists_for(match, player_id)


def register() -> None:
    names = {game.id: game.name for game in GAMES.values()}
    levels = {game.id: game.first_api_level for game in GAMES.values()}
    hooks.register(names, levels, Matches())
