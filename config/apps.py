from importlib import import_module

from django.apps import AppConfig
from django.conf import settings
from django.db.backends.signals import connection_created

from config.base import pooler


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Services queue tasks through the default Celery app, and this import makes ours that app.
        import_module("config.celery")
        if settings.DATABASE_POOLED:
            connection_created.connect(pooler.ensure_timeouts)
