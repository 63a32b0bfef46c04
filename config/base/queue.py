"""Queues Celery tasks by name, so that services need not import them."""

from celery import current_app

from config.base import redis


def enqueue(task: str, *args: str | int, queue: str = "moves") -> bool:
    """Whether the broker took it. Even then it may be lost, or come twice."""
    sent = redis.attempt(lambda: current_app.send_task(task, args, queue=queue, ignore_result=True))
    return sent is not None
