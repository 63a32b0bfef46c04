"""The games' answers to `community.services.hooks`."""

from collections.abc import Collection, Iterable
from uuid import UUID

from django.db import transaction

from community.services import hooks
from config.base import wakeups
from games.engine.registry import GAMES
from games.models import Match, Participant, storing
from games.services import access, admission, archive, leaderboards, seating, unreadable, unseating
from games.services.changes import topic


class Matches:
    def leave_all(self, player_id: UUID) -> None:
        unfinished = archive.unarchived(player_id).filter(active=True)
        ids = list(unfinished.values_list("match_id", flat=True))
        # All are locked first and in a fixed order. Otherwise this could deadlock with the deletion
        # of another player of one of them, or with an ending that needs this player's rating.
        for match in list(access.locked().filter(id__in=ids).order_by("id")):
            # An unreadable match is never changed. The seat later shows as a former player's.
            if unreadable.can_read(match):
                seating.get_up(match, player_id)

    def wake_all(self, player_id: UUID) -> None:
        seats = archive.unarchived(player_id).values_list("match_id", "seat")
        topics = [each for id_, seat in seats for each in {topic(id_), topic(id_, seat)}]
        if topics:
            transaction.on_commit(lambda: wakeups.publish(topics), robust=True)

    def part(self, blocker_id: UUID, blocked_id: UUID) -> None:
        unseating.part(blocker_id, blocked_id)

    def stop_waiting_with_strangers(self, player_id: UUID) -> None:
        unseating.stop_waiting_with_strangers(player_id)

    def update_leaderboards(self, player_ids: Collection[UUID]) -> None:
        leaderboards.update_players(player_ids)

    def has_finished_one(self, player_id: UUID) -> bool:
        finished = Match.Status.FINISHED
        recent = archive.unarchived(player_id).alias(status=archive.of_its_match("status"))
        archived = Participant.objects.filter(player_id=player_id, ended_as=finished)
        return any(
            rows.filter(left=False).exists() for rows in (recent.filter(status=finished), archived)
        )

    def open_invitations(self, possible: Iterable[str]) -> list[str]:
        invited = Match.objects.exclude(invite_code="").filter(invite_code__in=list(possible))
        waiting = invited.filter(status=Match.Status.WAITING)
        return list(waiting.values_list("invite_code", flat=True))

    def may_report(self, player_id: UUID, match_id: UUID, game: str) -> bool:
        match = storing.load(match_id)
        if match is None or match.game != game:
            return False
        return not admission.refusals_to_show(match, [player_id])


def register() -> None:
    names = {game.id: game.name for game in GAMES.values()}
    levels = {game.id: game.first_api_level for game in GAMES.values()}
    hooks.register(names, levels, Matches())
