import asyncio

import pytest
from django.test import RequestFactory

from config.base.problems import Problem
from config.gateway import pacing


def request(token):
    return RequestFactory().get("/api/v1/matches", headers={"Authorization": f"Bearer {token}"})


async def spend(paced, token, cpu_seconds):
    async with paced.turn(request(token)) as account:
        account.charge(cpu_seconds)
    return account


def test_a_caller_waits_until_its_use_is_back_within_its_share(monkeypatch):
    monkeypatch.setattr(pacing, "monotonic", lambda: 100.0)
    account = pacing.Account(pacing.BURST_SECONDS)
    account.charge(pacing.BURST_SECONDS)
    assert account.seconds_to_wait() == pytest.approx(0)
    account.charge(0.15)
    assert account.seconds_to_wait() == pytest.approx(0.15 / pacing.SHARE)


def test_a_caller_over_its_share_holds_up_nobody_else(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_WAIT", 0.01)

    async def scenario():
        paced = pacing.Pacing()
        account = await spend(paced, "greedy", pacing.DEAREST_SECONDS)
        for _ in range(pacing.AT_ONCE + 1):
            with pytest.raises(Problem) as refusal:
                await spend(paced, "greedy", 0)
            assert refusal.value.kind.status == 429
        await spend(paced, "bystander", 0)
        account.empty_at = 0
        await spend(paced, "greedy", 0)

    asyncio.run(scenario())


def test_a_school_behind_one_address_signs_up_with_no_pause():
    async def scenario():
        paced = pacing.Pacing()
        for _ in range(200):
            async with paced.turn(RequestFactory().post("/api/v1/players")) as account:
                account.charge(0.01)
        return account.seconds_to_wait()

    assert asyncio.run(scenario()) < 0


def test_one_caller_never_has_every_thread():
    async def scenario():
        paced, inside, most = pacing.Pacing(), set(), 0

        async def enter(number):
            nonlocal most
            async with paced.turn(request("one")):
                inside.add(number)
                most = max(most, len(inside))
                await asyncio.sleep(0)
                inside.remove(number)

        await asyncio.gather(*map(enter, range(6)))
        return most

    assert asyncio.run(scenario()) == pacing.AT_ONCE
