"""Judges a seat's choices after the match, one choice a task, so that moves can go in between."""

from bisect import bisect_right
from collections.abc import Mapping
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from config.base import queue
from games.cpu.contract import Advice
from games.engine import match as engine
from games.engine.contract import Action, Game, same_cards_and_top
from games.engine.events import Event, Json
from games.models import Match, Review, Step
from games.models.matches import events_in, of_the_game
from games.models.steps import StoredStep
from games.services import access, advising, daily, problems, replays, unreadable

# A review that has not moved for this long has lost its task. The next request queues another.
STALLED = timedelta(seconds=10)
_STEPS_A_TASK = 50
# Hints share the queue, at priority 0. In Redis, a higher number goes later.
_AFTER_HINTS = 9


def request(match: Match, player_id: UUID) -> Review:
    seat = access.seat_played(match, player_id)
    if seat is None:
        raise problems.NOT_SEATED()
    access.require_revealed(match)
    review, new = Review.objects.get_or_create(match_id=match.id, seat=seat)
    now = timezone.now()
    stalled = Review.objects.filter(id=review.id, queued_at__lt=now - STALLED)
    if new or (not review.done and stalled.update(queued_at=now)):
        _queue(review)
    return review


def with_tables(match: Match, review: Review) -> list[Json]:
    """Each decision with the table as its seat saw it. Replaying is cheap, so none is stored."""
    positions = list(replays.positions(match))

    def table_at(version: int) -> Mapping[str, Any]:
        latest = bisect_right(positions, version, key=lambda position: position.version) - 1
        return positions[latest].play.table(review.seat)

    return [decision | {"table": table_at(decision["version"])} for decision in review.decisions]


def carry_on(review_id: int) -> None:
    review = Review.objects.select_related("match").filter(id=review_id, done=False).first()
    if review is None or not unreadable.can_read(review.match):
        return
    daily.work_out_strong_score(review.match, in_child=_in_a_web_process())
    # If this task came twice, only one copy gets to store its work and queue the next.
    unchanged = Review.objects.filter(id=review.id, version=review.version, done=False)
    _replay_past_next_choice(review)
    fields = ("decisions", "done", "version", "state", "round_version")
    stored = unchanged.update(queued_at=timezone.now(), **{f: getattr(review, f) for f in fields})
    if stored and not review.done:
        _queue(review)


def _in_a_web_process() -> bool:
    """Embedded, the worker is a thread of the web process."""
    return not settings.PRODUCTION


def _queue(review: Review) -> None:
    queue.enqueue("games.review", review.id, queue="reviews", priority=_AFTER_HINTS)


def _replay_past_next_choice(review: Review) -> None:
    match = review.match
    state = review.state
    play = engine.MatchState.load(match.setup, state) if state else engine.start(match.setup)[0]
    judged = len(review.decisions)
    steps = match.steps_after(review.round_version - 1)
    for step in [step for step in steps if step.version > review.version][:_STEPS_A_TASK]:
        if step.actor == Step.Actor.HUMAN and len(play.legal_actions(review.seat)) > 1:
            before = [each for each in steps if each.version < step.version]
            seen = match.events_of(before, after=review.round_version - 1)
            review.decisions.append(_judge(review, play, step, seen))
        if step.action:
            play = play.apply(step.action)[0]
        _note_progress(review, step)
        if len(review.decisions) > judged:
            break
    review.done = review.version == match.version
    review.state = None if review.done else play.dump()


def _note_progress(review: Review, step: StoredStep) -> None:
    review.version = step.version
    for event in events_in([step.events]):
        if event.public["type"] == "round_started":
            review.round_version = event.public["seq"]


def _judge(review: Review, play: engine.MatchState, step: StoredStep, seen: list[Event]) -> Json:
    assert step.action is not None
    advice = advising.advise(review.match, play, of_the_game(seen), in_child=_in_a_web_process())
    loss = round(advice[0].value - _value_of(step.action, advice, play.setup.game), 2)
    return {
        "version": step.sent_version,
        "round": play.round,
        "action": step.action,
        "best": advice[0].action if loss else step.action,
        "loss": loss,
    }


def _value_of(taken: Action, advice: list[Advice], game: Game[Any]) -> float:
    """A game with no `same_action` may still accept a legal action's cards in another order."""
    tests = (game.same_action, same_cards_and_top)
    return next(each.value for same in tests for each in advice if same(each.action, taken))
