"""A web process hears, through a real Redis, only of the topics that it waits on."""

import asyncio
from contextlib import asynccontextmanager
from uuid import uuid4

import pytest

from config.base import redis
from config.base.subscriptions import Subscriptions


@pytest.fixture
def prefix(settings):
    if not settings.REDIS_URL:
        pytest.skip("needs REDIS_URL")
    return f"{settings.REDIS_PREFIX}{uuid4().hex}:"


@asynccontextmanager
async def subscribed(prefix, wanted):
    heard = asyncio.Queue()
    subscriptions = Subscriptions(prefix, heard.put_nowait, wanted.__contains__)
    receiving = asyncio.create_task(subscriptions.keep_receiving())
    try:
        async with asyncio.timeout(20):
            await heard.get()  # It is connected.
            subscriptions.add("mine")
            # The start of a subscription is heard, since a change may have come just before it.
            assert await heard.get() == "mine"
            yield subscriptions, heard
    finally:
        receiving.cancel()


def test_other_topics_and_its_own_messages_are_not_heard(prefix):
    async def scenario():
        async with subscribed(prefix, {"mine"}) as (subscriptions, heard):
            assert redis.client().publish(f"{prefix}other", "-") == 0
            redis.send(*[("PUBLISH", f"{prefix}mine", who) for who in (subscriptions.name, "-")])
            subscriptions.add("last")
            assert [await heard.get(), await heard.get()] == ["mine", "last"]

    asyncio.run(scenario())


def test_a_topic_that_nobody_waits_on_is_dropped_at_its_first_message(prefix):
    async def scenario():
        async with subscribed(prefix, set()):
            while redis.client().publish(f"{prefix}mine", "-"):
                await asyncio.sleep(0.01)
        return redis.client().pubsub_numsub(f"{prefix}mine")[0][1]

    assert asyncio.run(scenario()) == 0
