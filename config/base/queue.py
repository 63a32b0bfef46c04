"""Queues Celery tasks by name, so that services need not import them."""

from uuid import uuid4

from celery import current_app

from config.base import redis


def enqueue(task: str, *args: str | int, queue: str = "moves") -> bool:
    """Whether the broker took it. Even then it may be lost, or come twice."""
    return redis.attempt(lambda: _publish(task, args, queue)) is not None


def _publish(task: str, args: tuple[str | int, ...], queue: str) -> str:
    """Celery's message protocol, version 2. `send_task` would double the cost, on every move."""
    task_id = str(uuid4())
    with current_app.producer_pool.acquire(block=True) as producer:
        producer.publish(
            (args, {}, {}),
            serializer="json",
            exchange="",
            routing_key=queue,
            headers={"lang": "py", "task": task, "id": task_id, "ignore_result": True},
            correlation_id=task_id,
        )
    return task_id
