import gc
import logging
import signal
import socket
import sqlite3
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from threading import Timer
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection

from community.screening import screen
from community.services import staff
from config.base import open_files
from config.base.logs import first_line
from config.embedded import background_work
from config.server import Server, listen
from games.services import uptime


class Command(BaseCommand):
    help = (
        "Run the API and the console. Without REDIS_URL, also migrate the database and run a "
        "Celery worker and the sweeper in this process."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # Read the key now, so that a damaged key file fails at start-up and not in a request.
        str(settings.SECRET_KEY)
        open_files.raise_limit()
        with _listen(host, port) as listener:
            url = _url(host, listener.getsockname()[1])
            if settings.PRODUCTION:
                server = _server()
                uptime.start_confirming()
                logging.getLogger("tefuda.serve").info("Tefuda is running at %s", url)
                _run(server, listener)
            else:
                with _sole_use_of_the_data():
                    self._run_embedded(listener, url)

    def _run_embedded(self, listener: socket.socket, url: str) -> None:
        _migrate()
        # Hashing the first admin's password is slow, so it runs while the views are imported.
        with ThreadPoolExecutor() as meanwhile:
            admin = meanwhile.submit(_first_admin)
            server = _server()
        # This comes before the sweeper, which must know of the time that we were down.
        uptime.start_confirming()
        with background_work():
            self.stdout.write(_greeting(url, admin.result()))
            self.stdout.flush()
            _run(server, listener)


@contextmanager
def _sole_use_of_the_data() -> Iterator[None]:
    """Two embedded servers wouldn't hear of each other's moves, so the second one is refused."""
    if connection.vendor != "sqlite":
        yield
        return
    database = connection.settings_dict["NAME"]
    with ExitStack() as held:
        # SQLite's own lock works on every system, and ends with the process however that dies.
        try:
            lock = held.enter_context(closing(sqlite3.connect(f"{database}.lock", timeout=0)))
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cause = "another Tefuda server is using it" if busy else error
            raise CommandError(f"Can't use {database}: {cause}. See TEFUDA_DATA_DIR.") from None
        yield


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Can't listen on --host {host} --port {port}: {error}") from None


def _url(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _migrate() -> None:
    try:
        call_command("migrate", verbosity=0, skip_checks=True)
    except DatabaseError as error:
        source = "TEFUDA_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL"
        raise CommandError(f"Can't open the database in {source}: {first_line(error)}") from None
    connection.close()


def _first_admin() -> tuple[str, str] | None:
    try:
        return staff.make_first_admin()
    finally:
        connection.close()


def _server() -> Server:
    server = Server()
    # Uvicorn re-raises the signal after it stops. With the default handlers, that would skip our
    # clean-up.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    return server


def _greeting(url: str, admin: tuple[str, str] | None) -> str:
    lines = [f"Tefuda is running at {url}"]
    if settings.DEMO:
        lines.append(f"  Play in a browser:    {url}/demo/")
    lines.append(f"  Try the API:          {url}/api/docs")
    lines.append(f"  Moderators' console:  {url}/admin/")
    if admin:
        lines.append("    Sign in as {} with the password {} (shown only now).".format(*admin))
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _run(server: Server, listener: socket.socket) -> None:
    # Everything loaded so far lives until exit. Freezing it keeps full garbage collections short.
    gc.freeze()
    # The text filter takes half a second to load. Loading it in the background delays neither
    # start-up nor the first comment.
    warm_up = Timer(1, screen, args=("あ",))
    warm_up.daemon = True
    warm_up.start()
    server.run([listener])
