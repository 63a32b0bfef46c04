from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.models.unreadable import Unreadable
from games.services import packing


class Command(BaseCommand):
    help = (
        "Store the steps of ended matches as plain rows, before going back to a release that "
        "can't read packed ones. Stop every sweeper first, or the embedded server."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        match_ids = list(packing.packed().values_list("id", flat=True))
        failed = []
        for match_id in tqdm(match_ids, unit="match", disable=None):
            try:
                packing.unpack(match_id)
            except Unreadable as error:
                self.stderr.write(f"Match {match_id} stays packed: {error}.")
                failed.append(match_id)
        self.stdout.write(f"Unpacked {len(match_ids) - len(failed)} of {len(match_ids)} matches.")
        if packing.packed().count() > len(failed):
            raise CommandError("A sweeper is still packing matches. Stop it, and run this again.")
        if failed:
            raise CommandError("An earlier release can't show the history of those that stay.")
