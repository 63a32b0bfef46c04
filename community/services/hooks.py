"""What the community needs from the games, which it may not import. They register it at start."""

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol
from uuid import UUID

from community.models.games import GAME_LEVELS, GAME_NAMES
from config.base.text import Text


class Matches(Protocol):
    def leave_all(self, player_id: UUID) -> None:
        """The player is being deleted. Their row is locked, in an open transaction."""

    def wake_all(self, player_id: UUID) -> None:
        """A token has been signed out, so the player's held requests must check theirs now."""

    def part(self, blocker_id: UUID, blocked_id: UUID) -> None:
        """The two must not go on waiting at one table. Both rows are locked."""

    def stop_waiting_with_strangers(self, player_id: UUID) -> None:
        """The player gives up each seat at a public or quick table that waits. They are locked."""

    def update_leaderboards(self, player_ids: Collection[UUID]) -> None:
        """`listed` or `off_leaderboards` has changed for these players. They are locked."""

    def has_finished_one(self, player_id: UUID) -> bool: ...

    def open_invitations(self, possible: Iterable[str]) -> list[str]:
        """Those of the codes that invite to a table which is still waiting."""

    def may_report(self, player_id: UUID, match_id: UUID, game: str) -> bool:
        """Whether the player's bug report about this game may name this match."""


matches: Matches


def register(
    game_names: Mapping[str, Text], game_levels: Mapping[str, int], their_matches: Matches
) -> None:
    global matches
    GAME_NAMES.update(game_names)
    GAME_LEVELS.update(game_levels)
    matches = their_matches
