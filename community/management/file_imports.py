"""What `import_comments` and `import_releases` share."""

import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from community.management import errors
from community.models import Import
from community.models.games import GAME_NAMES
from community.services.importing import files, jobs
from community.services.importing.report import Report
from community.services.studio.changes import COMMAND_LINE


class FileImportCommand(BaseCommand):
    requires_system_checks = []
    kind: Import.Kind

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="CSV or JSON Lines, or - for standard input")
        parser.add_argument("--game", required=True, choices=list(GAME_NAMES))
        parser.add_argument("--preview", action="store_true", help="check it, and store nothing")

    def run_from_argv(self, argv: list[str]) -> None:
        jobs.let_play_go_first()
        if isinstance(sys.stdout, TextIOWrapper):
            # The report quotes the file, whose letters the terminal may not have.
            sys.stdout.reconfigure(errors="backslashreplace")
        super().run_from_argv(argv)

    def handle(self, *args: Any, file: str, game: str, preview: bool, **options: Any) -> None:
        name = Path(file).name.encode(errors="replace").decode()
        job = Import(kind=self.kind, game=game, file_name=name, by=COMMAND_LINE)
        job.html = options.get("html", False)
        # `disable=None` shows the bar only on a terminal.
        bar = tqdm(total=1, bar_format="{l_bar}{bar}| {elapsed}", leave=False, disable=None)
        try:
            with _opened(file) as content, errors.in_one_line(), bar:
                report = files.run(job, content, lambda n: _show(bar, n), store=not preview)
        except KeyboardInterrupt:
            raise CommandError("Stopped. Running it again adds whatever is missing.") from None
        self._tell(report, preview=preview)

    def _tell(self, report: Report, *, preview: bool) -> None:
        if report.faults:
            more = report.fault_count - len(report.faults)
            lines = ["Nothing was imported.", *report.faults, *[f"… and {more} more"] * bool(more)]
            raise CommandError("\n".join(lines))
        for row in report.sample if preview else ():
            self.stdout.write(" | ".join(row))
        for note in report.notes():
            self.stdout.write(note)
        for label, count in report.figures():
            self.stdout.write(f"{label}: {count}")
        self.stdout.write("This was a preview, so nothing was stored." if preview else "Done.")


def _show(bar: Any, share: float) -> None:
    bar.update(share - bar.n)


@contextmanager
def _opened(name: str) -> Iterator[BinaryIO]:
    """It is read more than once, so a pipe is copied to a file."""
    with ExitStack() as stack:
        try:
            file = sys.stdin.buffer if name == "-" else stack.enter_context(open(name, "rb"))
        except OSError as error:
            raise CommandError(f"Can't read {name}: {error.strerror}") from None
        if not file.seekable():
            copy = stack.enter_context(TemporaryFile())
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            file = copy
        yield file
