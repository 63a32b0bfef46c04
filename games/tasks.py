"""Celery tasks. A task may be lost or come twice, so each asks the database what is due."""

from uuid import UUID

from celery import shared_task

from config.base import database
from games.services import due, hints, reviews


@shared_task(name="games.play_cpu")
def play_cpu(match_id: str) -> None:
    database.in_background(lambda: due.advance(UUID(match_id)))


@shared_task(name="games.hint")
def hint(match_id: str, decision_version: int, asked_at: int) -> None:
    wanted = hints.Wanted(UUID(match_id), decision_version, asked_at)
    database.in_background(lambda: hints.compute(wanted, in_child=False))


@shared_task(name="games.review")
def review(review_id: int) -> None:
    database.in_background(lambda: reviews.carry_on(review_id))
