"""The same code on PostgreSQL and Redis, as separate processes."""

from tests.support.client import Client
from tests.support.positions import SEVENS_FIRST
from tests.support.processes import TEFUDA, WORKER, Process, Web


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
