from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.admin.apps import SimpleAdminConfig
from django.db.models.signals import post_migrate


class ConsoleConfig(SimpleAdminConfig):
    """Only the listed pages are loaded. Autodiscovery would add some that show two-factor keys."""

    default_site = "community.admin.site.ConsoleSite"

    def ready(self) -> None:
        super().ready()
        for module in settings.CONSOLE_PAGES:
            import_module(module)
        # This app comes after `community` and `games`, so their permissions exist by then.
        post_migrate.connect(_make_groups, sender=self)


def _make_groups(using: str, apps: Any = None, **_: Any) -> None:
    # After a partial migration the tables may be missing. A flush passes no `apps`.
    if apps is None or {"auth", "contenttypes"} <= apps.app_configs.keys():
        import_module("community.services.staff").make_groups(using)
