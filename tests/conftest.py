"""API tests talk HTTP to the real server, run in a thread, and every reply is checked."""

from datetime import datetime, timedelta
from threading import Thread
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import setup_databases, teardown_databases

from config.base import queue, rate_limits
from config.gateway import reading
from config.server import Server, listen
from tests.support import snapshots
from tests.support.client import Client
from tests.support.documents import connect
from tests.support.worker import Worker


def pytest_addoption(parser):
    parser.addoption("--browser-tests", action="store_true", help="also run tests in Chromium")
    parser.addoption("--slow-tests", action="store_true", help="also run the tests marked slow")


def pytest_collection_modifyitems(config, items):
    for marker in ("browser", "slow"):
        if not config.getoption(f"--{marker}-tests"):
            items[:] = [item for item in items if not item.get_closest_marker(marker)]


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    with django_db_blocker.unblock():
        databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
        snapshots.take()
    yield
    with django_db_blocker.unblock():
        snapshots.disconnect_other_threads()
        teardown_databases(databases, verbosity=0)


@pytest.fixture
def worker(monkeypatch):
    worker = Worker()
    monkeypatch.setattr(queue, "enqueue", worker.enqueue)
    yield worker
    worker.finish()


@pytest.fixture
def database(django_db_setup, django_db_blocker, worker):
    """Use this in place of `db`: it commits, so that other threads see what a test stores."""
    with django_db_blocker.unblock():
        yield
        worker.finish()
        snapshots.restore()


@pytest.fixture
def postgresql(database):
    if connection.vendor != "postgresql":
        pytest.skip("needs DATABASE_URL")


@pytest.fixture(scope="session")
def server_url(django_db_setup):
    # Tests that wait for the gateway's poll would otherwise take a second each.
    reading.POLL_SECONDS = 0.1
    server, listener = Server(), listen("127.0.0.1", 0)
    thread = Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    server.should_exit = True
    thread.join(10)


@pytest.fixture(scope="session")
def http(server_url):
    with connect(server_url) as client:
        yield client


@pytest.fixture
def api(http, database):
    """A client with no token. `api.new_player()` makes one that has."""
    return Client(http)


@pytest.fixture
def player(api):
    return api.new_player()


@pytest.fixture
def limited(settings, monkeypatch):
    """Rate limits are on, and counted afresh."""
    settings.RATE_LIMITS = True
    rate_limits._local.storage.reset()
    if settings.REDIS_URL:
        settings.REDIS_PREFIX += uuid4().hex
        rate_limits._shared.cache_clear()


@pytest.fixture
def clock(monkeypatch):
    """`clock.skip(days=2)` moves Django's time forward."""

    class Clock(datetime):
        ahead = timedelta()

        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + cls.ahead

        @classmethod
        def skip(cls, **time):
            cls.ahead += timedelta(**time)

    monkeypatch.setattr("django.utils.timezone.datetime", Clock)
    return Clock
