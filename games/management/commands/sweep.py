import signal
from threading import Event
from typing import Any

from django.core.management import BaseCommand

from games.services import sweeper


class Command(BaseCommand):
    help = "Run the clocks, make overdue CPU moves and purge what has expired. Several may run."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        stop = Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stop.set())
        sweeper.run(stop)
