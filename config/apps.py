from importlib import import_module

from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Services queue tasks by name, through whichever Celery app is the default.
        import_module("config.celery")
