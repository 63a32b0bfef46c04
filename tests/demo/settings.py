"""The usual settings, except that a quick match waits for as long as any test takes.

It also keeps the seat of a player who has gone silent, so only the client can give that seat up.
"""

from datetime import timedelta
from unittest.mock import patch

from django.apps import AppConfig

from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS as USUAL_APPS

INSTALLED_APPS = [*USUAL_APPS, "tests.demo.settings.PatientQuickMatches"]


class PatientQuickMatches(AppConfig):
    name = "tests.demo"

    def ready(self):
        patch("games.services.clocks.QUICK_MATCH_WAITS", timedelta(hours=1)).start()
        patch("games.services.presence.LONGEST_QUICK_SILENCE", timedelta(hours=1)).start()
