"""Celery tasks. A task may be lost or come twice, so each asks the database what is waiting."""

from celery import shared_task

from community.services import second_readings
from community.services.studio.dispatcher import dispatcher
from config.base import database


@shared_task(name="community.read_again")
def read_again() -> None:
    database.in_background(second_readings.read_all_waiting)


@shared_task(name="community.deliver")
def deliver() -> None:
    dispatcher.wake()
