import sys
from io import TextIOWrapper
from typing import Any

from django.core.management import BaseCommand, CommandParser

from config.openapi import document, mobile_document


class Command(BaseCommand):
    help = "Print the OpenAPI document, exactly as /api/v1/openapi.json serves it."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--mobile", action="store_true", help="Print openapi-mobile.json, the one for phones."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        # JSON is UTF-8, and the code page of a Windows console can't write all of this document.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="\n")
        self.stdout.write(mobile_document() if options["mobile"] else document(), ending="")
