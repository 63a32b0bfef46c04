"""Held requests that follow a match. A change is read once, however many requests wait for it."""

import logging
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Collection, Sequence
from copy import copy
from time import monotonic
from typing import NamedTuple, Self
from uuid import UUID

from community.services import tokens
from config.base import database
from config.base.holds import END, Chunk, Hold, Renewal
from config.base.problems import Problem
from config.base.text import Language
from games.api.presenting import Presenter, presenter_of
from games.models import Match, moves, snapshots, storing
from games.models.snapshots import Snapshot
from games.services import access, admission, presence, waiting_turns
from games.services.changes import must_wait, topic

logger = logging.getLogger(__name__)
# While a table waits for players, a held request reports this often that its client is there.
REPORT_SECONDS = 12
QUICK_REPORT_SECONDS = 1.5
# A reply tells the server's time and vouches for a token, so a snapshot is soon too old to use.
FRESH_SECONDS = 0.25


class Audience(NamedTuple):
    """Who a held request's replies are for."""

    token_id: UUID
    player_id: UUID
    language: Language
    level: int


class _Reading(NamedTuple):
    presenter: Presenter
    # The players of the batch who may no longer read the match.
    turned_away: Collection[UUID]

    def admits(self, audience: Audience) -> bool:
        """A device that was signed out while it waited must be told nothing more, either."""
        signed_in = audience.token_id in self.presenter.snapshot.valid_tokens
        return signed_in and audience.player_id not in self.turned_away


class Follower(Hold):
    """It keeps only ids and numbers, so thousands of them take little memory."""

    def __init__(self, audience: Audience, match: Match, after: int | None) -> None:
        self.topic = topic(match.id)
        self.audience, self.match_id = audience, match.id
        # A reply has the events after this version, or none if it is None.
        self.after = after
        self._note(match)

    @abstractmethod
    def chunk(self, presenter: Presenter) -> Chunk: ...

    def is_leaving(self, match: Match) -> bool:
        """Whether this reading ends the request, and so doesn't show that its client is there."""
        return False

    def json(self, presenter: Presenter) -> bytes:
        return presenter.json(self.audience.player_id, self.audience.language, self.after)

    def chunk_from(self, news: object) -> Chunk | None:
        """A move that was made in this process brings its snapshot along."""
        if not isinstance(news, Snapshot) or not self._can_be_told(news):
            return None
        chunk = self.chunk(presenter_of(news))
        self._note(news.match)
        return chunk

    def _can_be_told(self, news: Snapshot) -> bool:
        """Only a seated player's token is in a move's snapshot, so a watcher needs a reading."""
        is_next = news.match.version > self._version and news.has_events_after(self.after)
        is_fresh = monotonic() - news.taken_at < FRESH_SECONDS
        return is_next and is_fresh and self.audience.token_id in news.valid_tokens

    @classmethod
    def read_all(cls, holds: Sequence[Self]) -> list[Chunk]:
        readings = _read_matches(holds)
        return [hold._read(readings[hold.match_id]) for hold in holds]

    @classmethod
    def behind(cls, holds: Sequence[Self]) -> list[Self]:
        versions = storing.versions({hold.match_id for hold in holds})
        valid, now = tokens.still_valid({hold.audience.token_id for hold in holds}), monotonic()
        awaited = (h for h in holds if h._is_awaited(versions.get(h.match_id)))
        waiting_turns.report({(hold.match_id, hold.audience.player_id) for hold in awaited})
        return [
            hold
            for hold in holds
            if versions.get(hold.match_id) != hold._version
            or hold.audience.token_id not in valid
            or hold._report_at <= now
        ]

    def _is_awaited(self, version: int | None) -> bool:
        """Whether this request's player must decide, in the match as it is at this version."""
        if self._awaited_player is None or version != self._version:
            return False
        return self._awaited_player == str(self.audience.player_id)

    def _read(self, reading: _Reading | None) -> Chunk:
        if reading is None or not reading.admits(self.audience):
            return END
        try:
            return self._admit_and_read(reading.presenter)
        except Problem:
            return END
        except Exception as error:
            # One match's fault must not end the other requests of its batch.
            if not database.is_outage(error):
                logger.exception("A held request of match %s failed", self.match_id)
                return END
            return self.after_failure()

    def _admit_and_read(self, presenter: Presenter) -> Chunk:
        player_id, level = self.audience.player_id, self.audience.level
        match = presenter.snapshot.match
        access.require_fit(match, level)
        if not self.is_leaving(match) and presence.heard_from(match, player_id) is not match:
            # The player was marked as away, and coming back has changed the match.
            presenter = Presenter(access.snapshot(match.id, player_id, level, self.after))
        chunk = self.chunk(presenter)
        self._note(presenter.snapshot.match)
        return chunk

    def _note(self, match: Match) -> None:
        self._version, self._report_at = match.version, float("inf")
        self._awaited_player = waiting_turns.awaited_player(match)
        self._waits_for_players = match.status == Match.Status.WAITING
        if self._waits_for_players:
            seconds = QUICK_REPORT_SECONDS if match.is_quick else REPORT_SECONDS
            self._report_at = monotonic() + seconds


def _read_matches(holds: Sequence[Follower]) -> dict[UUID, _Reading | None]:
    by_match = defaultdict(list)
    for hold in holds:
        by_match[hold.match_id].append(hold)
    return {match_id: _read_match(match_id, its) for match_id, its in by_match.items()}


def _read_match(match_id: UUID, holds: Sequence[Follower]) -> _Reading | None:
    earliest = min((hold.after for hold in holds if hold.after is not None), default=None)
    try:
        found = snapshots.take(match_id, earliest, {hold.audience.token_id for hold in holds})
        if found is None:
            return None
        watchers = {hold.audience.player_id for hold in holds} - found.sitters.keys()
        turned_away = admission.refusals_to_show(found.match, watchers)
    except Exception as error:
        if database.is_outage(error):
            raise
        logger.exception("Match %s could not be read for its held requests", match_id)
        return None
    moves.remember(found)
    return _Reading(Presenter(found), turned_away)


class UntilNextEvent(Follower):
    """A long poll."""

    def __init__(self, audience: Audience, match: Match, after: int | None, seconds: float) -> None:
        super().__init__(audience, match, after)
        self.seconds, self._seen = seconds, match.version if after is None else after

    def chunk(self, presenter: Presenter) -> Chunk:
        return Chunk(self.json(presenter), final=presenter.snapshot.match.version > self._seen)

    def renewed(self, after: int) -> Renewal | None:
        # The view must note who listens at a waiting table, and pace a request for old events.
        if self._waits_for_players or after < self._version:
            return None
        hold = copy(self)
        hold.after = hold._seen = after
        return Renewal(hold, self.audience.player_id, is_up_to_date=after == self._version)


class UntilOwnDecision(Follower):
    """A request with `?wait=` that has done something, and now waits for the caller's turn."""

    def __init__(self, audience: Audience, match: Match, after: int, seconds: float) -> None:
        super().__init__(audience, match, after)
        self.seconds, self.topic = seconds, topic(match.id, match.seat_of(audience.player_id))

    def chunk(self, presenter: Presenter) -> Chunk:
        match = presenter.snapshot.match
        waits_on = must_wait(match, match.seat_of(self.audience.player_id))
        return Chunk(self.json(presenter), final=not waits_on)
