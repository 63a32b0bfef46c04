from importlib import import_module

from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Services queue tasks through the default Celery app, and this import makes ours that app.
        import_module("config.celery")
