"""Advice on the decision in hand. A worker computes it, or else the web process's spare thread."""

from contextlib import suppress
from functools import partial
from queue import Full, Queue
from threading import Lock, Thread
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from config.base import database, queue, wakeups
from config.base.text import Text
from games.engine.events import Json
from games.models import Match, hinting, storing
from games.services import advising, problems, unreadable

# A request waits this long for its hint.
WAIT_SECONDS = 10
# If no worker has answered by then, the web process computes it too.
WORKER_SECONDS = 3
# A hint is not begun in the last second of the wait, because nobody might receive it.
_BEGIN_WITHIN_SECONDS = WAIT_SECONDS - 1
_LONGEST_SPARE_QUEUE = 200
_NOT_WHEN_COMPARED = Text(
    "There are no hints in a rated match or the daily deal.",
    "レート戦と「きょうの一戦」では、ヒントは使えません。",
)


class Wanted(NamedTuple):
    """A hint that a request waits for."""

    match_id: UUID
    decision_version: int
    # As a Unix time.
    asked_at: int

    @property
    def age(self) -> float:
        return timezone.now().timestamp() - self.asked_at


def topic(match_id: UUID) -> str:
    return f"{match_id.hex}/hint"


def stored(match: Match, player_id: UUID) -> list[Json] | None:
    """The advice, or None if it has yet to be computed. It refuses a player who may have none."""
    seat = match.seat_of(player_id)
    if match.status != Match.Status.PLAYING:
        raise problems.MATCH_NOT_PLAYING()
    if match.rated or match.daily:
        raise problems.HINT_NOT_ALLOWED(_NOT_WHEN_COMPARED)
    if match.humans != [seat]:
        raise problems.HINT_NOT_ALLOWED()
    if match.to_move != seat:
        raise problems.NOT_YOUR_TURN()
    given = _given(match)
    if given is not None and match.hinted_seat is None:  # The first release didn't note the seat.
        Match.objects.filter(id=match.id).update(hinted_seat=seat)
    return given


def ask_a_worker(wanted: Wanted) -> bool:
    """Whether one may come. Embedded, the spare thread is quicker than a queue full of reviews."""
    match_id, *rest = wanted
    return settings.PRODUCTION and queue.enqueue(
        "games.hint", str(match_id), *rest, queue="reviews"
    )


def compute(wanted: Wanted, *, in_child: bool) -> None:
    """It does nothing if the hint is stored already, or is wanted no more."""
    match = storing.load(wanted.match_id) if wanted.age < _BEGIN_WITHIN_SECONDS else None
    if match is None or match.over or match.decision_version != wanted.decision_version:
        return
    if not unreadable.can_read(match) or _given(match) is not None:
        return
    advice = advising.advise(match, match.play, match.round_events(), in_child=in_child)
    if wanted.age >= WAIT_SECONDS:
        return  # Its request has had a 503, and a hint that nobody saw must not count.
    hinting.store(match, [each._asdict() for each in advice])
    wakeups.publish([topic(match.id)])


def _given(match: Match) -> list[Json] | None:
    progress = hinting.progress_of([match.id]).get(match.id)
    return progress.advice_at(match.decision_version) if progress else None


class SpareThread:
    """Computes hints one at a time. It starts with the first, and serves no requests."""

    def __init__(self) -> None:
        self.queue: Queue[Wanted] = Queue(_LONGEST_SPARE_QUEUE)
        self._thread = Thread(target=self._work, name="hints", daemon=True)
        self._starting = Lock()

    def add(self, wanted: Wanted) -> None:
        """When the queue is full, the request runs out of time and its client asks again."""
        with suppress(Full):
            self.queue.put_nowait(wanted)
        with self._starting:
            if not self._thread.is_alive():
                self._thread.start()

    def _work(self) -> None:
        while True:
            database.in_background(partial(compute, self.queue.get(), in_child=True))
            self.queue.task_done()


spare_thread = SpareThread()
