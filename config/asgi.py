"""The ASGI application."""

import os
from importlib import import_module

import django

from config.gateway.app import Gateway

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

application = Gateway()
# It imports models, so it can't be imported before the setup. No clock runs out without it.
import_module("games.services.uptime").start_confirming()
