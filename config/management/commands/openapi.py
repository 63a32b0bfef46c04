from typing import Any

from django.core.management import BaseCommand

from config.openapi import document


class Command(BaseCommand):
    help = "Print the OpenAPI document, exactly as /api/v1/openapi.json serves it."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(document(), ending="")
