from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from community.management import errors
from community.models.events import FEED_TYPES
from community.services.studio import webhooks
from community.services.studio.changes import COMMAND_LINE


class Command(BaseCommand):
    help = "Add, list or revoke the addresses that events are sent to. The console does the rest."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("task", choices=["add", "list", "revoke"])
        parser.add_argument("url", nargs="?", default="")
        parser.add_argument(
            "--event",
            action="append",
            choices=FEED_TYPES,
            help="for add: send only this type (it can be repeated). By default, all are sent",
        )

    def handle(self, *args: Any, task: str, url: str, **options: Any) -> None:
        with errors.in_one_line():
            if task == "add":
                self._add(url, options["event"] or [])
            elif task == "revoke":
                self._revoke(url)
            else:
                self._list()

    def _add(self, url: str, types: list[str]) -> None:
        webhook = webhooks.add(url, types, by=COMMAND_LINE)
        self.stdout.write(f"Check each webhook's signature with this secret.\n{webhook.secret}")

    def _revoke(self, url: str) -> None:
        webhook = webhooks.listed().filter(url=url).first()
        if webhook is None:
            raise CommandError(f"No webhook goes to {url!r}. See `tefuda webhooks list`.")
        webhooks.revoke(webhook, by=COMMAND_LINE)
        self.stdout.write(f"Revoked {url}")

    def _list(self) -> None:
        for webhook in webhooks.listed():
            types = " ".join(webhook.types) or "every event"
            self.stdout.write(f"{webhook.url}\t{webhook.state}\t{types}")
