import asyncio

import pytest
from django.test import RequestFactory

from config.base.problems import Problem
from config.gateway import pacing


@pytest.fixture
def paced(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_WAIT", 0.01)
    return pacing.Pacing()


def turn(paced, authorization=""):
    return paced.turn(RequestFactory().get("/api/v1/games", HTTP_AUTHORIZATION=authorization))


def statuses(paced, requests, cpu_seconds, authenticated=True):
    """Each request is its `Authorization` header."""

    async def status(authorization):
        try:
            async with turn(paced, authorization) as its_turn:
                its_turn.charge(cpu_seconds, authenticated=authenticated)
        except Problem as refusal:
            return refusal.kind.status
        return 200

    async def one_by_one():
        return [await status(each) for each in requests]

    return asyncio.run(one_by_one())


def test_a_caller_waits_until_its_use_is_back_within_its_share(monkeypatch):
    monkeypatch.setattr(pacing, "monotonic", lambda: 100.0)
    account = pacing.Account(pacing.BURST_SECONDS)
    account.charge(pacing.BURST_SECONDS)
    assert account.seconds_to_wait() == pytest.approx(0)
    account.charge(0.15)
    assert account.seconds_to_wait() == pytest.approx(0.15 / pacing.SHARE)


def test_a_caller_over_its_share_holds_up_nobody_else(paced):
    requests = ["Bearer greedy", "Bearer greedy", "bearer  greedy", "Bearer greedy", "Bearer other"]
    assert statuses(paced, requests, pacing.DEAREST_SECONDS) == [200, 429, 429, 429, 200]


def test_made_up_tokens_share_their_addresss_time_and_slow_no_known_player(paced):
    assert statuses(paced, ["Bearer real"], 0.001) == [200]
    made_up = [f"Bearer {number}" for number in range(6)]
    assert statuses(paced, made_up, 0.7, authenticated=False) == [200] * 5 + [429]
    assert statuses(paced, ["Bearer real"], 0.001) == [200]


def test_a_school_behind_one_address_signs_up_with_no_pause(paced):
    assert statuses(paced, [""] * 200, 0.01, authenticated=False) == [200] * 200


def test_one_caller_never_has_every_thread():
    paced, inside, most = pacing.Pacing(), set(), []

    async def enter(number):
        async with turn(paced, "Bearer one"):
            inside.add(number)
            most.append(len(inside))
            await asyncio.sleep(0)
            inside.remove(number)

    async def six_at_once():
        await asyncio.gather(*map(enter, range(6)))

    asyncio.run(six_at_once())
    assert max(most) == pacing.AT_ONCE
