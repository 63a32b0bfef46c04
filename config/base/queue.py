"""Queues Celery tasks by name, so that services need not import them."""

from uuid import uuid4

from celery import current_app

from config.base import redis


def enqueue(task: str, *args: str | int, queue: str = "moves", priority: int = 0) -> bool:
    """Queue a task, and return whether the broker took it. It may still be lost or run twice.

    In Redis, the tasks with the lowest `priority` go first.
    """
    return redis.attempt(lambda: _publish(task, args, queue, priority)) is not None


def _publish(task: str, args: tuple[str | int, ...], queue: str, priority: int) -> str:
    """Publish a task in version 2 of Celery's message protocol.

    This runs on every move, and Celery's own `send_task` costs twice as much.
    """
    task_id = str(uuid4())
    with current_app.producer_pool.acquire(block=True) as producer:
        producer.publish(
            (args, {}, {}),
            serializer="json",
            exchange="",
            routing_key=queue,
            priority=priority,
            headers={"lang": "py", "task": task, "id": task_id, "ignore_result": True},
            correlation_id=task_id,
        )
    return task_id
