from argparse import ArgumentParser

from community.management.file_imports import FileImportCommand
from community.models import Import


class Command(FileImportCommand):
    help = "Import an old site's comments, from a file with id, parent, name, body and date."
    kind = Import.Kind.COMMENTS

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--html", action="store_true", help="turn <br> and &gt; into plain text"
        )
