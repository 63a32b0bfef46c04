"""The one path by which a match changes, whether a human, a CPU or a clock is behind it."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from config.base import queue, wakeups
from games.engine import match as engine
from games.engine.contract import Action
from games.engine.events import Event
from games.models import Match, Step, storing
from games.services import clocks
from games.services.results import record_results

Store = Callable[[storing.Write], bool]

_ALWAYS_SAVED = (
    "status",
    "seats",
    "state",
    "version",
    "decision_version",
    "round_version",
    "changed_at",
    "deadline",
    "allowance",
    "due_at",
    "failures",
)


class Outdated(Exception):
    """The match changed after it was read."""


def topic(match_id: UUID, seat: int | None = None) -> str:
    """The name that a held request waits on.

    A match's topic is woken at every change. A seat's is woken only when that seat must decide,
    has been given up, or the match has ended.
    """
    return match_id.hex if seat is None else f"{match_id.hex}/{seat}"


class Change:
    """Gathers what happens to a match in memory, and then saves it in one commit.

    Each action becomes a step of its own, together with the events that led up to it.
    """

    def __init__(self, match: Match) -> None:
        self.match = match
        self.events: list[Event] = []
        self.now = timezone.now()
        self._read_version = match.version
        self._fields = dict.fromkeys(_ALWAYS_SAVED)
        self._steps: list[dict[str, Any]] = []
        self._events_in_steps = 0
        self._was_over = match.over
        self._abandoned_for: str | None = None
        self._humans_before = match.humans
        # Whether the seat that must now decide has not yet been waited for.
        self.turn_began = False

    def emit(self, type_: str, **fields: object) -> None:
        self._add([Event({"type": type_, **fields})])

    def set(self, **fields: object) -> None:
        for name, value in fields.items():
            setattr(self.match, name, value)
        self._fields |= dict.fromkeys(fields)

    def start(self) -> None:
        for number, seat in enumerate(self.match.seats):
            if seat["away"]:
                # Missing the wait costs no turn, and whoever stood in as the host stays the host.
                seat |= {"away": False, "missed_start": True}
                self.emit("seat_back", seat=number)
        self.emit("match_started")
        self.match.status = Match.Status.PLAYING
        self._move_to(*engine.start(self.match.setup))
        self.turn_began = True

    def act(self, action: Action, actor: Step.Actor, sent_version: int | None = None) -> None:
        """Make the current decision. An IllegalAction leaves the stored match as it was."""
        match, before = self.match, self.match.play
        play, events = before.apply(action)
        # The answer to a secret offer always adds the same time. Otherwise the next deadline would
        # show whether a human or a CPU had been asked.
        if actor == Step.Actor.CPU or before.decision_kind == "secret_offer":
            match.allowance += clocks.SECONDS_FOR_A_CPU_ACTION
        else:
            match.allowance = 0 if actor == Step.Actor.HUMAN else clocks.SECONDS_FOR_A_CPU_ACTION
        self._move_to(play, events)
        # When the clock draws a card for a player, what to do with it is part of the same turn.
        self.turn_began |= actor != Step.Actor.CLOCK or play.to_move != before.to_move
        if play.to_move is None:
            match.status = Match.Status.FINISHED
            self.emit("match_ended", scores=play.scores, ranks=engine.ranks(play.scores))
        self._end_step(actor.value, seat=before.to_move, action=action, sent_version=sent_version)

    def abandon(self, reason: str) -> None:
        self.match.status = Match.Status.ABANDONED
        self._abandoned_for = reason
        self.emit("match_abandoned", reason=reason)

    def save(self, news: wakeups.News | None = None, store: Store = storing.store) -> None:
        """Store the steps, by optimistic locking on the match's version.

        Raises Outdated if `store` fails. By default that means someone else has changed the match
        since it was read, which the row's lock prevents. `news` goes with the wake-up.
        """
        # The time is taken again, so that a CPU's thinking doesn't come off a human's clock.
        match, self.now = self.match, timezone.now()
        if self._events_in_steps < len(self.events):
            self._end_step(actor="")
        self._schedule()
        if match._state.adding or (match.over and not self._was_over):
            with transaction.atomic(savepoint=False):
                stored = self._store_with_more(store)
        else:
            stored = store(self._write())
        if not stored:
            raise Outdated
        transaction.on_commit(lambda: self._announce(news), robust=True)

    def _add(self, events: list[Event]) -> None:
        match = self.match
        for event in events:
            match.version += 1
            numbered = Event({"seq": match.version, **event.public}, event.own)
            self.events.append(numbered)
            if event.public["type"] == "round_started":
                match.round_version = match.version
            elif event.public["type"] == "round_ended":
                self.set(results=[*match.results, numbered.dump()])
                match.allowance += clocks.SECONDS_FOR_A_ROUND_END

    def _end_step(self, actor: str, **decision: object) -> None:
        events = [event.dump() for event in self.events[self._events_in_steps :]]
        self._events_in_steps = len(self.events)
        step = {"version": self.match.version, "events": events, "actor": actor}
        self._steps.append(step | decision)

    def _move_to(self, play: engine.MatchState, events: list[Event]) -> None:
        self._add(events)
        self.match.play = play
        self.match.decision_version = self.match.version
        self.match.deadline = None

    def _schedule(self) -> None:
        match = self.match
        if match.over and match.ended_at is None:
            self.set(ended_at=match.changed_at if self._was_over else self.now)
        match.changed_at, match.failures = self.now, 0
        if not clocks.on_the_clock(match):
            match.deadline = None
        elif match.deadline is None:  # Someone else coming or going restarts no clock.
            match.deadline = clocks.new_deadline(match, self.now)
        match.due_at = clocks.due_at(match, self.now)
        if not clocks.waits_among_others(match):
            if match.waiting_since:
                self.set(waiting_since=None)
        elif self.turn_began:
            self.set(waiting_since=self.now)

    def _write(self) -> storing.Write:
        return storing.Write(self.match, tuple(self._fields), self._read_version, self._steps)

    def _store_with_more(self, store: Store) -> bool:
        """A match's first step needs its row, and its last one writes the players' results."""
        if self.match._state.adding:
            storing.MATCH.insert(self.match)
            self._read_version = self.match.version
        stored = store(self._write())
        if stored and self.match.over:
            record_results(self.match, self._abandoned_for)
        return stored

    def _announce(self, news: wakeups.News | None) -> None:
        match = self.match
        seats = {*self._humans_before, *match.humans}
        seat_topics = [topic(match.id, seat) for seat in seats if not must_wait(match, seat)]
        wakeups.publish([topic(match.id), *seat_topics], news)
        if clocks.cpu_is_next(match) and not queue.enqueue("games.play_cpu", str(match.id)):
            # No worker will come, so the sweeper need not wait for one.
            Match.objects.filter(id=match.id, version=match.version).update(due_at=self.now)


def must_wait(match: Match, seat: int | None) -> bool:
    """Whether the human in this seat is waiting for their next decision."""
    return not match.over and seat in match.humans and seat != match.to_move
