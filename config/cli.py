"""The `tefuda` command: Django's management commands, with our settings."""

import os
import sys
from importlib.metadata import version

from django.core.management import execute_from_command_line

from config.environment import environment

# These commands need no data folder, so none is created for them.
_STORE_NOTHING = {"arena", "verify", "screen", "openapi", "spectacular", "help", "--help", "-h"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    if command in ("version", "--version"):
        print(version("tefuda"))
        return
    settings = environment()
    if command not in _STORE_NOTHING and not settings.database_url:
        settings.make_data_dir()
    execute_from_command_line()
