from argparse import ArgumentParser
from typing import Any
from uuid import UUID

from django.core.management import BaseCommand

from community.services.importing import jobs
from config.base import database


class Command(BaseCommand):
    help = "Run an import that was begun in the console. The sweeper starts this itself."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("job", type=UUID)
        parser.add_argument("start", type=int, help="how many times the job has been started")

    def handle(self, *args: Any, job: UUID, start: int, **options: Any) -> None:
        jobs.let_play_go_first()
        database.in_background(lambda: jobs.run(job, start))
