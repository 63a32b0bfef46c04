"""The ASGI application."""

import os

import django

from config.gateway.app import Gateway

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

application = Gateway()
