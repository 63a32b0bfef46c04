"""The same code on PostgreSQL and Redis, as separate processes."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from redis import Redis

from tests.support.client import Client
from tests.support.positions import SEVENS_FIRST
from tests.support.processes import TEFUDA, WORKER, Process, Web, eventually

ROOT = str(Path(__file__).parents[2])


def test_a_separate_worker_plays_the_cpus(production, tmp_path):
    with Web(tmp_path, **production) as web:
        player = Client(web.http).new_player()
        match = player.act(player.create(**SEVENS_FIRST), wait=0.3)
        assert match["legal_actions"] == [], "the web process plays no CPU"
        with Process([*WORKER, "--concurrency", "2"], tmp_path, **production) as worker:
            while not match["legal_actions"]:
                match = player.read(match, after=match["version"], wait=30)
            assert player.finish(match)["status"] == "finished"
            assert worker.stop() == 0
        assert "Traceback" not in web.log + worker.log
    assert not (tmp_path / ".tefuda").exists()


def test_with_no_worker_the_sweeper_plays_them(production, tmp_path):
    with (
        Process([TEFUDA, "sweep"], tmp_path, **production) as sweeper,
        Web(tmp_path, **production) as web,
    ):
        player = Client(web.http).new_player()
        assert player.act(player.create(**SEVENS_FIRST), wait=30)["legal_actions"]
        assert sweeper.stop() == 0


def test_a_worker_takes_moves_then_hints_then_reviews(production, tmp_path):
    production = production | {"TEFUDA_REDIS_PREFIX": production["TEFUDA_REDIS_PREFIX"] + "order:"}
    queues = Redis.from_url(production["REDIS_URL"])
    with Web(tmp_path, **production) as web, ThreadPoolExecutor() as threads:
        player = Client(web.http).new_player()
        ended, stuck, *playing = (player.create(**SEVENS_FIRST) for _ in range(4))
        player.post(f"/matches/{ended['id']}/leave")
        player.get(f"/matches/{ended['id']}/review")
        hint = threads.submit(player.get, f"/matches/{stuck['id']}/hint")
        eventually(lambda: queues.llen(production["TEFUDA_REDIS_PREFIX"] + "reviews"))
        for match in playing:
            player.act(match, wait=0)
        settings = production | {"DJANGO_SETTINGS_MODULE": "tests.processes.task_log_settings"}
        with Process([*WORKER, "--pool", "solo"], tmp_path, PYTHONPATH=ROOT, **settings) as worker:
            worker.wait_for(r"games.review\S* received")
        assert hint.result()["advice"]
    taken = re.findall(r"games\.(\w+)\S* received", worker.log)
    assert taken == ["play_cpu", "play_cpu", "hint", "review"]


def test_only_a_worker_that_plays_no_moves_lowers_its_priority(production, tmp_path):
    solo = [*WORKER, "--pool", "solo", "--queues"]
    with (
        Process([*solo, "reviews"], tmp_path, **production) as adviser,
        Process([*solo, "reviews,moves"], tmp_path, **production) as both,
    ):
        for each in (adviser, both):
            each.wait_for("ready")
        niceness = [psutil.Process(each.popen.pid).nice() for each in (adviser, both)]
    assert niceness == [min(os.nice(0) + 10, 19), os.nice(0)]
