"""Runs the real commands as processes, each with a log, and ends only those that it started."""

import os
import re
import secrets
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.support.documents import connect

BIN = Path(sys.executable).parent
# CI points this at a copy that is installed outside the checkout.
TEFUDA = os.environ.get("TEFUDA_PROGRAM", str(BIN / "tefuda"))
WORKER = (str(BIN / "celery"), "-A", "config", "worker")
_OURS = ("TEFUDA_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "CELERY_")


def environment(**settings):
    """This process's environment, with none of Tefuda's settings but these."""
    return {k: v for k, v in os.environ.items() if not k.startswith(_OURS)} | settings


def production(database_url, redis_url, **settings):
    return {
        "DATABASE_URL": database_url,
        "REDIS_URL": redis_url,
        "TEFUDA_REDIS_PREFIX": f"tefuda-{secrets.token_hex(4)}:",
        "TEFUDA_SECRET_KEY": secrets.token_urlsafe(48),
        "TEFUDA_ALLOWED_HOSTS": "127.0.0.1",
        **settings,
    }


def run(*arguments, folder, **settings):
    return subprocess.run(
        [TEFUDA, *arguments],
        cwd=folder,
        env=environment(**settings),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )


def eventually(check, seconds=60):
    """The first true result of `check`."""
    give_up = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < give_up, f"nothing came of {check} in {seconds} s"
        time.sleep(0.01)
    return result


class Process:
    def __init__(self, command, folder, user=None, **settings):
        self.log_path = Path(folder) / f"{secrets.token_hex(4)}.log"
        with self.log_path.open("wb") as log:
            self.popen = subprocess.Popen(
                command,
                cwd=folder,
                env=environment(**settings),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                user=user,
                start_new_session=True,
            )

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def wait_for(self, pattern):
        def found():
            assert self.popen.poll() is None, self.log
            return re.search(pattern, self.log)

        return eventually(found)

    def stop(self, how=signal.SIGTERM):
        self.popen.send_signal(how)
        return self.popen.wait(30)

    def kill(self):
        """SIGKILL for the process and its children, which share its new process group."""
        if self.popen.poll() is None:
            os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()


class Web(Process):
    """`tefuda serve`. Entering it waits until it is ready."""

    def __init__(self, folder, port=0, **settings):
        super().__init__([TEFUDA, "serve", "--port", str(port)], folder, **settings)
        self.http = None

    def __enter__(self):
        try:
            self.url = self.wait_for(r"running at (http://[\d.]+:\d+)\D")[1]
            self.http = connect(self.url)
            self.http.get("/readyz").raise_for_status()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *error):
        self.http.close()
        self.kill()


@contextmanager
def release_running(settings_module, folder, **settings):
    """A server with no rate limits, which must log no exception."""
    settings |= {"DJANGO_SETTINGS_MODULE": settings_module, "TEFUDA_RATE_LIMITS": "off"}
    with Web(folder, **settings) as web:
        yield web
        assert "Traceback" not in web.log, web.log


@contextmanager
def scratch_database(server_url):
    """The URL of a new, empty database on a PostgreSQL server."""
    name = f"tefuda_scratch_{secrets.token_hex(4)}"
    with psycopg.connect(server_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(server_url, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
