import asyncio
from types import SimpleNamespace

import pytest

from config.base.holds import Chunk, HeldResponse, Hold
from config.base.wakeups import Hub, hub
from config.gateway.reading import BatchReader


class Counting(Hold):
    """Its chunk says how many holds were read together."""

    topic, seconds = "a topic", 30

    @classmethod
    def read_all(cls, holds):
        return [Chunk(b"%d" % len(holds), final=False)] * len(holds)


def test_at_shutdown_only_requests_with_nothing_to_send_are_read_and_in_one_batch():
    reader = BatchReader()

    async def wait(body):
        with reader.waiting(HeldResponse(body, Counting()), hub.mark()) as waiter:
            while not (chunk := await waiter.next_chunk()).final:
                body = chunk.body
        return body

    async def scenario():
        waits = asyncio.gather(wait(b"the view's"), wait(b""), wait(b""))
        await asyncio.sleep(0)
        reader.end_all()
        return await waits

    assert asyncio.run(scenario()) == [b"the view's", b"2", b"2"]


@pytest.mark.parametrize(
    ("before_the_mark", "after_it", "heard"),
    [
        ([None, 1], [], []),
        ([None], [1, 2], [2]),
        ([], [1, None], [None]),
        ([], [2, 1], [None]),
        ([], [None, 1], [None]),
    ],
)
def test_a_late_listener_gets_news_only_if_it_covers_all_that_was_missed(
    before_the_mark, after_it, heard
):
    hub, listened = Hub(), []

    async def wake(versions):
        hub.loop = asyncio.get_running_loop()
        for version in versions:
            hub.wake(["a topic"], version and SimpleNamespace(version=version))
        await asyncio.sleep(0)

    asyncio.run(wake(before_the_mark))
    mark = hub.mark()
    asyncio.run(wake(after_it))
    hub.listen("a topic", listened.append, since=mark)
    assert [news and news.version for news in listened] == heard
