import logging
import signal
import socket
from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection

from community.services import staff
from config.base.logs import first_line
from config.embedded import background_work
from config.server import Server, listen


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
        str(settings.SECRET_KEY)  # A damaged key file stops the start, and not a later request.
        server = Server()
        # Uvicorn raises the signal again once it has stopped, which would skip the clean-up below.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        with ExitStack() as stack:
            listener = stack.enter_context(self._listen(host, port))
            if not settings.PRODUCTION:
                self._migrate()
                stack.enter_context(background_work())
            self._greet(host, listener.getsockname()[1])
            server.run([listener])

    def _listen(self, host: str, port: int) -> socket.socket:
        try:
            return listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Can't listen on --host {host} --port {port}: {error}") from None

    def _migrate(self) -> None:
        try:
            call_command("migrate", verbosity=0, skip_checks=True)
        except DatabaseError as error:
            source = "TEFUDA_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL"
            cause = first_line(error)
            raise CommandError(f"Can't open the database in {source}: {cause}") from None

    def _greet(self, host: str, port: int) -> None:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        if settings.PRODUCTION:
            logging.getLogger("tefuda.serve").info("Tefuda is running at %s", url)
            return
        lines = [f"Tefuda is running at {url}"]
        if settings.DEMO:
            lines.append(f"  Play in a browser:    {url}/demo/")
        lines.append(f"  Try the API:          {url}/api/docs")
        lines.append(f"  Moderators' console:  {url}/admin/")
        if admin := staff.make_first_admin():
            lines.append("    Sign in as {} with the password {} (shown only now).".format(*admin))
        connection.close()
        self.stdout.write("\n".join([*lines, "Press Ctrl-C to stop."]))
        self.stdout.flush()
