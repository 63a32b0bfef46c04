from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from community.management import errors
from community.models.games import GAME_NAMES
from community.services.importing import totals
from community.services.studio.changes import COMMAND_LINE


class Command(BaseCommand):
    help = "Set an old site's counts, to which this server's own are added."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", required=True, choices=list(GAME_NAMES))
        parser.add_argument("--views", metavar="N")
        parser.add_argument("--ratings", metavar="A,B,C,D,E", help="how many gave 1 to 5 stars")
        parser.add_argument("--preview", action="store_true", help="check it, and store nothing")

    def handle(self, *args: Any, game: str, preview: bool, **options: Any) -> None:
        with errors.in_one_line():
            wanted = totals.wanted(game, options["views"], options["ratings"])
            self.stdout.write(f"Before: {totals.describe(totals.of(game))}")
            self.stdout.write(f"After:  {totals.describe(wanted)}")
            if preview:
                self.stdout.write("This was a preview, so nothing was stored.")
            else:
                totals.save(wanted, by=COMMAND_LINE)
