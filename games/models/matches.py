from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any, Literal, NotRequired
from uuid import UUID, uuid4

from django.db import models
from django.utils import timezone
from typing_extensions import TypedDict

from games.engine.events import Event
from games.engine.match import RULES_VERSION, MatchState, Setup
from games.models.steps import PACKED_FORMAT, StoredStep, read_steps
from games.models.unreadable import Unreadable, stored_rules

TURN_SECONDS_WITH_OTHERS = 30


class Seat(TypedDict):
    """An entry of `Match.seats`. It holds no name, so that a name is changed in one place."""

    kind: Literal["human", "cpu", "open"]
    player: str | None
    # The number of the event that seated this human: the lowest is the host.
    since: int
    away: bool
    timeouts: int
    # Set if this human was away when the match started.
    missed_start: NotRequired[bool]


class Match(models.Model):
    """All that a move needs is in this one row. Only `services.changes` moves its version."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    OVER = (Status.FINISHED, Status.ABANDONED)

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    # Fixed when the match is made.
    game = models.CharField(max_length=20)
    rules = models.JSONField()
    # The options that were left at their defaults. After a rollback, a release that doesn't know
    # one of these can still play the match.
    options_at_default = models.JSONField(default=list, db_default=[])
    rules_version = models.PositiveSmallIntegerField(default=RULES_VERSION)
    # The lowest API level whose clients can read this match.
    api_level = models.PositiveSmallIntegerField(default=1, db_default=1)
    rounds = models.PositiveSmallIntegerField()
    cpu_level = models.CharField(max_length=10)
    public = models.BooleanField(default=False)
    # As its creator gave it: null for the default, or 0 for no clock. See `turn_clock`.
    turn_seconds = models.PositiveIntegerField(null=True)
    reach_seconds = models.PositiveSmallIntegerField()
    practice = models.BooleanField(default=False)
    seed = models.CharField(max_length=64)
    deck = models.JSONField(null=True)
    # The code is kept after the start, so that a repeated join still finds its match.
    invite_code = models.CharField(max_length=12, blank=True)
    # Empty unless this is a quick match. It may end in a number: see `services.quick_matches`.
    quick_preset = models.CharField(max_length=20, blank=True)
    is_rematch = models.BooleanField(default=False)
    # Set for the rematch of a quick match: like that one, it starts by itself.
    follows_quick_match = models.BooleanField(default=False, db_default=False)
    # The day whose daily deal this is. See `services.daily`.
    daily = models.DateField(null=True)
    rated = models.BooleanField(default=False, db_default=False)

    # How many humans it waits for, and then how many it started with.
    people = models.PositiveSmallIntegerField(default=1)
    # The latest rematch that anyone asked for.
    rematch = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="+", db_index=False
    )
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    seats = models.JSONField()
    # The engine's own dump, which carries its format. Null until the match starts.
    state = models.JSONField(null=True)
    # A copy of each `round_ended` event, so that a reply need not search the steps for them.
    results = models.JSONField(default=list)
    # The number of the latest event.
    version = models.PositiveIntegerField(default=0)
    # The version at which the current decision began.
    decision_version = models.PositiveIntegerField(default=0)
    # The number of the current round's first event.
    round_version = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)
    # Read `end_time`, which also covers the matches that ended before this column existed.
    ended_at = models.DateTimeField(null=True)
    # Only a match's last human can ask for hints, so at most one seat ever takes one.
    hinted_seat = models.PositiveSmallIntegerField(null=True)
    # By seat, as text. A seat's entry is written in the transaction that changes the rating.
    rating_changes = models.JSONField(null=True)

    deadline = models.DateTimeField(null=True)
    # Since when a human has had to decide, at a table with others. It is null again once
    # `turn.waiting` has been sent. See `services.waiting_turns`.
    waiting_since = models.DateTimeField(null=True)
    # Seconds that clients need to show what has happened since a human last acted.
    allowance = models.PositiveIntegerField(default=0)
    # When the sweeper must look at this match, whatever the reason. Null once it is over.
    due_at = models.DateTimeField(null=True)
    failures = models.PositiveSmallIntegerField(default=0)
    # Null until its steps are packed. See `services.packing`.
    packed_format = models.SmallIntegerField(null=True)

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="match_due"
            ),
            models.Index(
                fields=["status", "created_at"], condition=models.Q(public=True), name="match_lobby"
            ),
            models.Index(
                fields=["waiting_since"],
                condition=models.Q(waiting_since__isnull=False),
                name="match_waiting_turn",
            ),
            # For the console's list and charts.
            models.Index(fields=["created_at", "game"], name="match_by_time"),
            models.Index(
                fields=["created_at", "game"], condition=models.Q(rated=True), name="match_rated"
            ),
            models.Index(
                fields=["created_at"],
                condition=models.Q(status="abandoned"),
                name="match_abandoned",
            ),
            models.Index(
                fields=["created_at"],
                condition=models.Q(due_at__isnull=True, packed_format__isnull=True),
                name="match_to_pack",
            ),
        ]
        # Each index is partial, so that the moves of a solo match need not update it.
        constraints = [
            models.UniqueConstraint(
                fields=["invite_code"], condition=~models.Q(invite_code=""), name="one_invite_code"
            ),
            models.UniqueConstraint(
                fields=["game", "quick_preset", "rules_version", "rules"],
                condition=models.Q(status="waiting") & ~models.Q(quick_preset=""),
                name="one_waiting_quick_match",
            ),
            models.UniqueConstraint(
                fields=["rematch"], condition=models.Q(rematch__isnull=False), name="one_rematch"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    @property
    def over(self) -> bool:
        return self.status in self.OVER

    @property
    def revealed(self) -> bool:
        """Whether the seed and the hands may be shown. Others may yet play a daily deal."""
        return self.over and not (self.daily and timezone.now() < end_of(self.daily))

    @property
    def end_time(self) -> datetime | None:
        return (self.ended_at or self.changed_at) if self.over else None

    @property
    def turn_clock(self) -> int | None:
        if self.turn_seconds is None:
            return TURN_SECONDS_WITH_OTHERS if self.people > 1 else None
        return self.turn_seconds or None

    @property
    def scores(self) -> list[int]:
        return self.play.scores if self.state else [0] * len(self.seats)

    @cached_property
    def setup(self) -> Setup:
        """Raises Unreadable."""
        game, rules = stored_rules(
            self.game, self.rules_version, self.api_level, self.rules, self.options_at_default
        )
        return Setup(game, len(self.seats), self.rounds, rules, self.seed, self.deck)

    @property
    def play(self) -> MatchState:
        """The engine's state. It is loaded once for each value of `state`. Raises Unreadable."""
        loaded: tuple[Any, MatchState] | None = self.__dict__.get("_play")
        if loaded is None or loaded[0] is not self.state:
            loaded = self.__dict__["_play"] = self.state, self._load_state()
        return loaded[1]

    @play.setter
    def play(self, play: MatchState) -> None:
        self.state = play.dump()
        self.__dict__["_play"] = self.state, play

    def _load_state(self) -> MatchState:
        try:
            return MatchState.load(self.setup, self.state)
        except (ValueError, KeyError, TypeError, AttributeError):
            # The error itself is dropped, because it may quote a hand.
            raise Unreadable("its state is damaged, or in a newer format") from None

    def why_unreadable(self) -> str | None:
        """None for a match that this release can show and play."""
        if self.packed_format not in (None, PACKED_FORMAT):
            return "its steps are packed in a newer format"
        try:
            _ = self.play if self.state else self.setup
        except Unreadable as error:
            return str(error)
        return None

    @property
    def to_move(self) -> int | None:
        return self.play.to_move if self.status == self.Status.PLAYING else None

    @property
    def humans(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat["kind"] == "human"]

    @property
    def open_seats(self) -> int:
        return 0 if self.over else sum(seat["kind"] == "open" for seat in self.seats)

    @property
    def host(self) -> int | None:
        """The human who has been seated longest, among those who were there for the wait."""

        def place_in_line(number: int) -> tuple[bool, int]:
            seat, waiting = self.seats[number], self.status == self.Status.WAITING
            return seat["away"] if waiting else seat.get("missed_start", False), seat["since"]

        return min(self.humans, key=place_in_line, default=None)

    @property
    def owner(self) -> int | None:
        """The human seated longest. It is their table, even while a guest stands in as the host."""
        return min(self.humans, key=lambda seat: self.seats[seat]["since"], default=None)

    @property
    def is_quick(self) -> bool:
        return bool(self.quick_preset) or self.follows_quick_match

    @property
    def with_strangers(self) -> bool:
        """Whether people who were not invited can sit here, or watch."""
        return self.public or self.is_quick

    def seat_of(self, player_id: UUID) -> int | None:
        wanted = str(player_id)
        return next((n for n, seat in enumerate(self.seats) if seat["player"] == wanted), None)

    def rating_change(self, seat: int | None) -> int | None:
        return (self.rating_changes or {}).get(str(seat))

    def steps_after(self, version: int, up_to: int | None = None) -> list[StoredStep]:
        """The steps after `version`, up to this row's version even if play has moved on."""
        last = up_to or self.version
        return read_steps(self.id, version, last) if version < last else []

    def events_after(self, version: int, up_to: int | None = None) -> list[Event]:
        """The events after `version`, up to this row's version even if play has moved on."""
        return self.events_of(self.steps_after(version, up_to), after=version)

    def events_of(self, steps: Iterable[StoredStep], after: int = 0) -> list[Event]:
        stored = events_in((step.events for step in steps), after)
        return [self.setup.game.upgrade_event(event) for event in stored]

    def ended_rounds(self) -> list[Event]:
        return list(map(self.setup.game.upgrade_event, events_in([self.results])))

    def round_events(self) -> list[Event]:
        return of_the_game(self.events_after(self.round_version - 1))


def end_of(day: date) -> datetime:
    """The midnight after this day, in the operator's time zone."""
    return datetime.combine(day + timedelta(days=1), time(), timezone.get_default_timezone())


def of_the_game(events: Iterable[Event]) -> list[Event]:
    """Drop the events about seats and the match, which CPU players know nothing of."""
    others = ("seat_", "match_", "rematch_", "timed_out")
    return [event for event in events if not event.public["type"].startswith(others)]


def events_in(steps: Iterable[list[dict[str, Any]]], after: int = 0) -> list[Event]:
    return [Event.load(event) for step in steps for event in step if event["public"]["seq"] > after]
