"""The ASGI application."""

import os
from importlib import import_module

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

# These need the settings and the models, so they can't be imported before the setup.
application = import_module("config.gateway.app").Gateway()
import_module("games.services.uptime").start_confirming()
