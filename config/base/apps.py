from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class BaseConfig(AppConfig):
    name = "config.base"

    def ready(self) -> None:
        # It needs the models, which can't be imported until now.
        triggers = import_module("config.base.counts.triggers")
        pre_migrate.connect(triggers.before_migrating, sender=self)
        post_migrate.connect(triggers.install, sender=self)
