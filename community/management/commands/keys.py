from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from community.management import errors
from community.services.studio import keys
from community.services.studio.changes import COMMAND_LINE


class Command(BaseCommand):
    help = "Make, list or revoke the keys with which a studio's server calls /server/."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("task", choices=["add", "list", "revoke"])
        parser.add_argument("name", nargs="?", default="", help="what the key is for")

    def handle(self, *args: Any, task: str, name: str, **options: Any) -> None:
        with errors.in_one_line():
            if task == "add":
                self._add(name)
            elif task == "revoke":
                self._revoke(name)
            else:
                self._list()

    def _add(self, name: str) -> None:
        secret = keys.new_secret()
        keys.add(name, secret, by=COMMAND_LINE)
        self.stdout.write(f"Keep this key on your server. It is not shown again.\n{secret}")

    def _revoke(self, name: str) -> None:
        key = keys.live().filter(name=name).first()
        if key is None:
            raise CommandError(f"There is no key named {name!r}. See `tefuda keys list`.")
        keys.revoke(key, by=COMMAND_LINE)
        self.stdout.write(f"Revoked {name}.")

    def _list(self) -> None:
        for key in keys.live().order_by("id"):
            used = key.last_used_at and f"{timezone.localtime(key.last_used_at):%Y-%m-%d %H:%M}"
            self.stdout.write(f"{key.name}\tlast used: {used or 'never'}")
